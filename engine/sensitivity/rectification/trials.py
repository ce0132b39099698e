"""Made-up lives, to measure the method on: events planted by its rules, and events at random."""

import datetime as dt
import random
from typing import NamedTuple

import numpy as np
from dateutil.relativedelta import relativedelta

from horalens.engine.core.birth import Birth
from horalens.engine.core.events import EventKind, LifeEvent, Precision
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sensitivity.rectification.chance import redated
from horalens.engine.sensitivity.rectification.scoring import Scorer
from horalens.engine.sensitivity.sweep import Sweep

AGE = 60
EVENTS = 8


class Life(NamedTuple):
    """The events of someone who is `AGE` years old `on` that date."""

    on: dt.date
    events: list[LifeEvent]


def planted_life(birth: Birth, rulebook: Rulebook, draw: random.Random, best_share: float) -> Life:
    """Each event falls on a random one of the days that score best for it at the birth's time.

    They are that share of the days at its kind's ages, and any that tie with them.
    """
    on = birth.date + relativedelta(years=AGE)
    scorer, events = Scorer(Sweep(birth, rulebook, on), 0, 0, on), []
    ((opening,), _), origin = scorer.spans([LifeEvent("other", on)]), on.toordinal()
    for kind, tables in scorer.tables(_kinds(rulebook, draw), [0]).items():
        days = np.array(_days(birth, rulebook.rectification.events[kind].ages))
        jds = opening + days - origin
        points = scorer.score(tables, (jds, jds), np.zeros_like(days)).points
        best = days[points >= np.quantile(points, 1 - best_share)]
        events.append(LifeEvent(kind, dt.date.fromordinal(best[int(draw.random() * len(best))])))
    return Life(on, events)


def random_life(
    birth: Birth,
    rulebook: Rulebook,
    draw: random.Random,
    precision: Precision = "day",
    ages: tuple[int, int] | None = None,
) -> Life:
    """Each event falls on any day at its kind's ages, or at the `ages` given for them all."""
    rules = rulebook.rectification.events
    events = [
        redated(LifeEvent(kind, birth.date, "", precision), draw, days)
        for kind in _kinds(rulebook, draw)
        for days in [_days(birth, ages or rules[kind].ages)]
    ]
    return Life(birth.date + relativedelta(years=AGE), events)


def _kinds(rulebook: Rulebook, draw: random.Random) -> list[EventKind]:
    return sorted(rulebook.rectification.events, key=lambda _: draw.random())[:EVENTS]


def _days(birth: Birth, ages: tuple[int, int]) -> range:
    return range(*((birth.date + relativedelta(years=min(age, AGE))).toordinal() for age in ages))
