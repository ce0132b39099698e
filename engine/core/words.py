"""Numbers, angles and dates as an astrologer writes them."""

import datetime as dt
from collections.abc import Iterable
from fractions import Fraction

from horalens.engine.core.numbers import round_half_up
from horalens.engine.core.zodiac import MOON, SUN, Graha, sign_of

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number}{suffix or 'th'}"


def joined(items: Iterable[object], conjunction: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    *leading, last = [str(item) for item in items] or [""]
    return f"{', '.join(leading)} {conjunction} {last}" if leading else last


def counted(count: int, noun: str) -> str:
    """ "1 day", "3 days"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def the(graha: Graha) -> str:
    """A graha's name inside a sentence: "the Moon", but "Mars"."""
    return f"the {graha}" if graha in (SUN, MOON) else str(graha)


def capital(text: str) -> str:
    """Raise the first letter and leave the rest alone."""
    return text[:1].upper() + text[1:]


def arc(degrees: float) -> str:
    """Degrees and minutes, to the nearest minute but never rounded up into the next sign."""
    minutes = min(round(degrees * 60), (int(degrees // 30) + 1) * 1800 - 1)
    return f"{minutes // 60}°{minutes % 60:02d}′"


def position(longitude: float) -> str:
    """ "Cancer 29°52′"."""
    return f"{sign_of(longitude)} {arc(longitude % 30)}"


def percent(share: Fraction | float) -> str:
    return f"{round_half_up(share * 100)}%"


def number(value: Fraction | float) -> str:
    """At most three decimals, and none that are not needed."""
    return f"{round(float(value), 3) + 0:.10g}"


def long_date(date: dt.date) -> str:
    """ "29 June 2028", whatever the machine's locale."""
    return f"{date.day} {MONTHS[date.month - 1]} {date.year}"


def utc_offset(seconds: int) -> str:
    """ "+05:30", with seconds only when there are some."""
    minutes, rest = divmod(abs(seconds), 60)
    text = f"{'-' if seconds < 0 else '+'}{minutes // 60:02d}:{minutes % 60:02d}"
    return f"{text}:{rest:02d}" if rest else text


def clock_time(time: dt.time) -> str:
    """ "10:30", with seconds only when there are some."""
    return time.isoformat("seconds" if time.second else "minutes")


def coordinates(latitude: float, longitude: float) -> str:
    """ "19.076 N, 72.8777 E"."""
    north, east = "S" if latitude < 0 else "N", "W" if longitude < 0 else "E"
    return f"{round(abs(latitude), 4):.7g} {north}, {round(abs(longitude), 4):.7g} {east}"


def option_name(value: object) -> str:
    """An option or a key as it is shown: "True Chitra" for true_chitra."""
    return str(value).upper() if value in ("kp", "bphs") else str(value).replace("_", " ").title()
