"""The bare ephemeris calls that no chart can do without."""

from collections.abc import Iterable

import swisseph as swe

from horalens.engine.core.birth import Birth
from horalens.engine.core.julian import julian_day

Moment = tuple[float, float, float]

_BODIES = (
    swe.SUN, swe.MOON, swe.MARS, swe.MERCURY, swe.JUPITER, swe.VENUS, swe.SATURN, swe.MEAN_NODE,
)  # fmt: skip
_FLAGS = swe.FLG_MOSEPH | swe.FLG_SIDEREAL


def moments_of(births: Iterable[Birth]) -> list[Moment]:
    return [(julian_day(birth.moment), birth.latitude, birth.longitude) for birth in births]


def bare_ephemeris(moments: list[Moment]) -> None:
    """Eight positions with their speeds, and the ascendant."""
    swe.set_sid_mode(swe.SIDM_LAHIRI)
    for jd, latitude, longitude in moments:
        for body in _BODIES:
            swe.calc_ut(jd, body, _FLAGS | swe.FLG_SPEED)
        swe.houses_ex(jd, latitude, longitude, b"W", _FLAGS)
