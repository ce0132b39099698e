"""Ashtakavarga: the bindus, their two reductions and the pindas."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import SEVEN_GRAHAS, SIGNS, Sign
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.ashtakavarga import DONORS
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.dignity import graha_tables

Bindus = tuple[int, ...]


class Ashtakavarga(NamedTuple):
    """`bav` is indexed by graha. Every row runs from Aries, and `sav` is their sum."""

    bav: tuple[Bindus, ...]
    sav: Bindus

    def houses_with(self, count: int, lagna: Sign) -> list[int]:
        """The houses whose `sav` is so many bindus."""
        return [house for house in range(1, 13) if self.sav[lagna.step(house - 1)] == count]


class Reduction(NamedTuple):
    """One graha's row after each reduction, and the pindas of what is left."""

    after_trines: Bindus
    reduced: Bindus
    rashi_pinda: int
    graha_pinda: int
    shodhya_pinda: int


@chart_fact
def ashtakavarga(chart: Chart) -> Ashtakavarga | Withheld:
    """The lagna is a donor to every row, so all of it needs the birth time."""
    if chart.lagna is None:
        return NO_BIRTH_TIME
    return ashtakavarga_of(chart.lagna, chart.signs, chart.rulebook)


@chart_fact
def reductions(chart: Chart) -> tuple[Reduction, ...] | Withheld:
    """Indexed by graha."""
    bindus = ashtakavarga(chart)
    if isinstance(bindus, Withheld) or chart.lagna is None:
        return NO_BIRTH_TIME
    return tuple(reduction_of(row, chart.lagna, chart.signs, chart.rulebook) for row in bindus.bav)


def ashtakavarga_of(lagna: Sign, signs: Sequence[Sign], rulebook: Rulebook) -> Ashtakavarga:
    seats = (*signs[:7], lagna)
    packed = sum([gifts[seat] for gifts, seat in zip(_gifts(rulebook), seats, strict=True)])
    cells = tuple(packed.to_bytes(96, "little"))
    return Ashtakavarga(tuple([cells[row : row + 12] for row in range(0, 84, 12)]), cells[84:])


def reduction_of(row: Bindus, lagna: Sign, signs: Sequence[Sign], rulebook: Rulebook) -> Reduction:
    rules = rulebook.ashtakavarga
    occupied = {signs[graha] for graha in rules.same_lord_reduction.occupants}
    if rules.same_lord_reduction.lagna_occupies:
        occupied.add(lagna)
    after_trines = tuple(row[sign] - min(row[sign % 4 :: 4]) for sign in SIGNS)
    reduced = _same_lord_reduction(after_trines, occupied, graha_tables(rulebook).lords)
    by_sign = sum(reduced[sign] * factor for sign, factor in rules.pindas.signs.items())
    by_graha = sum(reduced[signs[graha]] * factor for graha, factor in rules.pindas.grahas.items())
    return Reduction(after_trines, reduced, by_sign, by_graha, by_sign + by_graha)


def _same_lord_reduction(row: Bindus, occupied: Collection[Sign], lords: Sequence[int]) -> Bindus:
    """Only an empty sign loses bindus, and only when its lord's other sign has some."""
    reduced = list(row)
    for sign in SIGNS:
        twin = next((s for s in SIGNS if lords[s] == lords[sign] and s is not sign), None)
        if twin is None or sign in occupied or not row[twin]:
            continue
        if row[sign] > row[twin]:
            reduced[sign] = row[twin]
        elif row[sign] == row[twin] or twin in occupied:
            reduced[sign] = 0
    return tuple(reduced)


@lru_cache(maxsize=16)
def _gifts(rulebook: Rulebook) -> list[list[int]]:
    """What each donor gives from each sign, as one integer with a byte for each cell.

    The cells are the seven rows and then their sum, so eight additions make the whole table.
    """
    rules = rulebook.ashtakavarga
    rows = {graha: dict(row) for graha, row in rules.parashara.bindus.items()}
    if rulebook.profile.ashtakavarga == "varahamihira":
        for graha, cells in rules.varahamihira.bindus.items():
            rows[graha].update(cells)
    return [
        [
            sum(
                (256 ** (12 * graha) + 256**84) << 8 * ((seat + house - 1) % 12)
                for graha in SEVEN_GRAHAS
                for house in rows[graha][donor]
            )
            for seat in range(12)
        ]
        for donor in DONORS
    ]
