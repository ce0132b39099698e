"""A backup as one JSON document that proves itself whole."""

import base64
import hashlib
import json
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from horalens.app.store.rows import Alternative
from horalens.app.store.user_files import is_safe_name
from horalens.engine.clients.client import Client
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.messages import msg
from horalens.engine.core.words import sentences
from horalens.engine.decision.record import Entry

FORMAT = "horalens-backup"
VERSION = 3
_KEYS_OF_VERSION_1 = {"format", "version", "clients"}


@dataclass(frozen=True, slots=True)
class Dossier:
    """All that is one client's."""

    client: Client
    first_identity: str
    decisions: tuple[Entry, ...]
    announced_alerts: tuple[str, ...]
    alternatives: tuple[Alternative, ...] = ()


@dataclass(frozen=True, slots=True)
class Backup:
    """`files` are named by their path in the data folder, with "/" on every system."""

    clients: tuple[Dossier, ...]
    files: dict[str, bytes]


_DOSSIERS = TypeAdapter(tuple[Dossier, ...])
_FILES = TypeAdapter(dict[str, str])


def encoded(backup: Backup) -> bytes:
    clients = _DOSSIERS.dump_python(backup.clients, mode="json")
    for dossier, plain in zip(backup.clients, clients, strict=True):
        # For whoever reads the file. A restore derives the notices afresh.
        owners: tuple[Client | Entry, ...] = (dossier.client, *dossier.decisions)
        for owner, written in zip(owners, (plain["client"], *plain["decisions"]), strict=True):
            written["birth"]["notices"] = owner.birth.notices
    document = {
        "format": FORMAT,
        "version": VERSION,
        "clients": clients,
        "files": {name: base64.b64encode(data).decode() for name, data in backup.files.items()},
    }
    document["checksum"] = checksum(document)
    return f"{json.dumps(document, ensure_ascii=False, indent=1)}\n".encode()


def checksum(document: dict[str, Any]) -> str:
    """It covers the values and not their spelling, which an editor may change on saving."""
    covered = {key: value for key, value in document.items() if key != "checksum"}
    values = json.loads(json.dumps(covered), parse_float=_number)
    text = json.dumps(values, sort_keys=True, separators=(",", ":"))
    return f"sha256:{hashlib.sha256(text.encode()).hexdigest()}"


def decoded(data: bytes) -> Backup:
    document = _proven(data)
    try:
        clients = _DOSSIERS.validate_json(json.dumps(document.get("clients")), strict=True)
    except ValidationError as error:
        where = ".".join(map(str, ("clients", *error.errors()[0]["loc"])))
        raise _refusal(msg("The value at {key} is not valid.", key=where)) from None
    except InputError as error:
        raise _refusal(error.message) from None
    return Backup(clients, _files(document.get("files", {})))


def _number(text: str) -> float:
    """Some editors write 15.0 as 15."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _proven(data: bytes) -> dict[str, Any]:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise _refusal(msg("It is not whole JSON.")) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _refusal(msg("It is damaged, or was not made by Horalens."))
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        message = msg(
            "This backup comes from a newer Horalens (version {version} of the format). "
            "Upgrade Horalens to restore it.",
            version=version,
        )
        raise InputError("BACKUP_TOO_NEW", message)
    # Version 1 had no checksum. A later file whose version is damaged still has other keys.
    if version == 1 and document.keys() == _KEYS_OF_VERSION_1:
        return document
    if document.get("checksum") != checksum(document):
        raise _refusal(msg("It does not match its checksum, so it is damaged or has been edited."))
    return document


def _files(listed: object) -> dict[str, bytes]:
    try:
        texts = _FILES.validate_python(listed)
        files = {name: base64.b64decode(text, validate=True) for name, text in texts.items()}
    except ValueError:
        raise _refusal(msg("The value at {key} is not valid.", key="files")) from None
    for name in files:
        if not is_safe_name(name):
            cause = msg(
                "It names the file {name}, which no backup may write.",
                name=quoted(ascii(name)[1:-1]),
            )
            raise _refusal(cause)
    return files


def _refusal(cause: str) -> InputError:
    message = sentences(msg("The backup cannot be read."), cause, msg("Nothing was changed."))
    return InputError("INVALID_BACKUP", message)
