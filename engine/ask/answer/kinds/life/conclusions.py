"""An answer's verdict and best window as functions of the chart, for studies of birth time."""

from collections.abc import Iterator

from horalens.engine.ask.answer.judging.verdict import judge
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.stretches import rated
from horalens.engine.ask.answer.kinds.life.tides import turn_of
from horalens.engine.ask.answer.kinds.life.verdicts import badge, spoken_lean
from horalens.engine.ask.answer.model_prose import MONTH_NAMES
from horalens.engine.ask.answer.results import Conclusion, Outcome, Window
from horalens.engine.core.messages import msg, term
from horalens.engine.core.words import month_and_year
from horalens.engine.vedic.chart import Chart

_LEAN_VALUES = {
    "strong": "clearly favourable",
    "favourable": "leaning favourable",
    "mixed": "mixed",
    "difficult": "asking for patience",
}


def conclusions_of(case: Case, agent: str, title: str) -> Iterator[Conclusion]:
    """With no birth time there are none, as there is no time to move."""
    fit, merged, periods = case.fit, case.asked.merged, case.query.periods

    def lean(chart: Chart) -> Outcome:
        found = spoken_lean(case, judge(fit.on_chart(chart).frame, case.matter, fit.record).lean)
        return Outcome(_LEAN_VALUES[found], badge(case, found))

    def window(chart: Chart) -> Outcome:
        if case.is_overall:
            turn = turn_of(fit.on_chart(chart).frame, case.on)
            return _outcome(turn and turn.window)
        found = (moved := fit.on_chart(chart)).search()
        inside = rated(moved, found, periods[0], case.on).window if case.grade else None
        return _outcome(inside or next(iter(found.windows), None))

    if not case.frame.timed:
        return
    if case.fields.get("lean"):
        label = msg("the verdict on {title}", title=title) if merged else msg("the verdict")
        vargas = tuple(dict.fromkeys(("D1", "D9", case.verdict.varga_name or "D9")))
        yield Conclusion(f"answer.{agent}.lean", label, vargas, lean)
    is_first = case.query.follow_up not in ("after", "sooner") and not (case.is_overall and periods)
    if case.fields.get("windows") and is_first:
        label = msg("the best window on {title}", title=title) if merged else msg("the best window")
        yield Conclusion(f"answer.{agent}.window", label, ("D1",), window)


def _outcome(window: Window | None) -> Outcome:
    if window is None:
        return Outcome("none", term("window", "none"))
    months = dict.fromkeys(day.replace(day=1) for day in (window.start, window.end))
    value = " to ".join(f"{MONTH_NAMES[month.month - 1]} {month.year}" for month in months)
    return Outcome(value, months_of(window))


def months_of(window: Window) -> str:
    """ "March 2027 to June 2027"."""
    start, end = month_and_year(window.start), month_and_year(window.end)
    return start if start == end else msg("{start} to {end}", start=start, end=end)
