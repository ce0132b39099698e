"""Clients and decisions to and from their rows, inside a transaction that the caller holds."""

import datetime as dt
import sqlite3
import unicodedata
import uuid
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import orjson
from pydantic import TypeAdapter

from horalens.app.store.seals import sound_rows
from horalens.engine.birth.stored import StoredBirth
from horalens.engine.clients.client import Client, folded
from horalens.engine.clients.rectified import Rectified
from horalens.engine.core.birth import Birth
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.words import long_date
from horalens.engine.decision.record import Entry, Outcome


@dataclass(frozen=True, slots=True)
class OtherName:
    name: str
    field: Literal["name"] = "name"


@dataclass(frozen=True, slots=True)
class OtherBirth:
    birth: StoredBirth
    rectified: Rectified | None = None
    field: Literal["birth"] = "birth"


@dataclass(frozen=True, slots=True)
class OtherAnswer:
    entry_id: str
    outcome: Outcome | None
    followed: bool | None
    field: Literal["answer"] = "answer"


# The losing side of a conflict between a backup and the store, kept until the user chooses.
Alternative = OtherName | OtherBirth | OtherAnswer

BIRTH: TypeAdapter[Birth] = TypeAdapter(StoredBirth)
_BARE_BIRTH = TypeAdapter(Birth)
ENTRY = TypeAdapter(Entry)
_RECTIFIED = TypeAdapter(Rectified)
ALTERNATIVE: TypeAdapter[Alternative] = TypeAdapter(Alternative)
_COLUMNS = "name, birth, tags, notes, identity, sort_name, words, rectified"
_PLACES = ", ".join("?" for _ in _COLUMNS.split(", "))
_IDENTITY = _COLUMNS.split(", ").index("identity")
_RECTIFIED_AFTER_NOTES = 4
_EVENT_COLUMNS = "client_id, date, kind, note, precision"
_LATIN_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def new_id() -> str:
    return uuid.uuid4().hex


def searchable(text: str) -> str:
    """Text in which "jose" finds "José"."""
    text = folded(text)
    return text if text.isascii() else unicodedata.normalize("NFD", text).translate(_LATIN_ACCENTS)


def select_clients(
    db: sqlite3.Connection, clause: str, values: Sequence[object] = (), *, notices: bool = True
) -> list[Client]:
    """`clause` is our own SQL; whatever a user typed goes in `values`.

    Deriving the births' `notices` takes most of the time, and comparing clients needs none.
    """
    read = (BIRTH if notices else _BARE_BIRTH).validate_json
    events = defaultdict(list)
    for client_id, date, kind, note, precision in sound_rows(
        db,
        "life_events",
        f"WHERE client_id IN (SELECT id FROM clients {clause}) "
        "ORDER BY date, kind, note, precision",
        values,
    ):
        events[client_id].append(LifeEvent(kind, dt.date.fromisoformat(date), note, precision))
    return [
        Client(
            name,
            read(birth),
            tuple(orjson.loads(tags)),
            notes,
            (*events[id_],),
            id_,
            _RECTIFIED.validate_json(kept) if (kept := rest[_RECTIFIED_AFTER_NOTES]) else None,
        )
        for id_, name, birth, tags, notes, *rest in sound_rows(db, "clients", clause, values)
    ]


def same_person(db: sqlite3.Connection, client: Client) -> Client | None:
    """The saved client who has this identity, or was first saved with it."""
    row = db.execute(
        "SELECT id FROM clients WHERE identity = ?1 OR first_identity = ?1 ORDER BY identity != ?1",
        [client.identity],
    ).fetchone()
    return select_clients(db, "WHERE id = ?", row, notices=False)[0] if row else None


def insert_client(db: sqlite3.Connection, client: Client, first_identity: str = "") -> Client:
    client, values = replace(client, id=client.id or new_id()), _values(client)
    db.execute(
        f"INSERT INTO clients (id, first_identity, {_COLUMNS}) VALUES (?, ?, {_PLACES})",
        (client.id, first_identity or values[_IDENTITY], *values),
    )
    if client.life_events:
        insert_events(db, client.id, client.life_events)
    return client


def update_client(db: sqlite3.Connection, client: Client) -> None:
    db.execute(
        f"UPDATE clients SET ({_COLUMNS}) = ({_PLACES}) WHERE id = ?",
        (*_values(client), client.id),
    )


def insert_events(db: sqlite3.Connection, client_id: str, events: Iterable[LifeEvent]) -> int:
    """How many were new."""
    return db.executemany(
        f"INSERT OR IGNORE INTO life_events ({_EVENT_COLUMNS}) VALUES (?, ?, ?, ?, ?)",
        [_event_values(client_id, event) for event in events],
    ).rowcount


def delete_event(db: sqlite3.Connection, client_id: str, event: LifeEvent) -> None:
    db.execute(
        f"DELETE FROM life_events WHERE ({_EVENT_COLUMNS}) = (?, ?, ?, ?, ?)",
        _event_values(client_id, event),
    )


def select_entries(
    db: sqlite3.Connection, clause: str = "", values: Sequence[object] = ()
) -> list[tuple[str, Entry]]:
    """Logged decisions with their clients' ids, in the order logged."""
    found = sound_rows(db, "decisions", f"{clause} ORDER BY rowid", values)
    return [(owner, ENTRY.validate_json(entry)) for _, owner, entry in found]


def update_entry(db: sqlite3.Connection, entry: Entry) -> None:
    text = ENTRY.dump_json(entry).decode()
    db.execute("UPDATE decisions SET entry = ? WHERE id = ?", (text, entry.id))


def insert_entries(db: sqlite3.Connection, client_id: str, entries: Iterable[Entry]) -> int:
    """How many were new."""
    return db.executemany(
        "INSERT OR IGNORE INTO decisions (id, client_id, entry) VALUES (?, ?, ?)",
        [(entry.id, client_id, ENTRY.dump_json(entry).decode()) for entry in entries],
    ).rowcount


def insert_alert(db: sqlite3.Connection, client_id: str, key: str) -> bool:
    """Whether it was new. An alert of a client who has since been deleted is not."""
    added = db.execute(
        "INSERT OR IGNORE INTO announced_alerts (client_id, key) "
        "SELECT id, ? FROM clients WHERE id = ?",
        (key, client_id),
    )
    return added.rowcount == 1


def select_alternatives(
    db: sqlite3.Connection, clause: str = "", values: Sequence[object] = ()
) -> list[tuple[str, Alternative]]:
    found = sound_rows(db, "alternatives", f"{clause} ORDER BY rowid", values)
    return [(owner, ALTERNATIVE.validate_json(text)) for owner, text in found]


def insert_alternative(db: sqlite3.Connection, client_id: str, other: Alternative) -> bool:
    """Whether it was new."""
    if (client_id, other) in select_alternatives(db, "WHERE client_id = ?", [client_id]):
        return False
    text = ALTERNATIVE.dump_json(other).decode()
    db.execute("INSERT INTO alternatives (client_id, alternative) VALUES (?, ?)", (client_id, text))
    return True


def delete_alternative(db: sqlite3.Connection, client_id: str, other: Alternative) -> None:
    query = "SELECT rowid, alternative FROM alternatives WHERE client_id = ?"
    for row, text in db.execute(query, [client_id]).fetchall():
        if ALTERNATIVE.validate_json(text) == other:
            db.execute("DELETE FROM alternatives WHERE rowid = ?", [row])


def search_words(client: Client) -> str:
    birth = client.birth
    words = (client.name, birth.place, str(birth.date), long_date(birth.date), *client.tags)
    return searchable(" ".join((*words, client.notes)))


def _event_values(client_id: str, event: LifeEvent) -> tuple[str, ...]:
    return client_id, event.date.isoformat(), event.kind, event.note, event.precision


def _values(client: Client) -> tuple[str, ...]:
    return (
        client.name,
        _BARE_BIRTH.dump_json(client.birth, exclude={"notices"}).decode(),
        orjson.dumps(client.tags).decode(),
        client.notes,
        client.identity,
        searchable(client.name),
        search_words(client),
        _RECTIFIED.dump_json(client.rectified).decode() if client.rectified else "",
    )
