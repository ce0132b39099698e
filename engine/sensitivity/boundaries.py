"""The underlying quantities, each as a value that changes when it passes a boundary.

A watch says which cell a quantity is in, counted round the whole circle, so that it cannot
leave a cell and come back unseen unless it turns. `directions` sees the turn.
"""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import (
    GRAHAS,
    PADAS_IN_A_SIGN,
    SEVEN_GRAHAS,
    Sign,
    separation,
)
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.conditions.summary import summarise
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.sensitivity.sweep import Key, Sweep
from horalens.engine.vedic.arudhas import arudhas_of
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.day import vedic_day
from horalens.engine.vedic.karakas import chara_karakas
from horalens.engine.vedic.natures import natural_benefics, tithi_of
from horalens.engine.vedic.special_points import special_points
from horalens.engine.vedic.strength.time import apparent_time, third_of_half
from horalens.engine.vedic.upagrahas import shadow_point
from horalens.engine.vedic.war import wars
from horalens.engine.wording.terms import SHADOW_POINTS

Watch = Callable[[Chart], object]

# Degrees a day. Below this the ephemeris's own rounding can set the sign of a speed.
_STILL = 3e-7
_PAIRS = tuple(combinations(GRAHAS, 2))


def cell(longitude: float, parts: int) -> int:
    """Which of the equal parts of the zodiac holds a longitude, at so many to a sign."""
    return int(longitude * parts) // 30


def varga_parts(division: int, rulebook: Rulebook) -> int:
    """Unequal parts, as in D30, are whole degrees wide."""
    return 30 if rulebook.vargas.divisions[f"D{division}"].spans else division


def directions(chart: Chart) -> object:
    """Changes when a graha turns, or the gap between two does, and at each second of a station."""
    motions = chart.positions.daily_motions
    still = any(abs(motion) < _STILL for motion in motions[:7])
    by_speed = sorted(GRAHAS, key=lambda graha: abs(motions[graha]))
    return [motion < 0 for motion in motions], by_speed, still and chart.positions.jd


def gaps(chart: Chart) -> object:
    """Whole signs of arc between each two grahas: conjunctions, oppositions and graded aspects."""
    longitudes = chart.longitudes
    return [(longitudes[one] - longitudes[other]) % 360 // 30 for one, other in _PAIRS]


def dignities(chart: Chart) -> object:
    return [chart.dignity(graha) for graha in GRAHAS]


def combustion(chart: Chart) -> object:
    return [chart.is_combust(graha) for graha in SEVEN_GRAHAS]


def horizon(chart: Chart) -> object:
    """With the half of the day, since a polar Sun may only graze the horizon at noon."""
    return chart.positions.sun_above_horizon, int(apparent_time(chart) * 2)


def hours(chart: Chart) -> object:
    """The Vedic day, its halves and their thirds, and the hora."""
    day, half = vedic_day(chart), int(apparent_time(chart) * 2)
    if isinstance(day, Withheld):
        return half
    return half, day.date, day.is_daytime, third_of_half(day), int(day.hours_since_sunrise)


def tithi(chart: Chart) -> int:
    return tithi_of(chart.longitudes)


def graha_cells(parts: Collection[int]) -> Watch:
    return lambda chart: [cell(longitude, n) for longitude in chart.longitudes for n in parts]


def chart_key(sweep: Sweep, watches: Sequence[Watch]) -> Key:
    return lambda second: (sweep.quadrant(second), [w(sweep.chart(second)) for w in watches])


def lagna_key(sweep: Sweep, parts: Collection[int], degrees: Sequence[float] = ()) -> Key:
    """The lagna's cells, and how many of some sorted degrees it has passed. It casts no chart."""

    def key(second: int) -> object:
        rising = sweep.ascendant(second)
        cells = [cell(rising, n) for n in parts]
        return sweep.quadrant(second), cells, bisect_right(degrees, rising % 30)

    return key


def _battles(chart: Chart) -> object:
    return [(war.winner, war.loser) for war in wars(chart)]


def sign_padas(chart: Chart) -> object:
    """The arudha of each sign, which does not depend on the lagna."""
    return arudhas_of(Sign.ARIES, chart.longitudes, chart.rulebook)


def _time_lagnas(chart: Chart) -> object:
    points = special_points(chart)
    return [getattr(points[name], "sign", None) for name in ("hora_lagna", "ghati_lagna")]


def _shadow_cells(names: Collection[str], parts: Collection[int]) -> Watch:
    def cells(chart: Chart) -> object:
        found = (getattr(shadow_point(chart, name), "longitude", None) for name in names)
        return [None if at is None else cell(at, n) for at in found for n in parts]

    return cells


def _angles(chart: Chart) -> object:
    """The side of each angle that each graha is on, which is where dig bala turns."""
    sky = chart.positions
    angles = (sky.ascendant, sky.midheaven)
    return [(angle - point) % 360 < 180 for angle in angles for point in sky.longitudes[:7]]


_BY_QUANTITY: dict[str, tuple[Watch, ...]] = {
    "dignity": (dignities,),
    "combustion": (combustion,),
    "natures": (natural_benefics,),
    "karakas": (chara_karakas,),
    "arudhas": (sign_padas,),
    "tithi": (tithi,),
    "war": (_battles,),
    "daylight": (hours,),
    "special_lagnas": (hours, _time_lagnas),
    "avasthas": (dignities, combustion, natural_benefics),
}


class Watched(NamedTuple):
    """Watches on the chart, and the arguments of a `lagna_key`."""

    watches: tuple[Watch, ...]
    lagna_parts: frozenset[int]
    lagna_degrees: Sequence[float]


def condition_watches(conditions: Collection[Condition], rulebook: Rulebook) -> Watched:
    """All that can change these conditions, apart from shadbala. They have no as-of date."""
    summary = summarise(*conditions)
    parts = {varga_parts(division, rulebook) for division in summary.vargas}
    if "nakshatras" in summary.quantities:
        parts.add(PADAS_IN_A_SIGN)
    watches: list[Watch] = [directions, gaps]
    lagna_parts = frozenset(parts)
    degrees = sorted({mark for mark in compared_with(conditions, "degree") if mark is not None})
    if shadows := [name for name in summary.quantities if name in SHADOW_POINTS]:
        watches += [hours, _shadow_cells(shadows, lagna_parts)]
    if "vargas" in summary.quantities:
        parts |= _named_parts(rulebook.conditions.good_vargas.vargas, rulebook)
    if "avasthas" in summary.quantities:
        parts.add(len(rulebook.states.baladi.states))
    if "degrees" in summary.quantities:
        watches += _degree_watches(conditions, degrees, rulebook)
    watches += [watch for name in summary.quantities for watch in _BY_QUANTITY.get(name, ())]
    return Watched((*dict.fromkeys(watches), graha_cells(parts)), lagna_parts, degrees)


def shadbala_watches(rulebook: Rulebook) -> tuple[Watch, ...]:
    """Where a part of shadbala jumps or a quick one turns, apart from the lagna's sign."""
    parts = _named_parts(rulebook.strength.saptavargaja.vargas, rulebook) | {3, 9}
    return directions, graha_cells(parts), gaps, natural_benefics, _battles, hours, _angles


def compared_with(conditions: Iterable[Condition], function: str) -> Iterator[float | None]:
    """What the conditions compare a function with: a figure, or None for another reading."""
    for node in (node for condition in conditions for node in condition.tree.walk()):
        if node.op == "compare":
            for one, other in (node.args, node.args[::-1]):
                if one.op == function:
                    yield other.value if other.op == "number" else None


def _named_parts(names: Iterable[str], rulebook: Rulebook) -> set[int]:
    return {varga_parts(VARGA_NAMES[name], rulebook) for name in names}


def _degree_watches(
    conditions: Collection[Condition], degrees: Iterable[float], rulebook: Rulebook
) -> list[Watch]:
    orb, seats = rulebook.conditions.deeply_exalted.orb, rulebook.grahas.dignity.grahas.values()
    deepest = [
        seat.deepest + way * orb for seat in seats if seat.deepest is not None for way in (-1, 1)
    ]
    marks, arcs = sorted({*degrees, *deepest}), compared_with(conditions, "separation")
    widths = sorted({180, *(arc for arc in arcs if arc is not None)})

    def in_signs(chart: Chart) -> object:
        return [bisect_right(marks, longitude % 30) for longitude in chart.longitudes]

    def apart(chart: Chart) -> object:
        at = chart.longitudes
        return [bisect_right(widths, separation(at[one], at[other])) for one, other in _PAIRS]

    def from_lagna(chart: Chart) -> object:
        rising = chart.positions.ascendant
        return [
            ((rising - point) % 360 // 30, bisect_right(widths, separation(rising, point)))
            for point in chart.longitudes
        ]

    return [in_signs, apart, *([from_lagna] if _measures_from_lagna(conditions) else [])]


def _measures_from_lagna(conditions: Iterable[Condition]) -> bool:
    """Whether the lagna's longitude is ever set against a graha's."""
    for node in (node for condition in conditions for node in condition.tree.walk()):
        if node.op == "compare":
            measures = [side for side in node.args if side.op in ("degree", "separation")]
            points = [point for side in measures for point in side.args]
            if len(points) > 1 and any(point.op == "point" for point in points):
                return True
    return False
