"""The parts of a condition in words, as they fall on one chart."""

import re

from horalens.engine.canon.compiler import compiled
from horalens.engine.canon.scene import Scene, Unknown
from horalens.engine.core.words import joined, ordinal, the
from horalens.engine.core.zodiac import GRAHAS, NAKSHATRAS, SIGNS, house_from
from horalens.engine.rules.conditions.checks import is_lagna
from horalens.engine.rules.conditions.tree import TRANSIT, Kind, Node, members
from horalens.engine.rules.conditions.words import SIGN_CLASSES

_CLASSES = {mask: name for name, mask in SIGN_CLASSES.items()}
_INTRODUCED = re.compile(rf"(?:the )?(?:transiting )?(?:{'|'.join(map(str, GRAHAS))}) \((.*?)\)")
_LORDSHIPS = re.compile(r"lord of (the \w+ house(?:(?:,| and) the \w+ house)*)")
_OF_A_GRAHA = {
    "dispositor": "the dispositor of {}",
    "navamsa_lord": "the navamsa lord of {}",
    "nakshatra_lord": "the nakshatra lord of {}",
    "owned_by": "a sign of {}",
    "exaltation": "the exaltation sign of {}",
    "debilitation": "the debilitation sign of {}",
}


def article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def in_varga(frame: int) -> str:
    return "" if frame <= 1 else " in the navamsa" if frame == 9 else f" in the D{frame}"


def graha_name(graha: int, frame: int = 1) -> str:
    return f"the transiting {GRAHAS[graha]}" if frame == TRANSIT else the(GRAHAS[graha])


def values(node: Node, scene: Scene, frame: int = 1) -> tuple[int, ...]:
    """A set's members, or none when they are unknown."""
    try:
        return members(compiled(node, frame)(scene))
    except Unknown:
        return ()


def origin(node: Node, scene: Scene, member: int, frame: int = 1) -> Node:
    """The innermost part of a set that gives one of its members."""
    if node.op == "variable":
        return origin(node.value[1], scene, member)
    if node.op in ("those", "except", "sign", "list"):
        frame = node.frame or frame
        parts = node.args if node.op == "list" else node.args[:1]
        giving = (part for part in parts if member in values(part, scene, frame))
        if part := next(giving, None):
            return origin(part, scene, member, frame)
    return node


def role(node: Node, scene: Scene, graha: int) -> str:
    """Why the condition speaks of this graha: "lord of the 7th house". Empty if it is named."""
    node = origin(node, scene, graha)
    match node.op:
        case "lord":
            ruled = [sign for sign in values(node.args[0], scene) if scene.lords[sign] == graha]
            frame = node.args[0].frame or 1
            names = dict.fromkeys(place(node.args[0], scene, sign, frame) for sign in ruled)
            return f"lord of {joined(names)}{in_varga(frame)}" if names else ""
        case "nature":
            return article(node.value.replace("_", " "))
        case "karaka":
            return f"the {node.value}"
        case "period":
            return f"the running {('Mahadasha', 'Antardasha')[node.value]} lord"
        case "exalted_in":
            return f"the graha exalted in {whole(node.args[0], scene)}"
        case op if op in _OF_A_GRAHA:
            return _OF_A_GRAHA[op].format(whole(node.args[0], scene))
    return ""


def introduced(node: Node, scene: Scene, graha: int, frame: int = 1) -> str:
    """ "Venus (lord of the 7th house)". Brackets never nest: a graha within them is its role."""
    why = _INTRODUCED.sub(lambda inner: _as_noun(inner[1]), role(node, scene, graha))
    return graha_name(graha, frame) + (f" ({why})" if why else "")


def _as_noun(why: str) -> str:
    """ "the 1st lord", for "lord of the 1st house"."""
    if houses := _LORDSHIPS.fullmatch(why):
        return houses[1].replace("house", "lord")
    return f"the {why}" if why.startswith("lord") else why


def place(node: Node, scene: Scene, sign: int, frame: int = 1) -> str:
    """One sign as the condition thinks of it: "the 4th from the Moon"."""
    frame = node.frame or frame
    node = origin(node, scene, sign, frame)
    frame = node.frame or frame
    match node.op:
        case "from":
            base = node.args[0]
            for start in values(base, scene, frame):
                if node.value >> (house := house_from(start, sign)) - 1 & 1:
                    return _counted(ordinal(house), _base(base, scene, start, frame))
        case "seat":
            return f"the sign of {_base(node, scene, sign, frame)}"
        case "point":
            return f"the {node.value.replace('_', ' ')}"
        case "arudha":
            return f"the arudha of the {ordinal(node.args[0].value.bit_length())}"
        case "constant" if node.value in _CLASSES:
            return article(f"{_CLASSES[node.value]} sign")
        case op if op in _OF_A_GRAHA:
            return _OF_A_GRAHA[op].format(whole(node.args[0], scene))
    return str(SIGNS[sign])


def _counted(houses: str, start: str) -> str:
    return f"the {houses} house" if start == "the lagna" else f"the {houses} from {start}"


def _base(node: Node, scene: Scene, sign: int, frame: int) -> str:
    node = origin(node, scene, sign, frame)
    if node.op != "seat":
        return place(node, scene, sign, frame)
    frame, grahas = node.frame or frame, node.args[0]
    there = [g for g in values(grahas, scene) if scene.signs[frame][g] == sign]
    return joined(introduced(grahas, scene, graha, frame) for graha in there) or str(SIGNS[sign])


def whole(node: Node, scene: Scene, frame: int = 1, conjunction: str = "or") -> str:
    """A whole set: "the 6th, 8th or 12th house", "a malefic", "Mars or Saturn"."""
    frame, given = node.frame or frame, values(node, scene, frame)
    if node.op == "nature":
        return article(node.value.replace("_", " "))
    if node.op == "from":
        base = node.args[0]
        houses = joined([ordinal(index + 1) for index in members(node.value)], conjunction)
        starts = [_base(base, scene, start, frame) for start in values(base, scene, frame)]
        starts = ["the lagna"] if is_lagna(base) else starts
        return _counted(houses, joined(starts, conjunction) or "any such place")
    if node.kind is Kind.GRAHAS:
        names = [introduced(node, scene, graha, frame) for graha in given]
    elif node.kind is Kind.STARS:
        names = [str(NAKSHATRAS[star]) for star in given]
    else:
        names = [place(node, scene, sign, frame) for sign in given]
    return joined(dict.fromkeys(names), conjunction) or "any that the rule names"
