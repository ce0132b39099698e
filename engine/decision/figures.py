"""Risk, growth, stability, impact and system confidence: weighted parts, from 0 to 100."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from horalens.engine.canon.yogas import dosha_load, doshas
from horalens.engine.core.numbers import round_half_up
from horalens.engine.core.trace import NO_BIRTH_TIME, Step, Withheld
from horalens.engine.core.words import capital, joined, number, ordinal, percent, the
from horalens.engine.core.zodiac import SEVEN_GRAHAS, Graha
from horalens.engine.decision.score import GradedLord, placement
from horalens.engine.decision.standing import Standing
from horalens.engine.decision.strength import DIGNITY_PHRASES, strength
from horalens.engine.rules.schema.base import Rule
from horalens.engine.rules.schema.decision import Level
from horalens.engine.rules.schema.grahas import Dignity
from horalens.engine.vedic.chart import Chart

_Reading = tuple[str, Fraction | None]
"""A fact, and how much of a part it fills from 0 to 1; None when it cannot be measured."""


@dataclass(frozen=True, slots=True)
class Figure:
    """`value` is scaled over the `measured` per cent of the weights. Other steps have no points."""

    value: int
    level: Level
    measured: int
    steps: tuple[Step, ...]

    @property
    def provisional(self) -> bool:
        return self.measured < 100


def risk(standing: Standing) -> Figure:
    rule = standing.chart.rulebook.decision.figures.risk
    major, minor = _quality(standing, "Mahadasha"), _quality(standing, "Antardasha")
    return _figure(
        standing.chart,
        _part(rule, rule.mahadasha, _lack(major), "A harder period adds risk."),
        _part(rule, rule.antardasha, _lack(minor), "So does a harder sub-period."),
        _part(rule, rule.saturn, _pressure(standing), "Saturn's pressure on the Moon adds risk."),
        _part(rule, rule.ruler, _lack(_ruler(standing)), "What the ruler lacks adds risk."),
        _part(rule, rule.doshas, _doshas(standing.chart), "Active doshas add risk."),
    )


def growth(standing: Standing) -> Figure:
    chart, rule = standing.chart, standing.chart.rulebook.decision.figures.growth
    major, minor = _quality(standing, "Mahadasha"), _quality(standing, "Antardasha")
    lord = _share(chart, standing.major.graha, "the Mahadasha lord")
    return _figure(
        chart,
        _part(rule, rule.mahadasha, major, "A better period adds growth."),
        _part(rule, rule.antardasha, minor, "So does a better sub-period."),
        _part(rule, rule.lord, lord, "The period lord's strength adds growth."),
        _part(rule, rule.ruler, _ruler(standing), "So does the house ruler's."),
    )


def stability(standing: Standing) -> Figure:
    chart, rule = standing.chart, standing.chart.rulebook.decision.figures.stability
    afflictions = _afflictions(chart, standing.major)
    state = joined(afflictions) or "free of affliction"
    steadiness = rule.step(
        f"{capital(the(standing.major.graha))}, the Mahadasha lord, is {state}.",
        f"A steady lord adds stability; each affliction takes {rule.per_affliction}.",
        max(0, rule.steadiness - rule.per_affliction * len(afflictions)),
        rule.steadiness,
    )
    return _figure(
        chart,
        _part(
            rule, rule.saturn, _lack(_pressure(standing)), "A calm Saturn transit adds stability."
        ),
        steadiness,
        _part(rule, rule.doshas, _lack(_doshas(chart)), "So does freedom from doshas."),
    )


def impact(standing: Standing) -> Figure | Withheld:
    """How central the area's house is, and how much is going on in it."""
    chart, rules = standing.chart, standing.chart.rulebook.decision
    if chart.lagna is None:
        return NO_BIRTH_TIME
    rule, house = rules.figures.impact, rules.areas[standing.area].house
    sign, name = chart.lagna.step(house - 1), f"the {ordinal(house)} house"
    occupants = chart.occupants(sign)

    def activation(graha: Graha, period: str, points: int) -> Step:
        links = {
            "rules": chart.lord(sign) is graha,
            "occupies": graha in occupants,
            "aspects": graha in chart.aspecting(sign),
        }
        link = joined(verb for verb, holds in links.items() if holds)
        return rule.step(
            f"{capital(the(graha))}, the {period} lord, {link or 'has no link with'} {name}.",
            "A running lord that rules, occupies or aspects the house makes it active.",
            points if link else 0,
            points,
        )

    return _figure(
        chart,
        rule.step(
            f"The area is read from {name}.",
            "The angles are the most central houses, then the trines.",
            rule.centrality[house],
            max(rule.centrality.values()),
        ),
        activation(standing.major.graha, "Mahadasha", rule.mahadasha),
        activation(standing.minor.graha, "Antardasha", rule.antardasha),
        rule.step(
            f"{capital(name)} holds {joined(map(the, occupants)) or 'no graha'}.",
            f"Each occupant adds {rule.per_occupant}.",
            min(rule.occupants, rule.per_occupant * len(occupants)),
            rule.occupants,
        ),
    )


def system_confidence(chart: Chart, life_events: int) -> Figure:
    """How much there is to read from. What is missing counts as nothing, and is not scaled away."""
    rule = chart.rulebook.decision.figures.confidence
    strengths = filter(None, (strength(chart, graha) for graha in SEVEN_GRAHAS))
    decisive = [s.graha for s in strengths if not rule.middle_from <= s.share <= rule.middle_to]
    band = f"{percent(rule.middle_from)} to {percent(rule.middle_to)}"
    timed = chart.birth.has_time
    return _figure(
        chart,
        rule.step(
            f"The birth time is {'known' if timed else 'unknown'}.",
            "A birth time gives the lagna and the houses.",
            rule.birth_time * timed,
            rule.birth_time,
        ),
        rule.step(
            f"Life events on record: {life_events}.",
            f"Each adds {rule.per_event}.",
            min(rule.events, rule.per_event * life_events),
            rule.events,
        ),
        rule.step(
            f"Strength outside {band}: {joined(map(the, decisive)) or 'none of the seven'}."
            if timed
            else "Strength cannot be measured without the birth time.",
            "Grahas that are clearly strong or clearly weak make a chart easier to read.",
            Fraction(rule.decisive * len(decisive), len(SEVEN_GRAHAS)),
            rule.decisive,
        ),
    )


def _figure(chart: Chart, *steps: Step) -> Figure:
    rules = chart.rulebook.decision.figures
    measured = _total([step.maximum for step in steps if step.points is not None])
    if not measured:
        return Figure(0, "Low", 0, steps)
    value = round_half_up(100 * _total([step.points for step in steps]) / measured)
    level: Level = (
        "High" if value >= rules.high_from else "Medium" if value >= rules.medium_from else "Low"
    )
    return Figure(
        value, level, round_half_up(100 * measured / _total([s.maximum for s in steps])), steps
    )


def _total(values: Sequence[Fraction | float | None]) -> Fraction:
    return Fraction(sum(filter(None, values)))


def _part(rule: Rule, weight: int, reading: _Reading, says: str) -> Step:
    fact, filled = reading
    return rule.step(fact, says, None if filled is None else weight * filled, weight)


def _lack(reading: _Reading) -> _Reading:
    fact, filled = reading
    return fact, None if filled is None else 1 - filled


def _quality(standing: Standing, period: str) -> _Reading:
    lord = standing.major if period == "Mahadasha" else standing.minor
    basis = ", by dignity alone" if lord.house is None else ""
    fact = f"The {period} is {lord.grade}{basis}: {placement(standing.chart, lord)}."
    return fact, standing.chart.rulebook.decision.figures.quality[lord.grade]


def _pressure(standing: Standing) -> _Reading:
    table = standing.chart.rulebook.decision.figures.saturn_pressure
    return standing.saturn_fact, table.get(standing.saturn_house, Fraction(0))


def _ruler(standing: Standing) -> _Reading:
    score = standing.score
    if isinstance(score, Withheld):
        return "Not measured: the house ruler needs the birth time.", None
    return _share(standing.chart, score.ruler.graha, f"ruler of the {ordinal(score.house)}")


def _share(chart: Chart, graha: Graha, role: str) -> _Reading:
    measured = strength(chart, graha)
    if measured is None:
        cause = "is a node and has no strength" if graha.is_node else "needs the birth time"
        return f"Not measured: {the(graha)}, {role}, {cause}.", None
    return f"{capital(the(graha))}, {role}, holds {percent(measured.share)}.", measured.share


def _doshas(chart: Chart) -> _Reading:
    load = dosha_load(chart)
    if isinstance(load, Withheld):
        return "Not measured: the dosha load needs the birth time.", None
    names = [chart.rulebook.doshas.rules[finding.id].name for finding in doshas(chart).active]
    return f"The dosha load is {number(load)}: {joined(names) or 'no dosha is active'}.", load


def _afflictions(chart: Chart, lord: GradedLord) -> list[str]:
    tests = {
        "combust": chart.is_combust(lord.graha),
        "debilitated": lord.dignity is Dignity.DEBILITATED,
        f"in {DIGNITY_PHRASES[Dignity.ENEMY]}": lord.dignity is Dignity.ENEMY,
        "in a difficult house": lord.house in chart.rulebook.decision.grade.difficult_houses,
        "retrograde": chart.is_retrograde(lord.graha),
    }
    return [name for name, holds in tests.items() if holds]
