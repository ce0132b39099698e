"""`horalens annual`: the year from a birthday."""

from collections.abc import Iterator
from typing import Annotated

from horalens.app.cli.batch import reading_command
from horalens.app.cli.options import Request, YearOption, option
from horalens.app.present.blocks import Block
from horalens.engine.readings.annual import YearReading, read_year


def _present(reading: YearReading) -> Iterator[Block]:
    from horalens.app.present.annual import present  # JSON does not wait for it.

    return present(reading)


@reading_command(_present)
def command(
    request: Request,
    year: YearOption = None,
    where: Annotated[
        str | None, option("PLACE", "Where the annual chart is cast. Default: the birthplace.")
    ] = None,
) -> YearReading:
    """The Tajika annual chart, with the year's periods and transits month by month."""
    return read_year(
        request.chart,
        request.on,
        year,
        where=request.where(where),
        life_events=request.subject.life_events,
    )
