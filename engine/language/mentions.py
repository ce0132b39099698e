"""What the lexicon finds in a text."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from horalens.engine.core.named import Named
from horalens.engine.rules.schema.lexicon import MentionKind
from horalens.engine.rules.schema.questions import Person, Relative

Value = Named | str | int | float
_Wanted = TypeVar("_Wanted")

PERSON_OF: Mapping[Relative, Person] = {
    "husband": "spouse", "wife": "spouse", "partner": "spouse", "son": "child", "daughter": "child",
    "brother": "sibling", "sister": "sibling", "elder_sibling": "sibling",
    "younger_sibling": "sibling",
}  # fmt: skip
"""Any other relative is "other"."""


class Reading(NamedTuple):
    """One thing that some words can mean."""

    kind: MentionKind
    value: Value


class Mention(NamedTuple):
    """The tokens from `first` up to `after`. `others` are values of its kind with the same name."""

    kind: MentionKind
    value: Value
    first: int
    after: int
    others: tuple[Value, ...] = ()


def values(
    mentions: Iterable[Mention], kind: MentionKind, of: type[_Wanted]
) -> tuple[_Wanted, ...]:
    """The values of one kind, each once and in the order said: `values(found, "graha", Graha)`."""
    said = (value for each in mentions if each.kind == kind for value in (each.value, *each.others))
    return tuple(dict.fromkeys(value for value in said if isinstance(value, of)))
