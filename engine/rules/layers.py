"""One rulebook as written, before it is laid over the one that it extends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from horalens.engine.core.errors import RulebookError, with_suggestion
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import series

KeyPath = tuple[str | int, ...]
FORMAT = 2
_LONGEST_KEY = 120


class Place(NamedTuple):
    file: str
    line: int | None = None

    @property
    def label(self) -> str:
        if self.line is None:
            return self.file
        return msg("{file}, line {line}", file=self.file, line=self.line)


class Fault(NamedTuple):
    """What is wrong, where it was written, and under which key."""

    cause: str
    place: Place | None = None
    path: KeyPath = ()

    @property
    def sentence(self) -> Message:
        key = ".".join(str(key)[:_LONGEST_KEY] for key in self.path)
        return series((self.place and self.place.label, key, self.cause), ": ")


class InvalidRulebookError(RulebookError):
    """It keeps its faults as values, so that an editor can point to their lines."""

    faults: Sequence[Fault] = ()


def invalid(*faults: Fault) -> InvalidRulebookError:
    error = InvalidRulebookError("RULEBOOK_INVALID", series((f.sentence for f in faults), "\n"))
    error.faults = faults
    return error


class Size(NamedTuple):
    """How much YAML holds, with its aliases expanded."""

    values: int = 0
    characters: int = 0

    def plus(self, other: "Size") -> "Size":
        return Size(self.values + other.values, self.characters + other.characters)


@dataclass(frozen=True)
class Layer:
    """`places` maps a key to the file and line where it was written."""

    name: str
    description: str
    subjects: Mapping[str, Any]
    extends: str | None = None
    places: Mapping[KeyPath, Place] = field(default_factory=dict)
    size: Size = field(default_factory=Size)
    format: int = FORMAT

    def fault(self, path: KeyPath, cause: str) -> Fault:
        known = (path[:length] for length in range(len(path), 0, -1))
        place = next((self.places[key] for key in known if key in self.places), None)
        return Fault(cause, place or Place(msg("Rulebook {name}", name=self.name)), path)

    def error(self, path: KeyPath, cause: str) -> RulebookError:
        return invalid(self.fault(path, cause))


def merged(base: Any, changes: Any, layer: Layer, path: KeyPath) -> Any:
    """Mappings merge key by key, null removes a key, and any other value replaces the old."""
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    result = dict(base)
    for key, change in changes.items():
        if change is not None:
            result[key] = merged(base.get(key), change, layer, (*path, key))
        elif key in result:
            del result[key]
        else:
            cause = msg("There is no such key to remove.")
            raise layer.error((*path, key), with_suggestion(cause, str(key), map(str, base)))
    return result
