"""A match from top to bottom. No block here holds a birth's date, time or place."""

import datetime as dt
from collections.abc import Iterator

from horalens.app.present.blocks import Block, Heading, Together
from horalens.app.present.match import charts, doshas, ledger, limits, poruthams
from horalens.engine.core.messages import msg
from horalens.engine.readings.match import MatchReading


def opening(reading: MatchReading) -> Iterator[Block]:
    yield ledger.headline(reading)
    yield from limits.caveats(reading)


def details(
    reading: MatchReading, on: dt.date | None = None, *, handout: bool = False
) -> Iterator[Block]:
    """A `handout` bears the two people's names, so it gives Varna without its classes."""
    yield from ledger.working(reading, handout=handout)
    yield Together([Heading(msg("Nadi and Bhakoot dosha")), *doshas.koota_doshas(reading)])
    yield Together(list(poruthams.working(reading)))
    yield Together(list(doshas.mangal(reading)))
    yield Together(list(charts.malefics(reading)))
    yield Together(list(charts.junctions(reading, on)))
