"""The rulebooks that a user keeps in the data folder, where they can be loaded by name."""

import re
from contextlib import suppress
from pathlib import Path

from horalens.engine.core.errors import InputError, RulebookError, quoted
from horalens.engine.core.files import private_folder, write_file
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined
from horalens.engine.rules.layers import FORMAT
from horalens.engine.rules.loading import (
    rulebook_from_bytes,
    rulebook_paths,
    rulebooks_extending,
    user_rulebook_folder,
)
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.safe_yaml import read_yaml, yaml_text

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,59}")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def saved_rulebooks() -> dict[str, Path]:
    """Those that are one file each. A folder was made by hand, and may hold other things."""
    folder = user_rulebook_folder()
    paths = rulebook_paths().items()
    return {name: path for name, path in paths if path.parent == folder and not path.is_dir()}


def save_rulebook(text: str, name: str, *, replace: bool = False) -> Path:
    name, folder = name.strip().lower().removesuffix(".yaml"), user_rulebook_folder()
    if not _NAME.fullmatch(name) or _DEVICES.fullmatch(name):
        message = msg(
            "{name} cannot be a name. Use up to 60 of a-z, digits, '-' and '_'.", name=quoted(name)
        )
        raise InputError("INVALID_NAME", message)
    taken = {known.lower(): path for known, path in rulebook_paths().items()}.get(name)
    if taken and (taken.parent != folder or taken.is_dir()):
        message = (
            msg("{name} is a folder of yours. Choose another name.")
            if taken.parent == folder
            else msg("{name} is a shipped rulebook. Choose another name.")
        )
        raise InputError("NAME_TAKEN", message.fill(name=quoted(name)))
    path, data = taken or folder / f"{name}.yaml", text.encode(errors="replace")
    data = _in_current_format(data, rulebook_from_bytes(data, path.name, saved_as=path))
    try:
        private_folder(folder)
        write_file(path, data, replace=replace)
    except FileExistsError:
        message = msg(
            "You already have {name}. Choose another name, or replace it.", name=quoted(name)
        )
        raise InputError("NAME_TAKEN", message) from None
    except OSError as error:
        message = msg("The rulebook cannot be saved: {cause}.", cause=error.strerror)
        raise InputError("FILE_UNWRITABLE", message) from None
    return path


def _in_current_format(data: bytes, rulebook: Rulebook) -> bytes:
    """One that extends another keeps its comments. An older whole one is written out afresh."""
    stated = read_yaml(data, rulebook.name).value
    if float(stated.pop("format", 1)) == FORMAT:
        return data
    stated = {"format": FORMAT} | stated
    if stated.get("extends") is None:
        stated |= {subject: own.content for subject, own in rulebook.resolved.items()}
    else:
        marked = b"format: %d\n" % FORMAT + re.sub(rb"(?m)^format:.*\n?", b"", data)
        # A line cannot be put before JSON, or before the `---` that starts a document.
        with suppress(RulebookError):
            if read_yaml(marked, rulebook.name).value == stated:
                return marked
    return yaml_text(stated).encode()


def delete_rulebook(name: str, *, even_if_extended: bool = False) -> None:
    if (path := saved_rulebooks().get(name)) is None:
        message = msg("You have no saved rulebook named {name}.", name=quoted(name))
        raise InputError("RULEBOOK_NOT_FOUND", message)
    if not even_if_extended and (others := rulebooks_extending(name)):
        message = msg(
            "{name} was not deleted, because these extend it and would no longer load: {others}.",
            name=quoted(name),
            others=joined(others),
        )
        raise InputError("RULEBOOK_IN_USE", message)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        message = msg("The rulebook cannot be deleted: {cause}.", cause=error.strerror)
        raise InputError("FILE_UNWRITABLE", message) from None
