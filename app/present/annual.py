"""The year ahead: its tone, its months, and the annual chart with its working."""

from collections.abc import Callable, Iterator
from functools import partial

from horalens.app.figures.annual import KEY, LEAN_COLOURS, MUDDA, year_svg
from horalens.app.figures.kundali import Style
from horalens.app.figures.kundali_scene import Marker
from horalens.app.present import blocks
from horalens.app.present.answer import present_claims
from horalens.app.present.blocks import Block, Card, Column, Folded, Heading, Note, Table
from horalens.app.present.chart import tables
from horalens.app.present.chart.tables import Field, chart_table, credit
from horalens.app.present.common import limit, place_name, provisional_if, read_from, withheld
from horalens.app.present.kundalis import kundali_key, picture_of, view_of
from horalens.engine.ask.answer.kinds.annual.tajika import STRENGTHS
from horalens.engine.core.messages import msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import (
    arc,
    capital,
    date_range,
    in_transit,
    long_date,
    ordinal,
    series,
    utc_offset,
)
from horalens.engine.core.zodiac import MOON, SEVEN_GRAHAS, Graha, house_from
from horalens.engine.readings.annual import YearReading
from horalens.engine.readings.dasha_dates import dasha_date
from horalens.engine.readings.provisional import varies
from horalens.engine.sensitivity import annual as facts
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import LEVEL_NAMES
from horalens.engine.vedic.tajika import working
from horalens.engine.vedic.tajika.mudda import first_mudda_lord, mudda_periods
from horalens.engine.vedic.tajika.offices import (
    OFFICES,
    aspect_on_lagna,
    office_bearers,
    year_lord,
)
from horalens.engine.vedic.tajika.sahams import Saham, sahams
from horalens.engine.vedic.tajika.strength import five_fold, strength_side
from horalens.engine.vedic.tajika.year import AnnualChart
from horalens.engine.wording.terms import dasha_lords

BIRTH_CHART, ANNUAL_CHART = msg("The birth chart"), msg("The annual chart")
_MUNTHA, _SHORT_MUNTHA = term("point", "Muntha"), term("short name", "Mu")
_LORD, _SAHAMS, _MUDDA = msg("Lord of the year"), msg("The sahams"), msg("Mudda dasha")


def present(reading: YearReading) -> Iterator[Block]:
    """For the terminal."""
    yield from read_from(reading.chart)
    for section in (answer, verdict, prose, months, annual_chart, all_working):
        yield from section(reading)


def answer(reading: YearReading) -> Iterator[Block]:
    year, tone = reading.year, reading.reading
    doubted = {hold.fact for hold in reading.holds if hold.provisional}
    own = {each.fact for each in tone.conclusions} or doubted
    yield blocks.Headline(
        provisional_if(bool(own & doubted), capital(tone.headline)),
        date_range(year.first, year.last),
        msg("The year at age {age}", age=year.completed_years),
        LEAN_COLOURS[reading.lean or "mixed"],
    )
    if not isinstance(year.annual, Withheld):
        yield blocks.Cards([*_cards(reading, year.annual, doubted)])


def _cards(reading: YearReading, annual: AnnualChart, doubted: set[str]) -> Iterator[Card]:
    opening, lord = annual.chart.birth, year_lord(annual)
    yield Card(
        msg("The Sun returns"),
        long_date(opening.date),
        series((opening.time, f"UTC{utc_offset(opening.utc_offset_seconds)}")),
        place_name(opening),
    )
    lagna = provisional_if(facts.LAGNA in doubted, annual.lagna.label)
    yield Card(msg("Annual lagna"), lagna, arc(annual.chart.positions.ascendant % 30))
    house = msg("In the {house} house", house=ordinal(annual.house_of(annual.muntha)))
    is_open = varies(reading.chart, lambda natal: _annual(reading, natal).lagna)
    muntha = provisional_if(facts.MUNTHA in doubted, annual.muntha.label)
    yield Card(_MUNTHA, muntha, provisional_if(is_open or facts.MUNTHA in doubted, house))
    if isinstance(lord, Withheld):
        yield Card(_LORD, capital(blocks.WITHHELD), lord.reason)
        return
    strength = STRENGTHS[strength_side(annual.chart, lord.graha)]
    yield Card(
        _LORD,
        provisional_if(facts.YEAR_LORD in doubted, lord.graha.label),
        series((capital(strength), working.strength_text(annual, lord.graha))),
        capital(lord.chosen_as),
    )


def picture(reading: YearReading, width: float = 1) -> Iterator[Block]:
    yield blocks.Picture(partial(year_svg, reading), width)
    yield Note(KEY)


def annual_kundali(reading: YearReading, style: Style) -> list[Block]:
    """There is none with no birth time."""
    if isinstance(annual := reading.year.annual, Withheld):
        return []
    is_open = varies(reading.chart, lambda natal: natal.lagna)
    muntha = Marker("Muntha", _MUNTHA, _SHORT_MUNTHA, annual.muntha, is_open)
    title = msg("Annual chart, {year}", year=reading.year.year)
    return [picture_of(view_of(annual.chart, title=title, markers=[muntha]), style)]


def birth_kundali(reading: YearReading, style: Style) -> list[Block]:
    title = BIRTH_CHART if reading.chart.lagna is not None else None
    return [picture_of(view_of(reading.chart, title=title), style)]


def key_to_kundalis(reading: YearReading, style: Style, *, live: bool = False) -> Note:
    if not reading.chart.birth.has_time:
        return kundali_key(style, [reading.chart])
    muntha = msg("{mark}: the muntha.", mark=_SHORT_MUNTHA)
    aspects = msg("Pointing shows Parashari aspects; the year lord goes by Tajika's.")
    return kundali_key(style, [reading.chart], muntha, aspects if live else None)


def verdict(reading: YearReading) -> Iterator[Block]:
    yield blocks.Paragraph(reading.paragraphs[0])
    yield from map(limit, reading.holds)


def prose(reading: YearReading) -> Iterator[Block]:
    return map(blocks.Paragraph, reading.paragraphs[1:])


def months(reading: YearReading) -> Iterator[Block]:
    """The question box's table, with the dashas that run in each month."""
    (given,) = reading.reading.tables
    dashas = [Column(term("dasha", "Vimshottari")), Column(MUDDA, 2)] * bool(reading.mudda)
    first, second, *others = given.columns
    rows = []
    for (name, lean, *why), month in zip(given.rows, reading.months, strict=True):
        running = (series(map(dasha_lords, month.vimshottari)), series(month.mudda))
        rows.append([name, lean, *running[: len(dashas)], *why])
    columns = [Column(first, 3), Column(second), *dashas, *map(Column, others, (4, 6))]
    yield Heading(given.title)
    yield Table("months", columns, rows, given.marked)
    yield Heading(msg("What changes during the year"))
    yield Table("changes", [Column(msg("Date")), Column(msg("Change"), 1)], _changes(reading))


def _changes(reading: YearReading) -> list[list[object]]:
    """A handover's date is a range if the birth time is not exact."""
    chart, found = reading.chart, []
    for period in reading.vimshottari(3)[1:]:
        # A period's first sub-period is its own lord's, so they begin together.
        lords = period.lords
        level = next(n for n in (1, 2, 3) if len({*lords[n - 1 :]}) == 1)
        says = msg(
            "The {lords} {level} begins.",
            lords=dasha_lords(lords[:level]),
            level=LEVEL_NAMES[level - 1],
        )
        found.append((period.start_jd, dasha_date(chart, period.start_jd).span, says))
    for graha, stays in reading.slow_transits.items():
        for stay in stays[1:]:
            says = msg(
                "{graha} enters {sign}, the {house} from the Moon.",
                graha=in_transit(graha),
                sign=stay.sign,
                house=ordinal(house_from(chart.signs[MOON], stay.sign)),
            )
            found.append((stay.start_jd, long_date(reading.date_of(stay.start_jd)), capital(says)))
    return [[date, says] for _, date, says in sorted(found)]


def annual_chart(reading: YearReading) -> Iterator[Block]:
    if isinstance(annual := reading.year.annual, Withheld):
        yield withheld(ANNUAL_CHART, annual)
        if not isinstance(lord := first_mudda_lord(reading.year), Withheld):
            yield Note(msg("Whatever the time, Mudda dasha starts with {graha}.", graha=lord))
        return
    for section in (_offices, _strengths, _sahams, _mudda):
        yield blocks.Together([*section(reading, annual)])


def _annual(reading: YearReading, natal: Chart) -> AnnualChart:
    annual = reading.year.of(natal).annual
    assert not isinstance(annual, Withheld), "the birth has a time"
    return annual


def _offices(reading: YearReading, annual: AnnualChart) -> Iterator[Block]:
    def of(read: Callable[[AnnualChart, Graha], object]) -> Callable[[Chart, str], object]:
        def of_bearer(natal: Chart, office: str) -> object:
            graha = office_bearers(own := _annual(reading, natal))[office]
            return graha if isinstance(graha, Withheld) else read(own, graha)

        return of_bearer

    fields = [
        Field(tables.GRAHA, of(lambda _, graha: graha)),
        Field(tables.HOUSE, of(AnnualChart.house_of)),
        Field(msg("Aspect on the lagna"), of(aspect_on_lagna), working.ASPECT_LABELS.get),
        Field(msg("Strength"), of(lambda a, g: five_fold(a.chart)[g].total), working.figure),
    ]
    lord, bearers = year_lord(annual), office_bearers(annual).values()
    marked = [at for at, g in enumerate(bearers) if not isinstance(lord, Withheld) and g is lord[0]]
    yield Heading(msg("The five office-bearers"))
    yield from chart_table(
        reading.chart, "office-bearers", Column(msg("Office")), OFFICES, fields, marked
    )
    yield credit(annual.rules.office_bearers, annual.rules.aspects, annual.rules.year_lord)


def _strengths(reading: YearReading, annual: AnnualChart) -> Iterator[Block]:
    def sky(natal: Chart) -> Chart:
        return _annual(reading, natal).chart

    def part(name: str, natal: Chart, graha: Graha) -> float:
        return five_fold(sky(natal))[graha].points[name]

    fields = [
        Field(tables.POSITION, lambda c, g: tables.located(sky(c).longitudes[g]), tables.place),
        Field(tables.HOUSE, lambda natal, graha: _annual(reading, natal).house_of(graha)),
        *(Field(t, partial(part, name), tables.figure) for name, t in working.PART_LABELS.items()),
        Field(msg("Total"), lambda natal, g: five_fold(sky(natal))[g].total, working.figure),
    ]
    yield Heading(msg("Five-fold strength"))
    yield from chart_table(
        reading.chart,
        "five-fold strength",
        Column(tables.GRAHA),
        tables.named(SEVEN_GRAHAS),
        fields,
    )
    yield credit(annual.rules.strength)


def _sahams(reading: YearReading, annual: AnnualChart) -> Iterator[Block]:
    def of(read: Callable[[AnnualChart, Saham], object]) -> Callable[[Chart, str], object]:
        def of_saham(natal: Chart, name: str) -> object:
            found = sahams(own := _annual(reading, natal))
            return found if isinstance(found, Withheld) else read(own, found[name])

        return of_saham

    if isinstance(why := sahams(annual), Withheld):
        yield withheld(_SAHAMS, why)
        return
    formulas = annual.rules.sahams.formulas
    fields = [
        Field(msg("Stands for"), lambda _, name: formulas[name].stands_for),
        Field(tables.POSITION, of(lambda _, at: tables.located(at.longitude)), tables.place),
        Field(tables.HOUSE, of(lambda own, at: own.house_of(at.sign))),
        Field(tables.LORD, of(lambda own, at: own.chart.lord(at.sign))),
        Field(
            msg("Its lord is"),
            of(lambda own, at: STRENGTHS[strength_side(own.chart, own.chart.lord(at.sign))]),
        ),
    ]
    names = {name: formula.name for name, formula in formulas.items()}
    yield Heading(_SAHAMS)
    yield from chart_table(reading.chart, "sahams", Column(msg("Saham")), names, fields)
    yield credit(annual.rules.sahams, annual.rules.judgement)


def _mudda(reading: YearReading, annual: AnnualChart) -> Iterator[Block]:
    def edge(name: str, natal: Chart, at: int) -> object:
        periods = mudda_periods(reading.year.of(natal))
        if isinstance(periods, Withheld) or at >= len(periods):
            return None
        return long_date(reading.date_of(getattr(periods[at], name)))

    fields = [
        Field(tables.FROM, partial(edge, "start_jd")),
        Field(tables.TO, partial(edge, "end_jd")),
        Field(tables.HOUSE, lambda c, at: _annual(reading, c).house_of(reading.mudda[at].lord)),
    ]
    lords = dict(enumerate(period.lord for period in reading.mudda))
    now = [
        at
        for at, period in enumerate(reading.mudda)
        if reading.date_of(period.start_jd) <= reading.on < reading.date_of(period.end_jd)
    ]
    yield Heading(_MUDDA)
    yield from chart_table(reading.chart, "mudda dasha", Column(tables.LORD), lords, fields, now)
    yield credit(annual.rules.mudda)


def all_working(reading: YearReading) -> Iterator[Block]:
    year, annual = reading.year, reading.year.annual
    tone = blocks.working("tone working", reading.reading.steps)
    yield Folded("year tone", msg("How the year's tone was weighed"), lambda: [tone])
    if not isinstance(annual, Withheld):
        found = blocks.working("annual chart working", working.annual_steps(year, annual))
        yield Folded("annual", msg("How the annual chart was found"), lambda: [found], printed=True)
        steps = (step for graha in SEVEN_GRAHAS for step in working.strength_steps(annual, graha))
        strengths = blocks.working("five-fold working", steps)
        yield Folded("five-fold", msg("How each strength was found"), lambda: [strengths])
    yield from present_claims(reading.claims, "year")
