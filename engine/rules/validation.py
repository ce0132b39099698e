"""Schema faults as sentences that name the file, the key and the cause."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails, SchemaValidator

from horalens.engine.core.errors import (
    few_suggestions,
    quoted,
    with_suggestion,
)
from horalens.engine.core.messages import Message, msg, plural
from horalens.engine.core.words import joined
from horalens.engine.rules.layers import Fault, Layer, Place, invalid
from horalens.engine.rules.safe_yaml import read_yaml

_Model = TypeVar("_Model", bound=BaseModel)
_MOST_SHOWN = 5
# Each fault takes kilobytes, so in a rulebook of more values each table stops at its first.
_LARGE = 25_000
# By pydantic's name for the fault. Its own sentences are outside the catalogue.
_MAPPING = msg("It must hold keys and values, not {given}.")
_LIST = msg("It must hold a list, not {given}.")
_WHOLE = msg("It must be a whole number, not {given}.")
_NUMBER = msg("It must be a number, not {given}.")
_TRUTH = msg("It must be true or false, not {given}.")
_DATE = msg("It must be a date like 2026-10-05, not {given}.")
_CAUSES = {
    "missing": msg("This key is needed and is missing."),
    "greater_than": msg("It must be greater than {gt}, not {given}."),
    "greater_than_equal": msg("It must be greater than or equal to {ge}, not {given}."),
    "less_than": msg("It must be less than {lt}, not {given}."),
    "less_than_equal": msg("It must be less than or equal to {le}, not {given}."),
    "too_short": msg("It has too few entries: the least is {min_length}."),
    "too_long": msg("It has too many entries: the most is {max_length}."),
    "string_too_short": msg("It has too few characters: the least is {min_length}."),
    "string_too_long": msg("It has too many characters: the most is {max_length}."),
    "string_pattern_mismatch": msg("It must match `{pattern}`, and {given} does not."),
    "string_type": msg("It must be text, not {given}."),
    "invalid_key": msg("A key here must be a word, not {given}."),
    "finite_number": _NUMBER,
}
_BY_TYPE = {
    "model": _MAPPING, "dict": _MAPPING, "tuple": _LIST, "list": _LIST, "frozen": _LIST,
    "int": _WHOLE, "float": _NUMBER, "bool": _TRUTH, "date": _DATE,
}  # fmt: skip


def validated(model: type[_Model], content: Any, layer: Layer, subject: str) -> _Model:
    try:
        with few_suggestions(4 * _MOST_SHOWN):
            if layer.size.values <= _LARGE:
                return model.model_validate(content)
            checked: _Model = _hasty_validator(model).validate_python(content)
            return checked
    except ValidationError as error:
        found = error.errors(include_url=False)
    faults = [
        layer.fault((subject, *(k for k in fault["loc"] if k != "[key]")), _cause(fault, model))
        for fault in found[:_MOST_SHOWN]
    ]
    if (more := len(found) - _MOST_SHOWN) > 0:
        rest = plural("There is {count} more fault.", "There are {count} more faults.", count=more)
        faults.append(Fault(rest))
    raise invalid(*faults)


@cache
def _hasty_validator(model: type[BaseModel]) -> SchemaValidator:
    model.model_rebuild()
    return SchemaValidator(_failing_fast(model.__pydantic_core_schema__), _use_prebuilt=False)


def _failing_fast(schema: Any) -> Any:
    """pydantic can stop at a collection's first fault, but has no setting for all of them."""
    if isinstance(schema, list):
        return [_failing_fast(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: part if key == "default" else _failing_fast(part) for key, part in schema.items()}
    return copy | {"fail_fast": True} if copy.get("type") in ("list", "tuple", "dict") else copy


def validated_yaml(model: type[_Model], data: bytes, filename: str, subject: str) -> _Model:
    """A file that stands alone, outside any rulebook. A fault names its line."""
    content, lines, _ = read_yaml(data, filename)
    places = {(subject, *key): Place(filename, line) for key, line in lines.items()}
    layer = Layer(filename, "", {}, places={(subject,): Place(filename), **places})
    return validated(model, content, layer, subject)


def refuse_unknown_subjects(
    layer: Layer, subjects: Collection[str], optional: Collection[str], needed: Collection[str]
) -> None:
    """One of `needed` that is left out is refused too."""
    for name in layer.subjects:
        if name not in subjects and name not in optional:
            known = [*subjects, *optional, "extends", "format", "description"]
            listed = msg("The subjects are {subjects}.", subjects=joined(subjects))
            raise layer.error((name,), with_suggestion(_unknown_key(), str(name), known, listed))
    if missing := [name for name in needed if name not in layer.subjects]:
        cause = msg(
            "Rulebook {name} has no rules for {subjects}. "
            "To state only what differs, add the line `extends: default`.",
            name=layer.name,
            subjects=joined(missing),
        )
        raise invalid(Fault(cause))


def _unknown_key() -> Message:
    return msg("This key is unknown.")


def _cause(fault: ErrorDetails, model: type[BaseModel]) -> str:
    kind, context, given = fault["type"], fault.get("ctx", {}), quoted(fault["input"])
    if kind == "extra_forbidden":
        return with_suggestion(_unknown_key(), str(fault["loc"][-1]), _keys(model))
    if kind == "value_error":
        said = context["error"].args[0]
        return said if isinstance(said, str) else str(said)
    if kind in ("literal_error", "enum"):
        # pydantic gives the choices only as English, such as "'a', 'b' or 'c'".
        choices = joined(re.split(", | or ", context["expected"]), "or")
        return msg("It must be {choices}, not {given}.", choices=choices, given=given)
    cause = _CAUSES.get(kind) or _BY_TYPE.get(kind.partition("_")[0])
    return (cause or msg("It cannot be {given}.")).fill(given=given, **context)


def _keys(annotation: Any, depth: int = 0) -> Iterator[str]:
    """Every key name at or under a model."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel) and depth < 8:
        for name, info in annotation.model_fields.items():
            yield info.alias or name
            yield from _keys(info.annotation, depth + 1)
    for argument in get_args(annotation):
        yield from _keys(argument, depth)
