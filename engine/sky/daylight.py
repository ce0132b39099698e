"""Sunrise, sunset and the Sun's own time."""

from functools import lru_cache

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


@lru_cache(maxsize=64)
def _next_crossing(jd: float, latitude: float, longitude: float, event: int) -> float | None:
    found = _search(jd, latitude, longitude, event)
    if found is None or found - jd < 0.95:
        return found
    # The search began near a crossing, where the library slips. From minutes before one it can
    # skip it; from minutes after, it misplaces the next, by 10 seconds at 50° and 900 at 63°.
    near = _search(jd - 0.25, latitude, longitude, event)
    if near is not None and jd < near < found - 0.5:
        return near
    return _search(found - 0.25, latitude, longitude, event)


def _search(jd: float, latitude: float, longitude: float, event: int) -> float | None:
    with Ephemeris():
        status, times = swe.rise_trans(jd, swe.SUN, event, (longitude, latitude, 0), 0, 0, TROPICAL)
    # Where the Sun does not cross, the library returns -2 and does not raise.
    return float(times[0]) if status == 0 else None
