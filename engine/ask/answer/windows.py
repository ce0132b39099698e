"""When a matter is best supported: each month scored, and the peaks taken as windows."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import (
    Factor,
    chief_house,
    condition,
    helpful_karaka,
    house_factors,
)
from horalens.engine.ask.answer.results import Confidence, Window
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import Finding, findings
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.facts import SIGNIFICATOR, TRANSIT, Body, House, Keyword, Relation, Term
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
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
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import between, running
from horalens.engine.vedic.dashas.registry import DashaSystem, all_mahadashas
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.transits import judged

DAY = dt.timedelta(days=1)
GOOD_PLACE = Keyword("state", "good_place")
_LEVELS: tuple[Relation, ...] = ("mahadasha", "antardasha", "pratyantardasha")
_RULING = [[Fact(Body(graha), level) for graha in GRAHAS] for level in _LEVELS]
_TO_NEXT_MONTH = relativedelta(months=1, day=1)
_CONFIDENCE: tuple[Confidence, ...] = ("low", "moderate", "high")


class Month(NamedTuple):
    """A month, or the part of it that was searched, as read at its middle."""

    start: dt.date
    end: dt.date
    lords: tuple[Graha, ...]
    dashas: tuple[Factor, ...]
    transits: tuple[Factor, ...]
    score: float

    @property
    def steady(self) -> float:
        """Without the Pratyantardasha, which a minute of birth time moves by days."""
        return sum(factor.points for factor in (*self.dashas[:2], *self.transits))


def lords_on(draft: Draft, date: dt.date, depth: int = 2) -> tuple[Graha, ...]:
    jd = max(draft.noon(date), draft.chart.positions.jd)
    return running(vimshottari(draft.chart), jd, depth)[-1].lords


def periods_during(draft: Draft, event: LifeEvent) -> list[tuple[Graha, ...]]:
    """The lords of each Antardasha that ran on an event's day, or in its month or year."""
    first, last = (
        max(draft.noon(d), draft.chart.positions.jd) for d in (event.date, event.last_day)
    )
    later = (period.lords for period in between(vimshottari(draft.chart), first, last, 2))
    return list(dict.fromkeys((lords_on(draft, event.date), *later)))


def timed_houses(draft: Draft) -> tuple[int, ...]:
    """For a feared matter, the houses of relief take the place of the hard ones."""
    houses = draft.agent.houses
    if draft.agent.nature == "feared" or draft.agent.domain == "health":
        hard = draft.method.condition.hard_houses
        houses = (*(house for house in houses if house not in hard), *draft.style.relief)
    return tuple(dict.fromkeys((chief_house(draft), *houses)))


def ties(draft: Draft) -> dict[Graha, Factor]:
    """Each graha's closest tie to the matter. An aspect that harms the house is none."""
    rule, chart, (chief, *others) = draft.method.timing, draft.chart, timed_houses(draft)
    house, sign = draft.house(chief), draft.sign(chief)
    found: list[tuple[Graha, Relation, Term, float]] = [
        (draft.lord(chief), "rules", house, rule.chief_lord)
    ]
    found += [(graha, "in", house, rule.occupant) for graha in chart.occupants(sign)]
    if (karaka := helpful_karaka(draft)) is not None:
        found.append((karaka, "among", SIGNIFICATOR, rule.karaka))
    found += [(draft.lord(n), "rules", draft.house(n), rule.other_lord) for n in others]
    harmful = [factor.graha for factor in house_factors(draft, chief) if factor.points < 0]
    found += [(g, "aspects", house, rule.aspect) for g in chart.aspecting(sign) if g not in harmful]
    return {
        graha: Factor(Fact(Body(graha), relation, target), points)
        for graha, relation, target, points in sorted(found, key=lambda tie: tie[-1])
    }


def score_months(draft: Draft, first: dt.date, last: dt.date) -> list[Month]:
    rule, tied = draft.method.timing, ties(draft)
    past = draft.asked.known.events.get(draft.agent.event or "other")
    periods = periods_during(draft, past) if past and draft.agent.event and draft.timed else ()
    proven = {lord for lords in periods for lord in lords}
    worth = {
        graha: (tied[graha].points if graha in tied else 0)
        * (1 + rule.condition * condition(draft, graha))
        + rule.proven * (graha in proven)
        for graha in GRAHAS
    }
    months = []
    for start, end in _months(first, last):
        middle = start + (end - start) / 2
        lords = lords_on(draft, middle, len(rule.levels)) if draft.timed else ()
        dashas = tuple(
            Factor(facts[lord], weight * worth[lord])
            for lord, facts, weight in zip(lords, _RULING, rule.levels, strict=False)
        )
        transits = tuple(_transits(draft, middle))
        score = sum(factor.points for factor in (*dashas, *transits))
        months.append(Month(start, end, lords[:2], dashas, transits, round(score, 3)))
    return months


def _months(first: dt.date, last: dt.date) -> Iterator[tuple[dt.date, dt.date]]:
    while first <= last:
        following = first + _TO_NEXT_MONTH
        yield first, min(following - DAY, last)
        first = following


@lru_cache(maxsize=1024)
def _slow_signs(jd: float, profile: Profile) -> dict[Graha, Sign]:
    return {graha: sign_of(longitude_at(jd, graha, profile)) for graha in (JUPITER, SATURN)}


def _transits(draft: Draft, date: dt.date) -> Iterator[Factor]:
    """Jupiter on the house; Saturn, which counts only with it; and Jupiter from the Moon."""
    rule, chart, house = draft.method.timing, draft.chart, chief_house(draft)
    signs = _slow_signs(draft.noon(date), chart.rulebook.profile)
    target = draft.sign(house)
    for graha, points in ((JUPITER, rule.jupiter), (SATURN, rule.both_slow)):
        if (
            signs[graha] is not target
            and target not in chart.tables.aspected_signs[graha][signs[graha]]
        ):
            break
        relation: Relation = "in" if signs[graha] is target else "aspects"
        yield Factor(Fact(Body(graha, True), relation, draft.house(house), TRANSIT), points)
    if is_good_place(chart, JUPITER, signs[JUPITER], draft.noon(date)):
        place = House((house_from(chart.signs[MOON], signs[JUPITER]),), Body(MOON))
        fact = Fact(Body(JUPITER, True), "in", place, TRANSIT, notes=(GOOD_PLACE,))
        yield Factor(fact, rule.from_moon)


def is_good_place(chart: Chart, graha: Graha, sign: Sign, jd: float) -> bool:
    """From the Moon, and not spoilt for months on end by debility or a slow planet's vedha."""
    signs = _slow_signs(jd, chart.rulebook.profile) | {graha: sign}
    # The quicker grahas are put in no house, so that they obstruct nothing.
    houses = [house_from(chart.signs[MOON], signs[g]) if g in signs else 0 for g in Graha]
    standing, _, _ = judged(graha, houses, chart.rulebook.transits)
    fallen = chart.tables.dignity(graha, sign, None, chart.signs) is Dignity.DEBILITATED
    return standing == "favourable" and not fallen


def voided(draft: Draft, graha: Graha, on: dt.date) -> Finding | None:
    """The rule on a graha's good place, if the texts withhold its good that day."""
    rules = {
        key: rule
        for key, rule in draft.asked.rules.items()
        if rule.cancellations and rule.when.text.startswith(f"transit({graha}) in")
    }
    found = findings(rules, draft.chart, on).found
    return next((f for f in found if f.cancelled and f.rule.tone == "favourable"), None)


def peaks(draft: Draft, months: Sequence[Month], until: dt.date = dt.date.max) -> list[Window]:
    """The best runs of months within one Antardasha, best first. Nearer ones count for more.

    A lone month is a window only when it is the best, and a few days only if no more were searched.
    A run may go on past `until`, but does not peak there.
    """
    rule, windows = draft.method.timing, list[Window]()
    rank = [m.score * (1 - rule.yearly_discount) ** (at / 12) for at, m in enumerate(months)]
    free = {at for at, month in enumerate(months) if month.score > 0}
    searched = sum((month.end - month.start).days + 1 for month in months)
    best = 0.0
    while len(windows) < rule.most_windows and (
        open_ := sorted(at for at in free if months[at].start <= until)
    ):
        peak = first = last = max(open_, key=rank.__getitem__)
        if rank[peak] < rule.least_share * best:
            break
        near = {at for at in free if months[at].lords == months[peak].lords}
        while last - first + 1 < rule.longest_months and (sides := near & {first - 1, last + 1}):
            # The earlier side first, so that a slight change of score does not slide the window.
            high = [at for at in sides if months[at].steady >= rule.plateau * months[peak].steady]
            if not high and last - first + 1 >= rule.shortest_months:
                break
            added = min(high) if high else max(sorted(sides), key=rank.__getitem__)
            first, last = min(first, added), max(last, added)
        lasts = (months[last].end - months[first].start).days + 1 >= min(rule.fewest_days, searched)
        if lasts and (last > first or not windows):
            windows.append(_window(draft, months[first : last + 1], months[peak]))
            best = max(best, rank[peak])
        free -= set(range(first - 2, last + 3))
    return windows


def _window(draft: Draft, run: Sequence[Month], peak: Month) -> Window:
    rule = draft.method.timing
    steps = tuple(
        rule.step(
            factor.fact.text,
            msg("It holds in every month of the window.")
            if all(factor in (*month.dashas, *month.transits) for month in run)
            else msg("It holds in the window's best month."),
            round(factor.points, 3),
        )
        for factor in (*peak.dashas, *peak.transits)
    )
    agreeing = tuple(_agreeing(draft, peak.start + (peak.end - peak.start) / 2))
    confidence = _CONFIDENCE[len(agreeing)] if draft.timed else None
    return Window(run[0].start, run[-1].end, peak.score, peak.lords, agreeing, confidence, steps)


def _agreeing(draft: Draft, date: dt.date) -> Iterator[str]:
    """Yogini agrees through a lord with a close tie; Chara, by the house or its lord's sign."""
    if not draft.timed:
        return
    chart, house = draft.chart, chief_house(draft)
    close = [g for g, tie in ties(draft).items() if tie.points >= draft.method.timing.karaka]
    signs = [*map(draft.sign, timed_houses(draft)[:2]), chart.signs[draft.lord(house)]]
    jd = max(draft.noon(date), chart.positions.jd)
    checks: dict[DashaSystem, Sequence[object]] = {"yogini": close, "chara": signs}
    for system, wanted in checks.items():
        periods = all_mahadashas(chart, system)
        if not isinstance(periods, Withheld) and any(
            period.lord in wanted for period in running(periods, jd, 2)
        ):
            yield system.title()


def lasting_transits(draft: Draft, window: Window, months: Iterable[Month]) -> list[Fact]:
    """The transits that hold in every month of a window, and are voided in none."""
    run = [month for month in months if window.start <= month.start <= window.end]
    lasting = [t.fact for t in run[0].transits if all(t in month.transits for month in run)]
    middles = (month.start + (month.end - month.start) / 2 for month in run)
    return [
        fact
        for fact in lasting
        if not (GOOD_PLACE in fact.notes and any(voided(draft, JUPITER, day) for day in middles))
    ]
