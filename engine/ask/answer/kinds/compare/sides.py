"""What sets the sides of a choice apart."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from horalens.engine.ask.query.query import Option
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined
from horalens.engine.rules.schema.options import Sense


class Side(NamedTuple):
    """The options that stand for the same `senses`, which no chart can tell apart."""

    texts: tuple[str, ...]
    senses: tuple[str, ...]

    @property
    def name(self) -> Message:
        return joined(map(quoted, self.texts), "or")


def quoted(text: str) -> Message:
    return msg("“{words}”", words=text)


def sides_of(options: Sequence[Option], known: Mapping[str, Sense]) -> list[Side]:
    """In the order asked. A side with no senses is one that the chart has nothing to say on."""
    given = [[name for name in option.senses if name in known] for option in options]
    named = {name for senses in given for name in senses}
    own = [
        [
            name
            for name in senses
            if known[name].only_against in (None, *named) and not all(name in s for s in given)
        ]
        for senses in given
    ]
    own = [_telling(senses, named - {*senses}, known) for senses in own]
    if len(own) == 2:
        own = [own[at] or _opposites(own[1 - at], known) for at in (0, 1)]
    grouped: dict[tuple[str, ...], list[str]] = {}
    for option, senses in zip(options, own, strict=True):
        grouped.setdefault(tuple(sorted(senses)), []).append(option.text)
    return [Side(tuple(texts), senses) for senses, texts in grouped.items()]


def _telling(senses: list[str], others: set[str], known: Mapping[str, Sense]) -> list[str]:
    reversed_ = {known[name].reverse_of for name in others}
    exact = [name for name in senses if not known[name].vague or name in reversed_]
    return exact or [name for name in senses if known[name].otherwise in others] or senses


def _opposites(senses: list[str], known: Mapping[str, Sense]) -> list[str]:
    return list(dict.fromkeys(other for name in senses if (other := known[name].otherwise)))
