"""The whole chart reading with its families, as the terminal draws it."""

from collections.abc import Callable, Iterable, Iterator

from horalens.app.present.blocks import Block, Heading, Note
from horalens.app.present.chart import (
    almanac,
    ashtakavarga,
    cusps,
    dashas,
    grahas,
    houses,
    points,
    strength,
    transits,
    yogas,
)
from horalens.app.present.chart.summary import summary
from horalens.app.present.chart.tables import at_noon
from horalens.app.present.common import read_from, withheld
from horalens.engine.core.julian import moment_of
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import sentences
from horalens.engine.readings.chart import ChartReading
from horalens.engine.readings.dashas import read_dasha
from horalens.engine.readings.yogas import read_yogas
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import LEVEL_NAMES
from horalens.engine.vedic.dashas.registry import DASHA_SYSTEMS
from horalens.engine.vedic.day import civil_sunrise


def present(reading: ChartReading) -> Iterator[Block]:
    chart = reading.chart
    yield from read_from(chart)
    yield _sky(chart)
    yield from summary(reading)
    yield Heading(at_noon(chart, grahas.TITLE))
    yield from grahas.grahas(reading)
    yield Heading(grahas.VARGAS)
    yield from grahas.varga_signs(reading)
    yield Heading(at_noon(chart, strength.SHADBALA))
    for section in (strength.strongest, strength.balas, strength.parts):
        yield from section(reading)
    yield Heading(ashtakavarga.TITLE)
    yield from ashtakavarga.most(reading)
    yield from ashtakavarga.bindus(reading)
    yield points.ARUDHAS
    yield from points.arudha_lagna(reading)
    yield from points.arudha_padas(reading)
    yield from _dashas(reading)
    sections = (section for family in reading.families for section in _FAMILIES[family])
    for further in dict.fromkeys(sections):
        yield from further(reading)


def _sky(chart: Chart) -> Note:
    sunrise, rose = civil_sunrise(chart), None
    if not isinstance(sunrise, Withheld):
        rose = msg("Sunrise {time}.", time=f"{moment_of(sunrise, chart.birth.clock):%H:%M:%S}")
    return Note(sentences(msg("Ayanamsa {degrees:.4f}°.", degrees=chart.positions.ayanamsa), rose))


def _dashas(reading: ChartReading) -> Iterator[Block]:
    in_full = "sub-periods" in reading.families
    for system in DASHA_SYSTEMS:
        yield Heading(dashas.title(system))
        dasha = read_dasha(reading, system)
        if isinstance(dasha, Withheld):
            yield withheld(dashas.title(system), dasha)
            continue
        if in_full:
            yield dashas.when(dasha)
            yield dashas.running(dasha, len(LEVEL_NAMES))
            yield from dashas.applicability(dasha)
        elif system == "vimshottari" and reading.is_born:
            yield dashas.running(dasha)
        yield from dashas.firmness(dasha)
        yield dashas.periods(dasha, dasha.cycle)
        if in_full:
            yield from dashas.balance(dasha)


def _yogas(reading: ChartReading) -> Iterator[Block]:
    both = read_yogas(reading)
    for each in both:
        yield Heading(yogas.TITLES[each.kind])
        yield from yogas.found(each)
    yield yogas.counts(*both)


def _houses(reading: ChartReading) -> Iterator[Block]:
    yield Heading(houses.TITLE)
    yield from houses.houses(reading)


_FAMILIES: dict[str, tuple[Callable[[ChartReading], Iterable[Block]], ...]] = {
    "strengths": (grahas.vimshopaka_scores, strength.ishta_and_kashta, strength.bhavas),
    "states": (strength.states, houses.natures),
    "relations": (houses.natures, _houses),
    "pindas": (ashtakavarga.pindas,),
    "points": (points.karakas, points.points),
    "yogas": (_yogas,),
    "panchanga": (almanac.at_birth,),
    "sade-sati": (lambda reading: transits.sade_sati(reading, lifetime_printed=True),),
    "transits": (transits.each_graha, transits.favourable),
    "sub-periods": (),
    "provisional": (),
    "upagrahas": (points.upagrahas,),
    "chalit": (cusps.bhava_chalit,),
    "kp": (cusps.krishnamurti,),
}
