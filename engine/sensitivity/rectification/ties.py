"""What ties a period's lord, or a transit, to one kind of event in one chart."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from horalens.engine.core.zodiac import GRAHAS, JUPITER, SATURN, SIGNS, Graha, Sign
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.rectification import EventRule, TieName
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dignity import graha_tables
from horalens.engine.vedic.vargas import varga

NAVAMSA = 9


class Timer(IntEnum):
    """What times an event. The dashas act through grahas, and the transits through signs."""

    VIMSHOTTARI = 0
    YOGINI = 1
    JUPITER = 2
    SATURN = 3


class Tie(NamedTuple):
    """`house` and `graha` are what the tie is to, where its name does not say."""

    name: TieName
    house: int | None = None
    graha: Graha | None = None


class Setting(NamedTuple):
    """All of a chart that bears on one kind of event. Signs are indexed by graha."""

    lagna: Sign
    signs: tuple[Sign, ...]
    navamsas: tuple[Sign, ...]
    varga_lagna: Sign
    varga_signs: tuple[Sign, ...]

    @classmethod
    def of(cls, chart: Chart, rule: EventRule) -> "Setting":
        rising, signs = varga(chart, rule.division)
        assert chart.lagna is not None
        assert rising is not None
        return cls(chart.lagna, chart.signs, varga(chart, NAVAMSA).signs, rising, signs)


class Ties:
    """`counted[timer][actor]` has the strongest tie of each group, by graha or by sign."""

    def __init__(self, setting: Setting, rule: EventRule, rulebook: Rulebook) -> None:
        tables = graha_tables(rulebook)
        self.setting, self.rule, self._worth = setting, rule, rulebook.rectification.ties
        self._lords, self._aspected = tables.lords, tables.aspected_signs
        self.house = setting.lagna.step(rule.house - 1)
        self.lord = self._lords[self.house]
        natal = [
            self._strongest(self._to_houses(graha)) + self._strongest(self._to_karakas(graha))
            for graha in GRAHAS
        ]
        self.counted = (
            [natal[graha] + self._strongest(self._in_varga(graha)) for graha in GRAHAS],
            natal,
            [self._strongest(self._of_jupiter(sign)) for sign in SIGNS],
            [self._strongest(self._of_saturn(sign)) for sign in SIGNS],
        )

    def points(self, ties: Iterable[Tie]) -> int:
        return sum([self._worth[tie.name].points for tie in ties])

    def _strongest(self, ties: Iterable[Tie]) -> tuple[Tie, ...]:
        best = max(ties, key=lambda tie: self._worth[tie.name].points, default=None)
        return () if best is None else (best,)

    def _to_houses(self, graha: Graha) -> Iterator[Tie]:
        lagna, signs = self.setting.lagna, self.setting.signs
        if graha is self.lord:
            yield Tie("lord")
        elif signs[graha] is signs[self.lord]:
            yield Tie("with_lord")
        elif graha is self._lords[signs[self.lord]]:
            yield Tie("dispositor")
        if signs[graha] is self.house:
            yield Tie("occupant")
        if self.house in self._aspected[graha][signs[graha]]:
            yield Tie("aspect")
        for house in self.rule.other_houses:
            sign = lagna.step(house - 1)
            if graha is self._lords[sign]:
                yield Tie("other_lord", house)
            if signs[graha] is sign:
                yield Tie("other_occupant", house)

    def _to_karakas(self, graha: Graha) -> Iterator[Tie]:
        signs = self.setting.signs
        for karaka in self.rule.karakas:
            if signs[graha] is signs[karaka]:
                yield Tie("karaka") if graha is karaka else Tie("with_karaka", graha=karaka)

    def _in_varga(self, graha: Graha) -> Iterator[Tie]:
        rising, sign = self.setting.varga_lagna, self.setting.varga_signs[graha]
        house = rising.step(self.rule.house - 1)
        if graha is self._lords[house]:
            yield Tie("varga_lord")
        if sign is house:
            yield Tie("varga_occupant")
        if graha is self._lords[rising]:
            yield Tie("varga_lagna_lord")
        if sign is rising:
            yield Tie("varga_rising")
        if house in self._aspected[graha][sign]:
            yield Tie("varga_aspect")

    def _of_jupiter(self, sign: Sign) -> Iterator[Tie]:
        seats = self.setting.signs[self.lord], self.setting.navamsas[self.lord]
        if not self.rule.adverse and any(_in_trine(sign, seat) for seat in seats):
            yield Tie("jupiter_trine")
        if self._touches(JUPITER, sign, self.house):
            yield Tie("jupiter_on_house")
        if self._touches(JUPITER, sign, seats[0]):
            yield Tie("jupiter_on_lord")

    def _of_saturn(self, sign: Sign) -> Iterator[Tie]:
        eighth = self._lords[self.house.step(7)]
        if self.rule.adverse and _in_trine(sign, self.setting.navamsas[eighth]):
            yield Tie("saturn_trine", graha=eighth)
        if self._touches(SATURN, sign, self.house):
            yield Tie("saturn_on_house")
        if self._touches(SATURN, sign, self.setting.signs[self.lord]):
            yield Tie("saturn_on_lord")

    def _touches(self, graha: Graha, passing: Sign, natal: Sign) -> bool:
        return passing is natal or natal in self._aspected[graha][passing]


def _in_trine(one: Sign, other: Sign) -> bool:
    return (one - other) % 4 == 0
