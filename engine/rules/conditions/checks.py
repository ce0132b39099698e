"""Building the tree, one checked node at a time."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined
from horalens.engine.rules.conditions.tree import TRANSIT, ConditionFault, Kind, Node
from horalens.engine.rules.conditions.words import (
    DIGNITIES,
    FUNCTIONS,
    NAMES,
    RELATIONS,
    SHADOW_POINTS,
)

MOST_STEPS = 100_000
_SETS = (Kind.GRAHAS, Kind.HOUSES, Kind.PLACES)
_LAGNA = NAMES["lagna"]
_OF_A_LONGITUDE = ("degree", "pada", "navamsa_lord")
_NOT_IN_A_VARGA = (*_OF_A_LONGITUDE, "nakshatra_lord", "separation", "strength", "good_vargas")
_TRANSIT_STATES = (*DIGNITIES, "retrograde", "combust")


def node(
    op: str, kind: Kind, args: tuple[Node, ...], value: object = None, single: bool = False,
    frame: int = 0,
) -> Node:  # fmt: skip
    cost = 1
    for argument in args:
        cost += argument.cost
    if op in ("those", "any", "all"):
        cost += 11 * args[1].cost
    if cost > MOST_STEPS:
        raise ConditionFault(msg("This nests too many sets inside one another. Simplify it."))
    return Node(op, kind, args, value, single, frame, cost)


def as_kind(given: Node, wanted: Kind) -> Node:
    """A number stands for a house, a house for its sign, and a graha for the sign it is in."""
    if given.kind is wanted:
        return given
    if given.op == "number" and wanted in (Kind.HOUSES, Kind.PLACES):
        if not (isinstance(given.value, int) and 1 <= given.value <= 12):
            raise ConditionFault(
                msg("There is no house {house}; houses run from 1 to 12.", house=given.value)
            )
        return as_kind(Node("constant", Kind.HOUSES, (), 1 << given.value - 1, True), wanted)
    if wanted is Kind.PLACES and given.kind is Kind.HOUSES:
        return Node("from", wanted, (_LAGNA,), given.value, given.single, 0, 2)
    if wanted is Kind.PLACES and given.kind is Kind.GRAHAS:
        if given.op == "list":
            return listed([as_kind(part, wanted) for part in _parts(given)])
        return node("seat", wanted, (given,), None, given.single, given.frame)
    if wanted is Kind.TRUTH and given.op == "those":
        raise ConditionFault(msg("This speaks of several at once. Put any, all or no before it."))
    raise ConditionFault(
        msg("This needs {wanted}, not {given}.", wanted=wanted.label, given=given.kind.label)
    )


def as_set(given: Node) -> Node:
    return given if given.kind is Kind.GRAHAS else as_kind(given, Kind.PLACES)


def logic(op: str, parts: Sequence[Node]) -> Node:
    """`and`, `or` or `not`."""
    if len(parts) == 1 and op != "not":
        return parts[0]
    return node(op, Kind.TRUTH, tuple([as_kind(part, Kind.TRUTH) for part in parts]))


def _common_kind(items: Sequence[Node]) -> Kind:
    kinds = {Kind.HOUSES if item.op == "number" else item.kind for item in items}
    if kinds & {Kind.TRUTH, Kind.NUMBER}:
        raise ConditionFault(msg("A list holds grahas, houses, signs, nakshatras or states."))
    if len(kinds) > 1 and not kinds.issubset(_SETS):
        mixed = joined(kind.label for kind in Kind if kind in kinds)
        raise ConditionFault(
            msg("This mixes {kinds}. Write two statements and join them with 'or'.", kinds=mixed)
        )
    return kinds.pop() if len(kinds) == 1 else Kind.PLACES


def listed(items: Sequence[Node]) -> Node:
    if len(items) == 1:
        return items[0]
    kind = _common_kind(items)
    items = [as_kind(item, kind) for item in items]
    if kind is Kind.STATES:
        return Node("states", kind, value=tuple(state for item in items for state in item.value))
    frames = {item.frame for item in items}
    if len(frames) > 1 and kind is Kind.GRAHAS:
        raise ConditionFault(
            msg("The grahas of one list must be in one varga, as in D9(Sun, Moon).")
        )
    frame = frames.pop() if len(frames) == 1 else 0
    if all(item.op == "constant" for item in items):
        return Node("constant", kind, (), reduce(or_, [item.value for item in items]), False, frame)
    return node("list", kind, tuple(items), frame=frame)


def excepting(whole: Node, part: Node) -> Node:
    kind = _common_kind((whole, part))
    if kind is Kind.STATES:
        raise ConditionFault(msg("States cannot follow 'except'. Write 'is not'."))
    whole, part = as_kind(whole, kind), as_kind(part, kind)
    if whole.op == part.op == "constant":
        if not whole.value & ~part.value:
            raise ConditionFault(msg("Nothing is left after 'except'."))
        return Node("constant", kind, (), whole.value & ~part.value, False, whole.frame)
    return node("except", kind, (whole, part), frame=whole.frame)


def house_range(first: Node, last: Node) -> Node:
    """`10 to 1` runs forward through the 12th."""
    if first.op != "number" or last.op != "number":
        raise ConditionFault(msg("'to' goes between two house numbers, as in 4 to 10."))
    low, high = (as_kind(end, Kind.HOUSES).value for end in (first, last))
    mask = 2 * high - low if low <= high else (4096 - low) | (2 * high - 1)
    return Node("constant", Kind.HOUSES, value=mask)


def counted_from(houses: Node, base: Node) -> Node:
    houses, base = as_kind(houses, Kind.HOUSES), as_kind(base, Kind.PLACES)
    if base.op == "list":
        return listed([counted_from(houses, part) for part in _parts(base)])
    return node(
        "from", Kind.PLACES, (base,), houses.value, houses.single and base.single, base.frame
    )


def in_frame(given: Node, frame: int) -> Node:
    if frame == TRANSIT and given.kind is not Kind.GRAHAS:
        raise ConditionFault(msg("Only grahas transit, as in transit(Saturn)."))
    return _framed(as_set(given), frame)


def _framed(given: Node, frame: int) -> Node:
    return Node(given.op, given.kind, given.args, given.value, given.single, frame, given.cost)


def _parts(given: Node) -> Sequence[Node]:
    """The items of a list, each tested alone so that an unknown one does not hide the rest."""
    if given.op != "list":
        return (given,)
    frame = given.frame
    keeps_own = given.kind is Kind.PLACES
    return [
        item if not frame or (keeps_own and item.frame) else _framed(item, frame)
        for item in given.args
    ]


def is_lagna(given: Node) -> bool:
    return given.op == "point" and given.value == "lagna"


def _is_shadow_point(given: Node) -> bool:
    """It stands for its sign, so to be with one is to be in it."""
    return given.op == "point" and given.value in SHADOW_POINTS


def called(name: str, args: Sequence[Node]) -> Node:
    takes, gives, single, needs_single = FUNCTIONS[name]
    if name == "bindus" and len(args) == 1:
        args = (args[0], args[0])
    if len(takes) == 1 and not needs_single:
        args = (listed(args),)
    if len(args) != len(takes):
        wanted = joined(msg("one of the {kind}", kind=kind.label) for kind in takes)
        raise ConditionFault(msg("{name}() takes {wanted}.", name=name, wanted=wanted))
    if name in _OF_A_LONGITUDE:
        takes = (Kind.PLACES if is_lagna(args[0]) else Kind.GRAHAS,)
    checked = tuple([as_kind(given, kind) for given, kind in zip(args, takes, strict=True)])
    if needs_single and not all(given.single for given in checked):
        raise ConditionFault(
            msg("{name}() reads one at a time. Use any(g in ..., {name}(g) ...).", name=name)
        )
    if name in _NOT_IN_A_VARGA and any(given.frame > 1 for given in checked):
        raise ConditionFault(msg("{name}() is not defined in a varga.", name=name))
    if name in ("strength", "good_vargas") and checked[0].frame == TRANSIT:
        raise ConditionFault(msg("{name}() is not defined for a transit.", name=name))
    frame = checked[0].frame if name in ("sign", "occupants") else 0
    frame = 0 if name == "occupants" and frame == TRANSIT else frame
    return node(name, gives, checked, None, checked[0].single if single is None else single, frame)


def compared(op: str, left: Node, right: Node) -> Node:
    if left.kind is not Kind.NUMBER or right.kind is not Kind.NUMBER:
        raise ConditionFault(
            msg("'{op}' compares numbers. For grahas write 'is', and for places 'in'.", op=op)
        )
    if left.op == right.op == "number":
        raise ConditionFault(msg("This compares two plain numbers, and says nothing of a chart."))
    return node("compare", Kind.TRUTH, (left, right), op)


def variable(slot: int, over: Node) -> Node:
    return Node("variable", over.kind, (), (slot, over), True, over.frame)


def those(slot: int, over: Node, test: Node) -> Node:
    """The members of a set that pass a test, in which `slot` stands for each in turn."""
    return node("those", over.kind, (over, as_kind(test, Kind.TRUTH)), slot, False, over.frame)


def quantified(word: str, given: Node) -> Node:
    """`any`, `no` or `all`. All of nothing is false: a yoga needs something to form it."""
    if given.op != "those":
        if given.kind is Kind.TRUTH:
            raise ConditionFault(
                msg("'{word}' needs several grahas or houses. Leave it out here.", word=word)
            )
        if word == "all":
            raise ConditionFault(msg("'all' needs a statement, as in: all benefics in kendra."))
        some = compared(">", counted(given), Node("number", Kind.NUMBER, value=0))
        return some if word == "any" else logic("not", [some])
    over, test = given.args
    if word == "all":
        return node("all", Kind.TRUTH, (over, test), given.value)
    some = logic("or", [node("any", Kind.TRUTH, (p, test), given.value) for p in _parts(over)])
    return some if word == "any" else logic("not", [some])


def counted(given: Node) -> Node:
    if given.kind is Kind.TRUTH:
        raise ConditionFault(
            msg("count() needs several grahas or houses, as in count(planets in 10).")
        )
    return node("count", Kind.NUMBER, (as_set(given),))


def related(verb: str, subject: Node, target: Node, negated: bool, slot: int) -> Node:
    """A statement about one subject, or the members of a set for which it is true."""
    subject = as_set(subject)
    if not subject.single:
        return those(slot, subject, related(verb, variable(slot, subject), target, negated, slot))
    if verb == "with" and all(_is_shadow_point(part) for part in _parts(target)):
        verb = "in"
    verb, target = _checked_verb(verb, subject, target)
    targets = (target,) if verb == "hemmed_by" else _parts(target)
    test = logic("or", [node("relation", Kind.TRUTH, (subject, t), verb) for t in targets])
    return logic("not", [test]) if negated else test


def _checked_verb(verb: str, subject: Node, target: Node) -> tuple[str, Node]:
    graha = subject.kind is Kind.GRAHAS
    if verb == "in" and target.kind is Kind.STARS:
        if not (graha or is_lagna(subject)) or subject.frame > 1:
            raise ConditionFault(
                msg("Only a graha or the lagna is in a nakshatra, and not in a varga.")
            )
        return "in_star", target
    if verb == "in" and target.kind is Kind.STATES:
        raise ConditionFault(msg("A state follows 'is', as in: Mars is exalted."))
    if verb == "is" and graha and target.kind is Kind.GRAHAS:
        return "among", target
    if verb == "is" and is_lagna(subject) and target.value == ("vargottama",):
        return verb, target
    if verb == "is" and target.kind in (Kind.PLACES, Kind.HOUSES):
        raise ConditionFault(msg("A sign or house follows 'in', as in: Lagna in movable."))
    takes, of_places = RELATIONS[verb]
    if not (graha or of_places):
        raise ConditionFault(msg("'{verb}' needs a graha before it, such as lord(7).", verb=verb))
    target = as_kind(target, takes)
    if verb == "is" and subject.frame == TRANSIT and set(target.value) - set(_TRANSIT_STATES):
        raise ConditionFault(msg("A transit has only a dignity, combustion and retrogression."))
    return verb, target
