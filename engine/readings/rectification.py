"""Rectification: a doubtful birth time set against the events of a life."""

import datetime as dt
from collections.abc import Iterable

from horalens.engine.core.birth import Birth, require_supported
from horalens.engine.core.errors import InputError
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject
from horalens.engine.core.words import sentences
from horalens.engine.readings.flips import USUAL_WINDOW_MINUTES, FlipsReading, Times, window_of
from horalens.engine.readings.ranked_times import RankedTimes
from horalens.engine.readings.rectification_json import rectification_json
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sensitivity.rectification.chance import Progress, random_bests
from horalens.engine.sensitivity.rectification.evidence import Evidence, sift
from horalens.engine.sensitivity.rectification.fit import Fit
from horalens.engine.sensitivity.sweep import Sweep

MOST_EVENTS = 100
NEEDS_EVENTS = msg(
    "A birth time is tested against things that have happened, such as a marriage, a child's "
    "birth or a new job. Give at least one with its date; five or more do better."
)


class RectificationReading(RankedTimes):
    def as_json(self) -> JsonObject:
        """What `horalens rectify` prints."""
        return rectification_json(self)


def rectify(
    birth: Birth,
    rulebook: Rulebook,
    on: dt.date,
    events: Iterable[LifeEvent],
    minutes: float | None = USUAL_WINDOW_MINUTES,
    *,
    progress: Progress | None = None,
) -> RectificationReading:
    """Score so many minutes either side. None, or an unknown time, means the whole civil date.

    An event that cannot count is left out, with the reason. It is an error if none can.
    """
    require_supported(on, msg("as-of date"))
    sweep = Sweep(birth, rulebook, on)
    first, last = window_of(sweep, minutes)
    # An interval ends where the next begins, so the last second either side of a birth is its end.
    if (first, last) != sweep.whole_day():
        last = max(last - 1, 0)
    return rectify_between(sweep, (first, last), sift(events, birth.date, on, rulebook), progress)


def rectify_between(
    sweep: Sweep, window: Times, evidence: Evidence, progress: Progress | None = None
) -> RectificationReading:
    if not evidence.events:
        reasons = (each.says for each in evidence.left_out[:3])
        raise InputError("NO_EVENTS", sentences(*reasons, NEEDS_EVENTS))
    if len(evidence.events) > MOST_EVENTS:
        says = msg(
            "There are {count} events, and at most {most} can be scored at once.",
            count=len(evidence.events),
            most=MOST_EVENTS,
        )
        raise InputError("TOO_MANY_EVENTS", says)
    fit = Fit(sweep, *window, evidence.events)
    study = FlipsReading(sweep, [], window, ())
    return RectificationReading(study, fit, random_bests(fit, progress), evidence.left_out)
