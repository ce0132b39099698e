"""Writing a user's file whole or not at all."""

import secrets
from pathlib import Path

from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.words import joined


def require_ending(path: Path, kind: str, *endings: str, other_way: str = "") -> None:
    """Refuse a name that promises another kind of file. One with no ending promises nothing."""
    if path.suffix[1:2].isalpha() and path.suffix.lower() not in endings:
        way = f"End the name in {joined(endings, 'or')}" if endings else "Leave the ending out"
        message = f"This writes {kind}, not a {quoted(path.suffix)} file. {way}{other_way}."
        raise InputError("INVALID_OPTION", message)


def write_whole(path: Path, content: bytes, *, replace: bool) -> None:
    """A file that is replaced keeps its permissions, and stays as it was if the writing fails."""
    if not (replace and path.is_file()):
        _create(path, content)
        return
    partial = path.resolve().with_name(f".{secrets.token_hex(8)}.partial")
    _create(partial, content)
    try:
        partial.chmod(path.stat().st_mode)
        partial.replace(path.resolve())
    finally:
        partial.unlink(missing_ok=True)


def save(path: Path, content: bytes, *, force: bool) -> None:
    """`write_whole` with typed errors, for a command that has `--force`."""
    try:
        write_whole(path, content, replace=force)
    except FileExistsError:
        way = "Give --force to replace it, or name" if path.is_file() else "It is not a file. Name"
        message = f"{quoted(path, 200)} already exists. {way} another file."
        raise InputError("FILE_EXISTS", message) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        message = f"{quoted(path, 200)} cannot be written: {cause}. Name another file."
        raise InputError("FILE_UNWRITABLE", message) from None


def _create(path: Path, content: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise
