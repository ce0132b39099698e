"""When a graha stands still and turns."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from horalens.engine.core.zodiac import Graha, signed_arc
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.sky.ingresses import crossing
from horalens.engine.sky.positions import longitude_at

# Shorter than Mercury's three weeks of backward motion, which is the shortest.
_STEP_DAYS = 16
_HALF_SPAN_DAYS = 0.05


class Station(NamedTuple):
    jd: float
    turns_back: bool


def stations(graha: Graha, jd: float, profile: Profile) -> Iterator[Station]:
    """Those of Mars to Saturn from an instant on, without end."""

    def motion(at: float) -> float:
        early, late = (longitude_at(at + s * _HALF_SPAN_DAYS, graha, profile) for s in (-1, 1))
        return signed_arc(late - early)

    before = motion(jd)
    for step in count(1):
        late = jd + step * _STEP_DAYS
        if ((after := motion(late)) < 0) != (before < 0):
            yield Station(crossing(motion, 0, late - _STEP_DAYS, late), after < 0)
        before = after
