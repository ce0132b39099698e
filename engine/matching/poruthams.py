"""The ten poruthams: each passes or fails, counted from the bride's Moon to the groom's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import get_args

from horalens.engine.core.messages import msg
from horalens.engine.core.zodiac import Graha, house_from
from horalens.engine.matching.doshas import Dosha
from horalens.engine.matching.moon import ALL_PADAS, MoonFacts
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.grahas import Gana
from horalens.engine.rules.schema.poruthams import Porutham, PoruthamRules
from horalens.engine.vedic.dignity import graha_tables

NAMES: tuple[Porutham, ...] = get_args(Porutham)
FLAGGED: tuple[Porutham, ...] = ("rajju", "vedha")
"""A failure of these is a dosha, which tradition weighs apart from the count."""
LIFTED = msg("One sign lord, friendly lords or opposite signs make it good.")


@dataclass(frozen=True)
class Poruthams:
    """Pairs of facts are the bride's and then the groom's."""

    groom: MoonFacts
    bride: MoonFacts
    rulebook: Rulebook

    @property
    def rules(self) -> PoruthamRules:
        return self.rulebook.poruthams

    @property
    def star_count(self) -> int:
        return (self.groom.nakshatra - self.bride.nakshatra) % 27 + 1

    @property
    def star_count_back(self) -> int:
        return (self.bride.nakshatra - self.groom.nakshatra) % 27 + 1

    @property
    def sign_count(self) -> int:
        return house_from(self.bride.sign, self.groom.sign)

    @property
    def ganas(self) -> tuple[Gana, Gana]:
        stars = self.rulebook.grahas.nakshatras.stars
        return stars[self.bride.nakshatra].gana, stars[self.groom.nakshatra].gana

    @property
    def animals(self) -> tuple[str, str]:
        table = self.rules.yoni.nakshatras
        return table[self.bride.nakshatra], table[self.groom.nakshatra]

    @property
    def rajjus(self) -> tuple[str, str]:
        table = self.rulebook.matching.rajju.nakshatras
        return table[self.bride.nakshatra], table[self.groom.nakshatra]

    @property
    def lords(self) -> tuple[Graha, Graha]:
        lords = graha_tables(self.rulebook).lords
        return lords[self.bride.sign], lords[self.groom.sign]

    @cached_property
    def lifted(self) -> tuple[Porutham, ...]:
        """Those that fail their own test, and that the rulebook's exceptions make good."""
        lifts = self.rules.exceptions.lifts
        if lifts and (self.sign_count == 7 or _rashyadhipati(self)):
            return tuple(name for name in lifts if not _TESTS[name](self))
        return ()

    @cached_property
    def agree(self) -> Mapping[Porutham, bool]:
        return {name: _TESTS[name](self) or name in self.lifted for name in NAMES}

    @cached_property
    def total(self) -> int:
        return sum(self.agree.values())

    def dosha(self, name: Porutham) -> Dosha:
        if name in self.lifted:
            rule = self.rules.exceptions
            return Dosha(True, True, rule.id, LIFTED, rule.source)
        return Dosha(present=not self.agree[name])


def poruthams(groom: MoonFacts, bride: MoonFacts, rulebook: Rulebook) -> Poruthams:
    return _of_padas(groom.number, bride.number, rulebook)


@lru_cache(maxsize=4096)
def _of_padas(groom: int, bride: int, rulebook: Rulebook) -> Poruthams:
    return Poruthams(ALL_PADAS[groom], ALL_PADAS[bride], rulebook)


def _dina(pair: Poruthams) -> bool:
    rule, count = pair.rules.dina, pair.star_count
    if pair.groom.pada in rule.failing_padas.get(count, ()):
        return False
    return (
        count in rule.counts
        or (pair.sign_count == 1 and count in rule.counts_in_one_sign)
        or (count == 1 and pair.bride.nakshatra in rule.shared_stars)
    )


def _gana(pair: Poruthams) -> bool:
    rule, (hers, his) = pair.rules.gana, pair.ganas
    beyond = rule.forgiven_beyond
    return hers in rule.brides[his] or (beyond is not None and pair.star_count_back > beyond)


def _rashi(pair: Poruthams) -> bool:
    rule, count = pair.rules.rashi, pair.sign_count
    return count in rule.counts or (pair.bride.sign.is_odd and count in rule.counts_from_odd_sign)


def _rashyadhipati(pair: Poruthams) -> bool:
    rule, (hers, his) = pair.rules.rashyadhipati, pair.lords
    if hers is his:
        return True
    if rule.friendship == "listed":
        return _is_listed((hers, his), rule.friends)
    regard = graha_tables(pair.rulebook).natural_friendship
    return regard[hers][his] + regard[his][hers] > 0


def _vashya(pair: Poruthams) -> bool:
    rule, hers, his = pair.rules.vashya, pair.bride.sign, pair.groom.sign
    return his in rule.signs[hers] or (rule.either_way and hers in rule.signs[his])


def _rajju(pair: Poruthams) -> bool:
    rule, (hers, his) = pair.rules.rajju, pair.rajjus
    stars = {pair.bride.nakshatra, pair.groom.nakshatra}
    on_both_limbs = not (stars.isdisjoint(rule.rising) or stars.isdisjoint(rule.falling))
    return hers != his or (rule.opposite_limbs_pass and on_both_limbs)


def _vedha(pair: Poruthams) -> bool:
    return not _is_listed((pair.bride.nakshatra, pair.groom.nakshatra), pair.rules.vedha.pairs)


def _is_listed(two: tuple[object, object], pairs: tuple[object, ...]) -> bool:
    return two in pairs or two[::-1] in pairs


_TESTS: dict[Porutham, Callable[[Poruthams], bool]] = {
    "dina": _dina,
    "gana": _gana,
    "mahendra": lambda pair: pair.star_count in pair.rules.mahendra.counts,
    "stree_deergha": lambda pair: pair.star_count > pair.rules.stree_deergha.above,
    "yoni": lambda pair: not _is_listed(pair.animals, pair.rules.yoni.enemies),
    "rashi": _rashi,
    "rashyadhipati": _rashyadhipati,
    "vashya": _vashya,
    "rajju": _rajju,
    "vedha": _vedha,
}
