"""The rashi chart (D1), from which every other Vedic fact is derived on demand."""

import datetime as dt
import hashlib
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from horalens.engine.core.birth import Birth
from horalens.engine.core.julian import julian_day
from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import GRAHAS, RAHU, SIGNS, Graha, Sign, house_from, separation
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sky.positions import Positions, positions_at
from horalens.engine.vedic.dignity import Dignity, graha_tables

_Fact = TypeVar("_Fact")


class Chart:
    """One birth's sky, read under one rulebook. Houses are whole signs.

    With no birth time the sky is that of local noon and `lagna` is None. `positions` lets
    two rulebooks with one profile share a sky.
    """

    __slots__ = (
        "birth",
        "facts",
        "lagna",
        "longitudes",
        "positions",
        "rulebook",
        "signs",
        "tables",
    )

    def __init__(self, birth: Birth, rulebook: Rulebook, positions: Positions | None = None):
        self.birth = birth
        self.rulebook = rulebook
        self.positions = positions or positions_at(
            julian_day(birth.moment), birth.latitude, birth.longitude, rulebook.profile
        )
        self.longitudes = self.positions.longitudes
        self.signs = tuple([SIGNS[int(longitude // 30) % 12] for longitude in self.longitudes])
        self.lagna = SIGNS[int(self.positions.ascendant // 30) % 12] if birth.has_time else None
        self.tables = graha_tables(rulebook)
        self.facts: dict[object, Any] = {}

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.birth, self.rulebook)

    def lord(self, sign: int) -> Graha:
        return self.tables.lords[sign]

    def house_of(self, sign: Sign) -> int | Withheld:
        return NO_BIRTH_TIME if self.lagna is None else house_from(self.lagna, sign)

    def jd_on(self, date: dt.date) -> float:
        """The instant that an as-of date is read at: its noon, or the birth if that is later."""
        return max(julian_day(self.birth.noon_on(date)), self.positions.jd)

    def dignity(self, graha: Graha) -> Dignity | None:
        """None for a node, unless the rulebook gives the nodes dignities."""
        return self.tables.dignity(
            graha, self.signs[graha], self.longitudes[graha] % 30, self.signs
        )

    def is_retrograde(self, graha: Graha) -> bool:
        """The nodes go backward by nature, and are not counted."""
        return graha < RAHU and self.positions.daily_motions[graha] < 0

    def is_combust(self, graha: Graha) -> bool:
        orb = self.tables.combustion_orbs[graha][self.positions.daily_motions[graha] < 0]
        return separation(self.longitudes[graha], self.longitudes[0]) < orb

    def occupants(self, sign: Sign) -> tuple[Graha, ...]:
        return tuple([graha for graha in GRAHAS if self.signs[graha] is sign])

    def aspecting(self, sign: Sign) -> list[Graha]:
        """The grahas that cast a full aspect on a sign."""
        seen, signs = self.tables.aspected_signs, self.signs
        return [graha for graha in GRAHAS if sign in seen[graha][signs[graha]]]


def fingerprint(birth: Birth, rulebook: Rulebook) -> str:
    """A key for one sky: the same for births that differ only in labels, and per profile."""
    normalised = (
        birth.moment.isoformat(),
        birth.has_time,
        round(birth.latitude, 6) + 0.0,
        round(birth.longitude, 6) + 0.0,
        birth.summer_seconds,
        birth.sex,
        rulebook.resolved["profile"].digest,
    )
    return hashlib.sha256(repr(normalised).encode()).hexdigest()[:32]


def chart_fact(derive: Callable[[Chart], _Fact]) -> Callable[[Chart], _Fact]:
    """Compute a fact of a chart when first asked for, and keep it with that chart."""

    @wraps(derive)
    def remembered(chart: Chart) -> _Fact:
        facts = chart.facts
        if derive not in facts:
            facts[derive] = derive(chart)
        fact: _Fact = facts[derive]
        return fact

    return remembered
