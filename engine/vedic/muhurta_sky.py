"""The changing sky of a run of days, as timelines that a muhurta's criteria read."""

import datetime as dt
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property
from itertools import pairwise, takewhile
from typing import Generic, TypeVar

from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.core.birth import Birth
from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.core.zodiac import GRAHAS, Sign, sign_of
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.sky.ingresses import ingresses
from horalens.engine.sky.positions import Positions, ascendant_at, longitude_at, positions_at
from horalens.engine.vedic.day import VedicDay, day_at
from horalens.engine.vedic.panchanga import Limb, LimbKind, limbs_from

_Value = TypeVar("_Value")

# Towards the poles the lagna races, turns back and leaps, so its two ends do not tell its path.
_STEADY_LAGNA_LATITUDE = 60
_POLAR_SAMPLES_A_DAY = 1440


def span_of(first: dt.date, last: dt.date, place: Birth) -> tuple[float, float]:
    """From the midnight that opens one date to that which closes another, at a place."""
    clock = wall_clock(place)
    start, end = (
        dt.datetime.combine(date, dt.time(), clock) for date in (first, last + dt.timedelta(1))
    )
    return julian_day(start), julian_day(end)


def merged(spans: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    """Spans in order, with those that touch or overlap made one."""
    joined: list[tuple[float, float]] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(joined[-1][1], end)
        elif start < end:
            joined.append((start, end))
    return joined


class Timeline(Generic[_Value]):
    """Values that each hold from their start until the next one's."""

    def __init__(self, changes: Iterable[tuple[float, _Value]]) -> None:
        rows = list(changes)
        self._starts = [start for start, _ in rows]
        self._values = [value for _, value in rows]

    @staticmethod
    def within(spans: Iterable[tuple[float, float]]) -> "Timeline[bool]":
        """True inside any of some spans."""
        edges = ((jd, jd == start) for start, end in merged(spans) for jd in (start, end))
        return Timeline([(float("-inf"), False), *edges])

    def during(self, start_jd: float, end_jd: float) -> list[_Value]:
        first = max(bisect_right(self._starts, start_jd) - 1, 0)
        return self._values[first : bisect_right(self._starts, end_jd)]

    def cut(self, start_jd: float, end_jd: float) -> list[tuple[float, float]]:
        """A span, in pieces that each hold one value."""
        inside = slice(bisect_right(self._starts, start_jd), bisect_right(self._starts, end_jd))
        return list(pairwise([start_jd, *self._starts[inside], end_jd]))


class PassingSky:
    """The sky over a place between two instants. Each part is found when first read."""

    def __init__(self, place: Birth, profile: Profile, start_jd: float, end_jd: float) -> None:
        self.place, self.profile, self.start_jd, self.end_jd = place, profile, start_jd, end_jd
        self.limbs = cache(self._limbs)
        self.positions = cache(self._positions)
        self._lagna = cache(self._lagna_at)

    def mean_midnight(self, jd: float) -> float:
        """The local mean midnight at or before an instant."""
        return jd - (jd + 0.5 + self.place.longitude / 360) % 1

    @cached_property
    def days(self) -> list[VedicDay]:
        """The days that have a sunrise and a sunset, from the one whose night may still run."""
        first = self.mean_midnight(self.start_jd) - 1
        noons = [first + 0.5 + count for count in range(int(self.end_jd - first) + 1)]
        days = (day_at(noon, self.place, self.profile.sunrise) for noon in noons)
        clock = wall_clock(self.place)  # Since the birth, the date line may have moved.
        return [
            replace(day, date=moment_of(sum(day.half) / 2, clock).date())
            for day in days
            if isinstance(day, VedicDay) and day.is_daytime
        ]

    @cached_property
    def day_ends(self) -> dict[VedicDay, float]:
        """Each day's next sunrise, or its sunset if a polar night follows."""
        return {day: day.next_sunrise_jd or day.sunset_jd for day in self.days}

    @cached_property
    def signs(self) -> Timeline[tuple[Sign, ...]]:
        """The signs of the nine grahas."""
        signs = [sign_of(longitude_at(self.start_jd, graha, self.profile)) for graha in GRAHAS]
        changes = [(self.start_jd, tuple(signs))]
        moves = [
            (ingress.jd, graha, ingress.sign)
            for graha in GRAHAS
            for ingress in ingresses(graha, self.start_jd, self.end_jd, self.profile)
        ]
        for jd, graha, sign in sorted(moves):
            signs[graha] = sign
            changes.append((jd, tuple(signs)))
        return Timeline(changes)

    def lagnas(self, start_jd: float, end_jd: float) -> list[Sign]:
        """Every sign that rises in a span of a few hours, in order."""
        if abs(self.place.latitude) <= _STEADY_LAGNA_LATITUDE:
            first, last = self._lagna(start_jd), self._lagna(end_jd)
            return [first.step(count) for count in range((last - first) % 12 + 1)]
        rate = _POLAR_SAMPLES_A_DAY
        ticks = [tick / rate for tick in range(int(start_jd * rate) + 1, int(end_jd * rate) + 1)]
        return list(dict.fromkeys(map(self._lagna, (start_jd, *ticks, end_jd))))

    def _limbs(self, kind: LimbKind) -> list[Limb]:
        limbs = limbs_from(kind, self.start_jd, self.profile)
        return list(takewhile(lambda limb: limb.start_jd <= self.end_jd, limbs))

    def _positions(self, jd: float) -> Positions:
        return positions_at(jd, self.place.latitude, self.place.longitude, self.profile)

    def _lagna_at(self, jd: float) -> Sign:
        return sign_of(ascendant_at(jd, self.place.latitude, self.place.longitude, self.profile))
