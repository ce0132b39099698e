"""The bhava chalit, and KP's cusps with their star lords and sub lords."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from horalens.app.figures.kundali import Style, svg_of
from horalens.app.present.blocks import (
    Block,
    Column,
    Heading,
    Note,
    Paragraph,
    Picture,
    SideBySide,
    Table,
)
from horalens.app.present.chart import tables
from horalens.app.present.chart.tables import Field, chart_table, holds_table
from horalens.app.present.common import limit, sources, withheld
from horalens.app.present.kundalis import kundali, view_of
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import arc, ordinal, position, sentences
from horalens.engine.core.zodiac import GRAHAS, Graha
from horalens.engine.readings.chart import ChartReading
from horalens.engine.readings.cusp_holds import chalit_holds, sub_lord_holds
from horalens.engine.sensitivity.holds import Hold
from horalens.engine.vedic.chalit import Chalit, chalit, chalit_step, moves_told
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.kp import KpPoint, Margin, kp, kp_step

CHALIT, KP = msg("Bhava chalit"), msg("KP cusps and sub lords")
_SUB_LORD = msg("Sub lord")
_HOUSES = {house: house for house in range(1, 13)}


def bhava_chalit(reading: ChartReading, style: Style = "north") -> Iterator[Block]:
    chart = reading.chart
    yield Heading(CHALIT)
    if isinstance(found := chalit(chart), Withheld):
        yield withheld(CHALIT, found)
        return
    holds = chalit_holds(chart)
    yield Paragraph(msg("Signs and lordships stay as they are."), moves_told(chart, found))
    yield limit(min(holds.values(), key=_nearest))
    doubted = [graha for graha, hold in holds.items() if hold.provisional]
    view = view_of(chart, title=CHALIT, houses=found.houses)._replace(provisional=doubted)
    # It is not live, since aspects and lordships do not follow a graha into another house.
    yield SideBySide([[kundali(chart, 1, style)], [Picture(partial(svg_of, view, style))]])
    yield _chalit_houses(chart, holds)
    fields = [
        Field(msg("Begins"), _of_chalit(lambda own, house: own.starts[house - 1]), position),
        Field(msg("Middle"), _of_chalit(lambda own, house: own.midpoints[house - 1]), position),
        Field(
            msg("Grahas"),
            _of_chalit(lambda own, house: tuple(g for g in GRAHAS if own.houses[g] == house)),
            tables.listed,
        ),
    ]
    yield from chart_table(chart, "chalit houses", Column(tables.HOUSE), _HOUSES, fields)
    yield _method(chalit_step(chart))


def _of_chalit(read: Callable[[Chalit, int], object]) -> Callable[[Chart, int], object]:
    def of_house(chart: Chart, house: int) -> object:
        found = chalit(chart)
        return found if isinstance(found, Withheld) else read(found, house)

    return of_house


def _chalit_houses(chart: Chart, holds: dict[Graha, Hold]) -> Table:
    by_sign = {graha: chart.house_of(chart.signs[graha]) for graha in GRAHAS}
    rows = [(graha.label, hold, ordinal) for graha, hold in holds.items()]
    limits = holds_table("chalit", (tables.GRAHA, msg("House in the chalit")), rows)
    first, *others = limits.columns
    return Table(
        limits.name,
        [first, Column(msg("House by sign")), *others],
        [
            [name, house if isinstance(house, Withheld) else ordinal(house), *rest]
            for (name, *rest), house in zip(limits.rows, by_sign.values(), strict=True)
        ],
        [graha for graha, hold in holds.items() if hold.value != by_sign[graha]],
    )


def krishnamurti(reading: ChartReading) -> Iterator[Block]:
    chart = reading.chart
    yield Heading(KP)
    if isinstance(cusps := kp(chart).cusps, Withheld):
        yield withheld(msg("The cusps and houses"), cusps)
    else:
        yield from _cusps(chart, cusps[0])
    fields = [
        *_lords(lambda of, graha: kp(of).grahas[graha]),
        Field(tables.HOUSE, lambda of, graha: kp(of).house_of(graha)),
    ]
    yield Heading(tables.at_noon(chart, msg("The grahas in KP")))
    yield from chart_table(chart, "kp grahas", Column(tables.GRAHA), tables.named(GRAHAS), fields)
    yield Note(msg("The margin is the arc back to the start of the sub, and on to its end."))
    yield _method(kp_step(chart.rulebook))


def _cusps(chart: Chart, first: KpPoint) -> Iterator[Block]:
    def cusp(of: Chart, house: int) -> KpPoint | Withheld:
        cusps = kp(of).cusps
        return cusps if isinstance(cusps, Withheld) else cusps[house - 1]

    holds, head = sub_lord_holds(chart), msg("Cusp")
    lead = msg("The lagna's sub lord is {graha}.", graha=first.sub_lord)
    yield Paragraph(msg("Its star lord is {graha}.", graha=first.star_lord), lead)
    yield limit(holds[1])
    yield from chart_table(chart, "kp cusps", Column(head), _HOUSES, _lords(cusp))
    rows = [(ordinal(house), hold, tables.vocabulary(Graha)) for house, hold in holds.items()]
    yield Heading(msg("How long each cusp's sub lord holds"))
    yield holds_table("kp sub lords", (head, _SUB_LORD), rows)


def _lords(find: Callable[[Chart, Any], KpPoint | Withheld]) -> list[Field]:
    def of(read: Callable[[Chart, KpPoint], object]) -> Callable[[Chart, Any], object]:
        def of_point(chart: Chart, key: Any) -> object:
            point = find(chart, key)
            return point if isinstance(point, Withheld) else read(chart, point)

        return of_point

    return [
        Field(tables.POSITION, of(lambda _, at: tables.located(at.longitude)), tables.place),
        Field(msg("Sign lord"), of(lambda chart, at: chart.lord(at.sign))),
        Field(tables.STAR_LORD, of(lambda _, at: at.star_lord)),
        Field(_SUB_LORD, of(lambda _, at: at.sub_lord)),
        Field(msg("Margin"), of(lambda _, at: at.margin), _margin),
    ]


def _margin(margin: Margin) -> str:
    return f"−{arc(margin.before)} / +{arc(margin.after)}"


def _nearest(hold: Hold) -> float:
    return min((side.seconds for side in (hold.earlier, hold.later) if side), default=float("inf"))


def _method(step: Step) -> Note:
    return Note(sentences(step.fact, step.rule, sources(step.source)))
