"""YAML as plain data, with limits, and with the line of each key.

PyYAML parses; the values are built here because its loaders accept a repeated key in
silence, expand aliases without bound, and read YES, NO, on and 10:30 as booleans and numbers.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from horalens.engine.core.decoding import decode_text
from horalens.engine.core.errors import RulebookError, quoted
from horalens.engine.rules.layers import KeyPath

MAX_BYTES = 5 * 1024 * 1024
_MAX_VALUES = 500_000
_MAX_DEPTH = 40
_Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]{1,2})?")
_NO_KEY = object()


class Document(NamedTuple):
    value: Any
    lines: dict[KeyPath, int]


def read_yaml(data: bytes, filename: str) -> Document:
    if len(data) > MAX_BYTES:
        message = f"{filename} is over {MAX_BYTES // 2**20} MB, the limit for a rulebook."
        raise RulebookError("RULEBOOK_INVALID", message)
    text = decode_text(data)
    # Editors leave tabs at line ends, and text copied from a page is indented with U+00A0.
    text = re.sub(r"(?m)(?<![ \t])[ \t]+$", "", text) if "\t" in text else text
    # The fence of a Markdown code block is often copied with it.
    text = re.sub(r"(?m)^```\w*$", "", text)
    builder = _Builder(filename)
    try:
        for event in yaml.parse(text.replace("\u00a0", " "), Loader=_Parser):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        tabbed = "\t" in "".join(text.split("\n")[line - 1 : line])
        hint = " Indent with spaces, not tabs." if tabbed else ""
        raise builder.error(line, f"This is not valid YAML ({error.problem}).{hint}") from None
    except yaml.YAMLError:
        raise RulebookError(
            "RULEBOOK_INVALID", f"{filename} holds control characters, so it is not YAML text."
        ) from None
    return Document(builder.root, builder.lines)


def read_file(path: Path) -> bytes:
    """A file's bytes, or just enough of them for `read_yaml` to refuse it as too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"{path.name} cannot be read: {error.strerror}."
        raise RulebookError("RULEBOOK_NOT_FOUND", message) from None


@dataclass(slots=True)
class _Open:
    """A mapping or list whose end has not come yet."""

    value: Any
    path: KeyPath
    anchor: str | None
    values_before: int
    key: Any = _NO_KEY


class _Builder:
    def __init__(self, filename: str) -> None:
        self.filename = filename
        self.root: Any = None
        self.lines: dict[KeyPath, int] = {}
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def error(self, line: int, cause: str) -> RulebookError:
        return RulebookError("RULEBOOK_INVALID", f"{self.filename}, line {line}: {cause}")

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if getattr(event, "tag", None):
            raise self.error(line, f"Tags such as {quoted(event.tag)} are not allowed.")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _scalar(event.value)
            if event.anchor:
                self._anchors[event.anchor] = (value, 1)
            self._add(value, 1, line)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) >= _MAX_DEPTH:
                raise self.error(line, f"It is nested more than {_MAX_DEPTH} levels deep.")
            empty: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            self._open.append(_Open(empty, self._add(empty, 1, line), event.anchor, self._values))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self._open.pop()
            if closed.anchor:
                self._anchors[closed.anchor] = (
                    closed.value,
                    self._values - closed.values_before + 1,
                )
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self.error(line, f"The alias *{event.anchor} names no finished anchor.")
            self._add(*self._anchors[event.anchor], line)

    def _add(self, value: Any, size: int, line: int) -> KeyPath:
        """Put a value in its place. An alias counts for the `size` that it expands to."""
        self._values += size
        if self._values > _MAX_VALUES:
            raise self.error(
                line, f"With its aliases expanded it holds over {_MAX_VALUES:,} values."
            )
        if not self._open:
            if self.root is not None and value is not None:
                raise self.error(line, "A second YAML document starts here; keep only one.")
            self.root = self.root if value is None else value
            return ()
        parent = self._open[-1]
        if isinstance(parent.value, list):
            parent.value.append(value)
            return (*parent.path, len(parent.value) - 1)
        if parent.key is _NO_KEY:
            if isinstance(value, dict | list):
                raise self.error(line, "A key must be a word or a number.")
            if value in parent.value:
                raise self.error(line, f"The key {quoted(value)} is given twice.")
            parent.key = value
            self.lines[(*parent.path, value)] = line
            return parent.path
        key, parent.key = parent.key, _NO_KEY
        parent.value[key] = value
        return (*parent.path, key)


def _scalar(text: str) -> Any:
    if len(text) < 6 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text
