"""The arudha padas, the chara karakas, and the special lagnas and points."""

from collections.abc import Callable, Iterator

from horalens.app.present.blocks import (
    Block,
    Column,
    Folded,
    Heading,
    Note,
    Paragraph,
    Table,
    working,
)
from horalens.app.present.chart import tables
from horalens.app.present.chart.tables import Field, chart_table, credit
from horalens.app.present.common import limit, withheld
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined
from horalens.engine.core.zodiac import Graha, Sign, nakshatra_of
from horalens.engine.readings.chart import ChartReading
from horalens.engine.vedic.arudhas import arudhas
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.karakas import chara_karakas
from horalens.engine.vedic.labels import KARAKAS, POINTS, label_of
from horalens.engine.vedic.special_points import Point, special_points
from horalens.engine.vedic.upagrahas import shadow_point
from horalens.engine.wording.terms import SHADOW_POINTS

ARUDHAS = Heading(msg("Arudha padas"))
_PADAS = {n: f"A{n}" for n in range(1, 13)} | {
    1: msg("A1 (arudha lagna)"),
    12: msg("A12 (upapada)"),
}


def arudha_lagna(reading: ChartReading) -> Iterator[Block]:
    if not isinstance(padas := arudhas(reading.chart), Withheld):
        lead = msg("The arudha lagna is {sign}.", sign=padas[0])
        yield Paragraph(msg("The upapada is {sign}.", sign=padas[-1]), lead)
        yield from (limit(reading.hold(f"arudha.A{house}")) for house in (1, 12))


def arudha_padas(reading: ChartReading) -> Iterator[Block]:
    chart, rules = reading.chart, reading.chart.rulebook.points
    if isinstance(padas := arudhas(chart), Withheld):
        yield withheld(ARUDHAS.text, padas)
        return
    fields = [Field(tables.SIGN, _pada), Field(tables.HOUSE, lambda c, n: c.house_of(_pada(c, n)))]
    yield from chart_table(chart, "arudha padas", Column(msg("Pada")), _PADAS, fields)
    yield credit(rules.arudhas, rules.co_lords)


def _pada(chart: Chart, house: int) -> Sign:
    padas = arudhas(chart)
    assert not isinstance(padas, Withheld)
    return padas[house - 1]


def karakas(reading: ChartReading) -> Iterator[Block]:
    chart = reading.chart

    def where(of: Chart, role: str) -> object:
        return tables.located(of.longitudes[chara_karakas(of)[role]])

    roles = {role: label_of(role, KARAKAS) for role in chara_karakas(chart)}
    fields = [
        Field(tables.GRAHA, lambda of, role: chara_karakas(of)[role]),
        Field(tables.POSITION, where, tables.place),
    ]
    yield Heading(msg("Chara karakas"))
    yield from chart_table(chart, "chara karakas", Column(msg("Karaka")), roles, fields)
    yield credit(chart.rulebook.points.chara_karakas)


def points(reading: ChartReading) -> Iterator[Block]:
    chart, found = reading.chart, special_points(reading.chart)
    yield Heading(tables.at_noon(chart, msg("Special lagnas and points")))
    yield from chart_table(chart, "special points", Column(msg("Point")), POINTS, _FIELDS)
    for why in dict.fromkeys(point for point in found.values() if isinstance(point, Withheld)):
        yield withheld(joined(POINTS[name] for name in found if found[name] == why), why)
    yield Note(msg("The star lords of the Yogi and Avayogi points are the Yogi and the Avayogi."))
    steps = [point.step for point in found.values() if isinstance(point, Point)]
    title = msg("How each was found")
    yield Folded("points working", title, lambda: [working("special points working", steps)])
    if chart.lagna:
        title = msg("How long each karaka and point holds")
        yield Folded("point holds", title, lambda: [_holds(reading)])


def upagrahas(reading: ChartReading) -> Iterator[Block]:
    """With Gulika, Mandi and pranapada."""
    chart = reading.chart
    found = {name: shadow_point(chart, name) for name in SHADOW_POINTS}

    def house(of: Chart, name: str) -> object:
        point = shadow_point(of, name)
        return point if isinstance(point, Withheld) else of.house_of(point.sign)

    position, *stars = _FIELDS
    fields = [position, Field(tables.HOUSE, house), *stars]
    yield Heading(tables.at_noon(chart, msg("Upagrahas and pranapada")))
    yield from chart_table(chart, "upagrahas", Column(msg("Point")), SHADOW_POINTS, fields)
    for why in dict.fromkeys(point for point in found.values() if isinstance(point, Withheld)):
        yield withheld(joined(SHADOW_POINTS[name] for name in found if found[name] == why), why)
    if isinstance(found["gulika"], Point):
        yield from (limit(reading.hold(f"point.{n}")) for n in ("gulika", "mandi", "pranapada"))
    steps = working("upagrahas working", (p.step for p in found.values() if isinstance(p, Point)))
    yield Folded("upagrahas", msg("How each upagraha was found"), lambda: [steps], printed=True)


def _of(read: Callable[[Point], object]) -> Callable[[Chart, str], object]:
    def of_point(chart: Chart, name: str) -> object:
        point = special_points(chart)[name] if name in POINTS else shadow_point(chart, name)
        return point if isinstance(point, Withheld) else read(point)

    return of_point


_FIELDS = (
    Field(tables.POSITION, _of(lambda at: (at.sign, at.longitude)), tables.place),
    Field(
        tables.NAKSHATRA,
        _of(lambda at: None if at.longitude is None else nakshatra_of(at.longitude)),
    ),
    Field(tables.STAR_LORD, _of(lambda at: at.nakshatra_lord)),
)


def _holds(reading: ChartReading) -> Table:
    grahas, signs = tables.vocabulary(Graha), tables.vocabulary(Sign)
    rows = [
        (msg("{role} karaka", role=label_of(role, KARAKAS)), reading.hold(f"karaka.{role}"), grahas)
        for role in chara_karakas(reading.chart)
    ]
    rows += [(title, reading.hold(f"point.{name}"), signs) for name, title in POINTS.items()]
    return tables.holds_table("karakas and points", (msg("Point"), msg("Graha or sign")), rows)
