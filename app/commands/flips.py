"""`horalens flips`."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Annotated, Any

import typer

from horalens.app.batch import BATCH_ONLY, reading_command
from horalens.app.options import BIRTH_OPTIONS, Request, birth_from
from horalens.app.output import heading, print_table, say
from horalens.engine.core.errors import InputError, quoted, suggestion
from horalens.engine.core.plain import JsonObject
from horalens.engine.core.words import joined
from horalens.engine.matching.admission import Direction, admit_direction, admit_moon
from horalens.engine.matching.facade import Subject
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sensitivity.holds import share_text
from horalens.engine.sensitivity.koota import Partner
from horalens.engine.sensitivity.report import study_json
from horalens.engine.sensitivity.study import find_flips
from horalens.engine.vedic.chart import Chart

_DEFAULT_MINUTES = 30


def _partner_option(text: str, metavar: str) -> Any:
    return typer.Option(help=text, metavar=metavar, rich_help_panel="Partner, for the koota total")


def _show(result: JsonObject) -> None:
    say(f"{result['birth']['summary']}\n{result['rulebook']['summary']}")
    start, end = (result[key][:19].replace("T", " ") for key in ("start", "end"))
    count = len(result["flips"])
    heading(
        f"{count} {'flip' if count == 1 else 'flips'} from {start} to {end}, as of {result['on']}"
    )
    if result["birth"]["time"] is None:
        _show_day(result)
        return
    for at, flips in groupby(result["flips"], key=lambda flip: flip["at"]):
        _show_second(at[11:19] if start[:10] == end[:10] else at[:19].replace("T", " "), flips)


def _show_second(time: str, flips: Iterable[JsonObject]) -> None:
    """The finer vargas share one line, and only a verdict shows its chain."""
    vargas, lines = [], []
    for flip in flips:
        fact, seconds = flip["fact"], flip["seconds_from_birth"]
        if fact.endswith(".Lagna") and fact != "D1.Lagna":
            vargas.append(f"{fact.removesuffix('.Lagna')} {flip['after']}")
            continue
        lines.append(f"{fact}: {_value(flip['before'])} to {_value(flip['after'])}")
        if fact.endswith((".verdict", ".total")):
            lines.append(f"  {flip['because']}")
    lines[:0] = [f"Lagna in {', '.join(vargas)}"] if vargas else []
    margin = f"{time} {seconds:+6} s  "
    say(margin + f"\n{' ' * len(margin)}".join(lines))


def _show_day(result: JsonObject) -> None:
    steady = {
        fact: value for fact, value in result["steady"].items() if value not in ("absent", None)
    }
    heading("True all day")
    print_table(("Conclusion", "Value"), steady.items())
    heading("Share of the day, apart from the finer vargas (--json has every flip)")
    print_table(
        ("Conclusion", "Outcomes"),
        (
            (fact, ", ".join(f"{_value(row['value'])} {share_text(row['share'])}" for row in rows))
            for fact, rows in result["shares"].items()
            if fact == "D1.Lagna" or not fact.endswith(".Lagna")
        ),
    )


def _value(value: object) -> str:
    return "withheld" if value is None else str(value)


@reading_command(_show)
def command(
    request: Request,
    window: Annotated[
        float | None,
        typer.Option(metavar="MINUTES", help="Either side. Default: the uncertainty, or 30."),
    ] = None,
    whole_day: Annotated[
        bool, typer.Option("--whole-day", help="Midnight to midnight, as when there is no time.")
    ] = False,
    fact: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only these, such as D9.Lagna or decision.career."),
    ] = None,
    partner: Annotated[JsonObject | None, BATCH_ONLY] = None,
    partner_nakshatra: Annotated[str | None, _partner_option("Their Moon's.", "NAME")] = None,
    partner_pada: Annotated[str | None, _partner_option("Its pada.", "1-4")] = None,
    partner_date: Annotated[str | None, _partner_option("Or their birth date.", "DATE")] = None,
    partner_time: Annotated[str | None, _partner_option("Their birth time.", "TIME")] = None,
    partner_place: Annotated[str | None, _partner_option("Their birthplace.", "TEXT")] = None,
    direction: Annotated[
        str, _partner_option("The birth is A and the partner B.", "a_to_b|b_to_a")
    ] = Direction.A_TO_B.value,
) -> JsonObject:
    """Find the second at which each conclusion changes as the birth time moves, and why."""
    birth, rulebook = request.birth, request.rulebook
    flags = {
        "nakshatra": partner_nakshatra,
        "pada": partner_pada,
        "date": partner_date,
        "time": partner_time,
        "place": partner_place,
    }
    against = None
    if partner is not None or any(flags.values()):
        against = Partner(_partner(partner or flags, rulebook), admit_direction(direction))
    if window is None:
        window = (
            max(birth.uncertainty_minutes, 1) if birth.uncertainty_minutes else _DEFAULT_MINUTES
        )
    study = find_flips(birth, rulebook, request.on, None if whole_day else window, against)
    return study_json(study, _chosen(fact, study.topics) if fact else study.topics)


def _partner(given: JsonObject, rulebook: Rulebook) -> Subject:
    stated = {key: value for key, value in given.items() if value is not None}
    if stated.keys().isdisjoint(BIRTH_OPTIONS):
        return admit_moon("B", stated, rulebook, derive_sign=True)
    if not stated.keys() <= BIRTH_OPTIONS.keys():
        raise InputError(
            "INVALID_OPTION", "Give the partner as a birth, or as a nakshatra and pada; not both."
        )
    try:
        return Chart(birth_from(stated), rulebook)
    except InputError as error:
        raise InputError(error.code, f"In the partner's birth: {error.message}") from None


def _chosen(names: list[str], facts: Mapping[str, object]) -> set[str]:
    """A name stands for itself and for every fact that it begins."""
    chosen = set()
    for name in names:
        matching = {fact for fact in facts if f"{fact}.".lower().startswith(f"{name}.".lower())}
        if not matching:
            heads = joined(dict.fromkeys(f.split(".")[0] for f in facts if f[0] != "D"), "or")
            hint = suggestion(name, facts) or f" Begin with a varga such as D9, or with {heads}."
            raise InputError("UNKNOWN_FACT", f"{quoted(name)} is not a conclusion.{hint}")
        chosen |= matching
    return chosen
