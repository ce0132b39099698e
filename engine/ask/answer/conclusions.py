"""An answer's verdict and best window as functions of the chart, for studies of birth time."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import replace

from horalens.engine.ask.answer.composer import draft_for, read
from horalens.engine.ask.answer.draft import AskedQuestion, Draft
from horalens.engine.ask.answer.kinds.option_answers import preferred
from horalens.engine.ask.answer.matter_verdict import judge
from horalens.engine.ask.answer.model_prose import MONTH_NAMES
from horalens.engine.ask.answer.results import Conclusion, Outcome, Reading, Window
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.ask.answer.timing import find_windows
from horalens.engine.ask.routing.agents import Agents
from horalens.engine.core.words import month_and_year
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.vedic.chart import Chart

_LEAN_VALUES = {
    "strong": "clearly favourable",
    "favourable": "leaning favourable",
    "mixed": "mixed",
    "difficult": "asking for patience",
}


def conclusions_of(asked: AskedQuestion, agents: Agents, reading: Reading) -> Iterator[Conclusion]:
    """With no birth time there are none, as there is no time to move."""
    agent, unranked = agents[reading.agent], replace(asked, rank=lambda question, ids: ())
    kind = asked.chart.rulebook.topics.style_of(agent.topic).kind

    def draft(chart: Chart) -> Draft:
        return draft_for(replace(unranked, chart=chart), agents, agent)

    def again(chart: Chart) -> Reading:
        return read(replace(unranked, chart=chart), agents, agent.id)

    def lean(chart: Chart) -> Outcome:
        if kind == "choice":
            option = preferred(draft(chart))
            return Outcome(as_written(option or "either"), option or phrase("choice.either"))
        found = judge(draft(chart)).weighed.lean if kind == "matter" else again(chart).lean
        return Outcome(_LEAN_VALUES[str(found)], phrase(f"lean.{found}"))

    def window(chart: Chart) -> Outcome:
        return _best((find_windows(draft(chart)) if kind == "matter" else again(chart)).windows)

    def named(what: str) -> tuple[str, str]:
        key = f"conclusion.{what}.merged" if asked.merged else f"conclusion.{what}"
        return f"answer.{agent.id}.{what}", phrase(key, title=reading.title)

    if asked.chart.lagna is None:
        return
    if kind == "choice" or (
        reading.lean and asked.chart.rulebook.topics.style_of(agent.topic).voice != "witness"
    ):
        finer = ("D9", reading.varga or "D9") if reading.varga or kind == "choice" else ()
        yield Conclusion(*named("lean"), tuple(dict.fromkeys(("D1", *finer))), lean)
    if reading.windows:
        yield Conclusion(*named("window"), ("D1",), window)


def _best(windows: Sequence[Window]) -> Outcome:
    if not windows:
        return Outcome("none", phrase("window.none"))
    months = dict.fromkeys(day.replace(day=1) for day in (windows[0].start, windows[0].end))
    return Outcome(" to ".join(map(_month_id, months)), months_of(windows[0]))


def _month_id(month: dt.date) -> str:
    return f"{MONTH_NAMES[month.month - 1]} {month.year}"


def months_of(window: Window) -> str:
    """ "March 2027 to June 2027"."""
    if window.start.replace(day=1) == window.end.replace(day=1):
        return month_and_year(window.start)
    return phrase("window", start=month_and_year(window.start), end=month_and_year(window.end))
