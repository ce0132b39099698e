"""The place of an undertaking, and times on its clock."""

import datetime as dt

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.birth.intake import make_birth
from horalens.engine.core.birth import NOON, Birth
from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import WEEKDAYS, coordinates, long_date


class Venue:
    """The place that the question names, else the one that is set, else the birthplace."""

    def __init__(self, asked: Asked) -> None:
        named = asked.query.place
        chosen = make_birth(asked.on, NOON, place=named) if named else asked.where
        self.place: Birth = chosen or asked.chart.birth
        self.is_birthplace, self.clock = chosen is None, wall_clock(self.place)

    @property
    def name(self) -> str:
        return self.place.place or coordinates(self.place.latitude, self.place.longitude)

    @property
    def caveat(self) -> Message:
        if self.is_birthplace:
            return msg(
                "Times are for {place}, the birthplace; name the town if it will be elsewhere.",
                place=self.name,
            )
        return msg("Times are local to {place}.", place=self.name)

    def jd(self, date: dt.date, time: dt.time = NOON) -> float:
        return julian_day(dt.datetime.combine(date, time, self.clock))

    def date(self, jd: float) -> dt.date:
        return moment_of(jd, self.clock).date()

    def time(self, jd: float) -> str:
        return f"{moment_of(jd, self.clock) + dt.timedelta(seconds=30):%H:%M}"

    def hours(self, start_jd: float, end_jd: float) -> Message:
        return term("hours", "{start} to {end}", start=self.time(start_jd), end=self.time(end_jd))


def with_weekday(date: dt.date) -> Message:
    return term("date", "{weekday} {date}", weekday=WEEKDAYS[date.weekday()], date=long_date(date))
