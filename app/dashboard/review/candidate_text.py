"""A candidate rulebook as YAML text: its form's fields, and edits to them."""

from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from horalens.engine.core.decoding import decode_rulebook
from horalens.engine.core.errors import InputError, RulebookError
from horalens.engine.core.messages import msg
from horalens.engine.rules.layers import FORMAT, KeyPath
from horalens.engine.rules.loading import (
    load_rulebook,
    rulebook_from_bytes,
    rulebook_paths,
)
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.safe_yaml import read_file, read_yaml, yaml_text

FILE_NAME = "candidate.yaml"
# Each row of these is long enough for a form of its own.
_BY_ROW = (("topics", "topics"), ("topics", "domains"), ("significations", "tables"))


def candidate_of(text: str) -> Rulebook:
    """Read as an upload is, so that it cannot name a file."""
    return rulebook_from_bytes(text.encode(errors="replace"), FILE_NAME)


def text_of(name: str) -> str:
    """A named rulebook's own text if that can stand alone, or else a line that extends it."""
    path = rulebook_paths()[name]
    if path.is_file():
        text = decode_rulebook(read_file(path))
        try:
            if candidate_of(text) == load_rulebook(name):
                return text
        except RulebookError:
            # It may extend a file. If it is faulty, the line below shows the fault.
            pass
    return yaml_text({"format": FORMAT, "extends": name})


def form_groups(rulebook: Rulebook, subject: str) -> dict[str, dict[KeyPath, Any]]:
    """A subject's values by the rule that holds them. Ids are left to the YAML."""
    groups: dict[str, dict[KeyPath, Any]] = {}
    for group, path, value in _leaves(rulebook.resolved[subject].content, (subject,), (subject,)):
        groups.setdefault(".".join(map(str, group[1:])) or subject, {})[path] = value
    return groups


def _leaves(data: Any, path: KeyPath, group: KeyPath) -> Iterator[tuple[KeyPath, KeyPath, Any]]:
    if not isinstance(data, Mapping):
        yield group, path, data
        return
    group = path if "source" in data or len(path) == 2 or path[:-1] in _BY_ROW else group
    for key, item in data.items():
        if key != "id":
            yield from _leaves(item, (*path, key), group)


def field_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    text = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, width=10**9)
    return text.strip()[1:-1]


def edited(text: str, stated: Mapping[KeyPath, Any], typed: Mapping[KeyPath, str]) -> str:
    """The text with each field that was retyped. It is written afresh, without its comments."""
    changes = {path: new for path, new in typed.items() if new != field_text(stated[path])}
    if not changes:
        return text
    # Written out and read again, so that an edit does not reach a table's aliases.
    document = read_yaml(yaml_text(read_yaml(text.encode(), FILE_NAME).value).encode(), FILE_NAME)
    for path, new in changes.items():
        holder = document.value
        for key in path[:-1]:
            holder[key] = holder.get(key) or {}
            holder = holder[key]
        holder[path[-1]] = _typed_value(new.strip(), stated[path], path)
    return yaml_text(document.value)


def _typed_value(text: str, old: Any, path: KeyPath) -> Any:
    key = ".".join(map(str, path))
    if not text:
        message = msg("{key} is empty. To remove it, write null in the YAML.", key=key)
        raise InputError("INVALID_OPTION", message)
    if isinstance(old, str):
        return text
    bare_list = isinstance(old, list) and not text.startswith("[")
    return read_yaml((f"[{text}]" if bare_list else text).encode(), key).value
