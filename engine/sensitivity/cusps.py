"""The grahas' houses in the bhava chalit, and the sub lords of KP's cusps."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from horalens.engine.core.julian import julian_day
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import ordinal, position, the
from horalens.engine.core.zodiac import GRAHAS, Graha
from horalens.engine.sensitivity.sweep import Key, changes
from horalens.engine.sensitivity.topic import Flip, Link, Reading, Topic, Value
from horalens.engine.vedic.chalit import chalit
from horalens.engine.vedic.kp import KpPoint, kp_cusps

CHALIT_FACTS = {f"chalit.{graha.id}": graha for graha in GRAHAS}
KP_FACTS = {f"kp.cusp{house}": house for house in range(1, 13)}
# Some sub changes every half minute, so an hour is too much to search at once.
_KP_STEP_SECONDS = 60


class ChalitHouses(Topic):
    name = "chalit"

    def read(self, second: int) -> Reading:
        found = chalit(self.sweep.chart(second))
        assert not isinstance(found, Withheld), "every birth of a sweep has a time"
        return {fact: found.houses[graha] for fact, graha in CHALIT_FACTS.items()}

    def keys(self) -> tuple[Key, ...]:
        return self.read, self.sweep.quadrant

    def label(self, fact: str) -> str:
        return msg("the chalit house of {graha}", graha=the(CHALIT_FACTS[fact]))

    def shown(self, fact: str, value: Value) -> str:
        if isinstance(value, int):
            return msg("the {house}", house=ordinal(value))
        return super().shown(fact, value)

    def cause(self, flip: Flip) -> Iterator[Link]:
        rule, graha = self.sweep.rulebook.cusps.chalit, CHALIT_FACTS[flip.fact]
        place = position(flip.charts[1].longitudes[graha])
        yield Link(msg("a house's edge passes {graha} at {place}", graha=the(graha), place=place))
        yield Link(flip.outcome, rule.id, rule.source)


class SubLords(Topic):
    name = "kp"

    def _cusps(self, second: int) -> tuple[KpPoint, ...]:
        sweep = self.sweep
        cusps = kp_cusps(julian_day(sweep.moment(second)), sweep.birth, sweep.rulebook)
        return () if isinstance(cusps, Withheld) else cusps

    def read(self, second: int) -> Reading:
        lords = (cusp.sub_lord for cusp in self._cusps(second))
        ids = (lord.id for lord in lords if isinstance(lord, Graha))
        return dict.fromkeys(KP_FACTS) | dict(zip(KP_FACTS, ids, strict=False))

    def keys(self) -> tuple[Key, ...]:
        return (lambda second: [(c.star_lord, c.sub_lord) for c in self._cusps(second)],)

    def boundaries(self, start: int, end: int) -> Iterable[int]:
        step = _KP_STEP_SECONDS if end > start else -_KP_STEP_SECONDS
        for near, far in pairwise((*range(start, end, step), end)):
            yield from changes(near, far, *self.keys())

    def label(self, fact: str) -> str:
        return msg("the sub lord of the {house} cusp", house=ordinal(KP_FACTS[fact]))

    def shown(self, fact: str, value: Value) -> str:
        return Graha.parse(value).label if isinstance(value, str) else super().shown(fact, value)

    def cause(self, flip: Flip) -> Iterator[Link]:
        rule = self.sweep.rulebook.cusps.kp
        for cusp in self._cusps(flip.second)[KP_FACTS[flip.fact] - 1 :][:1]:
            yield Link(msg("the cusp reaches {position}", position=position(cusp.longitude)))
        yield Link(flip.outcome, rule.id, rule.source)
