"""The functions and named points of the condition language, read from a dated chart."""

from collections.abc import Callable, Sequence

from dateutil.relativedelta import relativedelta

from horalens.engine.canon.dated_chart import LAGNA, NO_SEX, DatedChart, known
from horalens.engine.canon.states import is_dignified, strength
from horalens.engine.core.zodiac import GRAHAS, RAHU, nakshatra_of, pada_of, separation
from horalens.engine.rules.conditions.tree import TRANSIT, mask_of
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.arudhas import arudhas
from horalens.engine.vedic.ashtakavarga import ashtakavarga
from horalens.engine.vedic.dashas.vimshottari import nakshatra_lord
from horalens.engine.vedic.day import vedic_day
from horalens.engine.vedic.natures import is_waxing, tithi_of
from horalens.engine.vedic.special_points import special_points
from horalens.engine.vedic.upagrahas import shadow_point
from horalens.engine.vedic.vargas import varga_sign
from horalens.engine.wording.terms import SHADOW_POINTS


def point(dated: DatedChart, name: str, frame: int) -> int:
    """The sign of a named point. The lagna and the shadow points move with the varga."""
    match name:
        case "lagna":
            return dated.lagnas[frame]
        case "matter":
            return (known(dated.matter) - 1 + dated.lagnas[1]) % 12
        case "karakamsha":
            return dated.signs[9][dated.karaka("atmakaraka")]
        case "arudha_lagna" | "upapada":
            return known(arudhas(dated.chart))[0 if name == "arudha_lagna" else 11]
    if name not in SHADOW_POINTS:
        return known(special_points(dated.chart)[name]).sign
    if frame > 1:
        dated.require_time()
    longitude = known(shadow_point(dated.chart, name)).longitude
    assert longitude is not None
    return varga_sign(longitude, frame, dated.chart.rulebook)


def circumstance(dated: DatedChart, name: str) -> bool:
    chart = dated.chart
    if name in ("waxing", "waning"):
        return is_waxing(chart.longitudes) == (name == "waxing")
    if name in ("day_birth", "night_birth"):
        return known(vedic_day(chart)).is_daytime == (name == "day_birth")
    return known(chart.birth.sex or NO_SEX) == name


def _exaltations(dated: DatedChart) -> dict[int, int]:
    return {g: seat.exalted for g, seat in dated.chart.rulebook.grahas.dignity.grahas.items()}


def _from_exaltation(signs: int) -> Callable[[DatedChart, int, int], int]:
    def find(dated: DatedChart, graha: int, _frame: int) -> int:
        seat = dated.chart.rulebook.grahas.dignity.grahas.get(GRAHAS[graha])
        return 1 << seat.exalted.step(signs) if seat else 0

    return find


def _navamsa_lord(dated: DatedChart, body: int, frame: int) -> int:
    if body != LAGNA and frame != TRANSIT:
        return 1 << dated.lords[dated.signs[9][body]]
    sign = varga_sign(dated.longitude(body, frame), 9, dated.chart.rulebook)
    return 1 << dated.lords[sign]


def _nakshatra_lord(dated: DatedChart, graha: int, frame: int) -> int:
    return 1 << nakshatra_lord(nakshatra_of(dated.longitude(graha, frame)), dated.chart.rulebook)


def _occupants(dated: DatedChart, sign: int, frame: int) -> int:
    signs = dated.signs[max(frame, 1)]
    return mask_of([graha for graha in range(9) if signs[graha] == sign])


SETS: dict[str, Callable[[DatedChart, int, int], int]] = {
    "dispositor": lambda dated, graha, frame: 1 << dated.lords[dated.signs[frame][graha]],
    "navamsa_lord": _navamsa_lord,
    "nakshatra_lord": _nakshatra_lord,
    "occupants": _occupants,
    "exalted_in": lambda dated, sign, _: mask_of(
        graha for graha, exalted in _exaltations(dated).items() if exalted == sign
    ),
    "owned_by": lambda dated, graha, _: dated.owned[graha],
    "exaltation": _from_exaltation(0),
    "debilitation": _from_exaltation(6),
    "arudha": lambda dated, house, _: 1 << known(arudhas(dated.chart))[house],
}
"""Each gives the set for one member of its argument: (dated, member, frame)."""


def _age(dated: DatedChart, *_: Sequence[int]) -> int:
    return relativedelta(dated.lived_day(), dated.chart.birth.date).years


def _good_vargas(dated: DatedChart, items: Sequence[int], _frames: Sequence[int]) -> int:
    dated.require_time()
    vargas = dated.chart.rulebook.conditions.good_vargas.vargas
    return sum([is_dignified(dated, items[0], VARGA_NAMES[name]) for name in vargas])


def _bindus(dated: DatedChart, items: Sequence[int], _frames: Sequence[int]) -> int:
    graha, sign = items
    return known(ashtakavarga(dated.chart)).bav[graha][sign] if graha < RAHU else 0


NUMBERS: dict[str, Callable[[DatedChart, Sequence[int], Sequence[int]], float]] = {
    "tithi": lambda dated, *_: tithi_of(dated.chart.longitudes),
    "age": _age,
    "degree": lambda dated, items, frames: dated.exact_longitude(items[0], frames[0]) % 30,
    "pada": lambda dated, items, frames: pada_of(dated.exact_longitude(items[0], frames[0])),
    "separation": lambda dated, items, frames: separation(
        *map(dated.exact_longitude, items, frames)
    ),
    "strength": lambda dated, items, _: strength(dated, items[0]),
    "good_vargas": _good_vargas,
    "bindus": _bindus,
    "sav": lambda dated, items, _: known(ashtakavarga(dated.chart)).sav[items[0]],
}
"""(dated, the arguments as indexes, their frames)"""
