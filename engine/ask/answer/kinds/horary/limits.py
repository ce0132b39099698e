"""How much sooner or later the question could have been asked, for the same answer."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace

from horalens.engine.ask.answer.kinds.horary.judgement import VERDICTS, Judgement, judge
from horalens.engine.ask.answer.kinds.horary.question import Question
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import number, sentences
from horalens.engine.sensitivity.boundaries import lagna_key
from horalens.engine.sensitivity.events import ingresses
from horalens.engine.sensitivity.holds import Hold, Limit, topic_hold
from horalens.engine.sensitivity.sweep import Key, Sweep
from horalens.engine.sensitivity.topic import Flip, Link, Reading, Topic, Value

_FACT = "prashna.lean"
_DRIFT = msg("a graha's state or strength changes")


class _Answered(Topic):
    name = "prashna"

    def __init__(self, sweep: Sweep, question: Question) -> None:
        super().__init__(sweep)
        self._question = question

    @property
    def horizon_seconds(self) -> int:
        return 60 * self.sweep.rulebook.prashna.weighing.horizon_minutes

    def read(self, second: int) -> Reading:
        return {_FACT: judge(self.sweep.chart(second), self._question).verdict}

    def keys(self) -> tuple[Key, ...]:
        return (lagna_key(self.sweep, {9}),)

    def label(self, fact: str) -> str:
        return msg("the answer")

    def shown(self, fact: str, value: Value) -> str:
        return VERDICTS[str(value)]

    def cause(self, flip: Flip) -> Iterator[Link]:
        moved = (says for division in (1, 9) for says in ingresses(*flip.charts, division))
        yield Link(next(moved, _DRIFT))
        yield Link(flip.outcome)


def judgement_hold(judgement: Judgement) -> Hold:
    """It is worded in clock times, which are those of the place of asking."""
    moment = judgement.chart.birth
    sweep = Sweep(moment, judgement.chart.rulebook, moment.date)
    hold = topic_hold(_Answered(sweep, judgement.question), _FACT)
    span = sentences(
        msg("This answer holds for a question asked {hours}.", hours=hours(hold, moment.moment)),
        _beyond(hold.earlier, hold.later),
    )
    doubt = msg("It changes inside the stated ±{minutes} min.")
    shown = doubt.fill(minutes=number(moment.uncertainty_minutes)) if hold.provisional else None
    return replace(hold, span=span, says=sentences(span, shown))


def hours(hold: Hold, asked: dt.datetime) -> Message:
    """ "from 10:12 to 11:40": whole minutes inside the span, or seconds if an end is too near."""
    sides = hold.earlier, hold.later
    before, after = (side.seconds if side else hold.horizon_seconds or 0 for side in sides)
    exact = min(before, after) < 60
    start = asked - dt.timedelta(seconds=before - (0 if exact else 59))
    end = asked + dt.timedelta(seconds=after)
    first, last = (each.strftime("%H:%M:%S" if exact else "%H:%M") for each in (start, end))
    return term(
        "hours",
        "from {start} to {end}",
        start=first if hold.earlier else term("hours", "{time} or earlier", time=first),
        end=last if hold.later else term("hours", "at least {time}", time=last),
    )


def _beyond(earlier: Limit | None, later: Limit | None) -> Message | None:
    before, after = (limit and VERDICTS[str(limit.becomes)] for limit in (earlier, later))
    if before and after:
        if before == after:
            return msg("Just outside that it is {value}.", value=after)
        return msg("Before that it is {before}; after, {after}.", before=before, after=after)
    if before:
        return msg("Before that it is {value}.", value=before)
    return msg("After that it is {value}.", value=after) if after else None
