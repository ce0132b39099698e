"""Eclipses of the Sun and the Moon, and what a place sees of them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import swisseph as swe

from horalens.engine.core.messages import Message, msg
from horalens.engine.core.zodiac import MOON, SUN, Graha
from horalens.engine.sky.session import TROPICAL, Ephemeris

Kind = Literal["total", "annular", "partial", "penumbral"]

_KINDS: dict[Kind, int] = {
    "total": swe.ECL_TOTAL | swe.ECL_ANNULAR_TOTAL,
    "annular": swe.ECL_ANNULAR,
    "partial": swe.ECL_PARTIAL,
    "penumbral": swe.ECL_PENUMBRAL,
}
_LABELS = {
    (SUN, "total"): msg("total solar eclipse"),
    (SUN, "annular"): msg("annular solar eclipse"),
    (SUN, "partial"): msg("partial solar eclipse"),
    (MOON, "total"): msg("total lunar eclipse"),
    (MOON, "partial"): msg("partial lunar eclipse"),
    (MOON, "penumbral"): msg("penumbral lunar eclipse"),
}


class Eclipse(NamedTuple):
    """An eclipse for the Earth as a whole. A lunar one's ends are the umbra's, if it meets it."""

    body: Graha
    kind: Kind
    start_jd: float
    peak_jd: float
    end_jd: float

    @property
    def label(self) -> Message:
        return _LABELS[self.body, self.kind]


class Sighting(NamedTuple):
    """The part above a place's horizon. `magnitude` is the most of the diameter that is hidden."""

    start_jd: float
    end_jd: float
    magnitude: float


def eclipses(start_jd: float, end_jd: float) -> list[Eclipse]:
    """Those that peak between two instants, in order."""
    found = (eclipse for body in (SUN, MOON) for eclipse in _of(body, start_jd, end_jd))
    return sorted(found, key=lambda eclipse: eclipse.peak_jd)


def seen_from(eclipse: Eclipse, latitude: float, longitude: float) -> Sighting | None:
    """None where it is below the horizon, or the Moon's shadow passes elsewhere."""
    solar = eclipse.body is SUN
    search = swe.sol_eclipse_when_loc if solar else swe.lun_eclipse_when_loc
    with Ephemeris():
        _, times, figures = search(eclipse.peak_jd - 1, (longitude, latitude, 0), TROPICAL)
    if abs(times[0] - eclipse.peak_jd) > 1:
        return None
    start, end = (times[1], times[4]) if solar else (eclipse.start_jd, eclipse.end_jd)
    # The library gives 0 for a rising or a setting that does not fall within the eclipse.
    rises, sets = times[5:7] if solar else times[8:10]
    if not (rises and sets and sets < rises):
        start, end = max(start, rises), min(end, sets or end)
    return Sighting(start, end, max(figures[0], 0.0)) if start < end else None


def _of(body: Graha, jd: float, end_jd: float) -> Iterator[Eclipse]:
    search = swe.sol_eclipse_when_glob if body is SUN else swe.lun_eclipse_when
    while True:
        with Ephemeris():
            flags, times = search(jd, TROPICAL)
        if times[0] >= end_jd:
            return
        kind = next(kind for kind, bits in _KINDS.items() if flags & bits)
        start, end = times[6:8] if kind == "penumbral" else times[2:4]
        yield Eclipse(body, kind, start, times[0], end)
        jd = times[0] + 1
