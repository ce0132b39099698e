"""Years and months: their tiers, their working, and the schools side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from horalens.app.figures.bazi import Cell, MapColumn
from horalens.app.present.blocks import (
    Block,
    Column,
    Folded,
    Heading,
    Note,
    Paragraph,
    Table,
    Together,
    working,
)
from horalens.app.present.common import provisional_if
from horalens.engine.bazi import labels
from horalens.engine.bazi.schools import School
from horalens.engine.bazi.spans import Span, birth_year, month_spans, year_spans
from horalens.engine.bazi.terms import Rating, score_text, steps_of
from horalens.engine.core.ganzhi import Pillar
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import SHORT_MONTHS, capital, joined, long_date, sentences, series
from horalens.engine.readings.bazi import BaziReading, Period

YEARS_SHOWN = 16
YEARS = Heading(msg("Years"))
YEARS_TABLE = msg("These years as a table")
MONTHS_TABLE = msg("These months as a table")
MARKS = msg("▲ lifted by a combination · ▼ dropped by a clash · ! flag · ◆ new luck")
GODS_WORKING = msg("How each school chose its gods")
_YEARS_BEFORE = 4
_SHIFT_MARKS = {"combination": "▲", "clash": "▼"}
_UNSURE = msg("? marks what another possible birth time would change.")


def tier_text(rating: Rating) -> Message:
    score = score_text(rating.score, rating.shift)
    return term("bazi tier", "{tier} ({score})", tier=rating.label, score=score)


def span_title(span: Span) -> Message:
    title = (
        msg("the {pillar} month, {start} to {end}")
        if span.month
        else msg("the {pillar} year, {start} to {end}")
    )
    start, end = long_date(span.start.date()), long_date(span.end.date())
    return title.fill(pillar=span.month or span.annual, start=start, end=end)


def opening_year(reading: BaziReading) -> Span:
    """The year of the as-of date, or the first of the life if that date is before it."""
    if isinstance(reading.span, Span):
        return reading.span
    return year_spans(reading.chart, birth_year(reading.chart))[0]


def first_year_shown(reading: BaziReading) -> int:
    return max(birth_year(reading.chart), opening_year(reading).year - _YEARS_BEFORE)


def years_from(reading: BaziReading, school: School, first: int) -> list[Period]:
    spans = (year_spans(reading.chart, year) for year in range(first, first + YEARS_SHOWN))
    return [reading.period(school, span) for parts in spans for span in parts]


def months_of(reading: BaziReading, school: School, year: Span) -> list[Period]:
    return [reading.period(school, span) for span in month_spans(reading.chart, year.year)]


def months_heading(year: Span) -> Heading:
    return Heading(msg("The months of {year}, {pillar}", year=year.year, pillar=year.annual))


def map_columns(periods: Sequence[Period]) -> tuple[MapColumn, ...]:
    """What a page's heat map draws of `tiers_table`."""
    return tuple(
        MapColumn(
            _when(period.span),
            period.span.month or period.span.annual,
            capital(span_title(period.span)),
            tuple(
                Cell(row, rating.tier, _tier_of(period, row), row in period.provisional)
                for row, rating in period.ratings.items()
            ),
            _marks(period),
        )
        for period in periods
    )


def tiers_table(name: str, periods: Sequence[Period], current: Span | None = None) -> Table:
    columns = [
        Column(msg("From")),
        Column(term("bazi", "Pillar")),
        Column(msg("Begins"), printed=False),
        Column(msg("Until"), printed=False),
        Column(term("bazi", "Luck")),
        *(Column(capital(labels.SCORES[row]), 1) for row in periods[0].ratings),
    ]
    rows = [
        (
            series((_when(each.span), _marks(each)), " "),
            each.span.month or each.span.annual,
            *(f"{moment:%Y-%m-%d %H:%M:%S}" for moment in (each.span.start, each.span.end)),
            each.span.luck if isinstance(each.span.luck, Pillar) else None,
            *(_tier_of(each, row) for row in each.ratings),
        )
        for each in periods
    ]
    marked = [at for at, each in enumerate(periods) if each.span == current]
    return Table(name, columns, rows, marked)


def unsure_key(periods: Sequence[Period]) -> Iterator[Block]:
    if any(period.provisional for period in periods):
        yield Note(_UNSURE)


def peaks(months: Sequence[Period], row: str) -> Paragraph:
    """Which months stand highest and lowest."""
    ranks = [(month.ratings[row].tier, month.ratings[row].score) for month in months]
    name = capital(labels.SCORES[row])
    if min(ranks) == max(ranks):
        return Paragraph(msg("{score}: the same in every month.", score=name))
    highest, lowest = (
        joined(_when(month.span) for month, rank in zip(months, ranks, strict=True) if rank == end)
        for end in (max(ranks), min(ranks))
    )
    return Paragraph(
        msg(
            "{score}: highest in the month from {highest}, and lowest in that from {lowest}.",
            score=name,
            highest=highest,
            lowest=lowest,
        )
    )


def score_working(period: Period, row: str) -> Iterator[Block]:
    rating = period.ratings[row]
    tier = provisional_if(row in period.provisional, tier_text(rating))
    warnings = steps_of(flag.term for flag in period.flags if flag.kind not in _SHIFT_MARKS)
    title = series((capital(labels.SCORES[row]), tier), ": ")
    yield _titled(title, "BaZi working", (*rating.steps, *warnings))


def pillars_working(period: Period, *, printed: bool = False) -> Iterator[Block]:
    def parts() -> Iterator[Block]:
        for name, part in period.parts.items():
            alone = msg(
                "{pillar} alone: {tier}", pillar=labels.PILLAR_OF[name], tier=tier_text(part)
            )
            yield _titled(capital(alone), f"BaZi {name} pillar", part.steps)

    if period.parts:
        yield Folded("bazi pillar working", msg("How each pillar scored"), parts, printed)


def schools(reading: BaziReading, chosen: School, span: Span) -> Iterator[Block]:
    """One column for each school, with ≠ where it differs from the chosen one."""
    cells = {school: _school_cells(reading, school, span) for school in reading.schools}
    rows = [
        [name, *(_compared(own[at], value) for own in cells.values())]
        for at, (name, value, _, _) in enumerate(cells[chosen])
    ]
    key = msg(
        "For {span}. ≠ marks gods or a tier that differ from “{school}”. Schools are never "
        "averaged.",
        span=span_title(span),
        school=labels.SCHOOLS[chosen],
    )
    is_unsure = any(unsure for own in cells.values() for *_, unsure in own)
    columns = [Column(term("bazi", "Reading")), *(Column(labels.SCHOOLS[s], 1) for s in cells)]
    yield Heading(msg("The schools side by side"))
    yield Note(sentences(key, _UNSURE if is_unsure else None))
    yield Table("BaZi schools", columns, rows)
    yield from (Note(gods.reason) for gods in reading.gods.values() if isinstance(gods, Withheld))
    yield Folded("bazi gods working", GODS_WORKING, partial(each_schools_working, reading))


def each_schools_working(reading: BaziReading) -> Iterator[Block]:
    for school, gods in reading.schools.items():
        steps = (*gods.steps(reading.chart.rules.relations), *steps_of(gods.doubts))
        yield _titled(labels.SCHOOLS[school], f"BaZi gods {school}", steps)


def _titled(title: str, name: str, steps: Sequence[Step]) -> Together:
    """BaZi's sources are long, so their column wraps too."""
    table = working(name, steps)
    *others, source, rule_id = table.columns
    wrapped = replace(table, columns=[*others, source._replace(width=3), rule_id])
    return Together([Paragraph("", title), wrapped])


_SchoolCell = tuple[Message, object, Message, bool]
"""A row's name, what is compared between schools, what is shown, and whether it is provisional."""


def _school_cells(reading: BaziReading, school: School, span: Span) -> list[_SchoolCell]:
    gods, period = reading.schools[school], reading.period(school, span)
    useful, taboo = labels.listed(gods.useful), labels.listed(gods.taboo)
    if gods.doubts:
        useful = msg("{gods} (disputed)", gods=useful)
    unsure = [f"schools.{school}.{side}" in reading.provisional for side in ("useful", "taboo")]
    cells: list[_SchoolCell] = [
        (capital(labels.RELATIONS["useful"]), set(gods.useful), useful, unsure[0]),
        (capital(labels.RELATIONS["taboo"]), set(gods.taboo), taboo, unsure[1]),
    ]
    if alone := period.parts.get("annual"):
        is_unsure = reading.is_provisional_alone(school, span.annual)
        cells.append((msg("Annual alone"), alone.tier, tier_text(alone), is_unsure))
    return cells + [
        (capital(labels.SCORES[row]), rating.tier, tier_text(rating), row in period.provisional)
        for row, rating in period.ratings.items()
    ]


def _compared(cell: _SchoolCell, chosen: object) -> Message:
    _, value, shown, is_unsure = cell
    return series(("≠" * (value != chosen), shown, "?" * is_unsure), " ")


def _tier_of(period: Period, row: str) -> Message:
    return series((tier_text(period.ratings[row]), "?" * (row in period.provisional)), " ")


def _when(span: Span) -> str:
    if not span.month:
        return str(span.year)
    return term(
        "date", "{day} {month}", day=span.start.day, month=SHORT_MONTHS[span.start.month - 1]
    )


def _marks(period: Period) -> str:
    flags = dict.fromkeys(_SHIFT_MARKS.get(flag.kind, "!") for flag in period.flags)
    return "".join(flags) + "◆" * period.opens_luck
