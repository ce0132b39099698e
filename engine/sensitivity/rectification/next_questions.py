"""The kind of event, and the past years, that would best tell the leading intervals apart."""

import datetime as dt
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.sensitivity.rectification.fit import Candidate, Fit

_Gaps = dict[tuple[EventKind, int], int]
_MOST_RIVALS = 12


class Question(NamedTuple):
    """Such an event, dated to any of these years, gives `favoured` at least `gap` more points."""

    kind: EventKind
    first_year: int
    last_year: int
    favoured: Candidate
    against: Candidate
    gap: int


def next_questions(fit: Fit) -> list[Question]:
    """For the best rivals that any year would part from the leader: a question each way."""
    rule, ranked = fit.scorer.rules.leaders, fit.ranking[: _MOST_RIVALS + 1]
    points = dict(_points_by_year(fit, ranked))
    found: dict[tuple[EventKind, int], Question] = {}
    for rival in range(1, len(ranked)):
        for at, other in ((0, rival), (rival, 0)):
            gaps = {key: each[at] - each[other] for key, each in points.items()}
            # Of equal gaps, the year in which the favoured time most expects the event.
            best = max(gaps, key=lambda key: (gaps[key], points[key][at]), default=None)
            if best and gaps[best] > rule.close_within:
                years = _years_around(gaps, *best, max(rule.close_within + 1, gaps[best] * 3 // 4))
                gap = min(gaps[best[0], year] for year in years)
                asked = Question(best[0], years[0], years[-1], ranked[at], ranked[other], gap)
                found.setdefault(best, asked)
        if len(found) >= rule.count:
            break
    return list(found.values())


def _points_by_year(
    fit: Fit, leaders: Sequence[Candidate]
) -> Iterator[tuple[tuple[EventKind, int], list[int]]]:
    scorer, rules = fit.scorer, fit.scorer.rules.events
    known = {(event.kind, event.date.year) for event in fit.events}
    had = {kind for kind, _ in known}
    kinds = [k for k, r in rules.items() if r.ask == "always" or (r.ask == "once" and k not in had)]
    steps = np.array([leader.middle - fit.first for leader in leaders])
    for kind, tables in scorer.tables(kinds, steps.tolist()).items():
        young, old = (scorer.born.year + age for age in rules[kind].ages)
        years = [y for y in range(young, min(old, scorer.until.year) + 1) if (kind, y) not in known]
        if years:
            firsts, lasts = scorer.spans(
                LifeEvent(kind, dt.date(y, 1, 1), "", "year") for y in years
            )
            spans = np.repeat(firsts, len(steps)), np.repeat(lasts, len(steps))
            points = scorer.score(tables, spans, np.tile(steps, len(years))).points
            rows = points.reshape(len(years), -1).tolist()
            yield from (((kind, year), row) for year, row in zip(years, rows, strict=True))


def _years_around(gaps: _Gaps, kind: EventKind, year: int, least: int) -> range:
    first = last = year
    while gaps.get((kind, first - 1), 0) >= least:
        first -= 1
    while gaps.get((kind, last + 1), 0) >= least:
        last += 1
    return range(first, last + 1)
