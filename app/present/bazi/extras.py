"""What BaZi shows without scoring it: particulars, symbolic stars, interactions and Tai Sui."""

from collections.abc import Iterator
from functools import partial

from horalens.app.figures.bazi_links import links_svg
from horalens.app.present.bazi.periods import span_title
from horalens.app.present.blocks import (
    Block,
    Column,
    Facts,
    Folded,
    Heading,
    Note,
    Paragraph,
    Picture,
    Table,
    Together,
    working,
)
from horalens.app.present.common import provisional_if
from horalens.engine.bazi import labels
from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.interactions import (
    OFFENCES,
    Interaction,
    natal_interactions,
    tai_sui,
    visiting_interactions,
    visitors_in,
)
from horalens.engine.bazi.particulars import (
    MING_GONG,
    STAGES_MEAN,
    TAI_YUAN,
    life_stage,
    na_yin,
    particular_steps,
    tai_yuan,
    void_branches,
)
from horalens.engine.bazi.pillars import year_pillar
from horalens.engine.bazi.spans import Span
from horalens.engine.bazi.stars import KEYS, symbolic_stars
from horalens.engine.birth.input.lunar import lunar_date_of
from horalens.engine.core.ganzhi import Pillar
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, joined, sentences, series
from horalens.engine.readings.bazi import BaziReading

WORKING = msg("How the na yin, stages, palaces and stars were found")
_CYCLE_YEARS = 12


def particulars(reading: BaziReading) -> Iterator[Block]:
    chart = reading.chart
    unsure = [name for name in labels.POSITIONS if f"pillars.{name}" in reading.provisional]
    palace, *others = reading.ming_gongs
    yield Heading(msg("Na yin, life stages and stars"))
    yield Facts(
        [
            (msg("Lunar date"), lunar_date_of(chart.birth.date)),
            (TAI_YUAN, provisional_if("month" in unsure, _named(chart, tai_yuan(chart)))),
            (
                MING_GONG,
                palace
                if isinstance(palace, Withheld)
                else provisional_if(bool(others), _named(chart, palace)),
            ),
            (msg("Void branches"), _voids(chart)),
        ]
    )
    yield _by_pillar(chart)
    yield _stars(chart)
    no_hour = msg("With no hour, the ming gong is withheld and only three pillars are searched.")
    doubt = msg(
        "All that rests on {pillars} is provisional.",
        pillars=joined((labels.PILLAR_OF[name] for name in unsure), "or"),
    )
    said = (None if chart.birth.has_time else no_hour, doubt if unsure else None)
    yield Note(sentences(*said, STAGES_MEAN, msg("None of these moves a score.")))
    yield Folded("bazi particulars", WORKING, lambda: [particulars_working(chart)])


def particulars_working(chart: BaziChart) -> Table:
    stars = (each.step for sought in symbolic_stars(chart).values() for each in sought)
    return working("BaZi particulars working", (*particular_steps(chart).values(), *stars))


def _named(chart: BaziChart, pillar: Pillar) -> Message:
    return series((series((pillar.characters, pillar), " "), na_yin(chart, pillar).name), " · ")


def _voids(chart: BaziChart) -> Message:
    day, year = (joined(void_branches(p)) for p in (chart.pillars.day, chart.pillars.year))
    return msg("{day} by the day pillar; {year} by the year pillar", day=day, year=year)


def _by_pillar(chart: BaziChart) -> Table:
    keys = {msg("by the day"): chart.pillars.day, msg("by the year"): chart.pillars.year}
    columns = [
        Column(term("bazi", "Position")),
        Column(term("bazi", "Pillar")),
        Column(msg("Na yin"), 1),
        Column("纳音", printed=False),
        Column(msg("Day master's stage"), 1),
        Column("长生", printed=False),
        Column(term("bazi", "Void")),
    ]
    rows = []
    for place, pillar in chart.pillars.known().items():
        sound, stage = na_yin(chart, pillar), life_stage(chart, pillar.branch)
        void = joined(by for by, key in keys.items() if pillar.branch in void_branches(key))
        named = (sound.name, sound.characters, stage.name, stage.characters)
        rows.append([labels.POSITIONS[place], pillar, *named, void or None])
    return Table("BaZi particulars", columns, rows)


def _stars(chart: BaziChart) -> Table:
    columns = [
        Column(msg("Symbolic star")),
        Column("神煞", printed=False),
        Column(term("bazi", "In the pillar"), 2),
        Column(msg("Found from"), 3),
        Column(msg("Stands for"), 4),
    ]
    rows = [
        [
            each.star.name,
            each.star.characters,
            series(labels.POSITIONS[place] for place in each.places),
            capital(series((KEYS[each.key], each.keyed))),
            capital(each.star.means),
        ]
        for sought in symbolic_stars(chart).values()
        for each in sought
        if each.places
    ]
    return Table("BaZi stars", columns, rows)


def meetings(reading: BaziReading, span: Span) -> Iterator[Block]:
    """Within the chart, and with the pillars of one year."""
    chart, visitors = reading.chart, visitors_in(span)
    natal, visiting = natal_interactions(chart), visiting_interactions(chart, visitors)
    pillars = {**chart.pillars.known(), **visitors}
    picture = Picture(partial(links_svg, chart, pillars, [*natal, *visiting]), len(pillars) / 6)
    key = msg(
        "These are for {span}. None transforms or cancels another, and none moves a score.",
        span=span_title(span),
    )
    no_luck = msg("The luck pillar is withheld.") if isinstance(span.luck, Withheld) else None
    doubt = None
    if any(
        path.startswith("pillars.") or path.endswith("luck_pillar") for path in reading.provisional
    ):
        doubt = msg("Those of a provisional pillar are provisional too.")
    table = _interactions(natal, visiting)
    yield Together(
        [
            Heading(msg("Combinations and clashes in {year}", year=span.year)),
            Paragraph(_coming(chart, span.year), _tai_sui(chart, span)),
            picture,
            Note(sentences(key, no_luck, doubt, None if table.rows else msg("No pillars meet."))),
        ]
    )
    yield Folded(
        "bazi interactions", msg("The interactions, listed"), lambda: [table], printed=True
    )


def _interactions(natal: list[Interaction], visiting: list[Interaction]) -> Table:
    columns = [
        Column(msg("Where")),
        Column(msg("Interaction")),
        Column(msg("Between"), 3),
        Column(msg("Source"), 2),
    ]
    rows = [
        [where, capital(each.label), each.parties, each.rule.source]
        for where, found in ((msg("In the chart"), natal), (msg("With luck or year"), visiting))
        for each in found
    ]
    return Table("BaZi interactions", columns, rows)


def _tai_sui(chart: BaziChart, span: Span) -> Message:
    offences = tai_sui(chart, span.annual.branch)
    says = (
        msg("{year} offends Tai Sui: its {branch} {does} the birth year's {own}.")
        if offences
        else msg("{year} does not offend Tai Sui.")
    )
    does = joined(OFFENCES[each] for each in offences)
    return says.fill(
        year=span.year, branch=span.annual.branch, does=does, own=chart.pillars.year.branch
    )


def _coming(chart: BaziChart, year: int) -> Message:
    years = range(year + 1, year + _CYCLE_YEARS + 1)
    offending = (each for each in years if tai_sui(chart, year_pillar(each).branch))
    return msg("Of the next twelve years, these do: {years}.", years=joined(offending))
