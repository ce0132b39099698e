"""Seeded damage to a store and to a backup."""

import datetime as dt
import json
import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from horalens.app.store.backup import restore
from horalens.app.store.backup_format import decoded
from horalens.app.store.database import StoreError
from horalens.app.store.rescue import rescue
from horalens.app.store.store import FILE_NAME, Store, open_store
from horalens.engine.core.errors import InputError
from horalens.engine.core.events import LifeEvent
from tests.practice import ASHA, BEN, backup_bytes, entry

VERSION_1 = Path(__file__).parents[2] / "data" / "store_v1" / "practice"
SECTOR = 512


@pytest.fixture
def store():
    store = open_store()
    events = tuple(LifeEvent("move", dt.date(2000 + n, 1, 1), f"move {n}") for n in range(4))
    people = [
        replace(BEN, name=f"Client {n}", notes="A note. " * n * n, life_events=events)
        for n in range(30)
    ]
    for client, _ in store.add(people)[:5]:
        store.log(client.id, entry())
    return store


def flipped(data, at, bit):
    return data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :]


def zeroed(data, at):
    return data[:at] + bytes(SECTOR) + data[at + SECTOR :]


def spoilt(data, flips):
    rng = random.Random(5)
    yield from (zeroed(data, at) for at in range(0, len(data), SECTOR))
    yield from (data[:length] for length in range(0, len(data), 3000))
    for _ in range(flips):
        yield flipped(data, rng.randrange(len(data)), rng.randrange(8))


def test_a_spoilt_store_gives_no_backup_unless_it_is_the_same_one(store):
    path, good, refused = store.database.path, backup_bytes(store), 0
    for data in spoilt(path.read_bytes(), 200):
        path.write_bytes(data)
        try:
            assert backup_bytes(store) == good
        except StoreError:
            refused += 1
            assert path.read_bytes() == data
    assert refused > 200


def test_a_zeroed_sector_in_a_version_1_store_is_not_migrated_as_whole(home):
    home.mkdir()
    data = Path(shutil.copy(VERSION_1 / FILE_NAME, home)).read_bytes()
    good, refused = backup_bytes(open_store()), 0
    for at in range(0, len(data), SECTOR):
        if any(data[at : at + SECTOR]):
            (home / FILE_NAME).write_bytes(zeroed(data, at))
            try:
                assert backup_bytes(open_store()) == good
            except StoreError:
                refused += 1
    assert refused > 40


def test_a_restore_into_a_spoilt_store_gives_all_back_and_keeps_the_file(store):
    path, good = store.database.path, backup_bytes(store)
    for data in [*spoilt(path.read_bytes(), 20)][::15]:
        path.write_bytes(data)
        restored = restore(store, good)
        assert (backup_bytes(store), restored.merged.conflicts) == (good, [])
        assert not restored.rescued or Path(restored.rescued.damaged_file).read_bytes() == data


def test_what_was_saved_after_the_backup_is_rescued_too(store):
    path, good = store.database.path, backup_bytes(store)
    store.log(store.add([ASHA])[0].client.id, entry(question="After the backup?"))
    latest, data = backup_bytes(store), path.read_bytes()
    path.write_bytes(flipped(data, data.index(b"A note. "), 1))
    assert restore(store, good).rescued[:3] == (30, 121, 6)
    assert backup_bytes(store) == latest


def test_a_rescue_gives_only_sound_records_and_leaves_a_sound_store_alone(store):
    path, before = store.database.path, store.clients()
    assert rescue(store) is None
    data = path.read_bytes()
    path.write_bytes(flipped(data, data.index(b'14:20:05",') + 1, 0))
    assert rescue(store).clients == 29
    assert set(store.clients()) < set(before)


def test_a_store_of_no_bytes_can_be_put_aside(home):
    home.mkdir()
    (home / FILE_NAME).touch()
    assert rescue(open_store()) == (0, 0, 0, str(home / "horalens.damaged-1.sqlite"))
    assert open_store().add([ASHA])[0].new


def test_every_flipped_bit_in_a_backup_is_caught(home):
    home.mkdir()
    (home / "note.txt").write_text("Mine.")
    open_store().add([ASHA])
    good = backup_bytes(open_store())
    for at in range(len(good)):
        for bit in range(8):
            with pytest.raises(InputError):
                decoded(flipped(good, at, bit))


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [('"version": 3', '"version": 1', "INVALID_BACKUP"),
     ('"checksum"', '"checksun"', "INVALID_BACKUP"),
     ('"version": 3', '"version": 4', "BACKUP_TOO_NEW"), ("10:30", "10:31", "INVALID_BACKUP")],
)  # fmt: skip
def test_an_altered_backup_changes_nothing(home, old, new, code):
    source = Store(None)
    source.add([ASHA])
    with pytest.raises(InputError) as caught:
        restore(open_store(), backup_bytes(source).replace(old.encode(), new.encode()))
    assert (caught.value.code, home.exists()) == (code, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "ascii"])
def test_a_backup_that_an_editor_saved_again_reads(encoding):
    source = Store(None)
    source.add([ASHA, BEN])
    good = backup_bytes(source)
    text = json.dumps(
        json.loads(good), indent="\t", sort_keys=True, ensure_ascii=encoding == "ascii"
    )
    text = text.replace("\n", "\r\n").replace(": 0.0,", ": 0,")
    assert decoded(text.encode(encoding)) == decoded(good)


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(("at", "bit"), [(60, 6), (62, 0), (63, 2)])
def test_a_store_with_a_spoilt_version_number_can_be_rescued(store, is_old, at, bit):
    path = store.database.path
    data = (VERSION_1 / FILE_NAME if is_old else path).read_bytes()
    path.write_bytes(data)
    good = backup_bytes(store)
    path.write_bytes(flipped(data, at, bit))
    with pytest.raises(StoreError, match="clients rescue"):
        restore(store, good)
    assert Path(rescue(store).damaged_file).read_bytes() == flipped(data, at, bit)
    assert backup_bytes(store) == good


def test_a_newer_store_with_other_tables_is_never_rescued(store):
    path = store.database.path
    with closing(sqlite3.connect(path)) as db:
        db.executescript("ALTER TABLE clients ADD COLUMN photo TEXT; PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StoreError, match=r"Upgrade Horalens to open it\.$"):
        rescue(store)
    assert path.read_bytes() == before
