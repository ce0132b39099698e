"""`horalens panchanga`: the almanac of a place, which needs no birth."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from horalens.app.almanac_calendar import almanac_ics
from horalens.app.cli.batch import reading_command
from horalens.app.cli.birth_flags import error_with_flag
from horalens.app.cli.exports import Exports, ForceOption, IcsOption, PdfOption
from horalens.app.cli.options import BIRTH_OPTIONS, Request, option, text_options
from horalens.app.pdf.almanac import almanac_report
from horalens.app.present.almanac import present
from horalens.app.present.blocks import Block, Note
from horalens.engine.birth.intake import make_birth
from horalens.engine.core.birth import require_supported
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.readings.almanac import AlmanacReading, read_almanac
from horalens.engine.vedic.provenance import rulebook_line

_SITE = {name: BIRTH_OPTIONS[name] for name in ("place", "lat", "lon", "tz", "date_order")}


def _present(reading: AlmanacReading) -> Iterator[Block]:
    yield Note(rulebook_line(reading.rulebook))
    yield from present(reading)


@reading_command(_present, birth=False, more=text_options(_SITE, "Place"))
def command(
    request: Request,
    date: Annotated[str | None, option("DATE", "The first day. Default: the as-of date.")] = None,
    days: Annotated[int, option("N", "How many days.")] = 1,
    pdf: PdfOption = None,
    ics: IcsOption = None,
    force: ForceOption = False,
    **site: str | None,
) -> AlmanacReading:
    """Give the almanac of a place: the limbs, lunar date, days to note and periods of the day."""
    exports = Exports(pdf, ics, force)
    first = request.on if date is None else request.date(date, msg("date"))
    require_supported(first, msg("date"))
    if not any(site[key] for key in ("place", "lat", "lon")):
        message = msg("The place is missing. Give --place, or --lat and --lon.")
        raise InputError("MISSING_PLACE", message)
    try:
        place = make_birth(
            first, place=site["place"], lat=site["lat"], lon=site["lon"], tz=site["tz"]
        )
    except InputError as error:
        raise error_with_flag(error) from None
    reading = read_almanac(place, first, days, request.rulebook)
    exports.write(partial(almanac_report, reading), partial(almanac_ics, reading))
    return reading
