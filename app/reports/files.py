"""Naming and saving a document, and finding the saved client whom it is for."""

import re
import secrets
from pathlib import Path

from anyascii import anyascii

from horalens.app.store.store import Store
from horalens.engine.birth.client import Client, folded
from horalens.engine.core.errors import InputError, quoted, suggestion


def file_name(*words: object) -> str:
    """ "asha-report.pdf", in letters that every system takes."""
    parts = (re.sub(r"[^0-9a-z]+", "-", anyascii(str(word)).lower())[:40] for word in words)
    return "-".join(filter(None, (part.strip("-") for part in parts))) + ".pdf"


def save(path: Path, content: bytes, *, force: bool) -> None:
    """Write a file whole or not at all. Only `force` replaces one that exists."""
    try:
        if force and path.is_file():
            partial = path.resolve().with_name(f".{secrets.token_hex(8)}.partial")
            _create(partial, content)
            try:
                partial.chmod(path.stat().st_mode)
                partial.replace(path.resolve())
            finally:
                partial.unlink(missing_ok=True)
        else:
            _create(path, content)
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


def saved_client(store: Store, given: str) -> Client:
    """The client with a name or an id. A part of a name is not enough to go on."""
    if client := store.client(given):
        return client
    near = store.clients(given)
    named = [client for client in near if folded(client.name) == folded(given)]
    if len(named) == 1:
        return named[0]
    if named:
        ids = ", ".join(f"{client.id} (born {client.birth.date})" for client in named[:10])
        message = f"{len(named)} clients are named {quoted(given)}. Give an id instead: {ids}."
        raise InputError("AMBIGUOUS_CLIENT", message)
    hint = suggestion(given, (client.name for client in near or store.clients()))
    message = f"No saved client is named {quoted(given)}.{hint or ' Give the whole name.'}"
    raise InputError("UNKNOWN_CLIENT", message)
