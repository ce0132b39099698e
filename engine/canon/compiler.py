"""Turning a condition's tree into closures over a scene.

A closure gives a truth, a number or a bit mask, and raises Unknown when a fact that it needs
is missing. `and`, `or`, `any` and `all` catch that, and still answer when the rest settles it.
"""

import operator
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from horalens.engine.canon.functions import NUMBERS, SETS, circumstance, point
from horalens.engine.canon.relations import VERBS
from horalens.engine.canon.scene import LAGNA, Scene, Unknown
from horalens.engine.canon.states import STATES, nature
from horalens.engine.core.zodiac import nakshatra_of
from horalens.engine.rules.conditions.checks import is_lagna
from horalens.engine.rules.conditions.tree import Kind, Node, members

Closure = Callable[[Scene], Any]
_COMPARISONS = {
    "=": operator.eq, "!=": operator.ne,
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip


@lru_cache(maxsize=65536)
def compiled(node: Node, frame: int = 1) -> Closure:
    """`frame` is the varga in which to place whatever does not name its own."""
    return _BUILDERS.get(node.op, _function)(node, node.frame or frame)


def frames_of(relation: Node) -> tuple[int, int]:
    """The subject's frame, and the target's: the same varga, but the birth chart for a transit."""
    subject, target = relation.args
    frame = subject.frame or 1
    return frame, target.frame or max(frame, 1)


def body_of(node: Node) -> Closure:
    """The index of one graha, or LAGNA for a house or sign."""
    if node.kind is not Kind.GRAHAS:
        return lambda _scene: LAGNA
    if node.op == "constant":
        index = node.value.bit_length() - 1
        return lambda _scene: index
    if node.op == "period":
        level = node.value
        return lambda scene: scene.period_lords[level]
    if node.op == "variable":
        slot = node.value[0]
        return lambda scene: scene.bound[slot].bit_length() - 1
    if node.op == "lord" and _is_of_the_lagna(house := node.args[0]):
        step, varga = house.value.bit_length() - 1, house.frame or 1
        return lambda scene: scene.lords[(scene.lagnas[varga] + step) % 12]
    return _index(node)


def _is_of_the_lagna(node: Node) -> bool:
    """Plain houses: the commonest target, and worth a shorter path."""
    return node.op == "from" and is_lagna(node.args[0]) and not node.args[0].frame


@lru_cache(maxsize=65536)
def matcher(node: Node) -> Closure:
    """The members of a relation's target that make it true; 0 when it is false."""
    (subject, target), (frame, theirs) = node.args, frames_of(node)
    body, wanted = body_of(subject), compiled(target, theirs)
    if node.value == "among":
        if target.op == "constant":
            named = target.value
            return lambda scene: named & 1 << body(scene)
        return lambda scene: wanted(scene) & 1 << body(scene)
    if node.value == "in_star":
        return lambda scene: wanted(scene) & 1 << nakshatra_of(scene.longitude(body(scene), frame))
    if node.value == "in" and subject.kind is Kind.GRAHAS:
        if _is_of_the_lagna(target):
            turned = _rotations(target.value)
            return lambda scene: turned[scene.lagnas[theirs]] & 1 << scene.signs[frame][body(scene)]
        return lambda scene: wanted(scene) & 1 << scene.signs[frame][body(scene)]
    verb = VERBS[node.value]
    if subject.kind is Kind.PLACES:
        place = compiled(subject, frame)
        return lambda s: verb(s, LAGNA, place(s).bit_length() - 1, frame, wanted(s), theirs)

    def match(scene: Scene) -> int:
        graha = body(scene)
        return verb(scene, graha, scene.signs[frame][graha], frame, wanted(scene), theirs)

    return match


def _relation(node: Node, _frame: int) -> Closure:
    if node.value != "is":
        return matcher(node)
    subject, target = node.args
    body, frame = body_of(subject), subject.frame or 1

    def test(state: Callable[[Scene, int, int], bool]) -> Closure:
        return lambda scene: state(scene, body(scene), frame)

    return _settled_by(True, [test(STATES[name]) for name in target.value])


def _settled_by(decisive: bool, parts: list[Closure]) -> Closure:
    """`or` is settled by a true part and `and` by a false one, whatever else is unknown."""
    if len(parts) == 1:
        return parts[0]
    other = not decisive

    def run(scene: Scene) -> bool:
        missing = None
        for part in parts:
            try:
                if (not part(scene)) is other:
                    return decisive
            except Unknown as unknown:
                missing = missing or unknown.withheld
        if missing:
            raise Unknown(missing)
        return other

    return run


def _quantifier(node: Node, _frame: int) -> Closure:
    over, test = (compiled(argument) for argument in node.args)
    slot, decisive, other = node.value, node.op == "any", node.op == "all"

    def run(scene: Scene) -> bool:
        missing, bound, mask = None, scene.bound, over(scene)
        for member in members(mask):
            bound[slot] = 1 << member
            try:
                if (not test(scene)) is other:
                    return decisive
            except Unknown as unknown:
                missing = missing or unknown.withheld
        if missing:
            raise Unknown(missing)
        return other and mask != 0

    return run


def _those(node: Node, _frame: int) -> Closure:
    over, test = (compiled(argument) for argument in node.args)
    slot = node.value

    def run(scene: Scene) -> int:
        found, bound = 0, scene.bound
        for member in members(over(scene)):
            bound[slot] = bit = 1 << member
            if test(scene):
                found |= bit
        return found

    return run


@cache
def _rotations(houses: int) -> tuple[int, ...]:
    """The signs that some houses fall in, from each of the twelve signs."""
    return tuple([(houses << sign | houses >> 12 - sign) & 4095 for sign in range(12)])


def _from(node: Node, frame: int) -> Closure:
    turned, start = _rotations(node.value), node.args[0]
    if is_lagna(start):
        varga = start.frame or max(frame, 1)
        return lambda scene: turned[scene.lagnas[varga]]
    base = compiled(start, frame)
    if start.single:
        return lambda scene: turned[base(scene).bit_length() - 1]
    return lambda scene: _union([turned[sign] for sign in members(base(scene))])


def _union(masks: list[int]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union


def _seat(node: Node, frame: int) -> Closure:
    if node.single:
        body = body_of(node.args[0])
        return lambda scene: 1 << scene.signs[frame][body(scene)]
    grahas = compiled(node.args[0])
    return lambda scene: _union([1 << scene.signs[frame][g] for g in members(grahas(scene))])


def _lord(node: Node, _frame: int) -> Closure:
    places = compiled(node.args[0])
    if node.single:
        return lambda scene: 1 << scene.lords[places(scene).bit_length() - 1]
    return lambda scene: _union([1 << scene.lords[sign] for sign in members(places(scene))])


def _function(node: Node, _frame: int) -> Closure:
    frames = [argument.frame or 1 for argument in node.args]
    if node.op in SETS:
        each, given = SETS[node.op], compiled(node.args[0])
        if is_lagna(node.args[0]) and node.op == "navamsa_lord":
            return lambda scene: each(scene, LAGNA, 1)
        return lambda scene: _union(
            [each(scene, item, frames[0]) for item in members(given(scene))]
        )
    number = NUMBERS[node.op]
    placed = node.op in ("bindus", "sav")
    items = [_index(given) if placed else body_of(given) for given in node.args]
    return lambda scene: number(scene, [item(scene) for item in items], frames)


def _index(node: Node) -> Closure:
    mask = compiled(node)
    return lambda scene: mask(scene).bit_length() - 1


def _parts(node: Node, frame: int = 1) -> list[Closure]:
    return [compiled(argument, frame) for argument in node.args]


def _not(node: Node, _frame: int) -> Closure:
    (part,) = _parts(node)
    return lambda scene: not part(scene)


def _compare(node: Node, _frame: int) -> Closure:
    (left, right), compare = _parts(node), _COMPARISONS[node.value]
    return lambda scene: compare(left(scene), right(scene))


def _count(node: Node, _frame: int) -> Closure:
    (part,) = _parts(node)
    return lambda scene: part(scene).bit_count()


def _list(node: Node, frame: int) -> Closure:
    parts = _parts(node, frame)
    return lambda scene: _union([part(scene) for part in parts])


def _except(node: Node, frame: int) -> Closure:
    whole, part = _parts(node, frame)
    return lambda scene: whole(scene) & ~part(scene)


def _constant(node: Node, _frame: int) -> Closure:
    value = node.value
    return lambda _scene: value


def _variable(node: Node, _frame: int) -> Closure:
    slot = node.value[0]
    return lambda scene: scene.bound[slot]


_BUILDERS: dict[str, Callable[[Node, int], Closure]] = {
    "and": lambda node, _: _settled_by(False, _parts(node)),
    "or": lambda node, _: _settled_by(True, _parts(node)),
    "not": _not,
    "any": _quantifier,
    "all": _quantifier,
    "those": _those,
    "relation": _relation,
    "compare": _compare,
    "count": _count,
    "constant": _constant,
    "number": _constant,
    "variable": _variable,
    "list": _list,
    "except": _except,
    "from": _from,
    "seat": _seat,
    "lord": _lord,
    "sign": lambda node, frame: compiled(node.args[0], frame),
    "nature": lambda node, _: lambda scene: nature(scene, node.value),
    "karaka": lambda node, _: lambda scene: 1 << scene.karaka(node.value),
    "period": lambda node, _: lambda scene: 1 << scene.period_lords[node.value],
    "point": lambda node, frame: lambda scene: 1 << point(scene, node.value, max(frame, 1)),
    "circumstance": lambda node, _: lambda scene: circumstance(scene, node.value),
}
