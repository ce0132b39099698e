"""The five upagrahas of the Sun, Gulika, Mandi and pranapada."""

from horalens.engine.core.julian import moment_of
from horalens.engine.core.messages import Message, msg, plural
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import arc, clock_time, number, ordinal, position, sentences
from horalens.engine.core.zodiac import GRAHAS, SATURN, SUN
from horalens.engine.rules.schema.points import MODES, SaturnsPoint
from horalens.engine.sky.positions import ascendant_at
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.day import vedic_day
from horalens.engine.vedic.special_points import Point, point_at
from horalens.engine.wording.terms import SHADOW_POINTS

UPAGRAHAS = {name: label for name, label in SHADOW_POINTS.items() if name != "pranapada"}
PRANAPADA = SHADOW_POINTS["pranapada"]

_GHATIS_IN_A_HALF = 30
_INTO_THE_EIGHTH = {
    "start": (0.0, msg("Take the lagna at the start of Saturn's eighth.")),
    "middle": (0.5, msg("Take the lagna at the middle of Saturn's eighth.")),
    "end": (1.0, msg("Take the lagna at the end of Saturn's eighth.")),
}


@chart_fact
def upagrahas(chart: Chart) -> dict[str, Point | Withheld]:
    """By the names of `UPAGRAHAS`. With no birth time the first five are those of noon."""
    mandi = _saturns_point(chart, chart.rulebook.points.mandi)
    return {**_from_the_sun(chart), "gulika": gulika(chart), "mandi": mandi}


def shadow_point(chart: Chart, name: str) -> Point | Withheld:
    """One of `SHADOW_POINTS`."""
    return pranapada(chart) if name == "pranapada" else upagrahas(chart)[name]


@chart_fact
def gulika(chart: Chart) -> Point | Withheld:
    return _saturns_point(chart, chart.rulebook.points.gulika)


@chart_fact
def pranapada(chart: Chart) -> Point | Withheld:
    day = vedic_day(chart)
    if isinstance(day, Withheld):
        return day
    rule, sun = chart.rulebook.points.pranapada, chart.longitudes[SUN]
    minutes, house = day.hours_since_sunrise * 60, rule.from_house[MODES[chart.signs[SUN] % 3]]
    step = rule.step(
        plural(
            "The Sun is at {sun}, and rose {count} minute before the birth.",
            "The Sun is at {sun}, and rose {count} minutes before the birth.",
            count=round(minutes),
            sun=position(sun),
        ),
        msg(
            "Start from the {house} from the Sun, and add a sign for every {minutes} minutes.",
            house=ordinal(house),
            minutes=number(rule.minutes_per_sign),
        ),
    )
    return point_at(chart, (sun + 30 * (house - 1 + minutes / rule.minutes_per_sign)) % 360, step)


def _from_the_sun(chart: Chart) -> dict[str, Point]:
    """Each is found from the one before."""
    rule = chart.rulebook.points.solar_upagrahas
    mirrored = msg("Take it from 360°.")
    moves: tuple[float | None, ...] = (
        float(rule.dhuma_from_sun), None, 180, None, float(rule.upaketu_from_indrachapa),
    )  # fmt: skip
    longitude = chart.longitudes[SUN]
    fact: Message = msg("The Sun is at {sun}.", sun=position(longitude))
    points = {}
    for name, ahead in zip(UPAGRAHAS, moves, strict=False):
        longitude = (-longitude if ahead is None else longitude + ahead) % 360
        says = mirrored if ahead is None else msg("Add {arc}.", arc=arc(ahead))
        points[name] = point_at(chart, longitude, rule.step(fact, says))
        fact = msg("{point} is at {place}.", point=UPAGRAHAS[name], place=position(longitude))
    return points


def _saturns_point(chart: Chart, rule: SaturnsPoint) -> Point | Withheld:
    """The lagna at an instant of Saturn's part of the day or night that holds the birth."""
    day = vedic_day(chart)
    if isinstance(day, Withheld):
        return day
    rules, birth = chart.rulebook.points, chart.birth
    later = 0 if day.is_daytime else rules.eighths.night_starts_with - 1
    opener = GRAHAS[(day.weekday_lord + later) % 7]
    if rule.rises_at == "ghatis":
        ghatis = rules.mandi_ghatis.ghatis[opener]
        share, credited = ghatis / _GHATIS_IN_A_HALF, rules.mandi_ghatis.step
        says = msg("Take the lagna when {ghatis} of its 30 ghatis have passed.", ghatis=ghatis)
    else:
        within, instant = _INTO_THE_EIGHTH[rule.rises_at]
        share, credited = (SATURN - opener + within) / 8, rule.step
        eighth = msg(
            "Saturn has eighth number {number} of it ({source}).",
            number=SATURN - opener + 1,
            source=rules.eighths.source,
        )
        says = sentences(eighth, instant)
    start, end = day.half
    half = (
        msg("The birth is in the daylight of {weekday}, from {start} to {end}.")
        if day.is_daytime
        else msg("The birth is in the night of {weekday}, from {start} to {end}.")
    )
    began, ended = (clock_time(moment_of(jd, birth.clock).time()) for jd in day.half)
    step = credited(half.fill(weekday=day.weekday, start=began, end=ended), says)
    jd = start + (end - start) * share
    rising = ascendant_at(jd, birth.latitude, birth.longitude, chart.rulebook.profile)
    return point_at(chart, rising, step)
