"""`horalens match`: the koota ledger of two subjects. Nothing that it prints holds birth data."""

import inspect
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any

import typer

from horalens.app.batch import BATCH_ONLY, reading_command
from horalens.app.options import BIRTH_OPTIONS, Request, birth_from
from horalens.app.output import heading, print_table, say, warn
from horalens.engine.core.errors import InputError, suggestion
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.words import capital, joined, number, ordinal
from horalens.engine.matching.admission import (
    MOON_KEYS,
    Direction,
    Versions,
    admit_direction,
    admit_moon,
    admit_versions,
)
from horalens.engine.matching.facade import Notice, Subject, match, match_total
from horalens.engine.matching.kootas import KootaRow
from horalens.engine.matching.mangal import mangal_pair
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart

_FLAGS = {
    "nakshatra": ("NAME", "The Moon's nakshatra."),
    "pada": ("1-4", "Its pada."),
    "sign": ("NAME", "The Moon's sign. Default: the pada's."),
    "sign_half": ("first|second", "For Purva Ashadha 1 and Shravana 2."),
    "temporal_relation": ("friend|enemy", "For compound friendship."),
    "date": ("DATE", "A birth date, in place of the Moon's facts."),
    "time": ("TIME", "Local clock time. Omit it when unknown."),
    "place": ("TEXT", "The town of birth."),
    "lat": ("DEGREES", "Latitude, north positive."),
    "lon": ("DEGREES", "Longitude, east positive."),
    "tz": ("ZONE", "Default: the place's zone."),
    "fold": ("0|1", "In a repeated hour, the first or the second."),
    "date_order": ("dmy|mdy", "Settles an ambiguous date."),
    "uncertainty": ("MINUTES", "How far the time may be out, either way."),
}
_UNREAD_KEYS = ("id", "name", "sex")

# The birth reader's own messages quote the date, time or place, so these stand in for them.
_BIRTH_FAULTS = {
    "MISSING_DATE": "the birth date is missing. Give `date`.",
    "INVALID_DATE": "the birth date cannot be read. Write it as YYYY-MM-DD.",
    "AMBIGUOUS_DATE": "the date can be read two ways. Write YYYY-MM-DD, or give `date_order`.",
    "DATE_OUT_OF_RANGE": "the birth date is outside the years that Horalens covers.",
    "INVALID_TIME": "the birth time cannot be read. Write it as HH:MM, or leave it out.",
    "REPEATED_TIME": "the clocks showed that time twice. Give `fold` as 0 or 1.",
    "SKIPPED_TIME": "the clocks skipped that time. Correct it, or give the offset as `tz`.",
    "MISSING_PLACE": "the birth place is missing. Give `place`, or `lat` and `lon`.",
    "UNKNOWN_PLACE": "the place was not found. Check its spelling, or give `lat` and `lon`.",
    "AMBIGUOUS_PLACE": "several places have that name. Add the state or country.",
    "INVALID_COORDINATE": "the coordinates cannot be read. Give `lat` and `lon` in degrees.",
    "UNKNOWN_ZONE": "the zone is unknown. Give `tz` as an IANA name, an offset or LMT.",
}
_OTHER_FAULT = "the birth cannot be read. Give it to `horalens chart`, which names the cause."


def read(request: Request, a: object, b: object, direction: object, **flags: Any) -> JsonObject:
    """Ashtakoota matching of two subjects, each a birth or a Moon's nakshatra and pada."""
    rulebook = request.rulebook
    way = admit_direction(direction)
    subjects = [
        subject_from(key.upper(), _from_flags(key, flags), rulebook, derive_sign=True)
        if given is None
        else subject_from(key.upper(), given, rulebook, derive_sign=False)
        for key, given in (("a", a), ("b", b))
    ]
    first, second = subjects
    result = match(first, second, rulebook, way)
    warnings = [*result.warnings]
    for key, subject in zip("ab", subjects, strict=True):
        if isinstance(subject, Chart) and subject.birth.notices:
            text = "there is a doubt about the place or clock. `horalens chart` explains it."
            warnings.append(Notice("BIRTH_NOTICE", key, f"Subject {key.upper()}: {text}"))
    response: JsonObject = plain(replace(result.ledger, kootas=()))
    return response | {
        "kootas": [_plain_row(row) for row in result.ledger.kootas],
        "reverse_total": plain(match_total(first, second, rulebook, way.reverse)),
        "total_range": plain(result.total_range),
        "warnings": plain(warnings),
        "mangal": plain(mangal_pair(first, second, rulebook)),
    }


@lru_cache(maxsize=4096)
def _plain_row(row: KootaRow) -> Any:
    """A long batch meets the same few thousand rows again and again."""
    return plain(row)


def _from_flags(key: str, flags: Mapping[str, Any]) -> JsonObject:
    return {name: flags[f"{key}_{name}"] for name in _FLAGS}


def subject_from(label: str, given: object, rulebook: Rulebook, *, derive_sign: bool) -> Subject:
    if not isinstance(given, Mapping):
        return admit_moon(label, given, rulebook)
    stated = {k: v for k, v in given.items() if v is not None and k not in _UNREAD_KEYS}
    if stated.keys().isdisjoint(BIRTH_OPTIONS):
        return admit_moon(label, stated, rulebook, derive_sign=derive_sign)
    admit_versions(label, stated, rulebook)
    if not stated.keys().isdisjoint(MOON_KEYS):
        message = f"Subject {label} has both a birth and Moon facts. Give one or the other."
        raise InputError("INVALID_MOON_FACT", message)
    if unknown := [key for key in stated if key not in (*BIRTH_OPTIONS, *Versions._fields)]:
        hint = suggestion(unknown[0], BIRTH_OPTIONS) or f" A birth has {joined(BIRTH_OPTIONS)}."
        raise InputError("INVALID_OPTION", f"Subject {label}: one of its keys is unknown.{hint}")
    try:
        return Chart(birth_from(stated), rulebook)
    except InputError as error:
        fault = _BIRTH_FAULTS.get(error.code, _OTHER_FAULT)
        raise InputError(error.code, f"Subject {label}: {fault}") from None


def show(result: JsonObject) -> None:
    for warning in result["warnings"]:
        warn(warning["message"])
    way = Direction(result["direction"])
    for key in "ab":
        say(f"{key.upper()}: " + "{nakshatra} {pada}, {sign}".format_map(result[key]))
    meets = "meets" if result["meets_traditional_threshold"] else "is below"
    heading(f"{way.label}: {result['total']} of {result['max']}")
    say(f"That {meets} the traditional threshold of {result['threshold']}, which is not a verdict.")
    say(f"{way.reverse.label}: {result['reverse_total']}")
    if len(set(result["total_range"])) > 1:
        say("Across the possible birth times: {} to {}".format(*result["total_range"]))
    say()
    print_table(
        ("Koota", "Points", "Verdict", "Basis"),
        (
            (
                row["name"].replace("_", " ").title(),
                f"{number(row['points'])} of {number(row['max'])}",
                row["verdict"],
                row["basis"],
            )
            for row in result["kootas"]
        ),
    )
    say()
    for name, dosha in result["doshas"].items():
        say(f"{capital(name)} dosha: {_state(dosha)}")
    for key, dosha in result["mangal"].items():
        say(f"Mangal dosha of {key.upper()}, outside the total: {_state(dosha)}")
        if counts := [count for count in dosha["counts"] if count["house"]]:
            houses = (f"{ordinal(count['house'])} from {count['reference']}" for count in counts)
            say(f"  Mars is {joined(houses)}.")
        if dosha["undecided"]:
            say(f"  Not checked, for want of a birth or its time: {joined(dosha['undecided'])}.")


def _state(dosha: JsonObject) -> str:
    if dosha["present"] is None:
        return f"withheld. {dosha['reason']}"
    if dosha["cancelled"]:
        return f"present, cancelled. {dosha['reason']} ({dosha['rule_id']}; {dosha['source']})"
    return "present, not cancelled." if dosha["present"] else "absent."


def _signature() -> inspect.Signature:
    """`read`'s options, with one set of flags for each subject."""
    direction = typer.Option(
        parser=str, metavar="a_to_b|b_to_a", help="Who is scored against whom."
    )
    options: list[tuple[str, Any, object]] = [
        ("request", Request, None),
        ("a", Annotated[object, BATCH_ONLY], None),
        ("b", Annotated[object, BATCH_ONLY], None),
        ("direction", Annotated[object, direction], Direction.A_TO_B.value),
    ]
    for key in "ab":
        for name, (metavar, text) in _FLAGS.items():
            flag = typer.Option(
                metavar=metavar, help=text, rich_help_panel=f"Subject {key.upper()}"
            )
            kind = float | None if name == "uncertainty" else str | None
            options.append((f"{key}_{name}", Annotated[kind, flag], None))
    keyword = inspect.Parameter.KEYWORD_ONLY
    return inspect.Signature(
        [inspect.Parameter(name, keyword, default=d, annotation=a) for name, a, d in options]
    )


vars(read)["__signature__"] = _signature()
command = reading_command(show, birth=False)(read)
