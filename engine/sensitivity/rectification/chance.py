"""How well the best interval of the same window fits events whose dates are random."""

import datetime as dt
import random
from collections.abc import Callable, Sequence

import numpy as np

from horalens.engine.core.events import LifeEvent
from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.sensitivity.rectification.fit import Fit
from horalens.engine.sensitivity.rectification.scoring import Scorer
from horalens.engine.sensitivity.rectification.timelines import Ints

Progress = Callable[[int, int], object]
"""It is told how many sets are done, and of how many."""

_SETS_AT_ONCE = 100


def random_bests(fit: Fit, progress: Progress | None = None) -> Ints:
    """The best score of each seeded set. A set has the true events' kinds and precisions."""
    rule = fit.scorer.rules.chance
    draw = random.Random(rule.seed)
    days = [plausible_days(fit.scorer, event) for event in fit.events]
    bests = []
    for done in range(0, rule.sets, _SETS_AT_ONCE):
        if progress:
            progress(done, rule.sets)
        count = min(_SETS_AT_ONCE, rule.sets - done)
        drawn = [
            [redated(event, draw, among) for _ in range(count)]
            for event, among in zip(fit.events, days, strict=True)
        ]
        bests.append(best_scores(fit, drawn))
    return np.concatenate(bests)


def plausible_days(scorer: Scorer, event: LifeEvent) -> range:
    """The ordinals of the past days at its kind's ages, widened to reach round the event itself."""
    young, old = map(scorer.birthday, scorer.rules.events[event.kind].ages)
    margin = dt.timedelta(scorer.rules.chance.margin_years * YEAR_DAYS)
    first = max(scorer.born, min(young, event.date - margin))
    last = min(scorer.until, max(old, event.last_day + margin))
    return range(min(first, last).toordinal(), last.toordinal() + 1)


def redated(event: LifeEvent, draw: random.Random, days: range) -> LifeEvent:
    # Only random() is promised to give the same numbers in every Python release.
    date = dt.date.fromordinal(days[int(draw.random() * len(days))])
    if event.precision != "day":
        date = dt.date(date.year, date.month if event.precision == "month" else 1, 1)
    return LifeEvent(event.kind, date, precision=event.precision)


def best_scores(fit: Fit, drawn: Sequence[Sequence[LifeEvent]]) -> Ints:
    """`drawn[event][set]`. Each set is cut at its own boundaries, as the true events are.

    The sets' windows are laid end to end, so that one running sum of the rises and falls of every
    event's points gives the score of every interval of them all.
    """
    scorer, cuts, rises = fit.scorer, [], []
    for events in drawn:
        tables, (firsts, lasts) = fit.tables[events[0].kind], scorer.spans(events)
        cuts.append(scorer.cuts(tables, (firsts, lasts)))
        which, steps = np.divmod(cuts[-1], scorer.length)
        points = scorer.score(tables, (firsts[which], lasts[which]), steps).points
        rises.append(np.diff(points, prepend=0))
    places = np.concatenate(cuts)
    order = np.argsort(places, kind="stable")
    places, scores = places[order], np.cumsum(np.concatenate(rises)[order])
    is_whole = np.diff(places, append=-1) != 0
    openings = np.searchsorted(places[is_whole], np.arange(len(drawn[0])) * scorer.length)
    bests: Ints = np.maximum.reduceat(scores[is_whole], openings)
    return bests
