"""How a BaZi chart was found, and the reasons to doubt it."""

import datetime as dt
from collections.abc import Iterator

from horalens.engine.bazi import labels
from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.pillars import day_clock, moment_at, pillar_changes, second_of
from horalens.engine.bazi.terms import share_text
from horalens.engine.core.julian import SECONDS_PER_DAY
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import capital, joined, long_date, lowered, number, series
from horalens.engine.sky.solar_terms import term_at, term_second

# By whether the clock is true solar time, and whether summer time was taken off.
_DAY_AND_HOUR = {
    (False, False): msg("In standard time it was {time}: day {day}, hour {hour}."),
    (True, False): msg("In true solar time it was {time}: day {day}, hour {hour}."),
    (False, True): msg(
        "In standard time, with summer time removed, it was {time}: day {day}, hour {hour}."
    ),
    (True, True): msg(
        "In true solar time, with summer time removed, it was {time}: day {day}, hour {hour}."
    ),
}
_SPECIAL = {
    "following": msg("With {support} support this may be a following chart."),
    "dominant": msg("With {support} support this may be a dominant chart."),
}


def chart_steps(chart: BaziChart) -> tuple[Step, ...]:
    """How the pillars, the balance and the strength were found."""
    return (_year_and_month(chart), _day_and_hour(chart), *_balance(chart), _strength(chart))


def chart_doubts(chart: BaziChart) -> tuple[Step, ...]:
    """Why every reading of a chart is less sure than usual; empty if there is no reason."""
    of_time = _boundary_doubts if chart.birth.has_time else _unknown_hour_doubts
    return (*strength_doubts(chart), *of_time(chart))


def _clock_time(moment: dt.datetime) -> Message:
    return msg("{time} on {date}", time=f"{moment:%H:%M:%S}", date=long_date(moment.date()))


def _year_and_month(chart: BaziChart) -> Step:
    term = term_at(second_of(chart.birth.moment))
    fact = msg(
        "The birth follows {term}, which began at {time}: year {year}, month {month}.",
        term=labels.solar_term(term),
        time=_clock_time(moment_at(term_second(term), chart.birth.clock)),
        year=chart.pillars.year,
        month=chart.pillars.month,
    )
    rule = msg(
        "The year turns at Lichun and the month at each solar term, at one instant everywhere."
    )
    return chart.rules.pillars.step(fact, rule)


def _day_and_hour(chart: BaziChart) -> Step:
    birth, profile, rule = chart.birth, chart.rulebook.profile, chart.rules.pillars
    _, _, day, hour = chart.pillars
    if isinstance(hour, Withheld):
        return rule.step(
            msg("The day is {day}.", day=day), msg("With no time, the civil date decides.")
        )
    fact = _DAY_AND_HOUR[profile.bazi_true_solar, bool(birth.summer_seconds)]
    return rule.step(
        fact.fill(time=_clock_time(day_clock(birth, profile)), day=day, hour=hour),
        msg("{sentence}.", sentence=labels.DAY_BOUNDARIES[profile.bazi_day_boundary]),
    )


def _balance(chart: BaziChart) -> Iterator[Step]:
    held = (
        msg("{branch} holds {stems}", branch=branch, stems=series(chart.tables.hidden[branch]))
        for branch in dict.fromkeys(chart.branches)
    )
    yield chart.rules.hidden_stems.step(
        msg("{sentence}.", sentence=series(held, "; ")),
        msg("A branch acts through its hidden stems."),
    )
    rule = chart.rules.balance
    points = (series((lowered(each), number(p)), " ") for each, p in chart.balance.items())
    yield rule.step(
        msg("The balance is {points}.", points=joined(points)),
        msg(
            "A stem counts {stem} and a branch {branch}, shared among its hidden stems; the month "
            "branch counts {times} times.",
            stem=number(rule.stem),
            branch=number(rule.branch),
            times=number(rule.month_branch_times),
        ),
    )


def _strength(chart: BaziChart) -> Step:
    rule = chart.rules.strength
    fact = msg(
        "{groups} hold {support} of the balance, so the day master is {strength}.",
        groups=labels.listed(rule.support),
        support=share_text(chart.strength.support),
        strength=labels.STRENGTHS[chart.strength.verdict],
    )
    return rule.step(
        capital(fact),
        msg(
            "It is strong above {strong} and weak below {weak}.",
            strong=share_text(rule.strong_above),
            weak=share_text(rule.weak_below),
        ),
    )


def strength_doubts(chart: BaziChart) -> Iterator[Step]:
    strength, rule = chart.strength, chart.rules.confidence
    support = share_text(strength.support)
    if strength.verdict == "balanced":
        yield rule.step(
            msg("The day master is balanced, with {support} support.", support=support),
            msg(
                "It is read as leaning {strength}; a small change of weights could reverse that.",
                strength=labels.STRENGTHS["strong" if strength.leans_strong else "weak"],
            ),
        )
    elif strength.special:
        yield rule.step(
            _SPECIAL[strength.special].fill(support=support),
            msg("Many practitioners reverse the useful gods of such a chart; Horalens does not."),
        )


def _boundary_doubts(chart: BaziChart) -> Iterator[Step]:
    birth, rule = chart.birth, chart.rules.confidence
    minutes = max(float(rule.boundary_minutes), birth.uncertainty_minutes)
    margin, second = dt.timedelta(minutes=minutes), dt.timedelta(seconds=1)
    start, end = birth.moment - margin - second, birth.moment + margin
    if changes := pillar_changes(birth, chart.rulebook.profile, start, end):
        nearest = min(changes, key=lambda change: abs(change - birth.moment))
        yield rule.step(
            msg(
                "A pillar changes at {time}, within {minutes} minutes of the birth.",
                time=_clock_time(nearest),
                minutes=number(minutes),
            ),
            msg("A small error in the time would give another chart."),
        )


def _unknown_hour_doubts(chart: BaziChart) -> Iterator[Step]:
    birth, rule = chart.birth, chart.rules.confidence
    yield rule.step(
        msg("The hour is unknown."),
        msg(
            "Strength rests on three pillars, the start of luck is counted from noon, and a birth "
            "near midnight may belong to the neighbouring day."
        ),
    )
    midnight = second_of(dt.datetime.combine(birth.date, dt.time(), birth.clock))
    term = term_at(midnight + SECONDS_PER_DAY - 1)
    if term_second(term) > midnight:
        began = _clock_time(moment_at(term_second(term), birth.clock))
        yield rule.step(
            msg("{term} began at {time}.", term=labels.solar_term(term), time=began),
            msg("The month pillar depends on the hour; the chart takes noon.")
            if term % 12
            else msg("The year and month pillars depend on the hour; the chart takes noon."),
        )
