"""The score and its verdict: the Mahadasha's points plus the house ruler's."""

import datetime as dt
from typing import NamedTuple

from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError, quoted, suggestion
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import capital, joined, long_date, number, ordinal, position, the
from horalens.engine.core.zodiac import Graha, house_from
from horalens.engine.decision.strength import DIGNITY_PHRASES, Strength, strength_tables
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.decision import NO_DIGNITY, Grade, Verdict
from horalens.engine.rules.schema.grahas import Dignity
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.periods import running
from horalens.engine.vedic.vimshottari import vimshottari

NO_SCORE = Withheld("Both terms of the score need the lagna, and the lagna needs the birth time.")


class GradedLord(NamedTuple):
    """A period's lord. With no birth time `house` is None, and dignity alone sets the grade."""

    graha: Graha
    house: int | None
    dignity: Dignity | None
    grade: Grade


class Score(NamedTuple):
    area: str
    lord: GradedLord
    period_points: int
    house: int
    ruler: Strength
    ruler_points: int
    total: int
    verdict: Verdict


def not_yet_born(birth: Birth, on: dt.date) -> Withheld:
    return Withheld(
        f"No period is running on {long_date(on)}, which is before the birth on "
        f"{long_date(birth.date)}."
    )


def as_of(chart: Chart, on: dt.date) -> float:
    """The instant to read a date at. One before the birth is refused."""
    if on < chart.birth.date:
        reason = not_yet_born(chart.birth, on).reason
        raise InputError("DATE_BEFORE_BIRTH", f"{reason} Choose a later date.")
    return chart.jd_on(on)


def known_area(area: str, rulebook: Rulebook) -> str:
    areas = rulebook.decision.areas
    for spelling in (area, area.strip().lower()):
        if spelling in areas:
            return spelling
    raise InputError(
        "UNKNOWN_AREA",
        f"{quoted(area)} is not an area.{suggestion(area, areas)} Choose {joined(areas, 'or')}.",
    )


def grade_lord(chart: Chart, graha: Graha) -> GradedLord:
    rule, dignity = chart.rulebook.decision.grade, chart.dignity(graha)
    house = None if chart.lagna is None else house_from(chart.lagna, chart.signs[graha])
    table = rule.in_difficult_house if house in rule.difficult_houses else rule.by_dignity
    return GradedLord(graha, house, dignity, table[dignity or NO_DIGNITY])


def scores(chart: Chart, jd: float) -> dict[str, Score] | Withheld:
    """Every area's score at an instant that is not before the birth."""
    lagna, rules = chart.lagna, chart.rulebook.decision
    if lagna is None:
        return NO_SCORE
    lord = grade_lord(chart, running(vimshottari(chart), jd)[0].lord)
    period_points = rules.period.points[lord.grade]
    measure, most = strength_tables(chart.rulebook).measure, rules.ruler.points
    yes_from, wait_from = rules.verdict.yes_from, rules.verdict.wait_from
    result = {}
    for area, rule in rules.areas.items():
        ruler = measure(chart, lagna, chart.lord((lagna + rule.house - 1) % 12))
        # Half up, in whole numbers.
        points = (2 * most * sum(ruler.units) + ruler.full_units) // (2 * ruler.full_units)
        total = period_points + points
        verdict: Verdict = "YES" if total >= yes_from else "WAIT" if total >= wait_from else "NO"
        result[area] = Score(area, lord, period_points, rule.house, ruler, points, total, verdict)
    return result


def band(total: int, rulebook: Rulebook) -> str:
    return [name for name, floor in band_floors(rulebook).items() if total >= floor][-1]


def band_floors(rulebook: Rulebook) -> dict[str, int]:
    rule = rulebook.decision.bands
    return {
        "weak": 0,
        "neutral": rule.neutral_from,
        "strong": rule.strong_from,
        "peak": rule.peak_from,
    }


def placement(chart: Chart, lord: GradedLord) -> str:
    """ "Saturn is in Capricorn, its own sign, in the 7th house"."""
    house = "" if lord.house is None else f", in the {ordinal(lord.house)} house"
    return (
        f"{the(lord.graha)} is in {chart.signs[lord.graha]}, {DIGNITY_PHRASES[lord.dignity]}{house}"
    )


def score_steps(chart: Chart, score: Score) -> list[Step]:
    """From the facts to the verdict. The points of the steps add up to the score."""
    rules, lord, ruler = chart.rulebook.decision, score.lord, score.ruler
    difficult = joined(map(ordinal, rules.grade.difficult_houses), "or")
    where = "In" if lord.house in rules.grade.difficult_houses else "Outside"
    dignity = "with no dignity" if lord.dignity is None else f"in {DIGNITY_PHRASES[lord.dignity]}"
    earns = joined(f"{grade} {points}" for grade, points in rules.period.points.items())
    assert chart.lagna is not None
    return [
        rules.grade.step(
            f"The Mahadasha is {the(lord.graha)}'s. {capital(placement(chart, lord))}.",
            f"{where} the {difficult or 'difficult'} house, a lord {dignity} grades {lord.grade}.",
        ),
        rules.period.step(
            f"The period is {lord.grade}.",
            f"The grades earn: {earns}.",
            score.period_points,
            max(rules.period.points.values()),
        ),
        rules.areas[score.area].step(
            f"The lagna is {position(chart.positions.ascendant)}, so the {ordinal(score.house)} "
            f"house is {chart.lagna.step(score.house - 1)}, ruled by {the(ruler.graha)}.",
            f"{capital(score.area)} is read from the {ordinal(score.house)} house.",
        ),
        rules.ruler.step(
            f"{capital(the(ruler.graha))} holds {number(100 * ruler.share)}% of the "
            "twenty-point strength, which is the decision engine's own measure, and neither "
            "Vimshopaka nor shadbala.",
            f"The ruler earns that share of {rules.ruler.points}, which is "
            f"{number(rules.ruler.points * ruler.share)}, rounded half up.",
            score.ruler_points,
            rules.ruler.points,
        ),
        rules.verdict.step(
            f"{score.period_points} + {score.ruler_points} = {score.total}: {score.verdict}.",
            f"YES from {rules.verdict.yes_from}, WAIT from {rules.verdict.wait_from}, else NO.",
        ),
    ]
