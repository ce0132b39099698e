"""Finding rulebooks, reading them and following `extends`."""

import os
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import horalens.rulebooks
from horalens.engine.core.errors import RulebookError, quoted, suggestion
from horalens.engine.core.folders import data_folder
from horalens.engine.core.words import joined
from horalens.engine.rules.layers import KeyPath, Layer
from horalens.engine.rules.rulebook import Rulebook, resolve
from horalens.engine.rules.safe_yaml import read_file, read_yaml

FORMAT = 1
DEFAULT = "default"
_HEADER = "rulebook"
_SUFFIXES = (".yaml", ".yml")
_MOST_EXTENDS = 20
_SHIPPED = Path(horalens.rulebooks.__file__).parent

_Files = tuple[tuple[str, str | None, bytes], ...]
"""For each file of a rulebook: its name, its subject (None for a whole rulebook), its bytes."""


def load_rulebook(name_or_path: str | os.PathLike[str] = DEFAULT) -> Rulebook:
    """Load a shipped rulebook, one from the data folder, or a YAML file or folder."""
    if name_or_path == DEFAULT:
        return _default()
    return _load(_find(os.fspath(name_or_path), Path()), ())


def rulebook_from_bytes(data: bytes, name: str, *, saved_as: Path | None = None) -> Rulebook:
    """Load an uploaded rulebook. It may extend another by name, and cannot name a file.

    With `saved_as`, it is refused if saving it there would make it extend itself.
    """
    layer = _layer(name, ((name, None, data),))
    if layer.extends is None:
        return resolve(layer, None)
    if layer.extends not in (known := rulebook_paths()):
        raise layer.error(("extends",), f"It must be one of {joined(known, 'or')}.")
    return resolve(layer, _load(known[layer.extends], (saved_as.resolve(),) if saved_as else ()))


def user_rulebook_folder() -> Path:
    return data_folder() / "rulebooks"


def rulebook_paths() -> dict[str, Path]:
    """The rulebooks that can be loaded by name: shipped ones first, then the user's."""
    found = {DEFAULT: _SHIPPED / DEFAULT}
    for folder in (_SHIPPED, user_rulebook_folder()):
        for path in sorted(folder.glob("[!._]*")):
            if path.suffix.lower() in _SUFFIXES or (path / f"{_HEADER}.yaml").is_file():
                found.setdefault(_name(path), path)
    return found


@cache
def _default() -> Rulebook:
    return resolve(_layer(DEFAULT, _files(_SHIPPED / DEFAULT)), None, shipped=True)


def _name(path: Path) -> str:
    return path.name if path.is_dir() else path.stem


def _find(wanted: str, beside: Path) -> Path:
    known = rulebook_paths()
    if wanted in known:
        return known[wanted]
    for candidate in (wanted, *(wanted + suffix for suffix in _SUFFIXES)):
        # os.path answers False for a name that cannot be a path, where pathlib raises.
        if wanted and os.path.exists(path := beside / os.path.expanduser(candidate)):  # noqa: PTH110, PTH111
            return path
    raise RulebookError(
        "RULEBOOK_NOT_FOUND",
        f"There is no rulebook or file named {quoted(wanted, 200)}."
        + (suggestion(wanted, known) or f" The named ones are {joined(known)}."),
    )


def _load(path: Path, chain: tuple[Path, ...]) -> Rulebook:
    path = path.resolve()
    if path == (_SHIPPED / DEFAULT).resolve():
        return _default()
    if path in chain or len(chain) > _MOST_EXTENDS:
        fault = "goes round in a cycle" if path in chain else "makes too long a chain"
        names = " → ".join(link.name for link in (*chain, path))
        raise RulebookError("RULEBOOK_INVALID", f"`extends` {fault}: {names}.")
    name, files = _name(path), _files(path)
    layer = _layer(name, files)
    if layer.extends is None:
        return _resolved(name, files, None)
    try:
        base = _find(layer.extends, path.parent)
    except RulebookError as error:
        raise layer.error(("extends",), error.message) from None
    return _resolved(name, files, _load(base, (*chain, path)))


@lru_cache(maxsize=16)
def _resolved(name: str, files: _Files, base: Rulebook | None) -> Rulebook:
    """Keyed by content, so an edited file is read afresh and an unchanged one is not."""
    return resolve(_layer(name, files), base)


def _files(path: Path) -> _Files:
    if not path.is_dir():
        return ((path.name, None, read_file(path)),)
    return tuple(
        (f"{path.name}/{file.name}", None if file.stem == _HEADER else file.stem, read_file(file))
        for file in sorted(path.glob("[!.]*"))
        if file.suffix.lower() in _SUFFIXES
    )


@lru_cache(maxsize=16)
def _layer(name: str, files: _Files) -> Layer:
    content: dict[str, Any] = {}
    places: dict[KeyPath, str] = {}
    for filename, subject, data in files:
        value, lines = read_yaml(data, filename)
        if not isinstance(value, dict):
            fault = "is empty" if value is None else "must hold keys and values"
            raise RulebookError("RULEBOOK_INVALID", f"{filename} {fault}.")
        prefix = () if subject is None else (subject,)
        places[prefix] = filename
        places |= {(*prefix, *key): f"{filename}, line {line}" for key, line in lines.items()}
        stated = value if subject is None else {subject: value}
        if twice := [key for key in stated if key in content]:
            raise RulebookError(
                "RULEBOOK_INVALID", f"{filename} gives {joined(twice)} a second time."
            )
        content |= stated
    version, extends = content.pop("format", FORMAT), content.pop("extends", None)
    title, description = content.pop("name", None), content.pop("description", None)
    layer = Layer(str(title or name), str(description or ""), content, extends, places)
    if str(version) not in (str(FORMAT), f"{FORMAT}.0"):
        raise layer.error(
            ("format",),
            f"This release reads format {FORMAT}, not {quoted(version)}. Upgrade Horalens.",
        )
    if not isinstance(extends, str | None):
        raise layer.error(("extends",), "It must be one rulebook's name or path.")
    return layer
