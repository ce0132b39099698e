"""Strength from the time of birth: kala bala, apart from war. Rows run Sun to Saturn."""

import datetime as dt
from math import asin, degrees, radians, sin

from horalens.engine.core.zodiac import GRAHAS, MOON, SEVEN_GRAHAS, SUN, Graha, separation
from horalens.engine.sky.daylight import equation_of_time_days
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.day import VedicDay
from horalens.engine.vedic.natures import natural_benefics

_DAY_ONE = dt.date(1827, 5, 2)


def apparent_time(chart: Chart) -> float:
    """The share of the day that has passed since the Sun's own midnight."""
    jd = chart.positions.jd
    return (jd + 0.5 + chart.birth.longitude / 360 + equation_of_time_days(jd)) % 1


def nathonnata(chart: Chart) -> list[float]:
    rule, from_noon = chart.rulebook.strength.nathonnata, abs(2 * apparent_time(chart) - 1)
    shares = {"noon": 1 - from_noon, "midnight": from_noon, "always": 1}
    return [rule.virupas * shares[when] for when in rule.strongest.values()]


def elongation(chart: Chart) -> float:
    return separation(chart.longitudes[MOON], chart.longitudes[SUN])


def paksha(chart: Chart) -> list[float]:
    rule, benefics = chart.rulebook.strength.paksha, natural_benefics(chart)
    bright = rule.virupas * elongation(chart) / 180
    return [
        (bright if graha in benefics or graha is MOON else rule.virupas - bright)
        * (2 if graha in rule.doubled else 1)
        for graha in SEVEN_GRAHAS
    ]


def third_of_half(day: VedicDay) -> int:
    """Which third of the daylight or the night holds the birth, from 0."""
    start, end = day.half
    return min(int(3 * (day.jd - start) / (end - start)), 2)


def tribhaga(chart: Chart, day: VedicDay) -> list[float]:
    rule = chart.rulebook.strength.tribhaga
    lord = (rule.day if day.is_daytime else rule.night)[third_of_half(day)]
    return [rule.virupas if g is lord or g in rule.always else 0.0 for g in SEVEN_GRAHAS]


def block_lord(date: dt.date, block_days: int) -> Graha:
    """The lord of the weekday that opens a date's block of the day count."""
    count = (date - _DAY_ONE).days + 1
    return GRAHAS[(_DAY_ONE.isoweekday() + count // block_days * block_days) % 7]


def time_lords(chart: Chart, day: VedicDay) -> dict[str, Graha]:
    """The lords of the year, month, day and hour, by the component that rewards each."""
    rules = chart.rulebook.strength
    return {
        "abda": block_lord(day.date, rules.abda.days),
        "masa": block_lord(day.date, rules.masa.days),
        "vara": day.weekday_lord,
        "hora": day.hora_lord,
    }


def lordships(chart: Chart, day: VedicDay) -> dict[str, list[float]]:
    rows = {}
    for name, lord in time_lords(chart, day).items():
        row = rows[name] = [0.0] * 7
        row[lord] = getattr(chart.rulebook.strength, name).virupas
    return rows


def declinations(chart: Chart) -> list[float]:
    """Degrees north of the equator, of each graha's point on the ecliptic."""
    tilt, ayanamsa = sin(radians(chart.rulebook.strength.ayana.obliquity)), chart.positions.ayanamsa
    return [degrees(asin(tilt * sin(radians(lon + ayanamsa)))) for lon in chart.longitudes[:7]]


def ayana(chart: Chart) -> list[float]:
    rule, row = chart.rulebook.strength.ayana, []
    for (graha, side), north in zip(rule.strongest.items(), declinations(chart), strict=True):
        towards = north if side == "north" else -north if side == "south" else abs(north)
        virupas = rule.virupas * (1 + towards / rule.obliquity) / 2
        row.append(2 * virupas if graha in rule.doubled else virupas)
    return row
