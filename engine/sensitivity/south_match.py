"""The poruthams against a partner whose own time stays as given, and the count of malefics."""

from collections.abc import Iterator

from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined
from horalens.engine.core.zodiac import MOON, PADAS_IN_A_SIGN
from horalens.engine.matching.malefics import malefic_counts, malefic_total
from horalens.engine.matching.match import moon_of
from horalens.engine.matching.moon import MoonFacts
from horalens.engine.matching.porutham_words import TITLES
from horalens.engine.matching.poruthams import poruthams
from horalens.engine.sensitivity.boundaries import cell, lagna_key
from horalens.engine.sensitivity.events import ingresses
from horalens.engine.sensitivity.sweep import Key, Sweep
from horalens.engine.sensitivity.topic import Flip, Link, Reading, Topic, Value

AGREEING, MALEFICS = "poruthams.agreeing", "malefics.total"


class Agreeing(Topic):
    """Its value is the ids of the poruthams that agree, with commas between."""

    name = "poruthams"

    def __init__(self, sweep: Sweep, partner: MoonFacts, is_groom: bool) -> None:
        super().__init__(sweep)
        self._partner, self._is_groom = partner, is_groom

    def read(self, second: int) -> Reading:
        own, other = moon_of(self.sweep.chart(second)), self._partner
        groom, bride = (own, other) if self._is_groom else (other, own)
        agree = poruthams(groom, bride, self.sweep.rulebook).agree
        return {AGREEING: ",".join(name for name in agree if agree[name])}

    def keys(self) -> tuple[Key, ...]:
        return (lambda second: cell(self.sweep.chart(second).longitudes[MOON], PADAS_IN_A_SIGN),)

    def label(self, fact: str) -> str:
        return msg("the list of poruthams that agree")

    def shown(self, fact: str, value: Value) -> str:
        names = str(value).split(",")
        return joined(TITLES[name] for name in TITLES if name in names) or msg("empty")

    def cause(self, flip: Flip) -> Iterator[Link]:
        yield Link(msg("the Moon enters {pada}", pada=moon_of(flip.charts[1])))
        yield Link(flip.outcome)


class Malefics(Topic):
    name = "malefics"

    def read(self, second: int) -> Reading:
        chart = self.sweep.chart(second)
        return {MALEFICS: malefic_total(malefic_counts(chart.lagna, chart.signs, chart.rulebook))}

    def keys(self) -> tuple[Key, ...]:
        return lagna_key(self.sweep, [1]), lambda second: self.sweep.chart(second).signs

    def label(self, fact: str) -> str:
        return msg("the count of malefics")

    def cause(self, flip: Flip) -> Iterator[Link]:
        yield Link(joined(ingresses(*flip.charts)))
        yield Link(flip.outcome)
