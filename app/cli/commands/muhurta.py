"""`horalens muhurta`: ranked times to begin something."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, cast, get_args

from horalens.app.almanac_calendar import muhurta_ics
from horalens.app.cli.batch import BATCH_ONLY, reading_command
from horalens.app.cli.exports import Exports, ForceOption, IcsOption, PdfOption
from horalens.app.cli.match_options import flags_of, subject_from, subject_options
from horalens.app.cli.options import Request, WhereOption, option
from horalens.app.pdf.almanac import muhurta_report
from horalens.app.present.blocks import Block
from horalens.app.present.common import read_from
from horalens.app.present.muhurta import present
from horalens.app.today import now
from horalens.engine.core.birth import Sex
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject
from horalens.engine.core.words import joined
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.readings.muhurta import DEFAULT_LIMIT, MuhurtaReading, read_muhurta
from horalens.engine.vedic.chart import Chart

_PARTNER = "Partner, for both charts of a couple"
_SETS = "marriage, housewarming, journey, vehicle, naming, or another rule set."
_NIGHT = "Default: by night too for a wedding or a journey."
_SEX = "Default: the other role, bride or groom."


def _present(reading: MuhurtaReading) -> Iterator[Block]:
    yield from read_from(reading.chart)
    yield from present(reading)


@reading_command(_present, more=subject_options("partner", _PARTNER))
def command(
    request: Request,
    for_: Annotated[str | None, option("SET", _SETS, "--for")] = None,
    from_: Annotated[str | None, option("DATE", "Default: the as-of date.", "--from")] = None,
    to: Annotated[str | None, option("DATE", "Up to two years on. Default: 90 days.")] = None,
    where: WhereOption = None,
    limit: Annotated[int, option("N", "The most windows to give.")] = DEFAULT_LIMIT,
    night: Annotated[bool | None, option("", _NIGHT, "--night/--no-night")] = None,
    general: Annotated[bool, option("", "Count nothing from a birth chart.", "--general")] = False,
    pdf: PdfOption = None,
    ics: IcsOption = None,
    force: ForceOption = False,
    partner: Annotated[JsonObject | None, BATCH_ONLY] = None,
    partner_sex: Annotated[str | None, option("male|female", _SEX, panel=_PARTNER)] = None,
    **partner_flags: Any,
) -> MuhurtaReading:
    """Rank the times to begin something, and list the spans that are barred."""
    if for_ is None:
        sets = joined(request.rulebook.muhurta.sets, "or")
        message = msg("Say what the time is for, with --for: {sets}.", sets=sets)
        raise InputError("INVALID_OPTION", message)
    exports = Exports(pdf, ics, force)
    given = partner or flags_of("partner", partner_flags) | {"sex": partner_sex}
    reading = read_muhurta(
        request.chart,
        for_,
        request.on,
        None if from_ is None else request.date(from_, msg("first day")),
        None if to is None else request.date(to, msg("last day")),
        where=request.where(where),
        partner=_partner(given, request) if any(given.values()) else None,
        limit=limit,
        by_night=night,
        personal=not general,
        now=now() if request.values.get("on") is None else None,
    )
    exports.write(partial(muhurta_report, reading), partial(muhurta_ics, reading))
    return reading


def _partner(given: JsonObject, request: Request) -> ChartOrMoon:
    """A match takes no sex, but a wedding reads the bride's chart and the groom's apart."""
    subject = subject_from(msg("B, the partner"), given, request.rulebook, derive_sign=True)
    if (sex := given.get("sex")) is None or not isinstance(subject, Chart):
        return subject
    if sex not in get_args(Sex):
        raise InputError("INVALID_OPTION", msg("The partner's sex must be `male` or `female`."))
    return Chart(replace(subject.birth, sex=cast("Sex", sex)), subject.rulebook, subject.positions)
