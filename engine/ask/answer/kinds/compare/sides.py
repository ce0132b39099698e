"""What sets the sides of a choice apart."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from horalens.engine.ask.query.query import Option
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined
from horalens.engine.rules.schema.options import Sense


class Side(NamedTuple):
    """The options that stand for the same `senses`, which no chart can tell apart.

    `label` is what those are called, and `name` has the asker's names of firms and places too.
    """

    texts: tuple[str, ...]
    senses: tuple[str, ...]
    label: Message
    name: Message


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
    grouped: dict[tuple[str, ...], list[Option]] = {}
    for option, senses in zip(options, own, strict=True):
        grouped.setdefault(tuple(sorted(senses)), []).append(option)
    return [_side(same, senses, known) for senses, same in grouped.items()]


def _side(options: Sequence[Option], senses: tuple[str, ...], known: Mapping[str, Sense]) -> Side:
    texts = tuple(option.text for option in options)
    if not senses:
        return Side(texts, senses, name := joined(map(quoted, texts), "or"), name)
    ways = [known[name].label for name in senses if known[name].houses and not known[name].where]
    fields = [known[name].label for name in senses if not known[name].houses]
    places = [where for name in senses if (where := known[name].where)]
    label = joined(ways or fields) if ways or fields else known[senses[0]].label
    if ways and fields:
        label = msg("{way} in {field}", way=label, field=joined(fields))
    if places and (ways or fields):
        label = msg("{what} {where}", what=label, where=places[0])
    named = (each for each in options if places or not set(each.senses) & set(senses))
    names = joined(filter(None, map(_proper_names, named)), "or")
    name = msg("{label} ({names})", label=label, names=names) if names else label
    return Side(texts, senses, label, name)


def _proper_names(option: Option) -> str:
    """A first word may only begin the sentence, so it counts only where it is alone."""
    first, *rest = option.text.split() or [""]
    return " ".join(word for word in rest or [first] if word[:1].isupper() and len(word) > 1)


def _telling(senses: list[str], others: set[str], known: Mapping[str, Sense]) -> list[str]:
    reversed_ = {known[name].reverse_of for name in others}
    if opposed := [name for name in senses if name in reversed_]:
        return opposed
    exact = [name for name in senses if not known[name].vague]
    rivals = [name for name in senses if known[name].otherwise in others]
    # A field that only one side names is taken to be that of both, as in "a clinic of my own or a
    # hospital job".
    if rivals and all(known[n].houses for n in others) and not any(known[n].houses for n in exact):
        return rivals
    return exact or rivals or senses


def _opposites(senses: list[str], known: Mapping[str, Sense]) -> list[str]:
    return list(dict.fromkeys(other for name in senses if (other := known[name].otherwise)))
