"""A year of a life, from one solar return to the next, and the chart that opens it."""

import datetime as dt
from dataclasses import dataclass, replace
from functools import cached_property

from horalens.engine.birth.clocks.zones import offset_seconds, summer_seconds, wall_clock
from horalens.engine.core.birth import LAST_YEAR, Birth
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.julian import moment_of
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import SUN, Graha, Sign, house_from, signed_arc
from horalens.engine.rules.schema.profile import DASHA_YEAR_DAYS
from horalens.engine.rules.schema.tajika import TajikaRules
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.day import vedic_day

LAST_TAJIKA_YEAR = LAST_YEAR - 1
_DAY = dt.timedelta(days=1)


@dataclass(frozen=True, eq=False)
class AnnualChart:
    """The sky at the return, with what it takes from the birth."""

    chart: Chart
    lagna: Sign
    birth_lagna: Sign
    muntha: Sign

    @property
    def rules(self) -> TajikaRules:
        return self.chart.rulebook.tajika

    @property
    def by_day(self) -> bool | Withheld:
        day = vedic_day(self.chart)
        return day if isinstance(day, Withheld) else day.is_daytime

    def house_of(self, what: Graha | Sign) -> int:
        return house_from(self.lagna, self.chart.signs[what] if isinstance(what, Graha) else what)


@dataclass(frozen=True, eq=False)
class TajikaYear:
    """It is cast for the birthplace, unless it has a `where`, and its dates are on that clock.

    With no birth time its ends are those of a birth at noon, and may be a day out.
    """

    natal: Chart
    completed_years: int
    where: Birth | None = None

    @property
    def year(self) -> int:
        """Of the birthday. A birth on 31 December can return in January of the next."""
        return self.natal.birth.date.year + self.completed_years

    @property
    def place(self) -> Birth:
        return self.where or self.natal.birth

    @cached_property
    def start_jd(self) -> float:
        return _return_jd(self.natal, self.completed_years)

    @cached_property
    def end_jd(self) -> float:
        return _return_jd(self.natal, self.completed_years + 1)

    @property
    def first(self) -> dt.date:
        return max(self.moment(self.start_jd).date(), self.natal.birth.date)

    @property
    def last(self) -> dt.date:
        return min(self.moment(self.end_jd).date() - _DAY, dt.date(LAST_YEAR, 12, 31))

    def moment(self, jd: float) -> dt.datetime:
        return moment_of(jd, wall_clock(self.place))

    @cached_property
    def annual(self) -> AnnualChart | Withheld:
        """The return moves with the birth time, second for second, so it is as uncertain."""
        natal, moment = self.natal, self.moment(self.start_jd)
        if natal.lagna is None:
            return NO_BIRTH_TIME
        opening = replace(
            self.place,
            date=moment.date(),
            time=moment.time(),
            utc_offset_seconds=offset_seconds(moment),
            summer_seconds=summer_seconds(moment),
            uncertainty_minutes=natal.birth.uncertainty_minutes,
            notices=(),
        )
        chart = Chart(opening, natal.rulebook)
        assert chart.lagna is not None
        return AnnualChart(chart, chart.lagna, natal.lagna, natal.lagna.step(self.completed_years))

    def of(self, natal: Chart) -> "TajikaYear":
        """The same year, had the birth been at another time. It is kept with that chart."""
        key = (TajikaYear, self.completed_years, self.where)
        year: TajikaYear = natal.facts.setdefault(key, replace(self, natal=natal))
        return year


def tajika_year(natal: Chart, year: int, where: Birth | None = None) -> TajikaYear:
    """The one that begins about the birthday of a calendar year."""
    born = natal.birth.date.year
    if born > LAST_TAJIKA_YEAR:
        fault = msg(
            "That year would run past {last}, the last that Horalens covers.", last=LAST_YEAR
        )
        raise InputError("DATE_OUT_OF_RANGE", fault)
    if type(year) is not int or not born <= year <= LAST_TAJIKA_YEAR:
        fault = msg(
            "There is no annual chart for {year}. Give a year from that of the birth, {born}, "
            "up to {last}.",
            year=year if type(year) is int and abs(year) < 10**9 else quoted(year),
            born=born,
            last=LAST_TAJIKA_YEAR,
        )
        raise InputError("DATE_OUT_OF_RANGE", fault)
    return TajikaYear(natal, year - born, where).of(natal)


def year_holding(natal: Chart, date: dt.date) -> int:
    """The calendar year whose Tajika year holds a date; the first, for one before the birth."""
    completed = max(date.year - natal.birth.date.year + 1, 0)
    while completed and TajikaYear(natal, completed).first > date:
        completed -= 1
    return natal.birth.date.year + completed


def _return_jd(natal: Chart, years: int) -> float:
    sky, rulebook = natal.positions, natal.rulebook
    jd = sky.jd + years * DASHA_YEAR_DAYS["sidereal"]
    if rulebook.tajika.solar_return.instant == "actual":
        # The Sun has its natal speed again there, so two steps leave well under a second.
        for _ in range(2):
            behind = signed_arc(sky.longitudes[SUN] - longitude_at(jd, SUN, rulebook.profile))
            jd += behind / sky.daily_motions[SUN]
    return jd
