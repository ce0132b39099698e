"""`horalens review`."""

from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from horalens.app.cli.draw import draw
from horalens.app.cli.json_lines import json_lines, json_object
from horalens.app.cli.options import (
    BIRTH_OPTIONS,
    JsonOption,
    LangOption,
    OnOption,
    Request,
    birth_from,
    option,
)
from horalens.app.cli.output import (
    CHECK_FAILED,
    current_language,
    heading,
    print_json,
    say,
    warn,
)
from horalens.app.cli.progress import progress_bar
from horalens.app.present.audit import present_audit
from horalens.app.present.review import present_review
from horalens.app.present.review_births import birth_blocks, birth_title, first_changed_births
from horalens.app.present.review_html import html_report
from horalens.app.present.review_markdown import markdown, shortened
from horalens.app.present.review_words import Report
from horalens.app.writing import require_ending, require_writable, save
from horalens.engine.core.errors import (
    HoralensError,
    InputError,
    nearest_word,
    quoted,
    with_suggestion,
)
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined, sentences
from horalens.engine.review.audit import Audit, read_audit
from horalens.engine.review.populations import (
    USUAL_BIRTHS,
    USUAL_SEED,
    Listed,
    Population,
    Seeded,
    of_clients,
)
from horalens.engine.review.reading import ReviewReading, read_review
from horalens.engine.review.review import run_review
from horalens.engine.rules.loading import DEFAULT, load_rulebook

_births = partial(option, panel="Births")


def command(
    rulebooks: Annotated[
        list[str] | None,
        typer.Argument(metavar="BASELINE CANDIDATE", help="Names or paths. An audit takes one."),
    ] = None,
    births: Annotated[
        int | None, _births("N", f"How many to draw. Default: {USUAL_BIRTHS}.")
    ] = None,
    seed: Annotated[int, _births("N", "The same seed draws the same births.")] = USUAL_SEED,
    region: Annotated[str, _births("world|india", "Where from.")] = "world",
    population: Annotated[str | None, _births("FILE", "JSON Lines (- for standard input).")] = None,
    clients: Annotated[bool, _births("", "The saved clients.", "--clients")] = False,
    on: OnOption = None,
    only: Annotated[
        list[str] | None, option("FAMILY", "decision, matching, bazi, canon or answers. Repeat it.")
    ] = None,
    max_changed: Annotated[
        str | None, option("SHARE", "Exit with 1 above this: 0.05 or 5%.")
    ] = None,
    count_verdicts: Annotated[
        bool, typer.Option(metavar="", help="Count a new verdict under the same score too.")
    ] = True,
    audit: Annotated[bool, option("", "Audit one rulebook.", "--audit")] = False,
    rulebook: Annotated[str | None, option("NAME|PATH", "Another way to give BASELINE.")] = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=61, metavar="N", help="Processes. Default: by the run's size."),
    ] = None,
    json: JsonOption = False,
    as_markdown: Annotated[bool, option("", "Print Markdown.", "--markdown")] = False,
    html: Annotated[Path | None, option("FILE", "Also write a self-contained report.")] = None,
    force: Annotated[bool, option("", "Replace that file if it exists.", "--force")] = False,
    show: Annotated[list[int] | None, option("NUMBER", "Open a birth, with both traces.")] = None,
    lang: LangOption = None,
) -> None:
    """See what a change of rules does to a population, or audit one rulebook."""
    _refuse_together({"--json": json, "--markdown": as_markdown})
    _refuse_together({"--audit": audit, "--max-changed": max_changed is not None})
    _refuse_together({"--audit": audit, "--show": bool(show)})
    _refuse_together({"--markdown": as_markdown, "--show": bool(show)})
    if html:
        require_ending(html, msg("a web page"), ".html", ".htm")
        require_writable(html, force=force)
    limit, date = _share(max_changed), Request({"on": on}).on
    books = [load_rulebook(name) for name in _names(rulebooks or [], rulebook, audit=audit)]
    people = _population(births, seed, region, population, clients=clients)
    families = [name.strip().lower() for names in only or () for name in names.split(",")]
    with progress_bar() as progress:
        how: dict[str, Any] = {"only": families, "workers": workers, "progress": progress}
        if audit:
            reading: Audit | ReviewReading = read_audit(books[0], people, date, **how)
        else:
            review = run_review(
                books[0], books[1], people, date, count_verdicts=count_verdicts, **how
            )
            reading = read_review(review, limit, show or ())
    report = present_audit(reading) if isinstance(reading, Audit) else present_review(reading)
    if html:
        births_shown = () if isinstance(reading, Audit) else first_changed_births(reading.review)
        save(html, html_report(report, current_language(), births_shown), force=force)
    _print(reading, report, json=json, as_markdown=as_markdown)
    if not reading.passed:
        raise typer.Exit(CHECK_FAILED)


def _print(
    reading: Audit | ReviewReading, report: Report, *, json: bool, as_markdown: bool
) -> None:
    """JSON and Markdown go to a program or a file, so the notices are said beside them too."""
    if json:
        print_json(reading.as_json())
    elif as_markdown:
        say(markdown(report, current_language()))
    else:
        draw(shortened(report.blocks))
        if isinstance(reading, ReviewReading):
            _show_births(reading)
        return
    for notice in report.notices:
        warn(sentences(notice.lead, notice.text))


def _show_births(reading: ReviewReading) -> None:
    for opened in reading.opened:
        heading(birth_title(opened))
        draw(birth_blocks(opened))
    if first := reading.changed_numbers[:10]:
        advice = msg(
            "Open a changed birth with `--show NUMBER`. The first are {numbers}.",
            numbers=joined(first),
        )
        heading(advice)


def _refuse_together(given: dict[str, bool]) -> None:
    if len(used := [flag for flag, is_given in given.items() if is_given]) > 1:
        raise InputError(
            "INVALID_OPTION", msg("{flags} cannot be used together. Keep one.", flags=joined(used))
        )


def _names(given: list[str], rulebook: str | None, *, audit: bool) -> list[str]:
    wanted = 1 if audit else 2
    if len(given) == wanted - 1 and (rulebook or audit):
        return [rulebook or DEFAULT, *given]
    if len(given) == wanted and rulebook in (None, DEFAULT, given[0]):
        return given
    raise InputError(
        "INVALID_OPTION",
        msg(
            "Name two rulebooks, as in `horalens review default gentle-houses`, "
            "or one with --audit."
        ),
    )


def _share(text: str | None) -> Fraction | None:
    if text is None:
        return None
    digits = text.strip().removesuffix("%")
    try:
        value = Fraction(str(float(digits))) / (1 if digits == text.strip() else 100)
    except ValueError:
        value = Fraction(-1)
    if not 0 <= value <= 1:
        message = msg(
            "--max-changed must be a share from 0 to 1, or like {share}, not {given}.",
            share="5%",
            given=quoted(text),
        )
        raise InputError("INVALID_OPTION", message)
    return value


def _population(
    births: int | None, seed: int, region: str, file: str | None, *, clients: bool
) -> Population:
    _refuse_together(
        {"--births": births is not None, "--population": file is not None, "--clients": clients}
    )
    if clients:
        from horalens.app.store.store import open_store

        return of_clients(open_store().clients())
    if file is not None:
        return _listed(file)
    return Seeded(USUAL_BIRTHS if births is None else births, seed, region.lower())


def _listed(file: str) -> Listed:
    """One bad line stops the run, since the shares of a population with holes would mislead."""
    origin = msg("standard input") if file == "-" else Path(file).name
    births, names, ignored = [], [], dict[str, None]()
    for place, line in enumerate(json_lines(file), 1):
        try:
            given = json_object(line)
            labels = [given.pop(key, None) for key in ("name", "id")]
            for key in given.keys() - BIRTH_OPTIONS.keys() - ignored.keys():
                if key != "on" and nearest_word(key, BIRTH_OPTIONS):
                    unknown = msg("The key {key} is unknown.", key=quoted(key))
                    raise InputError("INVALID_OPTION", with_suggestion(unknown, key, BIRTH_OPTIONS))
                ignored[key] = None
            births.append(birth_from(given))
        except HoralensError as error:
            message = msg(
                "Birth {number} of {origin}: {cause}",
                number=place,
                origin=origin,
                cause=error.message,
            )
            raise InputError(error.code, message) from None
        names.append(next((str(label) for label in labels if label is not None), ""))
    if ignored:
        keys = joined(map(quoted, sorted(ignored)))
        warn(msg("Only births are read from {origin}, so not {keys}.", origin=origin, keys=keys))
    return Listed(tuple(births), tuple(names), origin)
