"""Finding rulebooks, reading them and following `extends`."""

import os
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import horalens.rulebooks
from horalens.engine.core.errors import RulebookError, quoted, with_suggestion
from horalens.engine.core.folders import data_folder
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined
from horalens.engine.rules.layers import FORMAT, Fault, KeyPath, Layer, Place, Size, invalid
from horalens.engine.rules.limits import MOST_BYTES, MOST_EXTENDS, MOST_FILES, size_fault
from horalens.engine.rules.rulebook import Rulebook, resolve, shipped_rulebook
from horalens.engine.rules.safe_yaml import read_file, read_yaml, too_large

DEFAULT = "default"
_FORMATS = {written: n for n in range(1, FORMAT + 1) for written in (str(n), f"{n}.0")}
_HEADER = "rulebook"
_SUFFIXES = (".yaml", ".yml")
_SHIPPED = Path(horalens.rulebooks.__file__).parent

_Files = tuple[tuple[str, str | None, bytes], ...]
"""For each file of a rulebook: its name, its subject (None for a whole rulebook), its bytes."""


def load_rulebook(name_or_path: str | os.PathLike[str] = DEFAULT) -> Rulebook:
    """Load a shipped rulebook, one from the data folder, or a YAML file or folder."""
    if name_or_path == DEFAULT:
        return _default()
    return _load(_find(os.fspath(name_or_path), Path()), (), Size())


def rulebook_from_bytes(data: bytes, name: str, *, saved_as: Path | None = None) -> Rulebook:
    """Load an uploaded rulebook. It may extend another by name, and cannot name a file.

    With `saved_as`, it is refused if saving it there would make it extend itself.
    """
    files = ((name, None, data),)
    layer = _layer(name, files)
    if layer.extends is None:
        return _resolved(name, files, None)
    if layer.extends not in (known := rulebook_paths()):
        raise layer.error(
            ("extends",), msg("It must be one of {names}.", names=joined(known, "or"))
        )
    chain = (saved_as.resolve() if saved_as else Path(name),)
    return _resolved(name, files, _load(known[layer.extends], chain, layer.size))


def user_rulebook_folder() -> Path:
    return data_folder() / "rulebooks"


def rulebook_paths() -> dict[str, Path]:
    """The rulebooks that can be loaded by name: shipped ones first, then the user's."""
    found = {DEFAULT: _SHIPPED / DEFAULT}
    for folder in (_SHIPPED, user_rulebook_folder()):
        for path in sorted(folder.glob("[!._]*")):
            if _is_yaml(path) or (path / f"{_HEADER}.yaml").is_file():
                found.setdefault(_name(path), path)
    return found


def rulebooks_extending(name: str) -> list[str]:
    """The named rulebooks that would not load without this one. A faulty one extends nothing."""
    paths = rulebook_paths()
    base = paths[name].resolve() if name in paths else None
    return [other for other, path in paths.items() if base in _bases(path)]


def _bases(path: Path) -> list[Path]:
    bases: list[Path] = []
    with suppress(RulebookError):
        path = path.resolve()
        while len(bases) < MOST_EXTENDS and (base := _layer(_name(path), _files(path)).extends):
            if base == DEFAULT:
                break
            path = _find(base, path.parent).resolve()
            bases.append(path)
    return bases


@cache
def _default() -> Rulebook:
    return shipped_rulebook(_layer(DEFAULT, _files(_SHIPPED / DEFAULT / f"{_HEADER}.yaml")))


def _is_yaml(path: Path) -> bool:
    """A pipe is none, since reading it could wait for ever."""
    return path.suffix.lower() in _SUFFIXES and not path.is_fifo()


def _name(path: Path) -> str:
    return path.name if path.is_dir() else path.stem


def _find(wanted: str, beside: Path) -> Path:
    if wanted == DEFAULT:
        return _SHIPPED / DEFAULT
    # Listing the folders costs more than loading a small rulebook, and a path is no name.
    if not Path(wanted).is_absolute() and (found := rulebook_paths().get(wanted)):
        return found
    for candidate in (wanted, *(wanted + suffix for suffix in _SUFFIXES)):
        # os.path answers False for a name that cannot be a path, where pathlib raises.
        if wanted and os.path.exists(path := beside / os.path.expanduser(candidate)):  # noqa: PTH110, PTH111
            return path
    known = rulebook_paths()
    missing = msg("There is no rulebook or file named {name}.", name=quoted(wanted, 200))
    named = msg("The named ones are {names}.", names=joined(known))
    raise RulebookError("RULEBOOK_NOT_FOUND", with_suggestion(missing, wanted, known, named))


def _load(path: Path, chain: tuple[Path, ...], size: Size) -> Rulebook:
    """`chain` has the rulebooks that extend this one, and `size` what they hold together."""
    path = path.resolve()
    if path == (_SHIPPED / DEFAULT).resolve():
        return _default()
    names = " → ".join(link.name for link in (*chain, path))
    if path in chain:
        raise invalid(Fault(msg("`extends` goes round in a cycle: {names}.", names=names)))
    if len(chain) > MOST_EXTENDS:
        raise invalid(Fault(msg("`extends` makes too long a chain: {names}.", names=names)))
    name, files = _name(path), _files(path)
    layer = _layer(name, files)
    size = size.plus(layer.size)
    if cause := size_fault(size):
        raise invalid(Fault(cause, Place(names)))
    if layer.extends is None:
        return _resolved(name, files, None)
    try:
        base = _find(layer.extends, path.parent)
    except RulebookError as error:
        raise layer.error(("extends",), error.message) from None
    if not (base.is_file() or base.is_dir()):
        raise layer.error(("extends",), _one_name())
    return _resolved(name, files, _load(base, (*chain, path), size))


def _one_name() -> Message:
    return msg("It must be one rulebook's name or path.")


@lru_cache(maxsize=16)
def _resolved(name: str, files: _Files, base: Rulebook | None) -> Rulebook:
    """Keyed by content, so an edited file is read afresh and an unchanged one is not."""
    return resolve(_layer(name, files), base)


def _files(path: Path) -> _Files:
    if not path.is_dir():
        return ((path.name, None, read_file(path)),)
    found = sorted(islice(filter(_is_yaml, path.glob("[!.]*")), MOST_FILES + 1))
    if len(found) > MOST_FILES:
        cause = msg("{folder} holds over {most} YAML files.", folder=path.name, most=MOST_FILES)
        raise invalid(Fault(cause))
    files, length = [], 0
    for file in found:
        data = read_file(file)
        if (length := length + len(data)) > MOST_BYTES:
            raise too_large(path.name)
        files.append(
            (f"{path.name}/{file.name}", None if file.stem == _HEADER else file.stem, data)
        )
    return tuple(files)


@lru_cache(maxsize=16)
def _layer(name: str, files: _Files) -> Layer:
    content: dict[str, Any] = {}
    places: dict[KeyPath, Place] = {}
    size = Size()
    for filename, subject, data in files:
        value, lines, own_size = read_yaml(data, filename)
        size = size.plus(own_size)
        if cause := size_fault(size):
            raise invalid(Fault(cause, Place(name)))
        prefix = () if subject is None else (subject,)
        places[prefix] = Place(filename)
        places |= {(*prefix, *key): Place(filename, line) for key, line in lines.items()}
        content |= _stated(value, filename, subject, content)
    version, extends = content.pop("format", 1), content.pop("extends", None)
    title, description = content.pop("name", None), content.pop("description", None)
    layer = Layer(str(title or name), str(description or ""), content, extends, places, size)
    if str(version) not in _FORMATS:
        cause = msg(
            "This release reads formats 1 to {known}, not {given}. Upgrade Horalens.",
            known=FORMAT,
            given=quoted(version),
        )
        raise layer.error(("format",), cause)
    if not isinstance(extends, str | None):
        raise layer.error(("extends",), _one_name())
    return replace(layer, format=_FORMATS[str(version)])


def _stated(value: Any, file: str, subject: str | None, before: dict[str, Any]) -> dict[str, Any]:
    """What one file says, by subject."""
    if value is None:
        raise invalid(Fault(msg("{file} is empty.", file=file)))
    if not isinstance(value, dict):
        raise invalid(Fault(msg("{file} must hold keys and values.", file=file)))
    stated = value if subject is None else {subject: value}
    if twice := [key for key in stated if key in before]:
        cause = msg("{file} gives {keys} a second time.", file=file, keys=joined(twice))
        raise invalid(Fault(cause))
    return stated
