"""Four kinds of risk that a decision carries, and the one thing to hold on going ahead."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.core.messages import about, msg
from horalens.engine.core.trace import Step
from horalens.engine.core.words import (
    capital,
    joined,
    long_date,
    number,
    percent,
    sentences,
    the,
)
from horalens.engine.core.zodiac import MOON
from horalens.engine.decision import labels
from horalens.engine.decision.signals import Alignment
from horalens.engine.decision.standing import Standing
from horalens.engine.decision.strength import strength, tier
from horalens.engine.rules.schema.decision import Feeling, Level, NamedRisk, Size, Stage

LEVELS: tuple[Level, ...] = get_args(Level)
_FEWEST_YEARS = 0.1
FRAMING_CHOICES = {"stage": get_args(Stage), "size": get_args(Size), "feeling": get_args(Feeling)}


@dataclass(frozen=True, slots=True)
class Framing:
    """Three optional answers. They change how the risks read, and never the verdict."""

    stage: str | None = None
    size: str | None = None
    feeling: str | None = None

    def __post_init__(self) -> None:
        for name, choices in FRAMING_CHOICES.items():
            if (answer := getattr(self, name)) not in (None, *choices):
                message = msg(
                    "The {name} must be {choices}, not {given}.",
                    name=name,
                    choices=joined(choices, "or"),
                    given=quoted(answer),
                )
                raise InputError("INVALID_OPTION", message)


@dataclass(frozen=True, slots=True)
class RiskReading:
    """`level` is None when the risk cannot be read."""

    name: str
    level: Level | None
    says: str
    step: Step


@dataclass(frozen=True, slots=True)
class GoAhead:
    """`risk` names the leading risk, and is None when none is above Low."""

    risk: str | None
    hold: str
    caution: str | None


def risk_map(standing: Standing, alignment: Alignment, framing: Framing) -> tuple[RiskReading, ...]:
    return (
        _emotional(standing, framing),
        _financial(standing, framing),
        _timing(standing, alignment, framing),
        _long_term(standing, framing),
    )


def go_ahead(standing: Standing, risks: Sequence[RiskReading], framing: Framing) -> GoAhead:
    caution = None
    if standing.verdict == "WAIT" and framing.stage == "ready":
        caution = msg(
            "You feel ready, yet the reading says WAIT. Ask yourself whether you wanted a "
            "reading, or permission for a choice already made."
        )
    for level in ("High", "Medium"):
        for risk in risks:
            if risk.level == level:
                rule: NamedRisk = getattr(standing.chart.rulebook.decision.risk_map, risk.name)
                return GoAhead(risk.name, rule.hold, caution)
    return GoAhead(
        None, msg("No risk that could be read is above Low. Take ordinary care."), caution
    )


def _emotional(standing: Standing, framing: Framing) -> RiskReading:
    rulebook, moon = standing.chart.rulebook, strength(standing.chart, MOON)
    rules = rulebook.decision.risk_map
    rule = rules.emotional
    if moon is not None:
        level = rules.by_tier[tier(moon.share, rulebook)]
        fact = about(msg("The Moon holds {share}.", share=percent(moon.share)), MOON)
        return _reading(
            "emotional", rule, level, fact, msg("The Moon's strength sets the level."), framing
        )
    if not (declared := [framing.feeling] if framing.feeling else _raising(rule, framing)):
        return _unreadable("emotional", rule, msg("The Moon's strength needs the birth time."))
    step = rule.step(
        msg("There is no birth time, and you said: {answer}.", answer=labels.ANSWERS[declared[0]]),
        msg(
            "Your own word stands in for the chart, at {level}.",
            level=labels.LEVELS[rule.declared_only],
        ),
    )
    return RiskReading("emotional", rule.declared_only, rule.says[rule.declared_only], step)


def _financial(standing: Standing, framing: Framing) -> RiskReading:
    chart, rules = standing.chart, standing.chart.rulebook.decision
    rule = rules.risk_map.financial
    ruler = chart.lagna and strength(chart, chart.lord(chart.lagna.step(1)))
    if not ruler:
        return _unreadable(
            "financial", rule, msg("The ruler of the 2nd house needs the birth time.")
        )
    bearing = rules.areas[standing.area].money_bearing
    level = rules.risk_map.by_tier[tier(ruler.share, chart.rulebook)]
    fact = sentences(
        msg(
            "{graha}, ruler of the 2nd, holds {share}.",
            graha=capital(the(ruler.graha)),
            share=percent(ruler.share),
        ),
        msg("Money is at stake in this area.")
        if bearing
        else msg("Money is not at stake in this area."),
    )
    says = msg("That ruler's strength sets the level, one lower where money is not at stake.")
    return _reading("financial", rule, level if bearing else _moved(level, -1), fact, says, framing)


def _timing(standing: Standing, alignment: Alignment, framing: Framing) -> RiskReading:
    rule = standing.chart.rulebook.decision.risk_map.timing
    levels: tuple[Level, ...] = ("Low", rule.one_signal, rule.both_signals)
    says = msg(
        "A near handover or Sade Sati is {one}; both are {both}.",
        one=labels.LEVELS[rule.one_signal],
        both=labels.LEVELS[rule.both_signals],
    )
    level = levels[alignment.shifting + alignment.pressured]
    return _reading("timing", rule, level, alignment.step.fact, says, framing)


def _long_term(standing: Standing, framing: Framing) -> RiskReading:
    rulebook, period = standing.chart.rulebook, standing.mahadasha
    rule = rulebook.decision.risk_map.long_term
    years = (period.end_jd - standing.jd) / YEAR_DAYS
    level: Level = "Medium" if years < rule.medium_under_years else "Low"
    if years < rule.high_under_years:
        level = "High"
    values = {"graha": capital(the(period.lord)), "date": long_date(standing.local(period.end_jd))}
    if years < _FEWEST_YEARS:
        fact = msg("{graha}'s Mahadasha is about to end, on {date}.", **values)
    else:
        fact = msg(
            "{graha}'s Mahadasha has {years:.1f} years left, to {date}.", years=years, **values
        )
    says = msg(
        "Years left: Medium under {medium}, High under {high}.",
        medium=number(rule.medium_under_years),
        high=number(rule.high_under_years),
    )
    return _reading("long_term", rule, level, fact, says, framing)


def _reading(
    name: str, rule: NamedRisk, level: Level, fact: str, says: str, framing: Framing
) -> RiskReading:
    if raising := _raising(rule, framing):
        level = _moved(level, 1)
        answers = joined(labels.ANSWERS[answer] for answer in raising)
        fact = sentences(fact, msg("You said: {answers}.", answers=answers))
        says = sentences(says, msg("Your answer raises it one level."))
    return RiskReading(name, level, rule.says[level], rule.step(fact, says))


def _unreadable(name: str, rule: NamedRisk, cause: str) -> RiskReading:
    return RiskReading(
        name, None, msg("This risk cannot be read."), rule.step(cause, msg("It is withheld."))
    )


def _raising(rule: NamedRisk, framing: Framing) -> list[str]:
    answers = (framing.stage, framing.size, framing.feeling)
    return [answer for answer in rule.raised_by if answer in answers]


def _moved(level: Level, by: int) -> Level:
    return LEVELS[min(max(LEVELS.index(level) + by, 0), len(LEVELS) - 1)]
