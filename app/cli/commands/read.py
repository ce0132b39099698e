"""`horalens read`: one graha, house, varga or dasha, weighed into a conclusion."""

from collections.abc import Iterator
from typing import Annotated

from horalens.app.cli.batch import reading_command
from horalens.app.cli.options import Request, option
from horalens.app.present.blocks import Block
from horalens.engine.readings.part import PartReading, read_part


def _present(part: PartReading) -> Iterator[Block]:
    from horalens.app.present.part import present_part  # JSON does not wait for it.

    return present_part(part)


@reading_command(_present)
def command(
    request: Request,
    graha: Annotated[str | None, option("GRAHA", "Such as Saturn or Shani.", "--graha")] = None,
    house: Annotated[int | None, option("N", "From 1 to 12.", "--house")] = None,
    varga: Annotated[
        str | None, option("D10", "Alone, or with a graha or a house to read in it.", "--varga")
    ] = None,
    dasha: Annotated[
        str | None, option("LORD[-LORD]", "A Vimshottari period, as Rahu-Jupiter.", "--dasha")
    ] = None,
) -> PartReading:
    """Read one graha, house, varga or dasha, with its rules and birth-time limits."""
    return read_part(
        request.chart,
        request.on,
        graha=graha,
        house=house,
        varga=varga,
        dasha=dasha,
        life_events=request.subject.life_events,
    )
