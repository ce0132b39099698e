"""Special lagnas and sensitive points."""

from typing import NamedTuple

from horalens.engine.core.messages import msg, plural
from horalens.engine.core.trace import NO_BIRTH_TIME, Step, Withheld
from horalens.engine.core.words import arc, joined, number, ordinal, percent, position, the
from horalens.engine.core.zodiac import (
    MOON,
    RAHU,
    SUN,
    Graha,
    Sign,
    nakshatra_fraction,
    nakshatra_of,
    sign_of,
)
from horalens.engine.rules.schema.points import TimeLagna
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.dashas.vimshottari import nakshatra_lord
from horalens.engine.vedic.day import vedic_day

_MINUTES_PER_GHATI = 24
_TIME_LAGNAS = ("bhava_lagna", "hora_lagna", "ghati_lagna")


class Point(NamedTuple):
    """The Indu Lagna is a whole sign, and has no longitude or nakshatra lord."""

    sign: Sign
    longitude: float | None
    nakshatra_lord: Graha | None
    step: Step


def time_lagna(sun_at_sunrise: float, minutes_since_sunrise: float, rule: TimeLagna) -> float:
    signs = minutes_since_sunrise / _MINUTES_PER_GHATI / rule.ghatis_per_sign
    return (sun_at_sunrise + 30 * signs) % 360


def sree_lagna(ascendant: float, moon: float) -> float:
    return (ascendant + 360 * nakshatra_fraction(moon)) % 360


@chart_fact
def special_points(chart: Chart) -> dict[str, Point | Withheld]:
    """The nakshatra lords of the Yogi and Avayogi points are the Yogi and the Avayogi."""
    lagna = chart.lagna
    return {
        "indu_lagna": NO_BIRTH_TIME if lagna is None else _indu_lagna(chart, lagna),
        "bhrigu_bindu": _bhrigu_bindu(chart),
        **_yogi_points(chart),
        **_time_lagnas(chart),
        "sree_lagna": NO_BIRTH_TIME if lagna is None else _sree_lagna(chart),
    }


def point_at(chart: Chart, longitude: float, step: Step) -> Point:
    lord = nakshatra_lord(nakshatra_of(longitude), chart.rulebook)
    return Point(sign_of(longitude), longitude % 360, lord, step)


def _indu_lagna(chart: Chart, lagna: Sign) -> Point:
    rule, moon = chart.rulebook.points.indu_lagna, chart.signs[MOON]
    lords = [chart.lord(sign.step(rule.house - 1)) for sign in (lagna, moon)]
    rays = sum(rule.rays[lord] for lord in lords)
    step = rule.step(
        msg(
            "The {house} lords from the lagna and the Moon, {lords}, have {rays} rays.",
            house=ordinal(rule.house),
            lords=joined(map(the, lords)),
            rays=rays,
        ),
        msg("Count that many signs from the Moon."),
    )
    return Point(moon.step(rays - 1), None, None, step)


def _bhrigu_bindu(chart: Chart) -> Point:
    rahu, moon = chart.longitudes[RAHU], chart.longitudes[MOON]
    step = chart.rulebook.points.bhrigu_bindu.step(
        msg("Rahu is at {rahu} and the Moon at {moon}.", rahu=position(rahu), moon=position(moon)),
        msg("Go half way forward from Rahu to the Moon."),
    )
    return point_at(chart, rahu + (moon - rahu) % 360 / 2, step)


def _yogi_points(chart: Chart) -> dict[str, Point]:
    rule = chart.rulebook.points.yogi_point
    sun, moon = chart.longitudes[SUN], chart.longitudes[MOON]
    fact = msg(
        "The Sun is at {sun} and the Moon at {moon}.", sun=position(sun), moon=position(moon)
    )
    offsets = {"yogi_point": rule.offset, "avayogi_point": rule.offset + rule.avayogi_offset}
    return {
        name: point_at(
            chart,
            sun + moon + offset,
            rule.step(fact, msg("Add both to {arc}.", arc=arc(float(offset)))),
        )
        for name, offset in offsets.items()
    }


def _time_lagnas(chart: Chart) -> dict[str, Point | Withheld]:
    day = vedic_day(chart)
    if isinstance(day, Withheld):
        return dict.fromkeys(_TIME_LAGNAS, day)
    sun = longitude_at(day.sunrise_jd, SUN, chart.rulebook.profile)
    minutes = day.hours_since_sunrise * 60
    fact = plural(
        "The Sun rose at {sun}, {count} minute before the birth.",
        "The Sun rose at {sun}, {count} minutes before the birth.",
        count=round(minutes),
        sun=position(sun),
    )
    points: dict[str, Point | Withheld] = {}
    for name in _TIME_LAGNAS:
        rule: TimeLagna = getattr(chart.rulebook.points, name)
        every = number(rule.ghatis_per_sign * _MINUTES_PER_GHATI)
        pace = msg("Add a sign for every {minutes} minutes.", minutes=every)
        points[name] = point_at(chart, time_lagna(sun, minutes, rule), rule.step(fact, pace))
    return points


def _sree_lagna(chart: Chart) -> Point:
    moon = chart.longitudes[MOON]
    step = chart.rulebook.points.sree_lagna.step(
        msg(
            "The Moon has passed {share} of {star}.",
            share=percent(nakshatra_fraction(moon)),
            star=nakshatra_of(moon),
        ),
        msg("Add that share of the zodiac to the lagna."),
    )
    return point_at(chart, sree_lagna(chart.positions.ascendant, moon), step)
