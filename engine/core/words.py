"""Numbers, angles and dates as an astrologer writes them."""

import datetime as dt
from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, Recased, Series, about, term, written
from horalens.engine.core.numbers import round_half_up
from horalens.engine.core.zodiac import MOON, SUN, Graha, sign_of

MONTHS = (
    term("month", "January"), term("month", "February"), term("month", "March"),
    term("month", "April"), term("month", "May"), term("month", "June"),
    term("month", "July"), term("month", "August"), term("month", "September"),
    term("month", "October"), term("month", "November"), term("month", "December"),
)  # fmt: skip
SHORT_MONTHS = (
    term("short month", "Jan"), term("short month", "Feb"), term("short month", "Mar"),
    term("short month", "Apr"), term("short month", "May"), term("short month", "Jun"),
    term("short month", "Jul"), term("short month", "Aug"), term("short month", "Sep"),
    term("short month", "Oct"), term("short month", "Nov"), term("short month", "Dec"),
)  # fmt: skip
WEEKDAYS = (
    term("weekday", "Monday"), term("weekday", "Tuesday"), term("weekday", "Wednesday"),
    term("weekday", "Thursday"), term("weekday", "Friday"), term("weekday", "Saturday"),
    term("weekday", "Sunday"),
)  # fmt: skip
# The houses have ordinals of their own in the languages of astrology.
_ORDINALS = (
    term("ordinal", "1st"), term("ordinal", "2nd"), term("ordinal", "3rd"),
    term("ordinal", "4th"), term("ordinal", "5th"), term("ordinal", "6th"),
    term("ordinal", "7th"), term("ordinal", "8th"), term("ordinal", "9th"),
    term("ordinal", "10th"), term("ordinal", "11th"), term("ordinal", "12th"),
)  # fmt: skip
_WITH_ARTICLE = {
    SUN: about(term("graha", "the Sun"), SUN),
    MOON: about(term("graha", "the Moon"), MOON),
}


def ordinal(number: int) -> Message:
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    match 0 if number % 100 in (11, 12, 13) else number % 10:
        case 1:
            return term("ordinal", "{number}st", number=number)
        case 2:
            return term("ordinal", "{number}nd", number=number)
        case 3:
            return term("ordinal", "{number}rd", number=number)
    return term("ordinal", "{number}th", number=number)


def series(parts: Iterable[object], separator: str = ", ") -> Message:
    """Whole messages or values between marks such as ", " or " · ". Empty ones are left out."""
    return Series.of(parts, separator)


def sentences(*parts: object) -> Message:
    """Whole sentences, one after another. Empty ones and None are left out."""
    return Series.of(parts, " ")


def joined(items: Iterable[object], conjunction: str = "and") -> Message:
    """ "a", "a and b", "a, b and c". The other conjunction is "or"."""
    *leading, last = list(items) or [""]
    if not leading:
        return series([last])
    if conjunction == "or":
        return term("list", "{others} or {last}", others=series(leading), last=last)
    return term("list", "{others} and {last}", others=series(leading), last=last)


def the(graha: Graha) -> Message:
    """A graha's name inside a sentence: "the Moon", but "Mars"."""
    return _WITH_ARTICLE.get(graha) or graha.label


@cache
def in_transit(graha: Graha) -> Message:
    """As `the`, for a graha that is spoken of as it passes, and not as it stood at birth."""
    return about(the(graha), Body(graha, transiting=True))


def capital(text: object) -> Message:
    """Raise the first letter and leave the rest alone."""
    return Recased.of(text, raised=True)


def lowered(text: object) -> Message:
    return Recased.of(text, raised=False)


def arc(degrees: float) -> str:
    """Degrees and minutes, to the nearest minute but never rounded up into the next sign."""
    minutes = min(round(degrees * 60), (int(degrees // 30) + 1) * 1800 - 1)
    return f"{minutes // 60}°{minutes % 60:02d}′"


def position(longitude: float) -> Message:
    """ "Cancer 29°52′"."""
    return series((sign_of(longitude), arc(longitude % 30)), " ")


def percent(share: Fraction | float) -> str:
    return f"{round_half_up(share * 100)}%"


def number(value: Fraction | float) -> str:
    """At most three decimals, and none that are not needed."""
    return f"{round(float(value), 3) + 0:.10g}"


def long_date(date: dt.date) -> Message:
    """ "29 June 2028", whatever the machine's locale."""
    month = MONTHS[date.month - 1]
    return term("date", "{day} {month} {year}", day=date.day, month=month, year=date.year)


def month_and_year(date: dt.date) -> Message:
    return term("date", "{month} {year}", month=MONTHS[date.month - 1], year=date.year)


def date_range(first: dt.date, last: dt.date) -> Message:
    """ "6 June – 21 July 2028": what the two dates share is written once."""
    if first.year != last.year:
        return series((long_date(first), long_date(last)), " – ")
    if first.month != last.month:
        start = term("date", "{day} {month}", day=first.day, month=MONTHS[first.month - 1])
        return series((start, long_date(last)), " – ")
    return series((first.day if first.day != last.day else None, long_date(last)), "–")


def utc_offset(seconds: int) -> str:
    """ "+05:30", with seconds only when there are some."""
    minutes, rest = divmod(abs(seconds), 60)
    text = f"{'-' if seconds < 0 else '+'}{minutes // 60:02d}:{minutes % 60:02d}"
    return f"{text}:{rest:02d}" if rest else text


def clock_time(time: dt.time) -> str:
    """ "10:30", with seconds only when there are some."""
    return time.isoformat("seconds" if time.second else "minutes")


def coordinates(latitude: float, longitude: float) -> Message:
    """ "19.076 N, 72.8777 E"."""
    north = term("compass", "S") if latitude < 0 else term("compass", "N")
    east = term("compass", "W") if longitude < 0 else term("compass", "E")
    sides = ((latitude, north), (longitude, east))
    return series(series((f"{round(abs(angle), 4):.7g}", side), " ") for angle, side in sides)


def option_name(value: object) -> Message:
    """An option or a key as it is shown: "True Chitra" for true_chitra."""
    name = str(value).upper() if value in ("kp", "bphs") else str(value).replace("_", " ").title()
    return written(name, "option")
