"""Made-up events, and their points at one second, read the slow way from the ordinary engine."""

import datetime as dt
from functools import lru_cache

from horalens.engine.core.events import LifeEvent
from horalens.engine.core.zodiac import JUPITER, SATURN
from horalens.engine.sensitivity.rectification.ties import Setting, Ties
from horalens.engine.sky.ingresses import stays
from horalens.engine.vedic.dashas.periods import between
from horalens.engine.vedic.dashas.star_dashas import yogini
from horalens.engine.vedic.dashas.vimshottari import vimshottari

EVENTS = (
    LifeEvent("graduation", dt.date(2012, 1, 1), precision="year"),
    LifeEvent("job_start", dt.date(2012, 9, 3)),
    LifeEvent("marriage", dt.date(2017, 2, 14)),
    LifeEvent("child", dt.date(2019, 8, 1), precision="month"),
    LifeEvent("loss_of_father", dt.date(2021, 5, 2)),
    LifeEvent("illness", dt.date(2022, 1, 20)),
    LifeEvent("home_purchase", dt.date(2023, 11, 10)),
    LifeEvent("promotion", dt.date(2024, 4, 1)),
)
FLAGS = tuple(f"--event={event.kind}:{event.iso_date}" for event in EVENTS)


@lru_cache(maxsize=64)
def _ties(setting, kind, rulebook):
    return Ties(setting, rulebook.rectification.events[kind], rulebook)


def read_afresh(chart, event):
    """The lagna, the varga's lagna, the points, and each timer's actors with their ties."""
    rulebook, rules = chart.rulebook, chart.rulebook.rectification
    setting = Setting.of(chart, rules.events[event.kind])
    ties, span = _ties(setting, event.kind, rulebook), (event.date, event.last_day)
    first, last = map(chart.jd_on, span)
    timers = [
        ([p.lords for p in between(system(chart), first, last + 1e-9, len(weights))], weights)
        for system, weights in (
            (vimshottari, rules.vimshottari.weights),
            (yogini, rules.yogini.weights),
        )
    ]
    timers += [
        ([(stay.sign,) for stay in stays(graha, first, last, rulebook.profile)], (1,))
        for graha in (JUPITER, SATURN)
    ]
    points, chosen = 0, []
    for counted, (periods, weights) in zip(ties.counted, timers, strict=True):
        worth = [
            sum(weight * ties.points(counted[a]) for a, weight in zip(actors, weights, strict=True))
            for actors in periods
        ]
        points += max(worth)
        chosen.append([(int(actor), counted[actor]) for actor in periods[worth.index(max(worth))]])
    return setting.lagna, setting.varga_lagna, points, chosen


def scanned(fit):
    """What every event reads at each second that differs from the one before."""
    found, before = {}, None
    for second in range(fit.first, fit.last + 1):
        now = [read_afresh(fit.sweep.chart(second), event) for event in fit.events]
        if now != before:
            found[second] = before = now
    return found


def searched(fit):
    """The same, from the intervals."""
    return {
        candidate.first: [
            (
                cell.ties.setting.lagna,
                cell.ties.setting.varga_lagna,
                cell.points,
                [
                    [(actor, counted[actor]) for actor in actors]
                    for counted, actors in zip(cell.ties.counted, cell.actors, strict=True)
                ],
            )
            for cell in fit.cells(candidate)
        ]
        for candidate in fit.candidates
    }
