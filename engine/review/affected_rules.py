"""Which yogas, doshas and corpus rules a change of rulebook can reach."""

from collections.abc import Hashable

from horalens.engine.rules.conditions.tree import Node
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.canon import CanonRule

# Listed by inclusion, so that a new word of the language counts as reading everything.
_PLACEMENT_OPERATIONS = frozenset({
    "and", "or", "not", "any", "all", "those", "compare", "count", "constant", "number",
    "variable", "list", "except", "from", "seat", "lord", "sign", "nature", "karaka", "period",
    "dispositor", "navamsa_lord", "occupants", "owned_by", "degree", "tithi", "separation",
})  # fmt: skip
_PLACEMENT_WORDS = frozenset({
    "lagna", "karakamsha", "in", "among", "in_star", "with", "rules", "exchanges", "hemmed_by",
    "aspects", "aspected_by", "influenced_by", "associated_with", "sign_aspects",
    "sign_aspected_by",
})  # fmt: skip


def logic(rule: CanonRule | None) -> Hashable:
    """All of a rule that settles whether it fires or is cancelled."""
    return rule and (rule.when.text, frozenset(c.when.text for c in rule.cancellations.values()))


def placement_basis(rulebook: Rulebook) -> tuple[object, ...]:
    """All that a rule about placements alone depends on: no dignity, orb, strength or bindu."""
    grahas = rulebook.grahas
    tables = grahas.lords, grahas.aspects, grahas.node_aspects, grahas.vimshottari
    subjects = ("profile", "vargas", "states", "points")
    return *tables, *map(rulebook.variant_of, subjects)


def reads_placements_alone(rule: CanonRule) -> bool:
    conditions = (rule.when, *(item.when for item in rule.cancellations.values()))
    return all(_is_placement(node) for condition in conditions for node in condition.tree.walk())


def _is_placement(node: Node) -> bool:
    if node.op in ("relation", "point"):
        return node.value in _PLACEMENT_WORDS
    return node.op in _PLACEMENT_OPERATIONS


def same_canon(one: Rulebook, other: Rulebook) -> bool:
    """Settled without reading the corpus."""
    parts = ("yogas", "doshas", "corpus_changes")
    return all(getattr(one, part) == getattr(other, part) for part in parts)
