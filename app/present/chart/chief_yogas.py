"""The strongest yogas, with the periods that bring them out."""

from collections.abc import Iterator, Sequence

from horalens.app.present.blocks import WITHHELD, Block, Column, Heading, Note, Table
from horalens.app.present.common import provisional_if
from horalens.engine.ask.answer.kinds.chart.yoga_ranks import RankedYoga
from horalens.engine.core.messages import Message, about, msg
from horalens.engine.core.words import month_and_year, sentences, series
from horalens.engine.core.zodiac import Graha
from horalens.engine.readings.chart import ChartReading
from horalens.engine.readings.dasha_dates import dasha_date, vimshottari_spread
from horalens.engine.readings.yogas import YogaReading
from horalens.engine.vedic.dashas.periods import Period

CHIEF = 10


def chief_yogas(yogas: YogaReading, ranked: Sequence[RankedYoga]) -> Iterator[Block]:
    if not ranked:
        return
    chart = yogas.reading.chart
    columns = [
        Column(msg("Yoga"), 3),
        Column(msg("Strength")),
        Column(msg("Formed by"), 2),
        Column(msg("Brought out in"), 4),
    ]
    yield Heading(msg("The chief yogas"))
    yield Table("chief yogas", columns, [_row(yogas, each) for each in ranked[:CHIEF]])
    doubt = None
    if chart.lagna is None:
        doubt = msg("The periods need the birth time.")
    elif vimshottari_spread(chart):
        doubt = msg("The dates are for the stated time.")
    how = msg(
        "Strength is from a yoga's family, its rarity and how its grahas stand, by our convention. "
        "Adverse yogas come last. Click one to light its grahas."
    )
    yield Note(sentences(how, doubt))


def _row(yogas: YogaReading, ranked: RankedYoga) -> list[object]:
    finding, reading = ranked.finding, yogas.reading
    name = provisional_if(yogas.is_provisional(finding), finding.name)
    periods: object = series((_period(reading, each) for each in ranked.periods), "; ")
    if not ranked.grahas:
        periods = msg("No one period")
    elif reading.chart.lagna is None:
        periods = WITHHELD
    return [
        about(name, ranked.grahas or finding.facts),
        f"{ranked.strength:z.2f}",
        series(ranked.grahas) or msg("The whole chart"),
        periods or None,
    ]


def _period(reading: ChartReading, period: Period[Graha]) -> Message:
    chart = reading.chart
    start, end = (
        month_and_year(dasha_date(chart, jd).stated)
        for jd in (max(period.start_jd, chart.positions.jd), period.end_jd)
    )
    lords = (
        msg("{graha} Mahadasha", graha=period.lord)
        if period.level == 1
        else series(period.lords, " › ")
    )
    if period.start_jd <= reading.jd and reading.is_born:
        return about(msg("{period}, running until {end}", period=lords, end=end))
    return about(msg("{period}, {start} to {end}", period=lords, start=start, end=end))
