"""The five office-bearers, and the lord of the year who is chosen from them."""

from typing import NamedTuple

from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import MOON, SUN, Graha
from horalens.engine.vedic.tajika.strength import five_fold
from horalens.engine.vedic.tajika.year import AnnualChart

OFFICES = {
    "muntha_lord": msg("Lord of the muntha"),
    "birth_lagna_lord": msg("Lord of the birth lagna"),
    "year_lagna_lord": msg("Lord of the annual lagna"),
    "tri_rashi_lord": msg("Tri-rashi lord"),
    "day_or_night_lord": msg("Lord of the day or night"),
}
_CHOSEN_AS = {
    "only_aspecting": msg("the only office-bearer that aspects the lagna"),
    "strongest_aspecting": msg("the strongest of the office-bearers that aspect the lagna"),
    "strongest_friendly": msg("the strongest office-bearer with a friendly aspect on the lagna"),
    "muntha_lord": msg("the muntha's lord, since no office-bearer aspects the lagna"),
    "strongest": msg("the strongest office-bearer, since none aspects the lagna"),
}


class YearLord(NamedTuple):
    """`rule` is the id of the clause that chose it."""

    graha: Graha
    rule: str
    moon_passed_over: bool

    @property
    def chosen_as(self) -> Message:
        """It completes "Mars is lord of the year, as ..."."""
        if self.moon_passed_over:
            return msg("{rule}, the Moon being passed over", rule=_CHOSEN_AS[self.rule])
        return _CHOSEN_AS[self.rule]


def office_bearers(annual: AnnualChart) -> dict[str, Graha | Withheld]:
    """By the names of `OFFICES`. The last two need a sunrise."""
    chart, by_day = annual.chart, annual.by_day
    signs = (annual.muntha, annual.birth_lagna, annual.lagna)
    lords: list[Graha | Withheld] = [*map(chart.lord, signs)]
    if isinstance(by_day, Withheld):
        lords += [by_day, by_day]
    else:
        tri_rashi = annual.rules.office_bearers.tri_rashi[annual.lagna]
        lords.append(tri_rashi.day if by_day else tri_rashi.night)
        lords.append(chart.lord(chart.signs[SUN if by_day else MOON]))
    return dict(zip(OFFICES, lords, strict=True))


def aspect_on_lagna(annual: AnnualChart, graha: Graha) -> str:
    """ "friendly", "hostile", or "neutral" for none."""
    return annual.rules.aspects.regard(annual.house_of(graha))


def year_lord(annual: AnnualChart) -> YearLord | Withheld:
    """Of two that are equally strong, the one with the earlier office is taken."""
    if isinstance(by_day := annual.by_day, Withheld):
        return by_day
    rule, strengths = annual.rules.year_lord, five_fold(annual.chart)
    held = dict.fromkeys(g for g in office_bearers(annual).values() if isinstance(g, Graha))
    ranked = sorted(held, key=lambda graha: -strengths[graha].total)
    graha, clause = _choice(annual, ranked)
    if graha is MOON and rule.pass_over_moon and len(ranked) > 1:
        graha, clause = _choice(annual, [each for each in ranked if each is not MOON])
        return YearLord(graha, clause, moon_passed_over=True)
    return YearLord(graha, clause, moon_passed_over=False)


def _choice(annual: AnnualChart, ranked: list[Graha]) -> tuple[Graha, str]:
    rule, muntha_lord = annual.rules.year_lord, annual.chart.lord(annual.muntha)
    aspecting = [graha for graha in ranked if aspect_on_lagna(annual, graha) != "neutral"]
    friendly = [graha for graha in aspecting if aspect_on_lagna(annual, graha) == "friendly"]
    if len(aspecting) == 1:
        return aspecting[0], "only_aspecting"
    if friendly and rule.friendly_first:
        return friendly[0], "strongest_friendly"
    if aspecting:
        return aspecting[0], "strongest_aspecting"
    if rule.when_none_aspects == "muntha_lord" and muntha_lord in ranked:
        return muntha_lord, "muntha_lord"
    return ranked[0], "strongest"
