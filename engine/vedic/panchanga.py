"""The five limbs of the almanac, with the hora and Rahu kala, for any moment and place."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from horalens.engine.core.birth import Birth
from horalens.engine.core.named import Named
from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import MOON, NAKSHATRAS, SUN, Graha
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.almanac import Karana, Tithi, Yoga
from horalens.engine.rules.schema.panchanga import Kala
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.sky.ingresses import crossing
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.day import VedicDay, day_at

LimbKind = Literal["tithi", "nakshatra", "yoga", "karana"]

_KARANAS = tuple(Karana)
LIMB_PARTS: dict[LimbKind, tuple[Named, ...]] = {
    "tithi": tuple(Tithi),
    "nakshatra": NAKSHATRAS,
    "yoga": tuple(Yoga),
    "karana": (Karana.KIMSTUGHNA, *_KARANAS[:7] * 8, *_KARANAS[7:10]),
}
# Each limb divides one angle: the Moon's longitude plus this many times the Sun's.
_SUN_FACTORS: dict[LimbKind, int] = {"tithi": -1, "nakshatra": 0, "yoga": 1, "karana": -1}
# None of those angles gains less than this in a day, which bounds the length of a limb.
_SLOWEST_DEGREES_A_DAY = 10.5


class Limb(NamedTuple):
    """One part of a limb's cycle, with its id. `number` counts from 1: to 60 for karanas."""

    number: int
    name: str
    start_jd: float
    end_jd: float


class Hora(NamedTuple):
    lord: Graha
    start_jd: float
    end_jd: float


class Span(NamedTuple):
    start_jd: float
    end_jd: float


@dataclass(frozen=True, slots=True)
class Panchanga:
    """The almanac at the instant `jd`. The vara is `day.weekday`."""

    jd: float
    tithi: Limb
    nakshatra: Limb
    yoga: Limb
    karana: Limb
    day: VedicDay | Withheld
    hora: Hora | Withheld
    rahu_kala: Span | Withheld

    def part(self, kind: LimbKind) -> Named:
        limb: Limb = getattr(self, kind)
        return LIMB_PARTS[kind][limb.number - 1]


def panchanga_at(jd: float, place: Birth, rulebook: Rulebook) -> Panchanga:
    """The almanac at any instant, at a birth's place and on its clock."""
    return _panchanga(jd, day_at(jd, place, rulebook.profile.sunrise), rulebook, timed=True)


@chart_fact
def panchanga(chart: Chart) -> Panchanga:
    """The almanac at birth. With no birth time it is that of noon, and the hora is withheld."""
    jd, rulebook = chart.positions.jd, chart.rulebook
    day = day_at(jd, chart.birth, rulebook.profile.sunrise)
    return _panchanga(jd, day, rulebook, timed=chart.birth.has_time)


def limbs_from(kind: LimbKind, jd: float, profile: Profile) -> Iterator[Limb]:
    """The parts of one limb without end, from the one that holds an instant."""
    names, factor = LIMB_PARTS[kind], _SUN_FACTORS[kind]
    parts = len(names)
    longest = 360 / parts / _SLOWEST_DEGREES_A_DAY

    @lru_cache(maxsize=4)  # Each search starts at an instant that the last one tried.
    def angle(at: float) -> float:
        moon = longitude_at(at, MOON, profile)
        return (moon + factor * longitude_at(at, SUN, profile)) % 360 if factor else moon

    index = int(angle(jd) * parts // 360) % parts
    start = crossing(angle, index * 360 / parts, jd - longest, jd)
    while True:
        end = crossing(angle, (index + 1) * 360 / parts, jd, start + longest)
        yield Limb(index + 1, names[index].id, start, end)
        index, start, jd = (index + 1) % parts, end, end


def rahu_kala(day: VedicDay, rulebook: Rulebook) -> Span:
    return kala(day, rulebook.panchanga.rahu_kala)


def kala(day: VedicDay, rule: Kala) -> Span:
    eighth = (day.sunset_jd - day.sunrise_jd) / 8
    end = day.sunrise_jd + eighth * rule.eighths[day.weekday_lord]
    return Span(end - eighth, end)


def _panchanga(jd: float, day: VedicDay | Withheld, rulebook: Rulebook, timed: bool) -> Panchanga:
    tithi, star, yoga, karana = (next(limbs_from(k, jd, rulebook.profile)) for k in LIMB_PARTS)
    if isinstance(day, Withheld):
        return Panchanga(jd, tithi, star, yoga, karana, day, day, day)
    hora = _hora(day) if timed else NO_BIRTH_TIME
    return Panchanga(jd, tithi, star, yoga, karana, day, hora, rahu_kala(day, rulebook))


def _hora(day: VedicDay) -> Hora:
    start = day.sunrise_jd + int(day.hours_since_sunrise) / 24
    end = start + 1 / 24
    # The next sunrise starts the count again, and so can cut the night's last hora short.
    return Hora(day.hora_lord, start, end if day.is_daytime else min(end, day.half[1]))
