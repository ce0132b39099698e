"""When a matter is best supported: each month scored, and the peaks taken as windows."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from horalens.engine.ask.answer.evidence import (
    Factor,
    anchor,
    condition,
    helpful_karaka,
    house_factors,
)
from horalens.engine.ask.answer.inquiry import Inquiry
from horalens.engine.ask.answer.results import Confidence, Window
from horalens.engine.ask.answer.settings import method
from horalens.engine.canon.findings import Finding, findings
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, ordinal, the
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
from horalens.engine.vedic.dashas import DashaSystem, all_mahadashas
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.periods import LEVEL_NAMES, running
from horalens.engine.vedic.transits import judged
from horalens.engine.vedic.vimshottari import vimshottari

DAY = dt.timedelta(days=1)
GOOD_PLACE = "one of its good places"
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


def pair(lords: Sequence[Graha]) -> str:
    return "–".join(map(str, lords))


def lords_on(inquiry: Inquiry, date: dt.date, depth: int = 2) -> tuple[Graha, ...]:
    jd = max(inquiry.noon(date), inquiry.chart.positions.jd)
    return running(vimshottari(inquiry.chart), jd, depth)[-1].lords


def timed_houses(inquiry: Inquiry) -> tuple[int, ...]:
    """For a feared matter, the houses of relief take the place of the hard ones."""
    houses = inquiry.agent.houses
    if inquiry.agent.nature == "feared" or inquiry.agent.domain == "health":
        hard = method().condition.hard_houses
        houses = (*(house for house in houses if house not in hard), *inquiry.style.relief)
    return tuple(dict.fromkeys((anchor(inquiry), *houses)))


def ties(inquiry: Inquiry) -> dict[Graha, Factor]:
    """Each graha's closest tie to the matter. An aspect that harms the house is none."""
    rule, chart, (chief, *others) = method().timing, inquiry.chart, timed_houses(inquiry)
    name, sign = inquiry.house(chief), inquiry.sign(chief)
    found = [(inquiry.lord(chief), Factor(f"rules {name}", rule.chief_lord))]
    found += [(graha, Factor(f"is in {name}", rule.occupant)) for graha in chart.occupants(sign)]
    if (karaka := helpful_karaka(inquiry)) is not None:
        found.append((karaka, Factor("is the natural significator", rule.karaka)))
    found += [
        (inquiry.lord(house), Factor(f"rules {inquiry.house(house)}", rule.other_lord))
        for house in others
    ]
    harmful = [factor.graha for factor in house_factors(inquiry, chief) if factor.points < 0]
    aspecting = [graha for graha in chart.aspecting(sign) if graha not in harmful]
    found += [(graha, Factor(f"aspects {name}", rule.aspect)) for graha in aspecting]
    return dict(sorted(found, key=lambda pair: pair[1].points))


def score_months(inquiry: Inquiry, first: dt.date, last: dt.date) -> list[Month]:
    rule, tied = method().timing, ties(inquiry)
    past = inquiry.asked.memory.events.get(inquiry.agent.event or "other")
    proven = lords_on(inquiry, past) if past and inquiry.agent.event and inquiry.timed else ()
    worth = {
        graha: (tied[graha].points if graha in tied else 0)
        * (1 + rule.condition * condition(inquiry, graha))
        + rule.proven * (graha in proven)
        for graha in GRAHAS
    }
    months = []
    for start, end in _months(first, last):
        middle = start + (end - start) / 2
        lords = lords_on(inquiry, middle, len(rule.levels)) if inquiry.timed else ()
        dashas = tuple(
            Factor(f"the {level} is that of {the(lord)}", weight * worth[lord])
            for lord, level, weight in zip(lords, LEVEL_NAMES, rule.levels, strict=False)
        )
        transits = tuple(_transits(inquiry, middle))
        score = sum(factor.points for factor in (*dashas, *transits))
        months.append(Month(start, end, lords[:2], dashas, transits, round(score, 3)))
    return months


def _months(first: dt.date, last: dt.date) -> Iterator[tuple[dt.date, dt.date]]:
    while first <= last:
        following = (first.replace(day=1) + 32 * DAY).replace(day=1)
        yield first, min(following - DAY, last)
        first = following


@lru_cache(maxsize=1024)
def _slow_signs(jd: float, profile: Profile) -> dict[Graha, Sign]:
    return {graha: sign_of(longitude_at(jd, graha, profile)) for graha in (JUPITER, SATURN)}


def _transits(inquiry: Inquiry, date: dt.date) -> Iterator[Factor]:
    """Jupiter on the house; Saturn, which counts only with it; and Jupiter from the Moon."""
    rule, chart, house = method().timing, inquiry.chart, anchor(inquiry)
    signs = _slow_signs(inquiry.noon(date), chart.rulebook.profile)
    target = inquiry.sign(house)
    for graha, points in ((JUPITER, rule.jupiter), (SATURN, rule.both_slow)):
        if (
            signs[graha] is not target
            and target not in chart.tables.aspected_signs[graha][signs[graha]]
        ):
            break
        verb = "is in" if signs[graha] is target else "aspects"
        yield Factor(f"transiting {graha} {verb} {inquiry.house(house)}", points)
    if is_good_place(chart, JUPITER, signs[JUPITER], inquiry.noon(date)):
        place = f"the {ordinal(house_from(chart.signs[MOON], signs[JUPITER]))} from the Moon"
        yield Factor(f"transiting Jupiter is in {place}, {GOOD_PLACE}", rule.from_moon)


def is_good_place(chart: Chart, graha: Graha, sign: Sign, jd: float) -> bool:
    """From the Moon, and not spoilt for months on end by debility or a slow planet's vedha."""
    signs = _slow_signs(jd, chart.rulebook.profile) | {graha: sign}
    # The quicker grahas are put in no house, so that they obstruct nothing.
    houses = [house_from(chart.signs[MOON], signs[g]) if g in signs else 0 for g in Graha]
    standing, _, _ = judged(graha, houses, chart.rulebook.transits)
    fallen = chart.tables.dignity(graha, sign, None, chart.signs) is Dignity.DEBILITATED
    return standing == "favourable" and not fallen


def voided(inquiry: Inquiry, graha: Graha, on: dt.date) -> Finding | None:
    """The rule on a graha's good place, if the texts withhold its good that day."""
    rules = {
        key: rule
        for key, rule in inquiry.asked.rules.items()
        if rule.cancellations and rule.when.text.startswith(f"transit({graha}) in")
    }
    found = findings(rules, inquiry.chart, on).found
    return next((f for f in found if f.cancelled and f.rule.tone == "favourable"), None)


def peaks(inquiry: Inquiry, months: Sequence[Month], until: dt.date = dt.date.max) -> list[Window]:
    """The best runs of months within one Antardasha, best first. Nearer ones count for more.

    A lone month is a window only when it is the best, and a few days only if no more were searched.
    A run may go on past `until`, but does not peak there.
    """
    rule, windows = method().timing, list[Window]()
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
            windows.append(_window(inquiry, months[first : last + 1], months[peak]))
            best = max(best, rank[peak])
        free -= set(range(first - 2, last + 3))
    return windows


def _window(inquiry: Inquiry, run: Sequence[Month], peak: Month) -> Window:
    rule = method().timing
    steps = tuple(
        rule.step(
            f"{capital(factor.clause)}.",
            "It holds in every month of the window."
            if all(factor in (*month.dashas, *month.transits) for month in run)
            else "It holds in the window's best month.",
            round(factor.points, 3),
        )
        for factor in (*peak.dashas, *peak.transits)
    )
    agreeing = tuple(_agreeing(inquiry, peak.start + (peak.end - peak.start) / 2))
    confidence = _CONFIDENCE[len(agreeing)] if inquiry.timed else None
    return Window(run[0].start, run[-1].end, peak.score, peak.lords, agreeing, confidence, steps)


def _agreeing(inquiry: Inquiry, date: dt.date) -> Iterator[str]:
    """Yogini agrees through a lord with a close tie; Chara, by the house or its lord's sign."""
    if not inquiry.timed:
        return
    chart, house = inquiry.chart, anchor(inquiry)
    close = [g for g, tie in ties(inquiry).items() if tie.points >= method().timing.karaka]
    signs = [*map(inquiry.sign, timed_houses(inquiry)[:2]), chart.signs[inquiry.lord(house)]]
    jd = max(inquiry.noon(date), chart.positions.jd)
    checks: dict[DashaSystem, Sequence[object]] = {"yogini": close, "chara": signs}
    for system, wanted in checks.items():
        periods = all_mahadashas(chart, system)
        if not isinstance(periods, Withheld) and any(
            period.lord in wanted for period in running(periods, jd, 2)
        ):
            yield system.title()


def lasting_transits(inquiry: Inquiry, window: Window, months: Iterable[Month]) -> list[str]:
    """The transits that hold in every month of a window, and are voided in none."""
    run = [month for month in months if window.start <= month.start <= window.end]
    lasting = [t.clause for t in run[0].transits if all(t in month.transits for month in run)]
    middles = (month.start + (month.end - month.start) / 2 for month in run)
    return [
        clause
        for clause in lasting
        if not (GOOD_PLACE in clause and any(voided(inquiry, JUPITER, day) for day in middles))
    ]
