"""Merging a backup's clients into a store: what is missing is added, and nothing is lost."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from horalens.app.store import rows
from horalens.app.store.backup_format import Dossier
from horalens.app.store.rows import Alternative, OtherAnswer, OtherBirth, OtherName
from horalens.engine.clients.client import Client, folded
from horalens.engine.core.birth import Birth
from horalens.engine.core.events import LifeEvent
from horalens.engine.decision.record import Entry

Counted = Literal[
    "clients", "life_events", "decisions", "already_saved", "notes", "tags", "details", "answers",
    "alternatives",
]  # fmt: skip


class Conflict(NamedTuple):
    """Two values for one thing. `other` lost, and is kept beside the client as an alternative."""

    client: Client
    used: Alternative
    other: Alternative
    used_from: Literal["store", "backup"]
    entry: Entry | None = None


@dataclass(slots=True)
class Merged:
    counts: Counter[Counted] = field(default_factory=Counter)
    conflicts: list[Conflict] = field(default_factory=list)


class _Record(NamedTuple):
    client: Client
    first_identity: str

    @property
    def identities(self) -> set[str]:
        return {self.client.identity, self.first_identity}


# Ways to tell that two records are one person's, the surest first: a key that they share, and a
# further test.
_WAYS: tuple[
    tuple[Callable[[_Record], Iterable[Hashable]], Callable[[Client, Client], bool]], ...
] = (
    (lambda record: [record.client.id], lambda _a, _b: True),
    (lambda record: [record.client.identity], lambda _a, _b: True),
    (lambda record: sorted(record.identities - {""}), lambda _a, _b: True),
    (lambda record: [folded(record.client.name)], Client.is_corrected_form_of),
)


def merge(db: sqlite3.Connection, dossiers: Sequence[Dossier]) -> Merged:
    merged, owners = Merged(), _owners(db, dossiers)
    for at, dossier in enumerate(dossiers):
        client = dossier.client
        clause = "WHERE id = ?1 OR identity = ?2 ORDER BY id = ?1 DESC"
        keys = [owners.get(at, client.id), client.identity]
        if found := rows.select_clients(db, clause, keys, notices=False):
            owner = _merge_client(db, found[0], dossier, merged)
            merged.counts["already_saved"] += 1
        else:
            owner = rows.insert_client(db, replace(client, life_events=()), dossier.first_identity)
            merged.counts["clients"] += 1
        _merge_events(db, owner, client.life_events, merged)
        entry_ids = _merge_entries(db, owner, dossier.decisions, merged)
        for key in dossier.announced_alerts:
            rows.insert_alert(db, owner.id, key)
        for other in dossier.alternatives:
            _merge_alternative(db, owner, other, entry_ids, merged)
    return merged


def _owners(db: sqlite3.Connection, dossiers: Sequence[Dossier]) -> dict[int, str]:
    """The id of the saved client whom each dossier is about.

    They are paired one to one, so that two versions of a birth that were saved on purpose stay two.
    """
    first = dict(db.execute("SELECT id, first_identity FROM clients"))
    clients = rows.select_clients(db, "ORDER BY rowid", notices=False)
    free = {client.id: _Record(client, first[client.id]) for client in clients}
    owners: dict[int, str] = {}
    for keys_of, agree in _WAYS:
        by_key = defaultdict(list)
        for saved in free.values():
            for key in keys_of(saved):
                by_key[key].append(saved.client)
        for at, dossier in enumerate(dossiers):
            keys = () if at in owners else keys_of(_Record(dossier.client, dossier.first_identity))
            for client in (client for key in keys for client in by_key[key]):
                if client.id in free and agree(client, dossier.client):
                    owners[at] = free.pop(client.id).client.id
                    break
    return owners


def _merge_client(
    db: sqlite3.Connection, saved: Client, dossier: Dossier, merged: Merged
) -> Client:
    theirs = dossier.client
    corrects = _corrects(db, dossier, saved)
    won, lost = (theirs, saved) if corrects else (saved, theirs)
    # Under the same id, a detail that is missing was taken out on purpose.
    birth = won.birth if saved.id == theirs.id else _filled(won.birth, lost.birth)
    agree = _essence(_filled(lost.birth, birth)) == _essence(birth)
    client = replace(
        saved,
        name=won.name,
        birth=birth,
        rectified=won.rectified or (lost.rectified if agree else None),
        tags=tuple(dict.fromkeys((*saved.tags, *theirs.tags))),
        notes=_with_missing_lines(saved.notes, theirs.notes),
    )
    merged.counts["details"] += birth != won.birth
    merged.counts["tags"] += len(set(client.tags) - set(saved.tags))
    merged.counts["notes"] += client.notes != saved.notes
    if client != saved:
        rows.update_client(db, client)
    if saved.id != theirs.id and dossier.first_identity:
        # So that the list from before a correction is still known for a duplicate.
        db.execute(
            "UPDATE clients SET first_identity = ? WHERE id = ? AND first_identity = ?",
            (dossier.first_identity, saved.id, theirs.identity),
        )
    side: Literal["store", "backup"] = "backup" if corrects else "store"
    if folded(lost.name) != folded(won.name):
        _keep(db, Conflict(client, OtherName(won.name), OtherName(lost.name), side), merged)
    if not (agree or _is_kept_as_recorded(lost, client)):
        used, aside = OtherBirth(birth, client.rectified), OtherBirth(lost.birth, lost.rectified)
        _keep(db, Conflict(client, used, aside, side), merged)
    return client


def _is_kept_as_recorded(lost: Client, client: Client) -> bool:
    """A birth from before its rectification is no conflict, since the client still has it."""
    if lost.rectified or not client.rectified:
        return False
    recorded = client.rectified.recorded
    return _essence(_filled(lost.birth, recorded)) == _essence(recorded)


def _corrects(db: sqlite3.Connection, dossier: Dossier, saved: Client) -> bool:
    """Whether the saved client was entered anew just as the backup's was before its correction."""
    theirs = dossier.client
    untouched = db.execute(
        "SELECT 1 FROM clients WHERE id = ?1 AND identity = ?2 AND first_identity = ?2 "
        "AND NOT EXISTS (SELECT 1 FROM clients WHERE identity = ?3)",
        (saved.id, dossier.first_identity, theirs.identity),
    )
    return saved.id != theirs.id and untouched.fetchone() is not None


def _filled(birth: Birth, other: Birth) -> Birth:
    """A birth with the details that it lacks, from another record of the same birth."""
    if birth.moment != other.moment or _site(birth) != _site(other):
        return replace(birth, sex=birth.sex or other.sex)
    return replace(
        birth,
        sex=birth.sex or other.sex,
        place=other.place if _parts(birth.place) < _parts(other.place) else birth.place,
        zone=birth.zone or other.zone,
        uncertainty_minutes=birth.uncertainty_minutes or other.uncertainty_minutes,
    )


def _parts(place: str) -> set[str]:
    """ "Mumbai, India" says nothing that "Mumbai, Maharashtra, India" does not."""
    return {folded(part) for part in place.split(",")} - {""}


def _site(birth: Birth) -> tuple[float, float]:
    return round(birth.latitude, 4), round(birth.longitude, 4)


def _essence(birth: Birth) -> tuple[object, ...]:
    clock = birth.utc_offset_seconds, birth.summer_seconds
    details = birth.place, birth.sex, birth.uncertainty_minutes
    return birth.date, birth.time, _site(birth), clock, details


def _with_missing_lines(saved: str, theirs: str) -> str:
    have = {line.strip() for line in saved.splitlines()} | {""}
    missing = [line for line in theirs.splitlines() if line.strip() not in have]
    if not missing:
        return saved
    if have <= {line.strip() for line in theirs.splitlines()} | {""}:
        return theirs
    return "\n".join((saved, *missing))


def _merge_events(
    db: sqlite3.Connection, owner: Client, events: Sequence[LifeEvent], merged: Merged
) -> None:
    """An event with no note is the same event as one of its kind and date that has a note."""
    unpaired = [event for event in owner.life_events if event not in events]
    for event in (event for event in events if event not in owner.life_events):
        bare = replace(event, note="")
        alike = (e for e in unpaired if replace(e, note="") == bare and not (e.note and event.note))
        if (same := next(alike, None)) is None:
            merged.counts["life_events"] += rows.insert_events(db, owner.id, [event])
            continue
        unpaired.remove(same)
        if event.note:
            rows.delete_event(db, owner.id, same)
            merged.counts["notes"] += rows.insert_events(db, owner.id, [event])


def _merge_entries(
    db: sqlite3.Connection, owner: Client, entries: Sequence[Entry], merged: Merged
) -> dict[str, str]:
    """Give the id that each entry has in the store: one logged again after a loss has another."""
    ids, their_ids = {}, {entry.id for entry in entries}
    logged = rows.select_entries(db, "WHERE client_id = ?", [owner.id]) if entries else []
    unpaired = [entry for _, entry in logged if entry.id not in their_ids]
    for entry in entries:
        found = [saved for _, saved in rows.select_entries(db, "WHERE id = ?", [entry.id])]
        if not found and (found := [saved for saved in unpaired if saved.asked == entry.asked]):
            unpaired.remove(found[0])
        ids[entry.id] = found[0].id if found else entry.id or rows.new_id()
        if found:
            _merge_answer(db, owner, found[0], entry, merged)
        else:
            new = replace(entry, id=ids[entry.id])
            merged.counts["decisions"] += rows.insert_entries(db, owner.id, [new])
    return ids


def _merge_answer(
    db: sqlite3.Connection, owner: Client, saved: Entry, theirs: Entry, merged: Merged
) -> None:
    entry = replace(_answered(saved, theirs), note=_with_missing_note(saved.note, theirs.note))
    if entry != saved:
        rows.update_entry(db, entry)
        merged.counts["answers"] += 1
    other = _answered(theirs, saved)
    used, lost = (OtherAnswer(saved.id, e.outcome, e.followed) for e in (entry, other))
    if used != lost:
        _keep(db, Conflict(owner, used, lost, "store", entry), merged)


def _answered(entry: Entry, other: Entry) -> Entry:
    followed = other.followed if entry.followed is None else entry.followed
    return replace(entry, outcome=entry.outcome or other.outcome, followed=followed)


def _with_missing_note(saved: str, theirs: str) -> str:
    """The note is one line."""
    if theirs in saved:
        return saved
    return theirs if saved in theirs else f"{saved} / {theirs}"


def _merge_alternative(
    db: sqlite3.Connection,
    owner: Client,
    other: Alternative,
    entry_ids: dict[str, str],
    merged: Merged,
) -> None:
    """One that the backup itself was keeping, unless it is what the store now uses."""
    used: list[Alternative] = [OtherName(owner.name), OtherBirth(owner.birth, owner.rectified)]
    if isinstance(other, OtherAnswer):
        other = replace(other, entry_id=entry_ids.get(other.entry_id, other.entry_id))
        found = rows.select_entries(db, "WHERE id = ?", [other.entry_id])
        used = [OtherAnswer(e.id, e.outcome, e.followed) for _, e in found] or [other]
    if other not in used:
        merged.counts["alternatives"] += rows.insert_alternative(db, owner.id, other)


def _keep(db: sqlite3.Connection, conflict: Conflict, merged: Merged) -> None:
    rows.insert_alternative(db, conflict.client.id, conflict.other)
    merged.conflicts.append(conflict)
