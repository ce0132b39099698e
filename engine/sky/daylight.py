"""Sunrise, sunset and the Sun's own time."""

import swisseph as swe

from horalens.engine.rules.schema.profile import Sunrise
from horalens.engine.sky.session import TROPICAL, Ephemeris

_METHODS: dict[Sunrise, int] = {"centre": swe.BIT_HINDU_RISING, "upper_limb": 0}


def next_sunrise(jd: float, latitude: float, longitude: float, method: Sunrise) -> float | None:
    """The first sunrise after an instant, at sea level; None in polar day or night."""
    return _next_crossing(jd, latitude, longitude, swe.CALC_RISE | _METHODS[method])


def next_sunset(jd: float, latitude: float, longitude: float, method: Sunrise) -> float | None:
    return _next_crossing(jd, latitude, longitude, swe.CALC_SET | _METHODS[method])


def equation_of_time_days(jd: float) -> float:
    """Apparent solar time minus mean solar time."""
    with Ephemeris():
        return float(swe.time_equ(jd))


def _next_crossing(jd: float, latitude: float, longitude: float, event: int) -> float | None:
    with Ephemeris():
        status, times = swe.rise_trans(jd, swe.SUN, event, (longitude, latitude, 0), 0, 0, TROPICAL)
    # Where the Sun does not cross, the library returns -2 and does not raise.
    return float(times[0]) if status == 0 else None
