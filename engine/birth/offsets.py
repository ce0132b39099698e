"""UTC offsets as people write them."""

import re

from horalens.engine.birth.typed import tidy
from horalens.engine.core.errors import InputError, quoted

# Alaska until 1867 and the Philippines until 1844 came close to 16 hours.
_WIDEST_HOURS = 16
_SIGNED = re.compile(r"(?:utc|gmt|ut)? ?([+-]?) ?(\d[\d:.,h]*)")
_SEXAGESIMAL = (
    re.compile(r"(\d\d?)[:h](\d\d)(?::(\d\d))?"),
    re.compile(r"(\d\d?)(\d\d)(\d\d)?"),
    # No clock has run 5.3 or 5.45 hours ahead: these are minutes.
    re.compile(r"(\d\d?)\.(30|45)()"),
)
_HOURS = re.compile(r"(\d\d?(?:\.\d+)?)h?")


def parse_offset(value: str | float) -> int | None:
    """Seconds east of Greenwich, from "+05:30", "UTC+5:30", "+0530" or 5.5 hours.

    None when the value is a name rather than a number.
    """
    text = tidy(value)
    if text in ("z", "ut", "utc", "gmt"):
        return 0
    signed = _SIGNED.fullmatch(text)
    if not signed:
        return None
    seconds = _seconds(signed[2].replace(",", "."))
    if seconds is None or seconds > _WIDEST_HOURS * 3600:
        raise InputError(
            "INVALID_OFFSET",
            f"{quoted(value)} is not a UTC offset. Write up to {_WIDEST_HOURS} hours, east "
            "positive, as in +05:30, -4 or 5.5.",
        )
    return -seconds if signed[1] == "-" else seconds


def _seconds(digits: str) -> int | None:
    if digits.endswith(".3"):
        digits += "0"  # JSON and spreadsheets drop the zero of 5.30.
    for pattern in _SEXAGESIMAL:
        if match := pattern.fullmatch(digits):
            hours, minutes, seconds = (int(part or 0) for part in match.groups())
            return hours * 3600 + minutes * 60 + seconds if max(minutes, seconds) < 60 else None
    match = _HOURS.fullmatch(digits)
    return round(float(match[1]) * 3600) if match else None
