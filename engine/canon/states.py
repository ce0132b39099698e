"""What a graha can be: the words that follow `is`."""

from collections.abc import Callable

from horalens.engine.canon.scene import LAGNA, Scene, known
from horalens.engine.core.zodiac import GRAHAS, MOON, RAHU, SIGNS
from horalens.engine.rules.conditions.tree import TRANSIT, mask_of
from horalens.engine.rules.conditions.words import AVASTHAS, NATURES
from horalens.engine.vedic.avasthas import avasthas
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.natures import Function, functional_natures, natural_benefics
from horalens.engine.vedic.strength.shadbala import shadbala
from horalens.engine.vedic.war import wars

State = Callable[[Scene, int, int], bool]
"""(scene, graha, frame)"""

_EVERY_GRAHA = mask_of(GRAHAS)
_FUNCTIONS = {
    "functional_benefic": (Function.BENEFIC, Function.YOGAKARAKA),
    "functional_malefic": (Function.MALEFIC,),
    "yogakaraka": (Function.YOGAKARAKA,),
}


def nature(scene: Scene, name: str) -> int:
    """The grahas of one nature, natural or functional."""
    if name not in scene.natures:
        if name in _FUNCTIONS:
            functions = known(functional_natures(scene.chart))
            mask = mask_of(graha for graha, its in functions.items() if its in _FUNCTIONS[name])
        else:
            mask = mask_of(natural_benefics(scene.chart))
        scene.natures[name] = _EVERY_GRAHA ^ mask if name == "malefic" else mask
    return scene.natures[name]


def _dignity(scene: Scene, graha: int, frame: int) -> Dignity | None:
    if frame <= 1:
        return scene.sky(frame).dignity(GRAHAS[graha])
    chart = scene.chart
    return chart.tables.dignity(GRAHAS[graha], SIGNS[scene.signs[frame][graha]], None, chart.signs)


def _has(dignity: Dignity) -> State:
    return lambda scene, graha, frame: _dignity(scene, graha, frame) is dignity


def _own(scene: Scene, graha: int, frame: int) -> bool:
    """Mercury in Virgo is exalted and in its own sign as well."""
    if graha >= RAHU:
        return _dignity(scene, graha, frame) in (Dignity.OWN, Dignity.MOOLATRIKONA)
    return scene.lords[scene.signs[frame][graha]] == graha


def is_dignified(scene: Scene, graha: int, frame: int) -> bool:
    return _own(scene, graha, frame) or _dignity(scene, graha, frame) is Dignity.EXALTED


def _deeply_exalted(scene: Scene, graha: int, _frame: int) -> bool:
    seat = scene.chart.rulebook.grahas.dignity.grahas.get(GRAHAS[graha])
    if seat is None or seat.deepest is None or scene.chart.signs[graha] is not seat.exalted:
        return False
    orb = scene.chart.rulebook.conditions.deeply_exalted.orb
    return abs(scene.exact_longitude(graha, 1) % 30 - seat.deepest) <= orb


def _vargottama(scene: Scene, graha: int, _frame: int) -> bool:
    if graha == LAGNA:
        return scene.lagnas[1] == scene.lagnas[9]
    return scene.signs[1][graha] == scene.signs[9][graha]


def _combust(scene: Scene, graha: int, frame: int) -> bool:
    if graha == MOON and frame != TRANSIT:
        scene.require_time()
    return scene.sky(frame).is_combust(GRAHAS[graha])


def _natured(name: str) -> State:
    return lambda scene, graha, _frame: bool(nature(scene, name) >> graha & 1)


def strength(scene: Scene, graha: int) -> float:
    """Shadbala as a multiple of the graha's minimum."""
    return known(shadbala(scene.chart).ratio(GRAHAS[graha])) if graha < RAHU else 0


def _defeated(scene: Scene, graha: int, _frame: int) -> bool:
    return any(war.loser == graha for war in wars(scene.chart))


def _in_avastha(name: str) -> State:
    def test(scene: Scene, graha: int, _frame: int) -> bool:
        if graha >= RAHU:
            return False
        scene.require_time()
        its = avasthas(scene.chart)[graha]
        states = (its.baladi, its.jagradadi, *its.diptadi, *its.lajjitadi)
        return any(state.name == name for state in states)

    return test


STATES: dict[str, State] = {
    "exalted": _has(Dignity.EXALTED),
    "debilitated": _has(Dignity.DEBILITATED),
    "moolatrikona": _has(Dignity.MOOLATRIKONA),
    "friendly": _has(Dignity.FRIENDLY),
    "neutral": _has(Dignity.NEUTRAL),
    "inimical": _has(Dignity.ENEMY),
    "own": _own,
    "dignified": is_dignified,
    "deeply_exalted": _deeply_exalted,
    "vargottama": _vargottama,
    "combust": _combust,
    "retrograde": lambda scene, graha, frame: scene.sky(frame).is_retrograde(GRAHAS[graha]),
    "strong": lambda scene, graha, _frame: graha < RAHU and strength(scene, graha) >= 1,
    "weak": lambda scene, graha, _frame: graha < RAHU and strength(scene, graha) < 1,
    "defeated": _defeated,
    **{name: _natured(name) for name in NATURES},
    **{name: _in_avastha(name) for name in AVASTHAS},
}
