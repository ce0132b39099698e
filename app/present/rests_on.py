"""The grahas that some words rest on, read from the typed values in their messages."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from horalens.engine.core.facts import LAGNA, Body, Keyword, Statement
from horalens.engine.core.messages import Message, Recased, Series
from horalens.engine.core.zodiac import Graha
from horalens.engine.vedic.chart import Chart


@dataclass(slots=True)
class Grounds:
    """`chart` says whose grahas they are, where a reading has several charts."""

    natal: set[Graha] = field(default_factory=set)
    passing: set[Graha] = field(default_factory=set)
    lagna: bool = False
    chart: Chart | None = None


def rests_on(*values: object) -> Grounds:
    """Values are messages, facts, grahas, a chart, or tuples and lists of these."""
    grounds = Grounds()
    _gather(values, grounds)
    return grounds


def _gather(values: Iterable[object], grounds: Grounds) -> None:
    for value in values:
        if isinstance(value, Message):
            _gather(_inside(value), grounds)
        elif isinstance(value, Graha):
            grounds.natal.add(value)
        elif isinstance(value, tuple | list):
            _gather(value, grounds)
        elif isinstance(value, Body):
            (grounds.passing if value.transiting else grounds.natal).add(value.graha)
        elif isinstance(value, Statement):
            _gather((term for term in value.terms() if isinstance(term, Body)), grounds)
            grounds.lagna |= value.subject == LAGNA
        elif isinstance(value, Keyword):
            grounds.lagna |= value == LAGNA
        elif isinstance(value, Chart):
            grounds.chart = value


def _inside(message: Message) -> Iterable[object]:
    if hasattr(message, "about"):
        return message.about
    if isinstance(message, Series):
        return message.parts
    return (message.inner,) if isinstance(message, Recased) else message.values.values()
