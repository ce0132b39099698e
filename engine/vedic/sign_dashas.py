"""Kalachakra and Chara: dashas whose lords are signs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, cycle

from horalens.engine.core.zodiac import MOON, SIGNS, Graha, Nakshatra, Sign, nakshatra_of, pada_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.dashas import PADA_SIGNS
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.periods import Period, cumulative_shares

_Wheel = tuple[tuple[Sign, float], ...]
_BPHS_ADJUSTMENT: dict[Dignity | None, int] = {Dignity.EXALTED: 1, Dignity.DEBILITATED: -1}


@dataclass(slots=True)
class _Spoke:
    """A place on the Kalachakra wheel. Its sub-periods are the nine signs from there."""

    wheel: _Wheel
    place: int

    def signs(self) -> list[tuple[Sign, float]]:
        return [self.wheel[(self.place + step) % len(self.wheel)] for step in range(PADA_SIGNS)]

    def __call__(self, _lords: tuple[Sign, ...]) -> Sequence[tuple[Sign, float]]:
        return cumulative_shares(self.signs())


class _WheelPeriod(Period[Sign]):
    """Each sign is on the wheel twice, so its lords alone do not say what follows it."""

    __slots__ = ()
    shares: _Spoke

    def children(self) -> list[Period[Sign]]:
        wheel = self.shares.wheel
        return [
            _WheelPeriod(child.lords, child.start_jd, child.end_jd, _Spoke(wheel, place))
            for place, child in enumerate(super().children(), self.shares.place)
        ]


def kalachakra(chart: Chart) -> Iterator[Period[Sign]]:
    """The Mahadashas without end: the Moon's share of its pada is spent from that pada's years."""
    rulebook, moon = chart.rulebook, chart.longitudes[MOON]
    star, year_days = nakshatra_of(moon), rulebook.profile.dasha_year_days
    pattern = rulebook.dashas.kalachakra.patterns[star]
    if star is Nakshatra.REVATI:
        pattern = Nakshatra[rulebook.profile.kalachakra_revati.upper()]
    apasavya, second = divmod(pattern, 3)
    wheel = _wheels(rulebook)[apasavya]
    pada = _Spoke(wheel, (4 * second + pada_of(moon) - 1) * PADA_SIGNS)
    spent = moon * 3 % 10 / 10 * sum(years for _, years in pada.signs())
    first = pada.place
    while spent >= (years := wheel[first % len(wheel)][1]):
        spent, first = spent - years, first + 1
    start = chart.positions.jd - spent * year_days
    for place in count(first):
        sign, years = wheel[place % len(wheel)]
        end = start + years * year_days
        yield _WheelPeriod((sign,), start, end, _Spoke(wheel, place))
        start = end


@lru_cache(maxsize=16)
def _wheels(rulebook: Rulebook) -> tuple[_Wheel, _Wheel]:
    rules = rulebook.dashas.kalachakra
    savya = tuple((sign, rules.years[sign]) for sign in rules.savya_wheel)
    return savya, savya[::-1]


def chara(chart: Chart, lagna: Sign) -> Iterator[Period[Sign]]:
    """The Mahadashas without end, from the birth. Later cycles repeat the first."""
    rulebook, start = chart.rulebook, chart.positions.jd
    step = 1 if lagna in rulebook.dashas.chara.runs_forward else -1
    shares, year_days = _chara_shares(rulebook), rulebook.profile.dasha_year_days
    signs = [lagna.step(step * places) for places in range(12)]
    for sign, years in cycle((sign, chara_years(chart, sign)) for sign in signs):
        end = start + years * year_days
        yield Period((sign,), start, end, shares)
        start = end


def chara_years(chart: Chart, sign: Sign) -> int:
    """The signs from a sign to its lord, or twelve when the lord is at home."""
    lord = chara_lord(chart, sign)
    forward = sign in chart.rulebook.dashas.chara.counts_forward
    years = (chart.signs[lord] - sign) * (1 if forward else -1) % 12 or 12
    if chart.rulebook.profile.chara_years == "bphs":
        return years + _BPHS_ADJUSTMENT.get(chart.dignity(lord), 0)
    return years


def chara_lord(chart: Chart, sign: Sign) -> Graha:
    """Of two lords: the one away from the sign, then with more company, then further on."""
    lord, second = chart.lord(sign), chart.rulebook.dashas.chara.co_lords.get(sign)
    if second is None:
        return lord

    def claim(graha: Graha) -> tuple[bool, int, float]:
        seat = chart.signs[graha]
        return seat is not sign, chart.signs.count(seat), chart.longitudes[graha] % 30

    return max(lord, second, key=claim)


@lru_cache(maxsize=16)
def _chara_shares(rulebook: Rulebook) -> Callable[[tuple[Sign, ...]], Sequence[tuple[Sign, float]]]:
    """Twelve equal parts, in the direction of the period's own sign and ending with it."""
    forward = rulebook.dashas.chara.runs_forward
    by_sign = [
        cumulative_shares((sign.step(n if sign in forward else -n), 1) for n in range(1, 13))
        for sign in SIGNS
    ]
    return lambda lords: by_sign[lords[-1]]
