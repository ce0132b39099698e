"""`horalens match`: one pair, or one against many. Nothing that it prints holds birth data."""

import datetime as dt
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from horalens.app.cli.batch import BATCH_ONLY, reading_command
from horalens.app.cli.match_list_options import list_options, listed_side, match_list
from horalens.app.cli.match_options import NamedSubject, flags_of, named_subject, subject_options
from horalens.app.cli.options import Request, option
from horalens.app.present.blocks import Block, Note
from horalens.app.present.match import charts, whole
from horalens.app.present.match.words import moon_line
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject
from horalens.engine.matching.validation import Direction, about_subject, admit_direction
from horalens.engine.readings.match import PARTNER_OF, MatchReading, match
from horalens.engine.readings.match_json import match_json

if TYPE_CHECKING:
    from horalens.engine.readings.match_list import MatchList


class _Asked(NamedTuple):
    reading: MatchReading
    limits: bool
    on: dt.date


def _present(asked: "_Asked | MatchList") -> Iterator[Block]:
    if not isinstance(asked, _Asked):
        from horalens.app.present.match import many

        yield from many.present(asked)
        return
    reading = asked.reading
    for key, subject in reading.subjects.items():
        yield Note(moon_line(key.upper(), subject))
    yield from whole.opening(reading)
    yield from whole.details(reading, asked.on)
    yield from charts.navamshas(reading)


def _as_json(asked: "_Asked | MatchList") -> JsonObject:
    if isinstance(asked, _Asked):
        return match_json(asked.reading, limits=asked.limits)
    return asked.as_json()


@reading_command(
    _present,
    _as_json,
    birth=False,
    more=[*subject_options("a"), *subject_options("b"), *list_options()],
)
def command(
    request: Request,
    a: Annotated[object, BATCH_ONLY] = None,
    b: Annotated[object, BATCH_ONLY] = None,
    # Any value of a batch line reaches the gate, which has its own error for a direction.
    direction: Annotated[
        object,
        typer.Option(parser=str, metavar="a_to_b|b_to_a", help="Who is scored against whom."),
    ] = Direction.A_TO_B.value,
    limits: Annotated[bool, option("", "Add each birth's limits to JSON.", "--limits")] = False,
    **flags: Any,
) -> "_Asked | MatchList":
    """Kootas and poruthams of a groom, A, and a bride, B; or of one of them and many clients."""
    rulebook, way, given = request.rulebook, admit_direction(direction), {"a": a, "b": b}

    def subject(key: str) -> NamedSubject:
        if given[key] is None:
            return named_subject(key.upper(), flags_of(key, flags), rulebook, derive_sign=True)
        return named_subject(key.upper(), given[key], rulebook, derive_sign=False)

    if (side := listed_side(flags)) is None:
        reading = match(subject("a").subject, subject("b").subject, rulebook, way)
        return _Asked(reading, limits, request.on)
    if any(value is not None for value in (given[side], *flags_of(side, flags).values())):
        fault = msg("give a tag or a list, or one subject, not both.")
        raise InputError("INVALID_OPTION", about_subject(side.upper(), fault))
    if limits:
        raise InputError("INVALID_OPTION", msg("--limits is for one pair. Leave it out."))
    one = subject(PARTNER_OF[side])
    return match_list(one.subject, one.client_id, side, flags, rulebook, way)
