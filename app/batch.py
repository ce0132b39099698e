"""Turns a function of one request into a subcommand with `--json` and `--batch`."""

import inspect
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, get_args

import orjson
import typer
from pydantic import TypeAdapter, ValidationError

from horalens.app.options import (
    BIRTH_OPTIONS,
    BatchOption,
    JsonOption,
    OnOption,
    Request,
    RulebookOption,
)
from horalens.app.output import BAD_INPUT, error_object, print_json, warn
from horalens.engine.core.decoding import decode_text
from horalens.engine.core.errors import HoralensError, InputError, quoted, suggestion
from horalens.engine.core.plain import JsonObject
from horalens.engine.rules.rulebook import Rulebook

Read = Callable[..., JsonObject]

BATCH_ONLY = object()
"""Marks a key that has no flag: `a: Annotated[JsonObject | None, BATCH_ONLY] = None`."""

_LABELS = ("id", "name")


def reading_command(
    show: Callable[[JsonObject], None], *, birth: bool = True
) -> Callable[[Read], Callable[..., None]]:
    """Make a subcommand of `read(request, **own_options)`, which returns the JSON result.

    Every own option needs a default, since a batch line may be what supplies it. `show`
    prints the result for a reader. With `birth=False` the birth options are left out.
    """

    def decorate(read: Read) -> Callable[..., None]:
        own = dict(list(inspect.signature(read).parameters.items())[1:])

        def command(json: bool, batch: str | None, **values: Any) -> None:
            values = {name: item.default for name, item in own.items()} | values
            if batch is not None:
                _run_batch(read, own, values, batch)
                return
            request = Request(values)
            result = read(request, **{name: values[name] for name in own})
            for notice in request.notices:
                warn(notice)
            (print_json if json else show)(result)

        command.__doc__ = read.__doc__
        vars(command)["__signature__"] = signature = _signature(own.values(), birth=birth)
        command.__annotations__ = {name: p.annotation for name, p in signature.parameters.items()}
        return command

    return decorate


def _signature(own: Collection[inspect.Parameter], *, birth: bool) -> inspect.Signature:
    options = [
        (item.name, item.annotation, item.default)
        for item in own
        if BATCH_ONLY not in get_args(item.annotation)
    ]
    if birth:
        options += [(name, annotation, None) for name, annotation in BIRTH_OPTIONS.items()]
    options += [
        ("rulebook", RulebookOption, "default"),
        ("on", OnOption, None),
        ("json", JsonOption, False),
        ("batch", BatchOption, None),
    ]
    keyword = inspect.Parameter.KEYWORD_ONLY
    return inspect.Signature(
        [inspect.Parameter(name, keyword, default=d, annotation=a) for name, a, d in options]
    )


def _run_batch(
    read: Read, own: dict[str, inspect.Parameter], defaults: dict[str, Any], source: str
) -> None:
    """One line out for each line in. A line's keys override the command line's options."""
    # `with_` is how Python spells the option `--with`.
    names = {name.rstrip("_"): name for name in defaults}
    rulebooks: dict[str, Rulebook] = {}
    failed = False

    @cache
    def adapter(name: str) -> TypeAdapter[Any]:
        annotation = own[name].annotation
        return TypeAdapter(getattr(annotation, "__origin__", annotation))

    def checked(key: str, value: Any) -> Any:
        if key not in names:
            raise InputError(
                "INVALID_OPTION", f"The key {quoted(key)} is unknown.{suggestion(key, names)}"
            )
        if names[key] not in own:
            return value
        kind = adapter(names[key])
        # An option that may be repeated takes one value as well as a list.
        repeated = not kind.validator.isinstance_python(value) and isinstance(value, str)
        try:
            return kind.validate_python([value] if repeated else value)
        except ValidationError as error:
            raise InputError("INVALID_OPTION", f"`{key}`: {error.errors()[0]['msg']}.") from None

    for line in json_lines(source):
        labels: JsonObject = {}
        try:
            given = json_object(line)
            labels = {key: given.pop(key) for key in _LABELS if key in given and key not in names}
            stated = {names.get(k, k): checked(k, v) for k, v in given.items() if v is not None}
            values = defaults | stated
            result = read(Request(values, rulebooks), **{name: values[name] for name in own})
        except HoralensError as error:
            result, failed = error_object(error), True
        print_json(labels | result if labels else result)
    if failed:
        raise typer.Exit(BAD_INPUT)


def json_lines(source: str) -> Iterator[str]:
    """The lines of a file, or of standard input for "-", without the blank ones."""
    parts: Iterable[bytes]
    if source == "-":
        first = sys.stdin.buffer.readline()
        # UTF-16, as PowerShell pipes it, cannot be split into lines before it is decoded.
        wide = b"\0" in first
        parts = [first + sys.stdin.buffer.read()] if wide else chain([first], sys.stdin.buffer)
    else:
        try:
            parts = [Path(source).read_bytes()]
        except OSError as error:
            message = f"{quoted(source, 200)} cannot be read: {error.strerror}."
            raise InputError("FILE_UNREADABLE", message) from None
    for part in parts:
        yield from filter(str.strip, decode_text(part).split("\n"))


def json_object(line: str) -> JsonObject:
    try:
        value = orjson.loads(line)
    except orjson.JSONDecodeError as error:
        message = f"This line is not JSON: {error.msg}, at column {error.colno}."
        raise InputError("INVALID_JSON", message) from None
    if not isinstance(value, dict):
        raise InputError("INVALID_JSON", "Each line must be a JSON object, in braces.")
    return value
