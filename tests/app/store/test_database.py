"""The file under stress. tests/data/store_v1 was written by the first release: never remake it."""

import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from horalens.app.store import database, schema
from horalens.app.store.backup import restore
from horalens.app.store.database import StoreError, address
from horalens.app.store.store import FILE_NAME, Store, open_store
from tests.practice import ASHA, BEN, backup_bytes, entry

ROOT = Path(__file__).parents[3]
FROZEN = ROOT / "tests" / "data" / "store_v1"
PRELUDE = """
import sys
from dataclasses import replace
from horalens.app.store import rows
from horalens.app.store.store import open_store
from tests.practice import BEN
store = open_store()
"""
WRITER = """
print("ready", flush=True)
input()
for n in range(25):
    store.add([replace(BEN, name=f"{sys.argv[1]} {n}"), replace(BEN, name=f"Both {n}")])
"""
# So small a cache makes SQLite write into the file itself before the commit.
HALFWAY = """
with store.database.writing() as db:
    db.execute("PRAGMA cache_size = 5")
    db.execute("DELETE FROM clients")
    for n in range(1000):
        rows.insert_client(db, replace(BEN, name=f"Lost {n}"))
    print("ready", flush=True)
    input()
"""


def started(script, *arguments):
    command = [sys.executable, "-c", PRELUDE + script, *arguments]
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)
    assert process.stdout.readline() == "ready\n"
    return process


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


@pytest.fixture
def path(home):
    home.mkdir()
    return Path(shutil.copy(FROZEN / FILE_NAME, home))


def assert_holds_the_frozen_data(store):
    asha, ben = store.clients()
    assert [replace(asha, id=""), replace(ben, id="")] == [ASHA, BEN]
    [(owner, logged)] = store.entries()
    assert (owner, replace(logged, id="")) == (asha.id, entry("YES", "well", True, question="Go?"))
    assert store.announced() == {(ben.id, "an alert")}


def test_a_version_1_file_opens(path):
    assert_holds_the_frozen_data(open_store())


def test_a_version_1_backup_restores():
    store = Store(None)
    restore(store, (FROZEN / "backup.json").read_bytes())
    assert_holds_the_frozen_data(store)


def test_a_whole_practice_of_version_1_opens_as_its_backup_lists_it(home):
    home.mkdir()
    shutil.copy(FROZEN / "practice" / FILE_NAME, home)
    data = (FROZEN / "practice" / "backup.json").read_bytes()
    restored = Store(None)
    restore(restored, data)
    for store in (open_store(), restored):
        assert_includes(json.loads(backup_bytes(store))["clients"], json.loads(data)["clients"])
    assert sql(home / FILE_NAME, "PRAGMA user_version") == [(3,)]
    assert sql(home / "horalens.v1-backup-1.sqlite", "PRAGMA user_version") == [(1,)]
    before = (home / FILE_NAME).read_bytes()
    assert restore(open_store(), data).merged.conflicts == []
    assert (home / FILE_NAME).read_bytes() == before


def assert_includes(new, old):
    """Every key and value of the old is in the new. Notices are derived afresh."""
    if isinstance(old, dict):
        assert new.keys() >= old.keys()
        for key in old.keys() - {"notices"}:
            assert_includes(new[key], old[key])
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_includes(*pair)
    else:
        assert new == old


@pytest.mark.parametrize(
    ("path", "uri"),
    [(PureWindowsPath(r"\\nas\my share\h.sqlite"), "file:////nas/my%20share/h.sqlite"),
     (PureWindowsPath(r"C:\Users\a#1\h.sqlite"), "file:///C:/Users/a%231/h.sqlite"),
     (PurePosixPath("/home/50%?/h.sqlite"), "file:///home/50%25%3F/h.sqlite")],
)  # fmt: skip
def test_an_address_has_no_host_since_sqlite_refuses_one(path, uri):
    assert address(path) == f"{uri}?mode=rw"


@pytest.mark.parametrize("name", ["a?mode=ro", "a#b", "100%41", "मेरा data", "\udcff"])
def test_any_folder_name_opens(tmp_path, name):
    # Two slashes are how the path to a network drive begins.
    Store(Path(f"/{tmp_path}", name, FILE_NAME)).add([ASHA])
    assert Store(tmp_path / name / FILE_NAME).count() == 1
    assert [path.name for path in (tmp_path / name).iterdir()] == [FILE_NAME]


def test_an_old_store_that_cannot_be_migrated_for_want_of_room_still_reads(path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(database, "write_file", full)
    assert_holds_the_frozen_data(open_store())
    with pytest.raises(StoreError, match="No space left"):
        open_store().add([replace(BEN, name="New")])
    assert path.read_bytes() == (FROZEN / FILE_NAME).read_bytes()


def test_a_link_to_a_store_that_is_not_there_is_no_empty_store(home):
    home.mkdir()
    (home / FILE_NAME).symlink_to(home / "unplugged" / FILE_NAME)
    for use in (open_store().count, lambda: open_store().add([ASHA])):
        with pytest.raises(StoreError, match="cannot be used just now"):
            use()


def test_a_first_write_that_fails_leaves_no_file(home, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("?",)))
    with pytest.raises(StoreError):
        open_store().add([ASHA])
    assert list(home.iterdir()) == []


def test_a_migration_is_preceded_by_a_backup(path, monkeypatch):
    before = open_store().clients()
    version, saved = len(schema.MIGRATIONS), set(path.parent.iterdir())
    step = ("ALTER TABLE clients ADD COLUMN phone TEXT NOT NULL DEFAULT 'none'",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: open_store().clients(), range(4))) == [before] * 4
    assert sql(path, "SELECT DISTINCT phone FROM clients") == [("none",)]
    assert sql(path, "PRAGMA user_version") == [(version + 1,)]
    [backup] = set(path.parent.iterdir()) - saved
    assert sql(backup, "PRAGMA user_version") == [(version,)]
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:-1])
    assert_holds_the_frozen_data(Store(backup))


def test_a_failed_migration_changes_nothing(path, monkeypatch):
    open_store().count()
    before = path.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DROP TABLE decisions", "?")))
    with pytest.raises(StoreError):
        open_store().clients()
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 99"), "STORE_TOO_NEW"),
        (lambda path: sql(path, "PRAGMA application_id = 7"), "STORE_DAMAGED"),
        (lambda path: path.write_bytes(b""), "STORE_DAMAGED"),
        (lambda path: sql(path, "UPDATE clients SET notes = 'Changed.'"), "STORE_DAMAGED"),
        (lambda path: path.write_text("Name,Date\n" * 50), "STORE_DAMAGED"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "STORE_DAMAGED"),
        (
            lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(49152, b"x")),
            "STORE_DAMAGED",
        ),
        (lambda path: sql(path, "UPDATE clients SET birth = '{'"), "STORE_DAMAGED"),
    ],
)
def test_a_damaged_or_newer_file_is_reported_and_left_untouched(path, spoil, code):
    spoil(path)
    before = path.read_bytes()
    for use in (open_store().clients, lambda: open_store().add([replace(BEN, name="New"), ASHA])):
        with pytest.raises(StoreError) as caught:
            use()
        assert (caught.value.code, str(path) in caught.value.message) == (code, True)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_data_folder_that_cannot_be_made_is_reported(home):
    home.write_text("a file")
    with pytest.raises(StoreError, match="Nothing was changed"):
        open_store().add([ASHA])


def test_two_processes_that_create_and_write_at_once_lose_nothing():
    writers = [started(WRITER, name) for name in ("One", "Two")]
    for writer in writers:
        print(file=writer.stdin, flush=True)
    for writer in writers:
        writer.communicate()
        assert writer.returncode == 0
    assert [open_store().count(name) for name in ("One", "Two", "Both")] == [25, 25, 25]


def test_tabs_logging_at_once_lose_nothing():
    store = open_store()
    [(asha, _)] = store.add([ASHA])
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: store.log(asha.id, entry(question=str(n))), range(40)))
    assert sorted(int(logged.question) for _, logged in store.entries()) == list(range(40))


def test_a_kill_in_mid_write_loses_nothing_that_was_saved(path):
    with started(HALFWAY) as writer:
        writer.kill()
    assert b"Lost 1" in path.read_bytes()
    assert_holds_the_frozen_data(open_store())
    assert open_store().add([replace(BEN, name="After")])[0].new
