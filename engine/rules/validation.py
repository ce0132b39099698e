"""Schema faults as sentences that name the file, the key and the cause."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from horalens.engine.core.errors import RulebookError, quoted, suggestion
from horalens.engine.core.words import joined
from horalens.engine.rules.layers import Layer
from horalens.engine.rules.safe_yaml import read_yaml

_Model = TypeVar("_Model", bound=BaseModel)
_MOST_SHOWN = 5
_SHAPES = {
    "model_type": "keys and values",
    "dict_type": "keys and values",
    "tuple_type": "a list",
    "list_type": "a list",
}


def validated(model: type[_Model], content: Any, layer: Layer, subject: str) -> _Model:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    problems = [
        layer.problem((subject, *(k for k in fault["loc"] if k != "[key]")), _cause(fault, model))
        for fault in faults[:_MOST_SHOWN]
    ]
    if len(faults) > _MOST_SHOWN:
        problems.append(f"There are {len(faults) - _MOST_SHOWN} more faults.")
    raise RulebookError("RULEBOOK_INVALID", "\n".join(problems))


def validated_yaml(model: type[_Model], data: bytes, filename: str, subject: str) -> _Model:
    """A file that stands alone, outside any rulebook. A fault names its line."""
    content, lines = read_yaml(data, filename)
    places = {(subject, *key): f"{filename}, line {line}" for key, line in lines.items()}
    layer = Layer(filename, "", {}, places={(subject,): filename, **places})
    return validated(model, content, layer, subject)


def refuse_unknown_subjects(
    layer: Layer, subjects: Collection[str], optional: Collection[str], *, complete: bool
) -> None:
    """With `complete`, a subject that is left out is refused too."""
    for name in layer.subjects:
        if name not in subjects and name not in optional:
            hint = suggestion(str(name), [*subjects, *optional, "extends", "format", "description"])
            raise layer.error(
                (name,), f"This key is unknown.{hint or f' The subjects are {joined(subjects)}.'}"
            )
    if complete and (missing := [name for name in subjects if name not in layer.subjects]):
        raise RulebookError(
            "RULEBOOK_INVALID",
            f"Rulebook {layer.name} has no rules for {joined(missing)}. "
            "To state only what differs, add the line `extends: default`.",
        )


def _cause(fault: ErrorDetails, model: type[BaseModel]) -> str:
    match fault["type"]:
        case "extra_forbidden":
            return f"This key is unknown.{suggestion(str(fault['loc'][-1]), _keys(model))}"
        case "missing":
            return "This key is needed and is missing."
        case "value_error":
            return fault["msg"].removeprefix("Value error, ")
        case kind if kind in _SHAPES:
            return f"It must hold {_SHAPES[kind]}, not {quoted(fault['input'])}."
    return f"{fault['msg'].replace('Input should', 'It must')}, not {quoted(fault['input'])}."


def _keys(annotation: Any, depth: int = 0) -> Iterator[str]:
    """Every key name at or under a model."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel) and depth < 8:
        for name, info in annotation.model_fields.items():
            yield info.alias or name
            yield from _keys(info.annotation, depth + 1)
    for argument in get_args(annotation):
        yield from _keys(argument, depth)
