"""The order of a BaZi reading, for the outputs that have no controls."""

from collections.abc import Iterator, Sequence
from functools import partial

from horalens.app.figures.bazi import tiers_svg
from horalens.app.present.bazi import extras, natal, periods
from horalens.app.present.bazi.answer import answer, doubts, notice
from horalens.app.present.birth import rulebook_name
from horalens.app.present.blocks import Block, Facts, Heading, Note, Picture, Together
from horalens.engine.bazi import labels
from horalens.engine.bazi.schools import School
from horalens.engine.bazi.terms import share_text, signed
from horalens.engine.core.messages import msg, term
from horalens.engine.core.words import lowered, number, series
from horalens.engine.readings.bazi import BaziReading, Period


def present(reading: BaziReading, school: School) -> Iterator[Block]:
    yield from answer(reading, school)
    yield from doubts(reading, school)
    yield notice()
    yield Together([*natal.pillars(reading)])
    yield Together([*natal.balance(reading, school)])
    yield from natal.day_master(reading, school)
    yield from extras.particulars(reading)
    yield Together([*natal.luck_pillars(reading, school)])
    yield from extras.meetings(reading, periods.opening_year(reading))
    yield Together([*periods.schools(reading, school, periods.opening_year(reading))])


def years_and_months(reading: BaziReading, school: School) -> Iterator[Block]:
    """Those that the page opens on."""
    year = periods.opening_year(reading)
    years = periods.years_from(reading, school, periods.first_year_shown(reading))
    months = periods.months_of(reading, school, year)
    key = series(series((signed(tier), label), " ") for tier, label in labels.TIERS.items())
    yield Together(
        [
            periods.YEARS,
            _map(years),
            Note(series((key, periods.MARKS), " · ")),
            *periods.unsure_key(years),
        ]
    )
    peaks = periods.peaks(months, next(iter(months[0].ratings)))
    yield Together([periods.months_heading(year), _map(months), peaks, *periods.unsure_key(months)])
    yield Heading(periods.YEARS_TABLE)
    yield periods.tiers_table("BaZi years", years, year)
    yield Heading(periods.MONTHS_TABLE)
    yield periods.tiers_table("BaZi months", months)


def _map(shown: Sequence[Period]) -> Picture:
    return Picture(partial(tiers_svg, periods.map_columns(shown)))


def all_working(reading: BaziReading, school: School) -> Iterator[Block]:
    year = reading.period(school, periods.opening_year(reading))
    yield Heading(natal.WORKING)
    yield natal.chart_working(reading)
    yield Heading(extras.WORKING)
    yield extras.particulars_working(reading.chart)
    yield Heading(periods.GODS_WORKING)
    yield from periods.each_schools_working(reading)
    yield from periods.pillars_working(year, printed=True)
    yield Heading(msg("How {span} scored", span=periods.span_title(year.span)))
    for row in year.ratings:
        yield from periods.score_working(year, row)


def conventions(reading: BaziReading, school: School) -> Facts:
    """All that the page's controls can change, since a hash does not say what they were."""
    rulebook, rules = reading.chart.rulebook, reading.chart.rules
    profile, tiers = rulebook.profile, rules.tiers
    weights = (
        series((lowered(label), share_text(getattr(rules.weights, place))), " ")
        for place, label in labels.WEIGHTS.items()
    )
    shares = msg(
        "The luck pillar is {luck} of a year, and a month's pillar {month} of that month",
        luck=share_text(rules.blend.luck),
        month=share_text(rules.month_blend.month),
    )
    clock = msg("True solar time") if profile.bazi_true_solar else msg("Standard time")
    return Facts(
        [
            (term("bazi", "School"), labels.SCHOOLS[school]),
            (msg("Day and hour"), clock),
            (msg("Day boundary"), labels.DAY_BOUNDARIES[profile.bazi_day_boundary]),
            (msg("Weights"), series(weights)),
            (term("bazi", "Blend"), shares),
            (msg("Cut-offs"), f"±{number(tiers.minor)}, ±{number(tiers.major)}"),
            (msg("Rulebook"), rulebook_name(rulebook)),
        ]
    )
