"""Indexes in the cache folder: built once under a lock, aside, and then swapped in."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from horalens.engine.core.errors import InputError
from horalens.engine.core.folders import cache_folder

Progress = Callable[[int, int], None]
"""Told how many items are done, and how many there are."""

_Index = TypeVar("_Index")
_KEPT = 6


def cache_subfolder(name: str) -> Path:
    """A folder of the cache that can be written; failing that, one that ends with the process."""
    folder = cache_folder() / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        folder = Path(_temporary().name) / name
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def built(
    family: str, key: str, read: Callable[[Path], _Index], build: Callable[[Path], None]
) -> _Index:
    """Read the index `key`, first building it if it is missing or `read` finds it damaged.

    `build` fills an empty folder and `read` opens that folder. The key must change with
    everything that the index is made from. Only the newest few of a family are kept.
    """
    folder = cache_subfolder(family) / key
    # Each library has errors of its own for a damaged file, and the cure for all is a new build.
    with suppress(Exception):
        return read(folder.resolve(strict=True))
    from filelock import FileLock  # Slow to import, and needed only for a build.

    try:
        with FileLock(folder.parent / ".lock"):
            # Another process may have built it during the wait.
            with suppress(Exception):
                return read(folder.resolve(strict=True))
            _build(folder, build)
            return read(folder)
    except OSError as error:
        raise InputError(
            "INDEX_UNAVAILABLE",
            f"The {family} index could not be built in {folder.parent} "
            f"({error.strerror or error}). Set HORALENS_CACHE to a folder with 500 MB free.",
        ) from None


def _build(folder: Path, build: Callable[[Path], None]) -> None:
    aside = folder.parent / ".part"
    others = sorted(folder.parent.glob("[!.]*"), key=lambda path: path.stat().st_mtime)
    for stale in (aside, folder, *others[:-_KEPT]):
        shutil.rmtree(stale, ignore_errors=True)
    aside.mkdir()
    try:
        build(aside)
        aside.replace(folder)
    finally:
        shutil.rmtree(aside, ignore_errors=True)


@cache
def _temporary() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="horalens-", ignore_cleanup_errors=True)
