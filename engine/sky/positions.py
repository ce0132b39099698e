"""Sidereal, apparent, geocentric positions."""

from math import cos, radians, sin
from typing import NamedTuple

import swisseph as swe

from horalens.engine.core.zodiac import KETU, Graha
from horalens.engine.rules.schema.profile import KpAyanamsa, Node, Profile
from horalens.engine.sky.session import SIDEREAL, Ephemeris, calculate

_SEVEN = (swe.SUN, swe.MOON, swe.MARS, swe.MERCURY, swe.JUPITER, swe.VENUS, swe.SATURN)
_BODIES = {"mean": (*_SEVEN, swe.MEAN_NODE), "true": (*_SEVEN, swe.TRUE_NODE)}
_WITH_SPEED = SIDEREAL | swe.FLG_SPEED


class Positions(NamedTuple):
    """The sky at one instant and place. Angles are degrees; rows are indexed by graha."""

    jd: float
    longitudes: tuple[float, ...]
    latitudes: tuple[float, ...]
    daily_motions: tuple[float, ...]
    ascendant: float
    midheaven: float
    sidereal_time_degrees: float
    ayanamsa: float
    sun_above_horizon: bool


def positions_at(jd: float, latitude: float, longitude: float, profile: Profile) -> Positions:
    with Ephemeris(profile.ayanamsa):
        rows = [calculate(jd, body, _WITH_SPEED) for body in _BODIES[profile.node]]
        ascendant, midheaven, sidereal_time = _angles(jd, latitude, longitude)
        ayanamsa = swe.get_ayanamsa_ex_ut(jd, SIDEREAL)[1]
    longitudes, latitudes, _, motions, _, _ = zip(*rows, strict=True)
    return Positions(
        jd,
        (*longitudes, (longitudes[-1] + 180) % 360),
        (*latitudes, 0.0),
        (*motions, motions[-1]),
        ascendant,
        midheaven,
        sidereal_time,
        ayanamsa,
        _altitude_sine(jd, longitudes[0] + ayanamsa, sidereal_time, latitude) > 0,
    )


def longitude_at(jd: float, graha: Graha, profile: Profile) -> float:
    """One graha's longitude: the same figure as `positions_at` gives, at a tenth of the cost."""
    with Ephemeris(profile.ayanamsa):
        longitude = calculate(jd, _BODIES[profile.node][min(graha, 7)], _WITH_SPEED)[0]
    return (longitude + 180) % 360 if graha is KETU else longitude


def longitudes_at(jd: float, ayanamsa: KpAyanamsa, node: Node) -> tuple[float, ...]:
    """Every graha's, for a method that does not follow the profile."""
    with Ephemeris(ayanamsa):
        longitudes = [calculate(jd, body, _WITH_SPEED)[0] for body in _BODIES[node]]
    return (*longitudes, (longitudes[-1] + 180) % 360)


def placidus_cusps(
    jd: float, latitude: float, longitude: float, ayanamsa: KpAyanamsa
) -> tuple[float, ...] | None:
    """From the 1st. None inside the polar circles, where some degrees never rise."""
    with Ephemeris(ayanamsa):
        if abs(latitude) >= 90 - swe.calc_ut(jd, swe.ECL_NUT)[0][0]:
            return None
        # The fork pysweph puts an unused place before the twelve.
        return tuple(swe.houses_ex(jd, latitude, longitude, b"P", SIDEREAL)[0][-12:])


def ascendant_at(jd: float, latitude: float, longitude: float, profile: Profile) -> float:
    with Ephemeris(profile.ayanamsa):
        return _angles(jd, latitude, longitude)[0]


def _angles(jd: float, latitude: float, longitude: float) -> tuple[float, ...]:
    """Ascendant, midheaven and sidereal time. Whole signs work at every latitude."""
    angles: tuple[float, ...] = swe.houses_ex(jd, latitude, longitude, b"W", SIDEREAL)[1]
    return angles[:3]


def _altitude_sine(jd: float, tropical: float, sidereal_time: float, latitude: float) -> float:
    """For a point on the ecliptic. The ascendant cannot tell day from night near the poles."""
    obliquity = radians(23.439291 - 0.0130042 * (jd - 2451545) / 36525)
    point, meridian, north = radians(tropical), radians(sidereal_time), radians(latitude)
    towards_meridian = cos(meridian) * cos(point) + sin(meridian) * cos(obliquity) * sin(point)
    return sin(north) * sin(obliquity) * sin(point) + cos(north) * towards_meridian
