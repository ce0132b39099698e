"""The functions and named points of the condition language, read from a scene."""

from collections.abc import Callable, Sequence

from horalens.engine.canon.scene import LAGNA, NO_SEX, Scene, known
from horalens.engine.canon.states import is_dignified, strength
from horalens.engine.core.zodiac import GRAHAS, RAHU, nakshatra_of, pada_of, separation
from horalens.engine.rules.conditions.tree import TRANSIT, mask_of
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.arudhas import arudhas
from horalens.engine.vedic.ashtakavarga import ashtakavarga
from horalens.engine.vedic.day import vedic_day
from horalens.engine.vedic.natures import is_waxing, tithi_of
from horalens.engine.vedic.special_points import special_points
from horalens.engine.vedic.vargas import varga_sign
from horalens.engine.vedic.vimshottari import nakshatra_lord


def point(scene: Scene, name: str, frame: int) -> int:
    """The sign of a named point. Only the lagna moves with the varga."""
    match name:
        case "lagna":
            return scene.lagnas[frame]
        case "karakamsha":
            return scene.signs[9][scene.karaka("atmakaraka")]
        case "arudha_lagna" | "upapada":
            return known(arudhas(scene.chart))[0 if name == "arudha_lagna" else 11]
    return known(special_points(scene.chart)[name]).sign


def circumstance(scene: Scene, name: str) -> bool:
    chart = scene.chart
    if name in ("waxing", "waning"):
        return is_waxing(chart.longitudes) == (name == "waxing")
    if name in ("day_birth", "night_birth"):
        return known(vedic_day(chart)).is_daytime == (name == "day_birth")
    return known(chart.birth.sex or NO_SEX) == name


def _exaltations(scene: Scene) -> dict[int, int]:
    return {g: seat.exalted for g, seat in scene.chart.rulebook.grahas.dignity.grahas.items()}


def _from_exaltation(signs: int) -> Callable[[Scene, int, int], int]:
    def find(scene: Scene, graha: int, _frame: int) -> int:
        seat = scene.chart.rulebook.grahas.dignity.grahas.get(GRAHAS[graha])
        return 1 << seat.exalted.step(signs) if seat else 0

    return find


def _navamsa_lord(scene: Scene, body: int, frame: int) -> int:
    if body != LAGNA and frame != TRANSIT:
        return 1 << scene.lords[scene.signs[9][body]]
    sign = varga_sign(scene.longitude(body, frame), 9, scene.chart.rulebook)
    return 1 << scene.lords[sign]


def _nakshatra_lord(scene: Scene, graha: int, frame: int) -> int:
    return 1 << nakshatra_lord(nakshatra_of(scene.longitude(graha, frame)), scene.chart.rulebook)


def _occupants(scene: Scene, sign: int, frame: int) -> int:
    signs = scene.signs[max(frame, 1)]
    return mask_of([graha for graha in range(9) if signs[graha] == sign])


SETS: dict[str, Callable[[Scene, int, int], int]] = {
    "dispositor": lambda scene, graha, frame: 1 << scene.lords[scene.signs[frame][graha]],
    "navamsa_lord": _navamsa_lord,
    "nakshatra_lord": _nakshatra_lord,
    "occupants": _occupants,
    "exalted_in": lambda scene, sign, _: mask_of(
        graha for graha, exalted in _exaltations(scene).items() if exalted == sign
    ),
    "owned_by": lambda scene, graha, _: scene.owned[graha],
    "exaltation": _from_exaltation(0),
    "debilitation": _from_exaltation(6),
    "arudha": lambda scene, house, _: 1 << known(arudhas(scene.chart))[house],
}
"""Each gives the set for one member of its argument: (scene, member, frame)."""


def _age(scene: Scene, *_: Sequence[int]) -> int:
    born, on = scene.chart.birth.date, scene.lived_day()
    return on.year - born.year - ((on.month, on.day) < (born.month, born.day))


def _good_vargas(scene: Scene, items: Sequence[int], _frames: Sequence[int]) -> int:
    scene.require_time()
    vargas = scene.chart.rulebook.conditions.good_vargas.vargas
    return sum([is_dignified(scene, items[0], VARGA_NAMES[name]) for name in vargas])


def _bindus(scene: Scene, items: Sequence[int], _frames: Sequence[int]) -> int:
    graha, sign = items
    return known(ashtakavarga(scene.chart)).bav[graha][sign] if graha < RAHU else 0


NUMBERS: dict[str, Callable[[Scene, Sequence[int], Sequence[int]], float]] = {
    "tithi": lambda scene, *_: tithi_of(scene.chart.longitudes),
    "age": _age,
    "degree": lambda scene, items, frames: scene.exact_longitude(items[0], frames[0]) % 30,
    "pada": lambda scene, items, frames: pada_of(scene.exact_longitude(items[0], frames[0])),
    "separation": lambda scene, items, frames: separation(
        *map(scene.exact_longitude, items, frames)
    ),
    "strength": lambda scene, items, _: strength(scene, items[0]),
    "good_vargas": _good_vargas,
    "bindus": _bindus,
    "sav": lambda scene, items, _: known(ashtakavarga(scene.chart)).sav[items[0]],
}
"""(scene, the arguments as indexes, their frames)"""
