"""Clock times as people write them."""

import datetime as dt
import re

from horalens.engine.birth.typed import tidy
from horalens.engine.core.errors import InputError, quoted

_UNKNOWN = frozenset(
    ("", "unknown", "not known", "unk", "n/a", "na", "none", "?", "??", "??:??", "-", "--",
     "--:--", "अज्ञात", "未知", "不详")
)  # fmt: skip
_AM = (
    r"a\.? ?m\.?|a|(?:in the )?(?:early )?morning|subah|subha|savere|सुबह|सवेरे|तड़के"
    r"|प्रातः?(?:काल)?|पूर्वाह्न|上午|早上|凌晨"
)
_PM = r"p\.? ?m\.?|p|(?:in the )?(?:afternoon|evening)|shaa?m|शाम|सायं(?:काल)?|अपराह्न|下午"
_NOON = r"noon|midday|dopa?har|दोपहर|中午"
_NIGHT = r"(?:at |in the |late )?night|raa?t(?:ri)?|रात्रि|रात|晚上"
_HALF = re.compile(
    rf"(?<![a-z])(?:(?P<am>{_AM})|(?P<pm>{_PM})|(?P<noon>{_NOON})|(?P<midnight>midnight)"
    rf"|(?P<night>{_NIGHT}))(?: (?:ko|ke|को|के))?(?![a-z])"
)
_UNIT = re.compile(r"(?:hrs?\.?|hours|o'clock|baje|बजे|[hms分秒点點时時])$")
_ROUGH = re.compile(r"around|about|approx|lagbhag|लगभग|करीब|~|±")
_GAP = r"(?: ?[:.hm点點时時分] ?| )"
_CLOCK = re.compile(rf"(\d{{1,2}})(?:{_GAP}(\d\d)(?:{_GAP}(\d\d)(?:[.,]\d+)?)?)?")
_COMPACT = re.compile(r"(\d{1,2})(\d\d)(\d\d)?")
_WITH_ZONE = re.compile(
    r"(.*\d[:.]\d\d.*?) ?\(?(?<![a-z])"
    r"((?:utc|gmt)? ?[+-]\d\d?(?::?\d\d){0,2}|z|utc|[a-z]{2,3}t)\)?"
)


def split_zone(text: str) -> tuple[str, str]:
    """The time and the zone in "10:30+05:30" or "10:30 am IST"; the zone may be empty."""
    match = _WITH_ZONE.fullmatch(tidy(text))
    # "09:30-10:00" may be a span of time, so a bare minus counts only after seconds.
    if not match or (match[2].startswith("-") and match[1].count(":") < 2):
        return text, ""
    return match[1], match[2]


def parse_time_on(date: dt.date, text: str | dt.time | None) -> tuple[dt.date, dt.time | None]:
    """The date and clock time meant: 24:00 starts the next day, and a blank time is None."""
    time, ends_day = _read(text)
    return date + dt.timedelta(days=ends_day), time


def says_night(text: str | dt.time | None) -> bool:
    """Whether a time is written with "night" or "midnight", which span two dates."""
    word = _HALF.search(tidy(text))
    return word is not None and word.lastgroup in ("night", "midnight")


def _read(given: str | dt.time | None) -> tuple[dt.time | None, bool]:
    """The time, and whether it was written as 24:00."""
    if isinstance(given, dt.time):
        if given.tzinfo is not None:
            raise _invalid(given, "carries an offset: give that as the time zone")
        return dt.time(given.hour, given.minute, given.second), False
    text = tidy(given)
    if text in _UNKNOWN:
        return None, False
    word = _HALF.search(text)
    half = word.lastgroup if word else None
    digits = _UNIT.sub("", _HALF.sub("", text, count=1).strip()).strip()
    if not digits and half in ("noon", "midnight"):
        digits = "12"
    clock = _CLOCK.fullmatch(digits) or _COMPACT.fullmatch(digits)
    if not clock and _ROUGH.search(text):
        raise _invalid(given, "cannot be read. Give the time alone, and its uncertainty in minutes")
    if not clock:
        raise _invalid(given, "cannot be read. Write it as 22:30, 10:30 pm or 10:30:15")
    hour, minute, second = (int(part or 0) for part in clock.groups())
    if minute > 59 or second > 59:
        raise _invalid(given, "does not exist: minutes and seconds run from 00 to 59")
    if half:
        hour = _hour_in(half, hour, given)
    elif clock[2] is None and 1 <= hour <= 12:
        raise _invalid(given, f"needs minutes or am or pm: write {hour:02d}:00 or {hour} pm")
    if hour > 23 and (hour, minute, second) != (24, 0, 0):
        raise _invalid(given, "does not exist: hours run from 0 to 23")
    return dt.time(hour % 24, minute, second), hour == 24


def _hour_in(half: str, hour: int, given: object) -> int:
    """The hour of the 24-hour clock that goes with "am", "pm", "noon", "night" or "midnight"."""
    if half == "night" and hour <= 12:
        half = "pm" if 6 <= hour < 12 else "am"
    if half == "noon" and 1 <= hour <= 16 and not 4 < hour < 11:
        return hour if hour >= 11 else hour + 12
    if (half == "am" and hour <= 12) or (half == "midnight" and hour in (0, 12)):
        return hour % 12
    if half == "pm" and 1 <= hour <= 12:
        return hour % 12 + 12
    if half in ("pm", "night") and hour > 12:
        return hour
    raise _invalid(given, f"contradicts itself: hour {hour} does not go with '{half}'")


def _invalid(given: object, fault: str) -> InputError:
    return InputError("INVALID_TIME", f"The time {quoted(given)} {fault}.")
