"""A rectified time keeps the recorded one and its reason, through backups, rescue and undoing."""

import datetime as dt
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from horalens.app.store.backup import restore
from horalens.app.store.database import StoreError
from horalens.app.store.rescue import rebuild
from horalens.app.store.store import FILE_NAME, Store, open_store
from horalens.engine.core.errors import InputError
from tests.app.store.test_database import assert_includes, sql
from tests.practice import ASHA, BEN, backup_bytes

VERSION_2 = Path(__file__).parents[2] / "data" / "store_v2"
ON = dt.date(2026, 12, 31)


def moved(client, seconds=200):
    return replace(client.birth.shifted(seconds), uncertainty_minutes=1.5)


def rectified(store, client=ASHA, seconds=200):
    [(saved, _)] = store.add([client])
    return saved, store.rectify(saved, moved(saved, seconds), "It fits'; --", ON)


@pytest.mark.parametrize("client", [ASHA, replace(BEN, birth=replace(BEN.birth, time=None))])
@pytest.mark.parametrize("seconds", [200, -15 * 3600])
def test_undoing_gives_the_client_as_first_saved(client, seconds):
    store = open_store()
    saved, once = rectified(store, client, seconds)
    assert once.birth.moment == saved.birth.moment + dt.timedelta(seconds=seconds)
    twice = store.rectify(once, moved(once), "Again", ON)
    assert (twice.rectified.recorded, twice.rectified.reason) == (saved.birth, "Again")
    assert not store.add([client])[0].new
    assert store.undo_rectification(saved.id) == saved
    with pytest.raises(StoreError, match="has not been rectified"):
        store.undo_rectification(saved.id)


def test_undoing_keeps_a_place_that_was_mended_since():
    store = Store(None)
    saved, now = rectified(store)
    store.edit(now, replace(now, birth=replace(now.birth, latitude=20.5), notes="Mended"))
    undone = store.undo_rectification(saved.id)
    assert (undone.birth, undone.notes) == (replace(saved.birth, latitude=20.5), "Mended")


def test_a_stale_tab_and_a_long_reason_change_nothing():
    store = Store(None)
    saved, now = rectified(store)
    with pytest.raises(StoreError, match="Another tab"):
        store.rectify(saved, moved(saved, 900), "", ON)
    with pytest.raises(InputError, match="over 5,000"):
        store.rectify(now, moved(saved, 900), "x" * 5001, ON)
    assert store.client(saved.id) == now


def test_a_backup_and_a_rescue_keep_it():
    store, empty, entered_again = open_store(), Store(None), Store(None)
    saved, now = rectified(store)
    entered_again.add([ASHA])
    for other in (empty, entered_again):
        assert restore(other, backup_bytes(store)).merged.conflicts == []
        [found] = other.clients()
        assert (found.birth, found.rectified) == (now.birth, now.rectified)
        assert other.undo_rectification(found.id).birth == saved.birth
    rebuild(store, lambda _db: None)
    assert open_store().clients() == [now]


def test_an_older_backup_is_no_conflict_and_an_undone_time_is_kept_aside():
    store = Store(None)
    store.add([ASHA])
    older = backup_bytes(store)
    saved, now = rectified(store)
    newer = backup_bytes(store)
    assert restore(store, older).merged.conflicts == []
    store.undo_rectification(saved.id)
    [conflict] = restore(store, newer).merged.conflicts
    assert store.clients() == [saved]
    store.settle(saved.id, conflict.other, take=True)
    assert (store.clients(), store.alternatives()) == ([now], [])


def test_a_store_and_a_backup_of_version_2_open_whole(home):
    home.mkdir()
    shutil.copy(VERSION_2 / FILE_NAME, home)
    data, restored = (VERSION_2 / "backup.json").read_bytes(), Store(None)
    restore(restored, data)
    assert json.loads(data)["version"] == 2
    for store in (open_store(), restored):
        assert_includes(json.loads(backup_bytes(store))["clients"], json.loads(data)["clients"])
        assert len(store.alternatives()) == 1
        saved, _ = rectified(store)
        assert store.undo_rectification(saved.id) == saved
    assert sql(home / FILE_NAME, "PRAGMA user_version") == [(3,)]
    assert sql(home / "horalens.v2-backup-1.sqlite", "PRAGMA user_version") == [(2,)]
