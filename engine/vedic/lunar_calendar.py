"""Lunar months from true new Moons, and the years that turn with them."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from horalens.engine.core.julian import moment_of
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import MOON, SUN, sign_of
from horalens.engine.rules.schema.almanac import Masa, Tithi
from horalens.engine.rules.schema.panchanga import Calendar
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.sky.ingresses import crossing
from horalens.engine.sky.positions import longitude_at

TITHIS = 30
_MEAN_NEW_MOON_JD, _MEAN_MONTH_DAYS = 2451550.098, 29.530588861
# A true phase of the Moon is always within this of the mean one.
_STRAY_DAYS = 2
_SHAKA_BEHIND_AD, _VIKRAM_AHEAD_OF_SHAKA, _KALI_AHEAD_OF_SHAKA = 78, 135, 3179
_UNSETTLED = Withheld(msg("The purnimanta name of a kshaya month's dark half is unsettled."))


@dataclass(frozen=True, slots=True)
class LunarMonth:
    """From one new Moon to the next, named from the Sun's sign at the first.

    `number` counts new Moons from that of 6 January 2000. The Sun enters no sign in an adhika
    month and two in a kshaya one (Muhurta Chintamani 3.20), whose `name` is the first of its two.
    """

    number: int
    name: Masa
    start_jd: float
    end_jd: float
    sankrantis: int

    @property
    def adhika(self) -> bool:
        return self.sankrantis == 0

    @property
    def kshaya(self) -> bool:
        return self.sankrantis == 2

    @property
    def label(self) -> Message:
        if self.adhika:
            return msg("Adhika {month}", month=self.name)
        if self.kshaya:
            return msg("Kshaya {month}-{second}", month=self.name, second=self.name.following)
        return self.name.label


class Eras(NamedTuple):
    """Elapsed years."""

    vikram: int
    shaka: int
    kali: int


class LunarDate(NamedTuple):
    month: LunarMonth
    tithi: Tithi

    @property
    def paksha(self) -> Literal["shukla", "krishna"]:
        return "shukla" if self.tithi <= Tithi.PURNIMA else "krishna"

    @property
    def amanta(self) -> Masa:
        return self.month.name

    @property
    def purnimanta(self) -> Masa | Withheld:
        """The dark half takes the next month's name, but an adhika month keeps its own."""
        if self.paksha == "shukla" or self.month.adhika:
            return self.amanta
        return _UNSETTLED if self.month.kshaya else self.amanta.following


def eras_of(month: LunarMonth, rule: Calendar) -> Eras:
    """The years turn with amanta Chaitra in either system of months, and never by a tithi."""
    in_chaitra = month.start_jd - month.name * _MEAN_MONTH_DAYS
    shaka = moment_of(in_chaitra).year - _SHAKA_BEHIND_AD

    def is_before(opening: Masa) -> bool:
        waits = month.adhika and rule.year_opens_with == "regular"
        return month.name < opening or (month.name is opening and waits)

    vikram = shaka + _VIKRAM_AHEAD_OF_SHAKA - is_before(rule.vikram_year_from)
    shaka -= is_before(Masa.CHAITRA)
    return Eras(vikram, shaka, shaka + _KALI_AHEAD_OF_SHAKA)


def lunar_date(jd: float, profile: Profile) -> LunarDate:
    (month,) = lunar_months(jd, jd, profile)
    degrees = _elongation(jd, profile)
    # A new Moon is found up to a tenth of a second late, and until then the old month runs.
    if degrees < 180 and month.end_jd - jd < 1:
        return LunarDate(month, Tithi.AMAVASYA)
    return LunarDate(month, Tithi(int(degrees * TITHIS // 360)))


def lunar_months(start_jd: float, end_jd: float, profile: Profile) -> list[LunarMonth]:
    """The months that overlap a span."""
    first, last = (
        int((jd - _MEAN_NEW_MOON_JD) // _MEAN_MONTH_DAYS)
        for jd in (start_jd - _STRAY_DAYS, end_jd + _STRAY_DAYS)
    )
    months = (lunar_month(number, profile) for number in range(first, last + 1))
    return [month for month in months if month.start_jd <= end_jd and start_jd < month.end_jd]


@lru_cache(maxsize=512)
def lunar_month(number: int, profile: Profile) -> LunarMonth:
    start, end = (tithis_over(number, count, profile) for count in (0, TITHIS))
    opens, closes = (sign_of(longitude_at(jd, SUN, profile)) for jd in (start, end))
    return LunarMonth(number, Masa((opens + 1) % 12), start, end, (closes - opens) % 12)


def tithis_over(month: int, count: int, profile: Profile) -> float:
    """The instant at which so many tithis of a numbered month have passed."""
    mean = _MEAN_NEW_MOON_JD + (month + count / TITHIS) * _MEAN_MONTH_DAYS
    angle = partial(_elongation, profile=profile)
    return crossing(angle, count % TITHIS * 360 / TITHIS, mean - _STRAY_DAYS, mean + _STRAY_DAYS)


def _elongation(jd: float, profile: Profile) -> float:
    return (longitude_at(jd, MOON, profile) - longitude_at(jd, SUN, profile)) % 360
