"""Everything that can be asked of the saved data. Each call is one transaction."""

import datetime as dt
import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from horalens.app.store import rows
from horalens.app.store.database import Database, StoreError
from horalens.app.store.rows import Alternative, OtherAnswer, OtherBirth, OtherName
from horalens.app.store.seals import sound_rows
from horalens.engine.clients.client import Client, folded
from horalens.engine.clients.rectified import Rectified
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.folders import data_folder
from horalens.engine.core.messages import msg
from horalens.engine.decision.record import Entry

FILE_NAME = "horalens.sqlite"
_MOST_SEARCH_WORDS = 20
_Saved = TypeVar("_Saved", Client, Entry)
_CHANGED_ELSEWHERE = {
    "name": msg("Another tab has changed the name since this form was opened."),
    "birth": msg("Another tab has changed the birth since this form was opened."),
    "tags": msg("Another tab has changed the tags since this form was opened."),
    "notes": msg("Another tab has changed the notes since this form was opened."),
    "outcome": msg("Another tab has saved a different outcome."),
    "followed": msg("Another tab has answered otherwise whether the verdict was followed."),
    "note": msg("Another tab has saved a different note."),
}


class Added(NamedTuple):
    """`client` is the saved one, which was there already unless it is `new`."""

    client: Client
    new: bool


class Store:
    """The store in a file, or in memory alone if `path` is None."""

    def __init__(self, path: Path | None) -> None:
        self.database = Database(path)

    @property
    def folder(self) -> Path | None:
        """The data folder. A store in memory has none."""
        return self.database.path and self.database.path.parent

    def check(self) -> None:
        """Raise a StoreError unless the store is whole, or has not been made yet."""
        with self.database.reading():
            pass

    def clients(
        self,
        search: str = "",
        tag: str = "",
        limit: int = -1,
        skip: int = 0,
        *,
        notices: bool = True,
    ) -> list[Client]:
        """By name. Each word of `search` must be in the name, place, date, tags or notes.

        A list to choose from needs no `notices`, which take most of the time.
        """
        where, values = _matching(search, tag)
        # A list with no limit may become an export.
        with self.database.reading(check_again=limit < 0) as db:
            clause = f"{where} ORDER BY sort_name, rowid LIMIT ? OFFSET ?"
            return rows.select_clients(db, clause, [*values, limit, skip], notices=notices)

    def count(self, search: str = "", tag: str = "") -> int:
        where, values = _matching(search, tag)
        with self.database.reading() as db:
            return int(db.execute(f"SELECT count(*) FROM clients {where}", values).fetchone()[0])

    def client(self, client_id: str) -> Client | None:
        with self.database.reading() as db:
            return next(iter(rows.select_clients(db, "WHERE id = ?", [client_id])), None)

    def names(self, client_ids: Iterable[str]) -> dict[str, str]:
        with self.database.reading() as db:
            wanted = "WHERE id IN (SELECT value FROM json_each(?))"
            found = sound_rows(db, "clients", wanted, [json.dumps(list(client_ids))])
            return {id_: name for id_, name, *_ in found}

    def tags(self) -> list[str]:
        with self.database.reading() as db:
            bearers = "SELECT min(clients.rowid) FROM clients, json_each(tags) GROUP BY value"
            found = rows.select_clients(db, f"WHERE rowid IN ({bearers})", notices=False)
            tags = dict.fromkeys(tag for client in found for tag in client.tags)
            return sorted(tags, key=rows.searchable)

    def add(self, clients: Iterable[Client], *, dry_run: bool = False) -> list[Added]:
        """Save those who are not saved yet. A saved client is never overwritten."""
        clients = list(clients)
        results: list[Added] = []
        seen: dict[str, Client] = {}
        with self.database.reading() if dry_run or not clients else self.database.writing() as db:
            for client in clients:
                identity = client.identity
                saved = seen.get(identity) or rows.same_person(db, client)
                kept = saved or (client if dry_run else rows.insert_client(db, client))
                seen[identity] = kept
                results.append(Added(kept, saved is None))
        return results

    def edit(self, before: Client, after: Client, *, overrule: bool = False) -> Client:
        """Save what differs between the two, keeping what another tab has changed meanwhile.

        If it changed the same field, the edit is refused, unless it is to `overrule` that.
        """
        with self.database.writing() as db:
            now = _required(db, before.id)
            merged = _merged(before, after, now, ("name", "birth", "tags", "notes"), overrule)
            # Births compare equal whatever is recorded of how they were typed.
            if merged.birth == after.birth and after.birth.typed != before.birth.typed:
                merged = replace(merged, birth=after.birth)
            _update_client(db, merged)
        return merged

    def correct(self, births: Sequence[tuple[Client, Birth]]) -> None:
        """Give clients, as they were read, other births: all of them, or none."""
        if births:
            with self.database.writing() as db:
                for client, birth in births:
                    _update_client(db, replace(_with_birth_as_read(db, client), birth=birth))

    def rectify(
        self,
        client: Client,
        birth: Birth,
        reason: str,
        on: dt.date,
        events: Iterable[LifeEvent] = (),
    ) -> Client:
        """Give a client, as they were read, a rectified birth, and keep the recorded one beside it.

        A client with no id is the saved one of that name and birth, or else is saved now. `events`
        are added to theirs.
        """
        kept = Rectified(client.birth, birth, reason.strip(), on)
        with self.database.writing() as db:
            now = _with_birth_as_read(db, client) if client.id else _found_or_saved(db, client)
            rows.insert_events(db, now.id, events)
            recorded = now.rectified.undone(now.birth) if now.rectified else now.birth
            kept = replace(kept, recorded=recorded)
            _update_client(db, replace(now, birth=birth, rectified=kept))
            return _required(db, now.id)

    def undo_rectification(self, client_id: str) -> Client:
        """Go back to the time from before any rectification."""
        with self.database.writing() as db:
            now = _required(db, client_id)
            if now.rectified is None:
                message = msg("The time of {name} has not been rectified.", name=quoted(now.name))
                raise StoreError("NOT_RECTIFIED", message)
            _update_client(db, replace(now, birth=now.rectified.undone(now.birth), rectified=None))
            return _required(db, client_id)

    def retag(self, client_ids: Iterable[str], tags: Sequence[str], *, remove: bool = False) -> int:
        """Give tags to some clients, or take them off, and count those whose tags changed."""
        if not tags:
            raise InputError("INVALID_OPTION", msg("The tag is missing. Give a word or two."))
        changed, wanted = 0, "WHERE id IN (SELECT value FROM json_each(?))"
        with self.database.writing() as db:
            for client in rows.select_clients(
                db, wanted, [json.dumps([*client_ids])], notices=False
            ):
                every = dict.fromkeys((*client.tags, *tags))
                after = tuple(tag for tag in every if not (remove and tag in tags))
                if after != client.tags:
                    rows.update_client(db, replace(client, tags=after))
                    changed += 1
        return changed

    def delete(self, client_id: str) -> None:
        """Delete a client with their life events, decisions and announced alerts."""
        with self.database.writing() as db:
            db.execute("DELETE FROM clients WHERE id = ?", [client_id])

    def add_event(self, client_id: str, event: LifeEvent) -> None:
        with self.database.writing() as db:
            rows.insert_events(db, _required(db, client_id).id, [event])

    def delete_event(self, client_id: str, event: LifeEvent) -> None:
        with self.database.writing() as db:
            rows.delete_event(db, client_id, event)

    def entries(self, client_id: str | None = None) -> list[tuple[str, Entry]]:
        """Logged decisions with their clients' ids, in the order logged; everyone's by default."""
        with self.database.reading() as db:
            return rows.select_entries(db, *_owned_by(client_id))

    def log(self, client_id: str, entry: Entry) -> Entry:
        with self.database.writing() as db:
            return _log(db, _required(db, client_id).id, entry)

    def log_once(self, client: Client, entry: Entry) -> Client:
        """Log a decision unless it is logged already, and give whose it is.

        A client with no id is the saved one of that name and birth, or else is saved now.
        """
        with self.database.writing() as db:
            owner = _required(db, client.id) if client.id else _found_or_saved(db, client)
            logged = rows.select_entries(db, "WHERE client_id = ?", [owner.id])
            if all(old.asked != entry.asked for _, old in logged):
                _log(db, owner.id, entry)
        return owner

    def answer(self, before: Entry, after: Entry, *, overrule: bool = False) -> None:
        """Save the outcome, followed or not, and the note, as `edit` does. The verdict stays."""
        with self.database.writing() as db:
            now = _required_entry(db, before.id)
            fields = ("outcome", "followed", "note")
            rows.update_entry(db, _merged(before, after, now, fields, overrule))

    def delete_entry(self, entry_id: str) -> None:
        with self.database.writing() as db:
            db.execute("DELETE FROM decisions WHERE id = ?", [entry_id])
            db.execute(
                "DELETE FROM alternatives WHERE json_extract(alternative, '$.entry_id') = ?",
                [entry_id],
            )

    def alternatives(self, client_id: str | None = None) -> list[tuple[str, Alternative]]:
        """What restored backups said otherwise, with the clients' ids; everyone's by default."""
        with self.database.reading() as db:
            return rows.select_alternatives(db, *_owned_by(client_id))

    def settle(self, client_id: str, other: Alternative, *, take: bool) -> None:
        """Take an alternative in place of what is saved, or drop it."""
        with self.database.writing() as db:
            client = _required(db, client_id)
            rows.delete_alternative(db, client_id, other)
            match other if take else None:
                case OtherName(name):
                    _update_client(db, replace(client, name=name))
                case OtherBirth(birth, rectified):
                    _update_client(db, replace(client, birth=birth, rectified=rectified))
                case OtherAnswer(entry_id, outcome, followed):
                    entry = _required_entry(db, entry_id)
                    rows.update_entry(db, replace(entry, outcome=outcome, followed=followed))

    def announced(self) -> set[tuple[str, str]]:
        """The (client id, alert key) pairs that have been announced."""
        with self.database.reading() as db:
            return {(owner, key) for owner, key in sound_rows(db, "announced_alerts")}

    def announce(self, alerts: Iterable[tuple[str, str]]) -> set[tuple[str, str]]:
        """Mark (client id, alert key) pairs, and return those that nobody had marked before."""
        alerts = list(alerts)
        if not alerts:
            return set()
        with self.database.writing() as db:
            return {alert for alert in alerts if rows.insert_alert(db, *alert)}

    def unannounce(self, alerts: Iterable[tuple[str, str]]) -> None:
        """Take marks back, so that those alerts are announced again."""
        if alerts := list(alerts):
            with self.database.writing() as db:
                db.executemany(
                    "DELETE FROM announced_alerts WHERE (client_id, key) = (?, ?)", alerts
                )


def open_store() -> Store:
    """The store in the data folder. Pages use `visit.visitor_store`, which knows of demos."""
    return Store(data_folder() / FILE_NAME)


def _matching(search: str, tag: str) -> tuple[str, list[str]]:
    values = rows.searchable(search).split()[:_MOST_SEARCH_WORDS]
    tests = ["instr(words, ?)"] * len(values)
    if tag:
        tests.append("? IN (SELECT value FROM json_each(tags))")
        values.append(tag)
    return f"WHERE {' AND '.join(tests)}" if tests else "", values


def _owned_by(client_id: str | None) -> tuple[str, list[str]]:
    return ("", []) if client_id is None else ("WHERE client_id = ?", [client_id])


def _required(db: sqlite3.Connection, client_id: str) -> Client:
    found = rows.select_clients(db, "WHERE id = ?", [client_id])
    if not found:
        message = msg("This client has been deleted, so nothing was saved.")
        raise StoreError("UNKNOWN_CLIENT", message)
    return found[0]


def _with_birth_as_read(db: sqlite3.Connection, client: Client) -> Client:
    now = _required(db, client.id)
    if replace(now.birth, notices=()) != replace(client.birth, notices=()):
        raise StoreError("EDIT_CONFLICT", _CHANGED_ELSEWHERE["birth"])
    return now


def _required_entry(db: sqlite3.Connection, entry_id: str) -> Entry:
    found = rows.select_entries(db, "WHERE id = ?", [entry_id])
    if not found:
        raise StoreError("UNKNOWN_ENTRY", msg("This decision has been deleted."))
    return found[0][1]


def _found_or_saved(db: sqlite3.Connection, client: Client) -> Client:
    namesakes = rows.select_clients(db, "WHERE sort_name = ?", [rows.searchable(client.name)])
    adjusted = (
        saved
        for saved in namesakes
        if folded(saved.name) == folded(client.name) and saved.could_be_born(client.birth)
    )
    return rows.same_person(db, client) or next(adjusted, None) or rows.insert_client(db, client)


def _log(db: sqlite3.Connection, client_id: str, entry: Entry) -> Entry:
    entry = replace(entry, id=rows.new_id())
    rows.insert_entries(db, client_id, [entry])
    return entry


def _update_client(db: sqlite3.Connection, client: Client) -> None:
    twin = rows.same_person(db, client)
    if twin and twin.id != client.id and twin.identity == client.identity:
        raise StoreError(
            "DUPLICATE_CLIENT",
            msg(
                "{name} is already saved with this birth. Use another name.", name=quoted(twin.name)
            ),
        )
    rows.update_client(db, client)


def _merged(
    before: _Saved, after: _Saved, now: _Saved, fields: Iterable[str], overrule: bool
) -> _Saved:
    changes: dict[str, Any] = {}
    for field in fields:
        old, new, saved = (getattr(value, field) for value in (before, after, now))
        if new != old:
            if saved not in (old, new) and not overrule:
                raise StoreError("EDIT_CONFLICT", _CHANGED_ELSEWHERE[field])
            changes[field] = new
    return replace(now, **changes)
