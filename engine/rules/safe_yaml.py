"""YAML as plain data, with limits, and with the line of each key.

PyYAML parses; the values are built here because its loaders accept a repeated key in
silence, expand aliases without bound, and read YES, NO, on and 10:30 as booleans and numbers.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from horalens.engine.core.decoding import decode_rulebook
from horalens.engine.core.errors import RulebookError, quoted
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import sentences
from horalens.engine.rules.layers import Fault, KeyPath, Place, Size, invalid
from horalens.engine.rules.limits import (
    MOST_BYTES,
    MOST_DEPTH,
    MOST_MEGABYTES,
    MOST_VALUES,
    size_fault,
)

_Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]{1,2})?")
_COLLECTION = (dict, list)
_NO_KEY = object()


class Document(NamedTuple):
    value: Any
    lines: dict[KeyPath, int]
    size: Size


def read_yaml(data: bytes, filename: str) -> Document:
    if len(data) > MOST_BYTES:
        raise too_large(filename)
    text = decode_rulebook(data)
    # Editors leave tabs at line ends, and text copied from a page is indented with U+00A0.
    text = re.sub(r"(?m)(?<![ \t])[ \t]+$", "", text) if "\t" in text else text
    # The fence of a Markdown code block is often copied with it.
    text = re.sub(r"(?m)^```\w*$", "", text) if "```" in text else text
    builder = _Builder(filename)
    # The parser compares each such directive with all the others before it reports anything.
    if "%TAG" in text and (tag := re.search("(?<![^\r\n\x85\u2028\u2029\ufeff])%TAG", text)):
        raise builder.error(text.count("\n", 0, tag.start()) + 1, _no_tags(tag[0]))
    try:
        for event in yaml.parse(text.replace("\u00a0", " "), Loader=_Parser):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        tabbed = "\t" in "".join(text.split("\n")[line - 1 : line])
        cause = msg("This is not valid YAML ({problem}).", problem=error.problem)
        hint = msg("Indent with spaces, not tabs.") if tabbed else None
        raise builder.error(line, sentences(cause, hint)) from None
    except yaml.YAMLError:
        cause = msg("{file} holds control characters, so it is not YAML text.", file=filename)
        raise invalid(Fault(cause)) from None
    return Document(builder.root, builder.lines, builder.size)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, _data: Any) -> bool:
        return True


def yaml_text(document: Mapping[str, Any]) -> str:
    flow = None if any(isinstance(value, _COLLECTION) for value in document.values()) else False
    return yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=flow
    )


def too_large(name: str) -> RulebookError:
    cause = msg(
        "{file} is over {most} MB, the limit for a rulebook.", file=name, most=MOST_MEGABYTES
    )
    return invalid(Fault(cause))


def read_file(path: Path) -> bytes:
    """A file's bytes, or just enough of them for `read_yaml` to refuse it as too large."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        message = msg("{file} cannot be read: {cause}.", file=path.name, cause=error.strerror)
        raise RulebookError("RULEBOOK_NOT_FOUND", message) from None


class _Anchored(NamedTuple):
    """What an alias repeats. `levels` is how deep its own lists and mappings go."""

    value: Any
    values: int
    characters: int
    levels: int


@dataclass(slots=True)
class _Open:
    """A mapping or list whose end has not come yet."""

    value: Any
    path: KeyPath
    anchor: str | None
    values_before: int
    characters_before: int
    levels: int = 1
    key: Any = _NO_KEY


class _Builder:
    def __init__(self, filename: str) -> None:
        self.filename = filename
        self.root: Any = None
        self.lines: dict[KeyPath, int] = {}
        self._open: list[_Open] = []
        self._anchors: dict[str, _Anchored] = {}
        self._values = self._characters = 0

    @property
    def size(self) -> Size:
        return Size(self._values, self._characters)

    def error(self, line: int, cause: str) -> RulebookError:
        return invalid(Fault(cause, Place(self.filename, line)))

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if getattr(event, "tag", None):
            raise self.error(line, _no_tags(event.tag))
        if isinstance(event, yaml.ScalarEvent):
            text = event.value
            # Some lists are written as one text with commas.
            value, values = text if event.style else _scalar(text), 1 + text.count(",")
            if event.anchor:
                self._anchors[event.anchor] = _Anchored(value, values, len(text), 0)
            self._add(value, values, len(text), line)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._nest(1, line)
            empty: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            path = self._add(empty, 1, 0, line)
            self._open.append(_Open(empty, path, event.anchor, self._values - 1, self._characters))
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close(line)
        elif isinstance(event, yaml.AliasEvent):
            if (known := self._anchors.get(event.anchor or "")) is None:
                cause = msg("The alias *{name} names no finished anchor.", name=event.anchor)
                raise self.error(line, cause)
            self._nest(known.levels, line)
            self._add(known.value, known.values, known.characters, line)

    def _close(self, line: int) -> None:
        closed = self._open.pop()
        self._nest(closed.levels, line)
        if closed.anchor:
            values = self._values - closed.values_before
            characters = self._characters - closed.characters_before
            self._anchors[closed.anchor] = _Anchored(
                closed.value, values, characters, closed.levels
            )

    def _nest(self, levels: int, line: int) -> None:
        if len(self._open) + levels > MOST_DEPTH:
            raise self.error(
                line, msg("It is nested more than {most} levels deep.", most=MOST_DEPTH)
            )
        if self._open and self._open[-1].levels <= levels:
            self._open[-1].levels = levels + 1

    def _add(self, value: Any, values: int, characters: int, line: int) -> KeyPath:
        """Put a value in its place. An alias counts for all that it expands to."""
        self._values += values
        self._characters += characters
        is_over = self._values > MOST_VALUES or self._characters > MOST_BYTES
        if is_over and (cause := size_fault(self.size)):
            raise self.error(line, cause)
        if not self._open:
            if self.root is not None and value is not None:
                raise self.error(line, msg("A second YAML document starts here; keep only one."))
            self.root = self.root if value is None else value
            return ()
        parent = self._open[-1]
        if isinstance(parent.value, list):
            parent.value.append(value)
            return (*parent.path, len(parent.value) - 1)
        if parent.key is _NO_KEY:
            if isinstance(value, _COLLECTION):
                raise self.error(line, msg("A key must be a word or a number."))
            if value in parent.value:
                raise self.error(line, msg("The key {key} is given twice.", key=quoted(value)))
            parent.key = value
            self.lines[(*parent.path, value)] = line
            return parent.path
        key, parent.key = parent.key, _NO_KEY
        parent.value[key] = value
        return (*parent.path, key)


def _no_tags(tag: str) -> Message:
    return msg("Tags such as {tag} are not allowed.", tag=quoted(tag))


def _scalar(text: str) -> Any:
    if len(text) < 6 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if text[0].isalpha():
        return text
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text
