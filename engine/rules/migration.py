"""Opening a format 1 rulebook that extends nothing, and so lacks all that was added since.

It takes from the default every subject and key that format_1_keys.yaml does not list. Its tables
gain no rows, and what it left out of format 1 stays left out.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from horalens.engine.rules.layers import KeyPath, Layer, merged
from horalens.engine.rules.safe_yaml import read_file, read_yaml

_ANY_ROW = "*"


@cache
def format_1_keys() -> Mapping[str, Any]:
    """By subject. Each key holds the keys beneath it, or None."""
    path = Path(__file__).with_name("format_1_keys.yaml")
    keys: Mapping[str, Any] = read_yaml(read_file(path), path.name).value
    return keys


def with_later_keys(layer: Layer, default_of: Callable[[str], Any]) -> Layer:
    """The layer with the keys that its subjects have gained. `default_of` reads a subject."""
    completed = {
        subject: _completed(layer.subjects[subject], default_of(subject), known, layer, (subject,))
        for subject, known in format_1_keys().items()
        if subject in layer.subjects
    }
    return replace(layer, subjects={**layer.subjects, **completed})


def _completed(own: Any, default: Any, known: Any, layer: Layer, path: KeyPath) -> Any:
    if not (known and isinstance(own, Mapping) and isinstance(default, Mapping)):
        return own
    whole = dict(own)
    for key, value in default.items():
        if key not in known and _ANY_ROW not in known:
            whole[key] = merged(value, own[key], layer, (*path, key)) if key in own else value
        elif key in own:
            beneath = known.get(key, known.get(_ANY_ROW))
            whole[key] = _completed(own[key], value, beneath, layer, (*path, key))
    return whole
