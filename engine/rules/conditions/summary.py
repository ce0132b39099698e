"""What a condition refers to, read from its text alone."""

from dataclasses import dataclass

from horalens.engine.core.zodiac import GRAHAS, Graha
from horalens.engine.rules.conditions.checks import is_lagna
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.conditions.tree import TRANSIT, Kind, Node, members
from horalens.engine.rules.conditions.words import AVASTHAS, DIGNITIES, GRAHA_GROUPS, SHADOW_POINTS

_POINT_HOUSES = {"arudha_lagna": 1, "upapada": 12}
_QUANTITIES = {
    "lagna": "lagna",
    "arudha": "arudhas", "arudha_lagna": "arudhas", "upapada": "arudhas",
    "hora_lagna": "special_lagnas", "ghati_lagna": "special_lagnas",
    "karaka": "karakas", "karakamsha": "karakas",
    "degree": "degrees", "separation": "degrees", "deeply_exalted": "degrees",
    "in_star": "nakshatras", "pada": "nakshatras", "nakshatra_lord": "nakshatras",
    "tithi": "tithi", "waxing": "tithi", "waning": "tithi",
    "benefic": "natures", "malefic": "natures",
    "functional_benefic": "lagna", "functional_malefic": "lagna", "yogakaraka": "lagna",
    "strong": "shadbala", "weak": "shadbala", "strength": "shadbala",
    "bindus": "lagna", "sav": "lagna",
    "combust": "combustion", "retrograde": "motion", "defeated": "war",
    "day_birth": "daylight", "night_birth": "daylight",
    "period": "dasha", "age": "age", "good_vargas": "vargas",
    **{name: name for name in SHADOW_POINTS},
    **dict.fromkeys(DIGNITIES, "dignity"),
    **dict.fromkeys(AVASTHAS, "avasthas"),
}  # fmt: skip
_IN_NAVAMSA = ("vargottama", "navamsa_lord", "karakamsha")


@dataclass(frozen=True, slots=True)
class Summary:
    """`houses` are counted from the lagna, and `lords` are those whose lord is named.

    `grahas` are those named singly or in a list. `quantities` names what can change the
    result, besides the signs of the grahas in `vargas`.
    """

    houses: tuple[int, ...]
    lords: tuple[int, ...]
    grahas: tuple[Graha, ...]
    vargas: tuple[int, ...]
    quantities: tuple[str, ...]
    needs_date: bool
    needs_sex: bool


def summarise(*conditions: Condition) -> Summary:
    nodes = [node for condition in conditions for node in condition.tree.walk()]
    words = {word for node in nodes for word in _words(node)}
    quantities = {_QUANTITIES[word] for word in words if word in _QUANTITIES}
    frames = {node.frame for node in nodes}
    quantities |= {"transits"} if TRANSIT in frames else set()
    vargas = {1, *(frame for frame in frames if frame > 0)}
    vargas |= {9} if words.intersection(_IN_NAVAMSA) else set()
    ruled = [part for node in nodes if node.op == "lord" for part in node.args[0].walk()]
    return Summary(
        tuple(sorted({house for node in nodes for house in _houses(node)})),
        tuple(sorted({house for node in ruled for house in _houses(node)})),
        tuple(sorted({GRAHAS[graha] for node in nodes for graha in _grahas(node)})),
        tuple(sorted(vargas)),
        tuple(sorted(quantities)),
        needs_date=bool(quantities & {"dasha", "transits", "age"}),
        needs_sex=bool(words & {"male", "female"}),
    )


def _words(node: Node) -> tuple[str, ...]:
    if node.op == "states":
        return tuple(node.value)
    return (node.op, node.value) if isinstance(node.value, str) else (node.op,)


def _houses(node: Node) -> list[int]:
    if node.op == "from" and is_lagna(node.args[0]):
        return [index + 1 for index in members(node.value)]
    if node.op == "arudha":
        return [node.args[0].value.bit_length()]
    if node.op == "point":
        return [_POINT_HOUSES[node.value]] if node.value in _POINT_HOUSES else []
    return [1] if node.op != "from" and any(map(is_lagna, node.args)) else []


def _grahas(node: Node) -> tuple[int, ...]:
    broad = (GRAHA_GROUPS[name] for name in ("grahas", "planets", "star_planets"))
    named = node.op == "constant" and node.kind is Kind.GRAHAS and node.value not in broad
    return members(node.value) if named else ()
