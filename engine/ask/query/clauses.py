"""A message's clauses, gathered into the things that it asks."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import NamedTuple

from horalens.engine.ask.query.forms import Words


class Ask(NamedTuple):
    """The tokens of one thing that is asked, and of the background that stands with it.

    `earlier` are those of the message before them, to which a "he" or an "it" may point.
    """

    asked: tuple[int, ...]
    told: tuple[int, ...] = ()
    earlier: tuple[int, ...] = ()

    @property
    def whole(self) -> list[int]:
        return sorted(self.asked + self.told)

    @property
    def context(self) -> tuple[int, ...]:
        return self.earlier + self.told


def clauses_of(words: Words, breaks: Iterable[int]) -> list[range]:
    """A clause begins with each sentence, and at each of the `breaks`."""
    tokens = words.tokens
    starts = (at for at in words.places[1:] if tokens[at].sentence > tokens[at - 1].sentence)
    edges = sorted({0, *starts, *breaks, len(tokens)})
    return [range(first, after) for first, after in pairwise(edges)]


def asks_of(places: Collection[int], told: Collection[int], cuts: Iterable[int] = ()) -> list[Ask]:
    """One for each stretch between the cuts. In a stretch of background alone, that is asked."""
    asks = []
    for first, after in pairwise([0, *sorted(cuts), max(places, default=0) + 1]):
        own = tuple(at for at in places if first <= at < after)
        earlier = tuple(at for at in places if at < first)
        if asked := tuple(at for at in own if at not in told):
            asks.append(Ask(asked, tuple(at for at in own if at in told), earlier))
        else:
            asks.append(Ask(own, (), earlier))
    return asks
