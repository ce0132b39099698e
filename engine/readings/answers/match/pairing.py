"""The matches that what is known of a partner allows."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from horalens.engine.ask.query.query import Partner
from horalens.engine.core.birth import Sex
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.matching.ledger import Ledger
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.matching.moon import ALL_PADAS, MoonFacts
from horalens.engine.readings.match import MatchReading, match
from horalens.engine.vedic.chart import Chart

_Value = TypeVar("_Value", bound=Hashable)


@dataclass(frozen=True)
class Pairing:
    """One reading for a birth or a pada, and one for each pada of a bare star or sign.

    The groom is subject "a". Where the sexes do not settle that, the asker is, and it is `assumed`.
    """

    readings: tuple[MatchReading, ...]
    own: str
    assumed: bool

    @property
    def other(self) -> str:
        return "b" if self.own == "a" else "a"

    @property
    def first(self) -> MatchReading:
        return self.readings[0]

    @property
    def partners(self) -> list[ChartOrMoon]:
        return [reading.subjects[self.other] for reading in self.readings]

    @property
    def ledgers(self) -> list[Ledger]:
        return [ledger for reading in self.readings for ledger in reading.ledgers]

    def possible(self, read: Callable[[Ledger], _Value]) -> list[_Value]:
        return list(dict.fromkeys(map(read, self.ledgers)))

    def points(self, row: int) -> list[Fraction]:
        return self.possible(lambda ledger: ledger.kootas[row].points)


def pairing_of(chart: Chart, partner: Partner) -> Pairing:
    own: Sex | None = chart.birth.sex
    theirs = partner.sex or (partner.birth.sex if partner.birth else None)
    is_bride = own != theirs and (own == "female" or theirs == "male")
    subjects = [Chart(partner.birth, chart.rulebook)] if partner.birth else _moons(partner)
    pairs = ((each, chart) if is_bride else (chart, each) for each in subjects)
    readings = tuple(match(a, b, chart.rulebook) for a, b in pairs)
    return Pairing(readings, "b" if is_bride else "a", assumed=own == theirs)


def _moons(partner: Partner) -> list[MoonFacts]:
    in_star = [
        moon
        for moon in ALL_PADAS
        if partner.star is None
        or (moon.nakshatra is partner.star and partner.pada in (None, moon.pada))
    ]
    if not in_star:
        raise InputError("INVALID_MOON_FACT", msg("The pada must be 1, 2, 3 or 4."))
    if moons := [moon for moon in in_star if partner.sign in (None, moon.sign)]:
        return moons
    fault = msg(
        "{star} does not lie in {sign}. Check the other person's star and Moon sign, and ask "
        "again.",
        star=in_star[0] if partner.pada else partner.star,
        sign=partner.sign,
    )
    raise InputError("INCONSISTENT_MOON_FACTS", fault)
