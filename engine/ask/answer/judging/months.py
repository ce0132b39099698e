"""How far each month supports a matter, by its dasha lords and the slow transits."""

import datetime as dt
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.matter import Matter
from horalens.engine.ask.answer.judging.standing import Factor, standing
from horalens.engine.ask.answer.judging.verdict import influences
from horalens.engine.canon.facts import Fact
from horalens.engine.core.birth import LAST_YEAR
from horalens.engine.core.facts import (
    SIGNIFICATOR,
    TRANSIT,
    Body,
    Derived,
    House,
    Keyword,
    Relation,
    Term,
)
from horalens.engine.core.zodiac import (
    GRAHAS,
    JUPITER,
    MOON,
    SATURN,
    Graha,
    Sign,
    house_from,
    sign_of,
)
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.dashas.periods import between
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.transits import judged

DAY = dt.timedelta(days=1)
LAST_DAY = dt.date(LAST_YEAR, 12, 31)
GOOD_PLACE = Keyword("state", "good_place")
_LEVELS: tuple[Relation, ...] = ("mahadasha", "antardasha", "pratyantardasha")
_RULING = [[Fact(Body(graha), level) for graha in GRAHAS] for level in _LEVELS]


class Month(NamedTuple):
    """A month, or the part of it that was searched, as read at its middle."""

    start: dt.date
    end: dt.date
    lords: tuple[Graha, ...]
    dashas: tuple[Factor, ...]
    transits: tuple[Factor, ...]
    score: float

    @property
    def middle(self) -> dt.date:
        return self.start + (self.end - self.start) / 2

    @property
    def steady(self) -> float:
        """Without the Pratyantardasha, which a minute of birth time moves by days."""
        return sum(factor.points for factor in (*self.dashas[:2], *self.transits))


def years_on(date: dt.date, years: int) -> dt.date:
    """The last day of the same month, so many years later."""
    if date.year + years > LAST_YEAR:
        return LAST_DAY
    return date + relativedelta(years=years, day=31)


def ties(frame: Frame, matter: Matter) -> dict[Graha, Factor]:
    """Each graha's closest tie to the matter. An aspect that harms the house is none."""
    found = sorted(_ties(frame, matter), key=lambda tie: tie[-1])
    return {g: Factor(fact, points, "dasha", g, matter.house) for g, fact, points in found}


def _ties(frame: Frame, matter: Matter) -> Iterator[tuple[Graha, Fact, float]]:
    rule, chart, (chief, *others) = frame.rules.timing, frame.chart, matter.houses
    house, sign, lord = frame.house(chief), frame.sign(chief), frame.lord(chief)
    ruler, helping = Body(lord, role=frame.lord_role(chief)), influences(frame, matter)
    found: list[tuple[Graha, Relation, Term, float]] = [(lord, "rules", house, rule.chief_lord)]
    harming = {factor.graha for factor in helping if factor.side < 0 and not matter.event}
    found += [(g, "in", house, rule.occupant) for g in chart.occupants(sign) if g not in harming]
    found += [(graha, "among", SIGNIFICATOR, rule.karaka) for graha in matter.karakas[:1]]
    for other in others[::-1]:
        found.append((frame.lord(other), "rules", frame.house(other), rule.other_lord))
        inside = chart.occupants(frame.sign(other))
        found += [(graha, "in", frame.house(other), rule.indirect) for graha in inside]
    found.append(
        (chart.lord(chart.signs[lord]), "among", Derived("dispositor", ruler), rule.indirect)
    )
    for graha in (each for each in GRAHAS if each is not lord):
        if chart.signs[graha] is chart.signs[lord]:
            found.append((graha, "with", ruler, rule.companion))
        elif graha.is_node and chart.lord(chart.signs[graha]) is lord:
            found.append((graha, "in", Derived("owned_by", ruler), rule.companion))
        if any(f.graha is graha and f.side > 0 and f.fact.relation == "aspects" for f in helping):
            found.append((graha, "aspects", house, rule.aspect))
    return ((g, Fact(Body(g), relation, target), points) for g, relation, target, points in found)


def score_months(frame: Frame, matter: Matter, first: dt.date, last: dt.date) -> list[Month]:
    """With no birth time they rest on transits alone."""
    rule, tied, months = frame.rules.timing, ties(frame, matter), []
    worth = {
        graha: tie.points * (1 + rule.condition * standing(frame, graha, matter.houses).points)
        for graha, tie in tied.items()
    }
    first, last = max(first, frame.chart.birth.date), min(last, LAST_DAY)
    # The periods are walked once beside the months, as a birth-time study scores many charts.
    span = (frame.chart.jd_on(first), frame.chart.jd_on(last) + 1)
    periods = (
        between(vimshottari(frame.chart), *span, len(rule.levels)) if frame.timed else iter(())
    )
    period = next(periods, None)
    while first <= last:
        following = (first.replace(day=28) + 4 * DAY).replace(day=1)
        end = min(following - DAY, last)
        middle = first + (end - first) / 2
        jd = frame.chart.jd_on(middle)
        while period and period.end_jd <= jd:
            period = next(periods, None)
        lords = period.lords if period else ()
        dashas = tuple(
            Factor(facts[lord], weight * worth.get(lord, 0), "dasha", lord)
            for lord, facts, weight in zip(lords, _RULING, rule.levels, strict=False)
        )
        transits = tuple(slow_transits(frame, matter.house, middle))
        score = sum(factor.points for factor in (*dashas, *transits))
        months.append(Month(first, end, lords[:2], dashas, transits, round(score, 3)))
        first = following
    return months


@lru_cache(maxsize=2048)
def slow_signs(jd: float, profile: Profile) -> dict[Graha, Sign]:
    return {graha: sign_of(longitude_at(jd, graha, profile)) for graha in (JUPITER, SATURN)}


def slow_transits(frame: Frame, house: int, date: dt.date) -> Iterator[Factor]:
    """Jupiter on the house; Saturn, which counts only with it; and Jupiter from the Moon."""
    rule, chart, jd = frame.rules.timing, frame.chart, frame.noon(date)
    signs, target = slow_signs(jd, chart.rulebook.profile), frame.sign(house)
    for graha, points in ((JUPITER, rule.jupiter), (SATURN, rule.both_slow)):
        is_in = signs[graha] is target
        if not (is_in or target in chart.tables.aspected_signs[graha][signs[graha]]):
            break
        fact = Fact(Body(graha, True), "in" if is_in else "aspects", frame.house(house), TRANSIT)
        yield Factor(fact, points, "transit", graha, house)
    fallen = chart.tables.dignity(JUPITER, signs[JUPITER], None, chart.signs) is Dignity.DEBILITATED
    is_good = _is_good_place(chart.rulebook, chart.signs[MOON], signs[JUPITER], signs[SATURN])
    if frame.base == 1 and is_good and not fallen:
        place = House((house_from(chart.signs[MOON], signs[JUPITER]),), Body(MOON))
        fact = Fact(Body(JUPITER, True), "in", place, TRANSIT, notes=(GOOD_PLACE,))
        yield Factor(fact, rule.from_moon, "transit", JUPITER)


@lru_cache(maxsize=4096)
def _is_good_place(rulebook: Rulebook, moon: Sign, jupiter: Sign, saturn: Sign) -> bool:
    """Jupiter's, from the Moon, and not spoilt for months on end by Saturn's vedha."""
    # The quicker grahas are put in no house, so that they obstruct nothing.
    signs = {JUPITER: jupiter, SATURN: saturn}
    houses = [house_from(moon, signs[graha]) if graha in signs else 0 for graha in GRAHAS]
    return judged(JUPITER, houses, rulebook.transits)[0] == "favourable"
