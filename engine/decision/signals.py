"""Two signals that are read beside the score and never move it."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from horalens.engine.core.trace import Step
from horalens.engine.core.words import capital, joined, long_date, ordinal, the
from horalens.engine.decision.standing import Standing
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.decision import YearTone

_ALIGNMENT_SAYS = {
    "shifting": "The sub-period is about to end, so the ground will soon be different.",
    "pressured": "Sade Sati is running. Tradition takes it to slow things down, not to stop them.",
    "settled": "No handover is near, and Sade Sati is not running.",
}
_YEAR_SAYS: dict[YearTone, str] = {
    "starting": "Numerology reads this as a year for beginnings.",
    "neutral": "Numerology leans neither way this year.",
    "closing": "Numerology reads this as a year for finishing things.",
}


@dataclass(frozen=True, slots=True)
class Alignment:
    value: Literal["shifting", "pressured", "settled"]
    shifting: bool
    pressured: bool
    says: str
    step: Step


@dataclass(frozen=True, slots=True)
class PersonalYear:
    number: int
    tone: YearTone
    says: str
    step: Step


def timing_alignment(standing: Standing) -> Alignment:
    rule, period = standing.chart.rulebook.decision.alignment, standing.antardasha
    shifting = period.end_jd - standing.jd <= rule.shifting_within_days
    pressured = standing.saturn_house in rule.pressured_houses
    value: Literal["shifting", "pressured", "settled"] = (
        "shifting" if shifting else "pressured" if pressured else "settled"
    )
    step = rule.step(
        f"{capital(the(period.lord))}'s Antardasha ends on "
        f"{long_date(standing.local(period.end_jd))}. {standing.saturn_fact}",
        f"Shifting if it ends within {rule.shifting_within_days} days; else pressured with Saturn "
        f"in the {joined(map(ordinal, rule.pressured_houses), 'or')}; else settled.",
    )
    return Alignment(value, shifting, pressured, _ALIGNMENT_SAYS[value], step)


def personal_year(born: dt.date, on: dt.date, rulebook: Rulebook) -> PersonalYear:
    rule, total = rulebook.decision.personal_year, born.day + born.month + on.year
    number = (total - 1) % 9 + 1
    tone = rule.tones[number]
    step = rule.step(
        f"{born.day} + {born.month} + {on.year} = {total}, whose digits add down to {number}.",
        f"Birth day, birth month and this year, as one digit: {number} is {tone}.",
    )
    return PersonalYear(number, tone, _YEAR_SAYS[tone], step)
