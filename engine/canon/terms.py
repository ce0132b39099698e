"""The parts of a condition as the terms of a fact, as they fall on one chart."""

from horalens.engine.canon.compiler import compiled
from horalens.engine.canon.dated_chart import DatedChart, Unknown
from horalens.engine.core.facts import (
    LAGNA,
    TRANSIT,
    Body,
    Conjunction,
    Derived,
    House,
    Keyword,
    Term,
    several,
)
from horalens.engine.core.zodiac import GRAHAS, NAKSHATRAS, SIGNS, house_from
from horalens.engine.rules.conditions.checks import is_lagna
from horalens.engine.rules.conditions.tree import Kind, Node, members
from horalens.engine.rules.conditions.words import SIGN_CLASSES, SIGN_FORMS

_CLASSES = {mask: name for name, mask in (SIGN_CLASSES | SIGN_FORMS).items()}
_GRAHA_FUNCTIONS = ("dispositor", "navamsa_lord", "nakshatra_lord", "exalted_in")
_SIGN_FUNCTIONS = ("owned_by", "exaltation", "debilitation")


def body(graha: int, frame: int = 1) -> Body:
    return Body(GRAHAS[graha], frame == TRANSIT)


def values(node: Node, dated: DatedChart, frame: int = 1) -> tuple[int, ...]:
    """A set's members, or none when they are unknown."""
    try:
        return members(compiled(node, frame)(dated))
    except Unknown:
        return ()


def origin(node: Node, dated: DatedChart, member: int, frame: int = 1) -> Node:
    """The innermost part of a set that gives one of its members."""
    if node.op == "variable":
        return origin(node.value[1], dated, member)
    if node.op in ("those", "except", "sign", "list"):
        frame = node.frame or frame
        parts = node.args if node.op == "list" else node.args[:1]
        giving = (part for part in parts if member in values(part, dated, frame))
        if part := next(giving, None):
            return origin(part, dated, member, frame)
    return node


def role(node: Node, dated: DatedChart, graha: int) -> Term | None:
    """Why the condition speaks of this graha, as for the 7th lord. None if it names it."""
    node = origin(node, dated, graha)
    match node.op:
        case "lord":
            ruled = [sign for sign in values(node.args[0], dated) if dated.lords[sign] == graha]
            frame = node.args[0].frame or 1
            places = several(place(node.args[0], dated, sign, frame) for sign in ruled)
            return Derived("lord", places, max(frame, 1)) if ruled else None
        case "nature":
            return Keyword("nature", node.value)
        case "karaka":
            return Keyword("karaka", node.value)
        case "period":
            return Keyword("period", ("mahadasha", "antardasha")[node.value])
        case op if op in _GRAHA_FUNCTIONS:
            return Derived(op, whole(node.args[0], dated))
    return None


def body_in_role(node: Node, dated: DatedChart, graha: int, frame: int = 1) -> Body:
    return Body(GRAHAS[graha], frame == TRANSIT, role(node, dated, graha))


def place(node: Node, dated: DatedChart, sign: int, frame: int = 1) -> Term:
    """One sign as the condition thinks of it, such as the 4th from the Moon."""
    frame = node.frame or frame
    node = origin(node, dated, sign, frame)
    frame = node.frame or frame
    match node.op:
        case "from":
            base = node.args[0]
            for start in values(base, dated, frame):
                if node.value >> (house := house_from(start, sign)) - 1 & 1:
                    return House((house,), _start(base, dated, start, frame))
        case "seat":
            return Derived("seat", _start(node, dated, sign, frame))
        case "point" if node.value == "matter":
            return House((house_from(dated.lagnas[1], sign),))
        case "point":
            return Keyword("point", node.value)
        case "arudha":
            return Derived("arudha", House((node.args[0].value.bit_length(),)))
        case "constant" if node.value in _CLASSES:
            return Keyword("sign_class", _CLASSES[node.value])
        case op if op in _SIGN_FUNCTIONS:
            return Derived(op, whole(node.args[0], dated))
    return SIGNS[sign]


def _start(node: Node, dated: DatedChart, sign: int, frame: int) -> Term:
    """What houses are counted from: the grahas in a sign, or else a place."""
    node = origin(node, dated, sign, frame)
    if node.op != "seat":
        return place(node, dated, sign, frame)
    frame, grahas = node.frame or frame, node.args[0]
    there = [g for g in values(grahas, dated) if dated.signs[frame][g] == sign]
    return several(body_in_role(grahas, dated, g, frame) for g in there) if there else SIGNS[sign]


def whole(node: Node, dated: DatedChart, frame: int = 1, conjunction: Conjunction = "or") -> Term:
    """A whole set, such as the 6th, 8th or 12th house, any malefic, or Mars or Saturn."""
    frame, given = node.frame or frame, values(node, dated, frame)
    if node.op == "nature":
        return Keyword("nature", node.value)
    if node.op == "from":
        base, numbers = node.args[0], tuple([index + 1 for index in members(node.value)])
        starts = [_start(base, dated, start, frame) for start in values(base, dated, frame)]
        start = LAGNA if is_lagna(base) else several(starts, conjunction)
        return House(numbers, start, conjunction if len(numbers) > 1 else "or")
    if node.kind is Kind.GRAHAS:
        return several((body_in_role(node, dated, graha, frame) for graha in given), conjunction)
    if node.kind is Kind.STARS:
        return several((NAKSHATRAS[star] for star in given), conjunction)
    return several((place(node, dated, sign, frame) for sign in given), conjunction)
