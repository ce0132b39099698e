"""`horalens report`: a birth, year, match or BaZi report, as a PDF."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args

from horalens.app.cli import bazi_options
from horalens.app.cli.batch import reading_command
from horalens.app.cli.bazi_options import BaziOptions
from horalens.app.cli.decision_options import (
    DecisionOptions,
    FeelingOption,
    QuestionOption,
    SizeOption,
    StageOption,
    VersusOption,
    WaitUntilOption,
)
from horalens.app.cli.match_options import flags_of, named_subject, subject_options
from horalens.app.cli.options import (
    BIRTH_OPTIONS,
    Request,
    WhereOption,
    YearOption,
    option,
    text_options,
)
from horalens.app.cli.output import current_language, warn
from horalens.app.figures.kundali import Style
from horalens.app.pdf.bazi import bazi_report
from horalens.app.pdf.document import Document
from horalens.app.pdf.files import file_name
from horalens.app.pdf.matching import match_report
from horalens.app.pdf.natal import birth_report
from horalens.app.pdf.typeset import typeset
from horalens.app.present.blocks import Block, Paragraph
from horalens.app.writing import require_ending, require_writable, save
from horalens.engine.clients.client import LONGEST_NAME
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.words import joined
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.readings.match import match

_DEFAULT_AREA = "general"
_KINDS = ("birth", "year", "bazi")


class _Asked(NamedTuple):
    """The options that are about one person."""

    name: str | None
    area: str | None
    decision: DecisionOptions

    def by_flag(self) -> JsonObject:
        return {"name": self.name, "area": self.area, **self.decision._asdict()}


class _Written(NamedTuple):
    file: str
    warnings: tuple[str, ...]


def _present(written: _Written) -> Iterator[Block]:
    for warning in written.warnings:
        warn(warning)
    yield Paragraph(msg("Wrote {file}", file=written.file))


def _subject_options(key: str) -> list[inspect.Parameter]:
    """Those of `horalens match`, with a name."""
    flags = {"name": ("TEXT", "The name to print.")}
    return [*text_options(flags, f"Subject {key.upper()}", f"{key}_"), *subject_options(key)]


@reading_command(_present, plain, more=[*_subject_options("a"), *_subject_options("b")])
def command(
    request: Request,
    kind: Annotated[str, option("birth|year|bazi", "The kind of report.")] = "birth",
    output: Annotated[
        str | None, option("FILE", "Default: a file named for them.", "--output", "-o")
    ] = None,
    force: Annotated[bool, option("", "Replace the file if it exists.", "--force")] = False,
    name: Annotated[str | None, option("TEXT", "The name to print.")] = None,
    area: Annotated[
        str | None, option("AREA", f"The area of life to read. Default: {_DEFAULT_AREA}.")
    ] = None,
    style: Annotated[
        str | None, option("north|south|east", "How kundalis are drawn. Default: north.")
    ] = None,
    question: QuestionOption = None,
    stage: StageOption = None,
    size: SizeOption = None,
    feeling: FeelingOption = None,
    wait_until: WaitUntilOption = None,
    versus: VersusOption = None,
    where: WhereOption = None,
    year: YearOption = None,
    true_solar: bazi_options.TrueSolarOption = None,
    day_boundary: bazi_options.DayBoundaryOption = None,
    lunar_date: bazi_options.LunarDateOption = None,
    leap_month: bazi_options.LeapMonthOption = False,
    useful: bazi_options.UsefulOption = None,
    taboo: bazi_options.TabooOption = None,
    **subjects: Any,
) -> _Written:
    """Write a birth, year or BaZi report as a PDF. With subjects A and B, write a match report."""
    if output:
        require_ending(Path(output), msg("a PDF"), ".pdf")
        require_writable(Path(output), force=force)
    decision = DecisionOptions(question, stage, size, feeling, wait_until, versus, where)
    asked = _Asked(name, area, decision)
    bazi = BaziOptions(true_solar, day_boundary, lunar_date, leap_month, useful, taboo)
    if year is not None and _kind(kind) != "year":
        raise InputError("INVALID_OPTION", msg("Give --kind year, or leave out --year."))
    if _kind(kind) == "bazi":
        document, default = _of_bazi(request, asked, bazi, subjects | {"style": style})
    elif stray := _given(bazi._asdict() | {"leap_month": leap_month or None}):
        message = msg("Give --kind bazi, or leave out {flags}.", flags=stray)
        raise InputError("INVALID_OPTION", message)
    elif _kind(kind) == "year":
        document, default = _of_a_year(request, asked, year, subjects, _style(style))
    elif _given(subjects):
        document, default = _of_a_match(request, asked, subjects, _style(style))
    else:
        document, default = _of_a_birth(request, asked, _style(style))
    path = Path(output or default)
    require_writable(path, force=force)
    pdf = typeset(document, current_language())
    save(path, pdf.content, force=force)
    return _Written(str(path).encode(errors="replace").decode(), pdf.warnings)


def _of_a_birth(request: Request, asked: _Asked, style: Style) -> tuple[Document, str]:
    """The report, and the name of its file."""
    chart, name = request.chart, _name(asked.name or request.subject.name)
    reading = asked.decision.read(request, asked.area or _DEFAULT_AREA)
    return birth_report(reading, name, style), file_name(name or chart.birth.date, "report")


def _of_a_year(
    request: Request, asked: _Asked, year: int | None, others: JsonObject, style: Style
) -> tuple[Document, str]:
    # The other reports do not wait for the readers of answers.
    from horalens.app.pdf.annual import year_report
    from horalens.engine.readings.annual import read_year

    if stray := _given(asked.by_flag() | others | {"name": None, "where": None}):
        message = msg("A year's report has no use for {flags}.", flags=stray)
        raise InputError("INVALID_OPTION", message)
    where, subject = request.where(asked.decision.where), request.subject
    reading = read_year(
        request.chart, request.on, year, where=where, life_events=subject.life_events
    )
    name = _name(asked.name or subject.name)
    default = file_name(name or subject.birth.date, "year", reading.year.year)
    return year_report(reading, name, style), default


def _of_bazi(
    request: Request, asked: _Asked, options: BaziOptions, others: JsonObject
) -> tuple[Document, str]:
    if stray := _given(asked._replace(name=None).by_flag() | others):
        message = msg("A BaZi report has no use for {flags}.", flags=stray)
        raise InputError("INVALID_OPTION", message)
    reading = options.read(request)
    name = _name(asked.name or request.subject.name)
    return bazi_report(reading, reading.lead, name), file_name(name or request.birth.date, "bazi")


def _of_a_match(
    request: Request, asked: _Asked, flags: JsonObject, style: Style
) -> tuple[Document, str]:
    birth = {key: request.values[key] for key in (*BIRTH_OPTIONS, "client")}
    if stray := _given(birth | asked.by_flag()):
        message = msg(
            "A match report takes --a-… and --b-… options. Leave out {flags}.", flags=stray
        )
        raise InputError("INVALID_OPTION", message)
    (a, name_a), (b, name_b) = (_subject(request, key, flags) for key in "ab")
    document = match_report(match(a, b, request.rulebook), (name_a, name_b), style, request.on)
    return document, file_name(name_a, name_b, "match")


def _subject(request: Request, key: str, flags: JsonObject) -> tuple[ChartOrMoon, str]:
    own = flags_of(key, flags)
    subject, saved_name, _ = named_subject(key.upper(), own, request.rulebook, derive_sign=True)
    return subject, _name(flags[f"{key}_name"] or saved_name)


def _given(values: JsonObject) -> str:
    flags = (f"--{key.replace('_', '-')}" for key, value in values.items() if value is not None)
    return ", ".join(flags)


def _name(name: str) -> str:
    if len(name) > LONGEST_NAME:
        message = msg(
            "The name {name} is over {most} characters. Shorten it.",
            name=quoted(name),
            most=LONGEST_NAME,
        )
        raise InputError("INVALID_NAME", message)
    return name


def _kind(given: str) -> str:
    if given.lower() not in _KINDS:
        message = msg(
            "The kind must be {kinds}, not {given}.",
            kinds=joined(_KINDS, "or"),
            given=quoted(given),
        )
        raise InputError("INVALID_OPTION", message)
    return given.lower()


def _style(given: str | None) -> Style:
    if given is None:
        return "north"
    styles: tuple[Style, ...] = get_args(Style)
    for style in styles:
        if style == given.lower():
            return style
    message = msg(
        "The style must be {styles}, not {given}.", styles=joined(styles, "or"), given=quoted(given)
    )
    raise InputError("INVALID_OPTION", message)
