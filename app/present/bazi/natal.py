"""The four pillars, the element balance and the luck pillars."""

from collections.abc import Iterator
from functools import partial

from horalens.app.figures import bazi as figures
from horalens.app.present.bazi.periods import tier_text
from horalens.app.present.blocks import (
    Bar,
    Block,
    Column,
    Folded,
    Heading,
    Illustrated,
    Note,
    Paragraph,
    Picture,
    Table,
    working,
)
from horalens.app.present.common import provisional_if, withheld
from horalens.engine.bazi import labels
from horalens.engine.bazi.luck import Luck, LuckPeriod
from horalens.engine.bazi.schools import School
from horalens.engine.bazi.timing import rate_pillar
from horalens.engine.bazi.working import chart_steps
from horalens.engine.core.ganzhi import ELEMENTS, GROUPS, Element, God, Pillar
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import (
    date_range,
    joined,
    long_date,
    lowered,
    number,
    percent,
    sentences,
    series,
)
from horalens.engine.readings.bazi import BaziReading

WORKING = msg("How the pillars, strength and luck were found")
_LUCK_RUNS = {
    "male": msg("For a male birth, luck runs {direction} from {date}, at an age of {age}."),
    "female": msg("For a female birth, luck runs {direction} from {date}, at an age of {age}."),
}


def pillars(reading: BaziReading) -> Iterator[Block]:
    chart = reading.chart
    unsure = [name for name in labels.POSITIONS if f"pillars.{name}" in reading.provisional]
    plain: list[Block] = [Picture(partial(figures.pillars_svg, chart), 0.6), _stems(reading)]
    if isinstance(chart.pillars.hour, Withheld):
        plain.append(withheld(labels.PILLAR_TITLES["hour"], chart.pillars.hour))
    yield Heading(msg("Four pillars"))
    yield Illustrated(partial(figures.pillar_cards, chart, unsure), plain)


def balance(reading: BaziReading, school: School) -> Iterator[Block]:
    bars = partial(figures.balance_bars, reading.chart, reading.schools[school])
    yield Heading(msg("Element balance"))
    yield Illustrated(bars, [_elements(reading, school)])


def day_master(reading: BaziReading, school: School) -> Iterator[Block]:
    chart, gods = reading.chart, reading.schools[school]
    master = msg(
        "The day master, {stem} ({nature}), is {strength} with {support} support, in the "
        "{pattern} pattern.",
        stem=chart.day_master,
        nature=labels.nature(chart.day_master),
        strength=labels.STRENGTHS[chart.strength.verdict],
        support=percent(chart.strength.support),
        pattern=labels.PATTERNS[chart.pattern],
    )
    chosen = msg(
        "Useful: {useful}. Taboo: {taboo}.",
        useful=labels.listed(gods.useful),
        taboo=labels.listed(gods.taboo),
    )
    parts = {
        "pillars.day": msg("the day master"),
        "strength.verdict": term("day master", "its strength"),
        "pattern": msg("the pattern"),
        f"schools.{school}.useful": msg("the useful gods"),
        f"schools.{school}.taboo": msg("the taboo gods"),
    }
    unsure = joined(name for path, name in parts.items() if path in reading.provisional)
    yield Paragraph(
        sentences(chosen, unsure and msg("Provisional: {parts}.", parts=unsure)), master
    )
    yield Folded(
        "bazi chart working",
        WORKING,
        lambda: [chart_working(reading), _stems(reading), _elements(reading, school)],
    )


def chart_working(reading: BaziReading) -> Table:
    chart = reading.chart
    of_luck = chart.luck.steps if isinstance(chart.luck, Luck) else ()
    return working("BaZi chart working", (*chart_steps(chart), *of_luck))


def luck_pillars(reading: BaziReading, school: School) -> Iterator[Block]:
    chart, luck = reading.chart, reading.chart.luck
    yield Heading(msg("Luck pillars"))
    if isinstance(luck, Withheld):
        yield withheld(term("bazi", "Luck"), luck)
        return
    current, gods = reading.running_luck, reading.schools[school]
    periods = list(dict.fromkeys((*luck.periods, *filter(None, [current]))))
    ratings = {period: rate_pillar(chart, gods, period.pillar) for period in periods}
    titles = (msg("Age"), term("bazi", "Pillar"), msg("From"), msg("Until"), term("bazi", "Tier"))
    rows = [[*_luck_cells(each, each == current), tier_text(ratings[each])] for each in periods]
    marked = [periods.index(current)] if current else []
    table = Table("BaZi luck", [*map(Column, titles[:-1]), Column(titles[-1], 1)], rows, marked)
    yield Illustrated(partial(figures.luck_strip, chart, ratings, current), [table])
    unsure = joined(p.pillar for p in periods if reading.is_provisional_alone(school, p.pillar))
    yield Note(
        sentences(
            *_luck_runs(reading, luck),
            msg("Each tier here is the luck pillar's alone."),
            unsure and msg("The tier is provisional for {pillars}.", pillars=unsure),
        )
    )


def _luck_cells(period: LuckPeriod, is_now: bool) -> tuple[object, ...]:
    age = series((period.age, figures.NOW if is_now else None), " · ")
    return age, _with_characters(period.pillar), period.start.date(), period.end.date()


def _luck_runs(reading: BaziReading, luck: Luck) -> Iterator[Message]:
    birth, date = reading.chart.birth, long_date(luck.start.date())
    yield _LUCK_RUNS[str(birth.sex)].fill(
        direction=labels.DIRECTIONS[luck.direction],
        date=date if birth.has_time else msg("about {date}", date=date),
        age=luck.start_age.label,
    )
    if dates := reading.luck_start_range:
        yield msg("The birth time leaves its start open: {dates}.", dates=date_range(*dates))
    if "luck.direction" in reading.provisional:
        yield msg("Its direction is provisional.")


def _with_characters(member: Pillar | God | Element) -> Message:
    written = member.character if isinstance(member, Element) else member.characters
    return series((written, member), " ")


def _stems(reading: BaziReading) -> Table:
    chart = reading.chart
    columns = [
        Column(term("bazi", "Position")),
        Column(term("bazi", "Pillar")),
        Column(msg("Stem's god")),
        Column(msg("Hidden stems"), 1),
    ]
    rows = [
        (
            labels.POSITIONS[position],
            provisional_if(f"pillars.{position}" in reading.provisional, _with_characters(pillar)),
            labels.DAY_MASTER if position == "day" else _with_characters(chart.god(pillar.stem)),
            series(
                msg("{stem} ({god})", stem=stem, god=_with_characters(chart.god(stem)))
                for stem in chart.tables.hidden[pillar.branch]
            ),
        )
        for position, pillar in chart.pillars.known().items()
    ]
    return Table("BaZi pillars", columns, rows)


def _elements(reading: BaziReading, school: School) -> Table:
    chart, relations = reading.chart, reading.schools[school].relations
    largest, points = max(map(chart.share, ELEMENTS)), chart.balance
    columns = [
        Column(msg("Element")),
        Column(msg("To the day master")),
        Column(msg("Points")),
        Column(msg("Share")),
        Column("", 1),
        Column(msg("Counts as")),
    ]
    rows = [
        (
            _with_characters(element),
            lowered(group),
            number(points[element]),
            percent(chart.share(element)),
            Bar(float(chart.share(element) / largest)),
            labels.RELATIONS[relations[element]],
        )
        for group, element in zip(GROUPS, map(chart.element, GROUPS), strict=True)
    ]
    return Table("BaZi element balance", columns, rows)
