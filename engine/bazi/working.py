"""How a BaZi chart was found, and the reasons to doubt it, as terms of working."""

import datetime as dt
from typing import TYPE_CHECKING

from horalens.engine.bazi.pillars import (
    DAY_BOUNDARIES,
    day_clock,
    moment_at,
    pillar_changes,
    second_of,
)
from horalens.engine.bazi.terms import Term
from horalens.engine.core.julian import SECONDS_PER_DAY
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import long_date, number
from horalens.engine.sky.solar_terms import TERM_NAMES, term_at, term_second

if TYPE_CHECKING:
    from horalens.engine.bazi.chart import BaziChart


def chart_terms(chart: "BaziChart") -> list[Term]:
    return [*_pillar_terms(chart), *_balance_terms(chart)]


def chart_doubts(chart: "BaziChart") -> list[Term]:
    return [*_strength_doubts(chart), *_time_doubts(chart)]


def _clock_time(moment: dt.datetime) -> str:
    return f"{moment:%H:%M:%S} on {long_date(moment.date())}"


def _pillar_terms(chart: "BaziChart") -> list[Term]:
    birth, profile, rule = chart.birth, chart.rulebook.profile, chart.rules.pillars
    year, month, day, hour = chart.pillars
    term = term_at(second_of(birth.moment))
    began = _clock_time(moment_at(term_second(term), birth.clock))
    solar = Term(
        rule,
        "The birth follows {0}, which began at {1}: year {2}, month {3}. | "
        "The year turns at Lichun and the month at each solar term, at one instant everywhere.",
        (TERM_NAMES[term % 12], began, year, month),
    )
    if isinstance(hour, Withheld):
        return [
            solar,
            Term(rule, "The day is {0}. | With no time, the civil date decides.", (day,)),
        ]
    clock = "true solar time" if profile.bazi_true_solar else "standard time"
    if birth.summer_seconds:
        clock += ", with summer time removed,"
    reading = _clock_time(day_clock(birth, profile))
    values = (clock, reading, day, hour, DAY_BOUNDARIES[profile.bazi_day_boundary])
    return [solar, Term(rule, "In {0} it was {1}: day {2}, hour {3}. | {4}.", values)]


def _balance_terms(chart: "BaziChart") -> list[Term]:
    rules, strength = chart.rules, chart.strength
    points = tuple(f"{e.label.lower()} {number(p)}" for e, p in chart.balance.items())
    hidden = "; ".join(
        f"{branch} holds {', '.join(map(str, chart.tables.hidden[branch]))}"
        for branch in dict.fromkeys(chart.branches)
    )
    balance, rule = rules.balance, rules.strength
    return [
        Term(rules.hidden_stems, "{0}. | A branch acts through its hidden stems.", (hidden,)),
        Term(
            balance,
            "The balance is {0}. | A stem counts {1} and a branch {2}, shared among its hidden "
            "stems; the month branch counts {3} times.",
            (points, balance.stem, balance.branch, balance.month_branch_times),
        ),
        Term(
            rule,
            "{0} hold {1:%} of the balance, so the day master is {2}. | "
            "It is strong above {3:%} and weak below {4:%}.",
            (rule.support, strength.support, strength.verdict, rule.strong_above, rule.weak_below),
        ),
    ]


def _strength_doubts(chart: "BaziChart") -> list[Term]:
    strength = chart.strength
    if strength.verdict == "balanced":
        wording = (
            "The day master is balanced, with {0:%} support. | "
            "It is read as leaning {1}; a small change of weights could reverse that."
        )
        lean = "strong" if strength.leans_strong else "weak"
        return [Term(chart.rules.confidence, wording, (strength.support, lean))]
    if strength.special:
        wording = (
            "With {0:%} support this may be a {1} chart. | "
            "Many practitioners reverse the useful gods of such a chart; Horalens does not."
        )
        return [Term(chart.rules.confidence, wording, (strength.support, strength.special))]
    return []


def _time_doubts(chart: "BaziChart") -> list[Term]:
    birth, rule = chart.birth, chart.rules.confidence
    if not birth.has_time:
        return _unknown_hour_doubts(chart)
    minutes = max(float(rule.boundary_minutes), birth.uncertainty_minutes)
    margin, second = dt.timedelta(minutes=minutes), dt.timedelta(seconds=1)
    start, end = birth.moment - margin - second, birth.moment + margin
    changes = pillar_changes(birth, chart.rulebook.profile, start, end)
    if not changes:
        return []
    nearest = min(changes, key=lambda change: abs(change - birth.moment))
    wording = (
        "A pillar changes at {0}, within {1} minutes of the birth. | "
        "A small error in the time would give another chart."
    )
    return [Term(rule, wording, (_clock_time(nearest), number(minutes)))]


def _unknown_hour_doubts(chart: "BaziChart") -> list[Term]:
    birth, rule = chart.birth, chart.rules.confidence
    wording = (
        "The hour is unknown. | Strength rests on three pillars, the start of luck is counted "
        "from noon, and a birth near midnight may belong to the neighbouring day."
    )
    doubts = [Term(rule, wording)]
    midnight = second_of(dt.datetime.combine(birth.date, dt.time(), birth.clock))
    term = term_at(midnight + SECONDS_PER_DAY - 1)
    if term_second(term) > midnight:
        wording = "{0} began at {1}. | The {2} on the hour; the chart takes noon."
        turning = "month pillar depends" if term % 12 else "year and month pillars depend"
        began = _clock_time(moment_at(term_second(term), birth.clock))
        doubts.append(Term(rule, wording, (TERM_NAMES[term % 12], began, turning)))
    return doubts
