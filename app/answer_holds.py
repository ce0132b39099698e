"""How far the birth time can move before an answer changes.

The question box and the studies of birth time are sibling layers of the engine, and meet here.
"""

import datetime as dt
from collections.abc import Iterator

from horalens.engine.ask.answer.results import Answer, Conclusion
from horalens.engine.core.words import capital, number
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.sensitivity.events import ingresses
from horalens.engine.sensitivity.holds import Hold, Limit, duration, how_long
from horalens.engine.sensitivity.sweep import Key, Sweep
from horalens.engine.sensitivity.topic import Flip, Link, Reading, Topic
from horalens.engine.sensitivity.watches import lagna_key, varga_parts
from horalens.engine.vedic.chart import Chart


class _Answered(Topic):
    """Read wherever a lagna that it rests on changes, and halved where two readings differ."""

    name = "answer"
    horizon_seconds = 30 * 60

    def __init__(self, sweep: Sweep, conclusion: Conclusion) -> None:
        super().__init__(sweep)
        self._conclusion = conclusion
        self._divisions = [VARGA_NAMES[name] for name in conclusion.vargas]

    def read(self, second: int) -> Reading:
        return {self._conclusion.fact: self._conclusion.read(self.sweep.chart(second))}

    def keys(self) -> tuple[Key, ...]:
        parts = {varga_parts(division, self.sweep.rulebook) for division in self._divisions}
        return (lagna_key(self.sweep, parts),)

    def label(self, fact: str) -> str:
        return self._conclusion.label

    def cause(self, flip: Flip) -> Iterator[Link]:
        before, after = map(self.sweep.chart, (flip.second - 1, flip.second))
        moved = (says for n in self._divisions for says in ingresses(before, after, n))
        yield Link(next(moved, "the dasha dates and the grahas' strengths shift with the time"))
        yield Link(flip.outcome)


def lagna_holds(answer: Answer, chart: Chart, on: dt.date) -> list[Hold]:
    """The lagnas that the answer rests on; with no birth time, the Moon's sign and any dasha."""
    facts = answer.holds_on
    if facts and not chart.birth.has_time:
        dated = any(day.kind == "dasha" for reading in answer.readings for day in reading.dates)
        facts = ("dasha.mahadasha", "D1.Moon") if dated else ("D1.Moon",)
    return [how_long(chart.birth, chart.rulebook, on, fact) for fact in facts]


def conclusion_holds(answer: Answer, chart: Chart, on: dt.date) -> list[Hold]:
    """Each verdict and best window, up to half an hour or the birth's uncertainty either way."""
    sweep = Sweep(chart.birth, chart.rulebook, on)
    return [_hold(_Answered(sweep, each), each.fact) for each in answer.conclusions]


def _hold(topic: Topic, fact: str) -> Hold:
    minutes = topic.sweep.birth.uncertainty_minutes
    horizon = max(topic.horizon_seconds, doubt := round(minutes * 60))
    back, ahead = (next(topic.flips(0, end), None) for end in topic.sweep.around(horizon))
    second = dt.timedelta(seconds=1)
    earlier = Limit(-back.second, back.at - second, back.before, back.because) if back else None
    later = Limit(ahead.second - 1, ahead.at, ahead.after, ahead.because) if ahead else None
    provisional = any(limit.seconds < doubt for limit in (earlier, later) if limit)

    def side(limit: Limit | None, way: str) -> str:
        if limit is None:
            return f"at least {duration(horizon)} {way}"
        return f"{duration(limit.seconds)} {way} (beyond that, {limit.becomes})"

    span = f"for a birth from {side(earlier, 'earlier')} until {side(later, 'later')}"
    if not (earlier or later):
        span = f"for at least {duration(horizon)} either side of the birth time"
    says = f"{capital(topic.label(fact))} holds {span}."
    if provisional:
        says += f" It changes inside the birth's ±{number(minutes)} min."
    return Hold(fact, topic.reading(0)[fact], earlier, later, horizon, (), provisional, says)
