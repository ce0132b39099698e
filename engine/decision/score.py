"""The score and its verdict: the Mahadasha's points plus the house ruler's."""

import datetime as dt
from typing import NamedTuple

from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.facts import LAGNA
from horalens.engine.core.messages import Message, about, msg, term
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import (
    capital,
    joined,
    long_date,
    number,
    ordinal,
    position,
    sentences,
    series,
    the,
)
from horalens.engine.core.zodiac import Graha, house_from
from horalens.engine.decision import labels
from horalens.engine.decision.labels import area_label
from horalens.engine.decision.strength import Strength, strength_tables
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.decision import NO_DIGNITY, Grade, Verdict
from horalens.engine.rules.schema.grahas import Dignity
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import running
from horalens.engine.vedic.dashas.vimshottari import vimshottari

NO_SCORE = Withheld(
    msg("Both terms of the score need the lagna, and the lagna needs the birth time.")
)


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
        msg(
            "No period is running on {date}, which is before the birth on {birth}.",
            date=long_date(on),
            birth=long_date(birth.date),
        )
    )


def as_of(chart: Chart, on: dt.date) -> float:
    """The instant to read a date at. One before the birth is refused."""
    if on < chart.birth.date:
        reason = not_yet_born(chart.birth, on).reason
        raise InputError("DATE_BEFORE_BIRTH", sentences(reason, msg("Choose a later date.")))
    return chart.jd_on(on)


def known_area(area: str, rulebook: Rulebook) -> str:
    areas = rulebook.decision.areas
    for spelling in (area, area.strip().lower()):
        if spelling in areas:
            return spelling
    fault = with_suggestion(msg("{area} is not an area.", area=quoted(area)), area, areas)
    advice = msg("Choose {choices}.", choices=joined(areas, "or"))
    raise InputError("UNKNOWN_AREA", sentences(fault, advice))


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


def placement(chart: Chart, lord: GradedLord) -> Message:
    """A lord's sign, dignity and house, as a sentence."""
    place = {
        "graha": capital(the(lord.graha)),
        "sign": chart.signs[lord.graha],
        "held": labels.DIGNITIES[lord.dignity],
    }
    if lord.house is None:
        return msg("{graha} is in {sign}, {held}.", **place)
    return msg(
        "{graha} is in {sign}, {held}, in the {house} house.", house=ordinal(lord.house), **place
    )


def score_steps(chart: Chart, score: Score) -> list[Step]:
    """From the facts to the verdict. The points of the steps add up to the score."""
    rules = chart.rulebook.decision
    total = f"{score.period_points} + {score.ruler_points} = {score.total}"
    verdict = msg("{sum}: {verdict}.", sum=total, verdict=labels.VERDICTS[score.verdict])
    return [
        *_period_steps(chart, score),
        *_ruler_steps(chart, score),
        rules.verdict.step(
            about(verdict, score.lord.graha, score.ruler.graha),
            msg(
                "YES from {yes}, WAIT from {wait}, else NO.",
                yes=rules.verdict.yes_from,
                wait=rules.verdict.wait_from,
            ),
        ),
    ]


def _period_steps(chart: Chart, score: Score) -> tuple[Step, Step]:
    rules, lord = chart.rulebook.decision, score.lord
    earns = joined(
        series((labels.GRADES[grade], points), " ") for grade, points in rules.period.points.items()
    )
    return (
        rules.grade.step(
            sentences(
                msg("The Mahadasha is {graha}'s.", graha=the(lord.graha)), placement(chart, lord)
            ),
            _grading(lord, rules.grade.difficult_houses),
        ),
        rules.period.step(
            about(msg("The period is {grade}.", grade=labels.GRADES[lord.grade]), lord.graha),
            msg("The grades earn: {points}.", points=earns),
            score.period_points,
            max(rules.period.points.values()),
        ),
    )


def _grading(lord: GradedLord, difficult: tuple[int, ...]) -> Message:
    values = {
        "houses": joined(map(ordinal, difficult), "or") or term("house", "difficult"),
        "held": labels.DIGNITIES[lord.dignity],
        "grade": labels.GRADES[lord.grade],
    }
    match lord.house in difficult, lord.dignity:
        case True, None:
            return msg("In the {houses} house, a lord with no dignity grades {grade}.", **values)
        case True, _:
            return msg("In the {houses} house, a lord in {held} grades {grade}.", **values)
        case False, None:
            return msg(
                "Outside the {houses} house, a lord with no dignity grades {grade}.", **values
            )
    return msg("Outside the {houses} house, a lord in {held} grades {grade}.", **values)


def _ruler_steps(chart: Chart, score: Score) -> tuple[Step, Step]:
    rules, ruler, house = chart.rulebook.decision, score.ruler, ordinal(score.house)
    assert chart.lagna is not None
    ruled = msg(
        "The lagna is {lagna}, so the {house} house is {sign}, ruled by {graha}.",
        lagna=position(chart.positions.ascendant),
        house=house,
        sign=chart.lagna.step(score.house - 1),
        graha=the(ruler.graha),
    )
    return (
        rules.areas[score.area].step(
            about(ruled, LAGNA, ruler.graha),
            msg(
                "{area} is read from the {house} house.",
                area=capital(area_label(score.area)),
                house=house,
            ),
        ),
        rules.ruler.step(
            msg(
                "{graha} holds {share}% of the twenty-point strength, which is the decision "
                "engine's own measure, and neither Vimshopaka nor shadbala.",
                graha=capital(the(ruler.graha)),
                share=number(100 * ruler.share),
            ),
            msg(
                "The ruler earns that share of {most}, which is {points}, rounded half up.",
                most=rules.ruler.points,
                points=number(rules.ruler.points * ruler.share),
            ),
            score.ruler_points,
            rules.ruler.points,
        ),
    )
