"""One rulebook as written, before it is laid over the one that it extends."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from horalens.engine.core.errors import RulebookError, suggestion

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Layer:
    """`places` maps a key to the file and line where it was written."""

    name: str
    description: str
    subjects: Mapping[str, Any]
    extends: str | None = None
    places: Mapping[KeyPath, str] = field(default_factory=dict)

    def problem(self, path: KeyPath, cause: str) -> str:
        """A sentence that names the file, the line, the key and the cause."""
        known = (path[:length] for length in range(len(path), 0, -1))
        place = next((self.places[key] for key in known if key in self.places), None)
        return f"{place or f'Rulebook {self.name}'}: {'.'.join(map(str, path))}: {cause}"

    def error(self, path: KeyPath, cause: str) -> RulebookError:
        return RulebookError("RULEBOOK_INVALID", self.problem(path, cause))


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
            hint = suggestion(str(key), map(str, base))
            raise layer.error((*path, key), f"There is no such key to remove.{hint}")
    return result
