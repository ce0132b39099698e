"""Order-aware terms such as `lord7_in_h8`, drawn from a rule's condition.

Words alone cannot tell the 7th lord in the 8th from the 8th lord in the 7th. These terms can,
and `phrasing` reads the same ones from a sentence.
"""

from collections.abc import Iterator, Mapping, Sequence

from horalens.engine.core.zodiac import GRAHAS, NAKSHATRAS, SIGNS
from horalens.engine.rules.conditions.checks import is_lagna
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.conditions.summary import summarise
from horalens.engine.rules.conditions.tree import TRANSIT, Kind, Node, members
from horalens.engine.rules.conditions.words import GRAHA_GROUPS, HOUSE_GROUPS, SIGN_CLASSES

Clauses = tuple[frozenset[str], ...]
"""One set of terms for each thing that a condition requires."""

PERIODS = ("dasha", "antardasha")
_VERBS = {
    "in_star": ("in",),
    "influenced_by": ("with", "aspected_by"),
    "associated_with": ("with", "aspects", "aspected_by", "exchanges"),
    "sign_aspects": ("aspects",),
    "sign_aspected_by": ("aspected_by",),
    "among": ("is",),
}
_WIDER_STATES = {"dignified": ("exalted", "own"), "deeply_exalted": ("exalted",)}
_RULED = {"navamsa_lord": "navamsa", "dispositor": "sign"}
_NAMED = {Kind.GRAHAS: GRAHAS, Kind.PLACES: SIGNS, Kind.STARS: NAKSHATRAS}


def terms(subject: str, verb: str, target: str) -> list[str]:
    """One statement, in the same terms whichever way round it is put."""
    if verb == "aspected_by":
        return terms(target, "aspects", subject)
    if verb == "with" and is_house(subject):
        return terms(target, "in", subject)
    if verb == "rules" and target[1:].isdecimal():
        return terms(f"lord{target[1:]}", "is", subject)
    if verb == "in" and subject == "karakamsha":
        return terms("atmakaraka", "in", target)
    if verb in ("with", "exchanges"):
        first, second = sorted((subject, target))
        found = [f"{first}_{verb}_{second}"]
        if verb == "exchanges" and first.startswith("lord") and second.startswith("lord"):
            found += [f"{first}_in_h{second[4:]}", f"{second}_in_h{first[4:]}"]
        return found
    return [f"{subject}_{verb}_{target}"]


def is_house(name: str) -> bool:
    head = name.partition("_from_")[0]
    return head in HOUSE_GROUPS or (head[0] == "h" and head[1:].isdecimal())


def clauses_of(condition: Condition) -> Clauses:
    tree = condition.tree
    running = {
        PERIODS[node.args[0].value]: _names(node.args[1], {})
        for node in tree.walk()
        if node.op == "relation" and node.value == "among" and node.args[0].op == "period"
    }
    clauses = [frozenset(_stated(part, running)) for part in _required(tree)]
    summary = summarise(condition)
    if "transits" in summary.quantities:
        clauses.append(frozenset({"transit"}))
    if any(
        node.frame == 9 or node.op == "navamsa_lord" or node.value == "karakamsha"
        for node in tree.walk()
    ):
        clauses.append(frozenset({"navamsa"}))
    if "dasha" in summary.quantities:
        clauses.append(frozenset({"dasha"}))
    return tuple(clauses)


def _required(node: Node) -> list[Node]:
    return [leaf for part in node.args for leaf in _required(part)] if node.op == "and" else [node]


_Running = Mapping[str, Sequence[str]]


def _stated(node: Node, running: _Running) -> Iterator[str]:
    if node.op == "not":
        return
    if node.op == "relation":
        yield from _related(node, running)
    elif node.op == "circumstance":
        yield from terms("moon", "is", node.value) if node.value[:2] == "wa" else ()
    elif node.op == "compare" and node.args[0].op in ("sav", "bindus"):
        for place in _names(node.args[0].args[-1], running):
            yield from terms("bindus", "in", place)
    elif node.op == "compare" and node.args[0].op == "strength" and node.args[1].op == "number":
        for graha in _names(node.args[0].args[0], running):
            yield from terms(graha, "is", "strong" if ">" in node.value else "weak")
    for part in node.args:
        yield from _stated(part, running)


def _related(node: Node, running: _Running) -> Iterator[str]:
    subject, target = node.args
    verb = node.value
    if verb == "among" and subject.op == "period":
        yield from (f"{PERIODS[subject.value]}_{name}" for name in _names(target, running))
        return
    if verb == "among" and subject.op in _RULED:
        for name in _names(subject.args[0], running):
            for lord in _names(target, running):
                yield from terms(name, "in", f"{_RULED[subject.op]}_of_{lord}")
        return
    if verb == "in" and target.op in ("seat", "sign") and target.args[0].kind is Kind.GRAHAS:
        verb = "with"
    targets = _names(target, running)
    if subject.frame == TRANSIT:
        # A transit is counted from the Moon unless it says otherwise.
        targets += [name.removesuffix("_from_moon") for name in targets]
    for name in _names(subject, running):
        for other in targets:
            for each in _VERBS.get(verb, (verb,)):
                yield from terms(name, each, other)


def _names(node: Node, running: _Running) -> list[str]:
    """What a set of grahas, places or states is called in a term."""
    match node.op:
        case "constant":
            return _constants(node)
        case "variable":
            return _names(node.value[1], running)
        case "states":
            return [name for state in node.value for name in (state, *_WIDER_STATES.get(state, ()))]
        case "nature" | "karaka" | "point":
            return ["h1" if is_lagna(node) else node.value]
        case "period":
            return [PERIODS[node.value], *running.get(PERIODS[node.value], ())]
        case "from":
            houses = _houses(node.value)
            bases = _names(node.args[0], running)
            # The 1st from a graha is its company, and the 1st from a point is that point.
            return [
                house if base == "h1" else base if house == "h1" else f"{house}_from_{base}"
                for base in bases
                for house in houses
            ] + [f"h1_from_{base}" for base in bases if "h1" in houses and base != "h1"]
        case "lord":
            places = _names(node.args[0], running)
            return [f"lord{name[1:].partition('_')[0]}" for name in places if name[1].isdecimal()]
        case "list":
            return [name for part in node.args for name in _names(part, running)]
        case "seat" | "sign" | "those" | "except":
            return _names(node.args[0], running)
        case "owned_by":
            return [f"sign_of_{name}" for name in _names(node.args[0], running)]
    return []


def _constants(node: Node) -> list[str]:
    if node.kind is Kind.HOUSES:
        return _houses(node.value)
    if (
        node.kind is Kind.GRAHAS
        and node.value & GRAHA_GROUPS["star_planets"] == (GRAHA_GROUPS["star_planets"])
    ):
        return ["planet"]
    names = [_NAMED[node.kind][at].name.lower().replace("_", "") for at in members(node.value)]
    return names + (_groups(node.value, SIGN_CLASSES) if node.kind is Kind.PLACES else [])


def _houses(mask: int) -> list[str]:
    return [f"h{at + 1}" for at in members(mask)] + _groups(mask, HOUSE_GROUPS)


def _groups(mask: int, groups: Mapping[str, int]) -> list[str]:
    return [name for name, group in groups.items() if mask & group == group]
