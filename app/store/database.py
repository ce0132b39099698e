"""One SQLite database: its transactions, its version, and its faults in plain words."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from itertools import count
from pathlib import Path

from horalens.app.store import schema
from horalens.engine.core.errors import HoralensError, InputError

_WAIT_SECONDS = 30
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class StoreError(HoralensError):
    """The saved data cannot be read or changed. Nothing was changed."""


class Database:
    """A file, which the first write creates; or memory alone, if `path` is None.

    Each transaction has its own connection to the file, so threads and processes can share it.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._memory: sqlite3.Connection | None = None
        self._memory_lock = threading.RLock()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction(write=False)

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """All that is done inside is kept, or none of it."""
        return self._transaction(write=True)

    def damaged(self, cause: object) -> StoreError:
        return StoreError(
            "STORE_DAMAGED",
            f"The saved data in {self.path} is damaged ({cause}), and was left as it is. Move "
            "the file aside, then restore a backup.",
        )

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[sqlite3.Connection]:
        try:
            with self._connection(create=write) as db, db:
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                if write:
                    self._require_sound(db)
                yield db
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise self.damaged(error) from None
            raise StoreError(
                "STORE_UNAVAILABLE",
                f"The saved data in {self.path} cannot be used just now ({error}). Nothing was "
                "changed. Check the folder's permissions and free space, then try again.",
            ) from None
        except UnicodeEncodeError:
            raise StoreError(
                "INVALID_TEXT", "The text holds a broken character. Type it again."
            ) from None
        except (ValueError, InputError):
            raise self.damaged("a saved record cannot be read") from None

    @contextmanager
    def _connection(self, *, create: bool) -> Iterator[sqlite3.Connection]:
        if self.path is not None and create and not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)
        if self.path is not None and self.path.exists():
            with closing(_connect(self.path)) as db:
                # Version 0 is a first write that has not finished, or never did.
                if self._version(db) or create:
                    self._migrate(db, self.path)
                    yield db
                    return
        # With no file yet this is never written to, and reads as empty.
        with self._memory_lock:
            if self._memory is None:
                self._memory = _connect(None)
                self._migrate(self._memory, None)
            yield self._memory

    def _version(self, db: sqlite3.Connection) -> int:
        owner, version, tables = db.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if (tables or version) and (owner != schema.APPLICATION_ID or version < 1):
            raise self.damaged("it is not a Horalens store")
        if version > len(schema.MIGRATIONS):
            raise StoreError(
                "STORE_TOO_NEW",
                f"The saved data in {self.path} comes from a newer Horalens (version {version} "
                "of the store), and was left as it is. Upgrade Horalens to open it.",
            )
        return int(version)

    def _require_sound(self, db: sqlite3.Connection) -> None:
        """Writing to a damaged file could spoil what can still be rescued from it."""
        (finding,) = db.execute("PRAGMA quick_check(1)").fetchone()
        if finding != "ok":
            raise self.damaged(finding.splitlines()[-1])

    def _migrate(self, db: sqlite3.Connection, path: Path | None) -> None:
        if self._version(db) == len(schema.MIGRATIONS):
            return
        with db:
            db.execute("BEGIN IMMEDIATE")
            # Another process may have done it while this one waited for the lock.
            version = self._version(db)
            steps = schema.MIGRATIONS[version:]
            if path is not None and version and steps:
                self._require_sound(db)
                _back_up(path, version)
            for step in steps:
                for statement in step:
                    db.execute(statement)
            db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def _connect(path: Path | None) -> sqlite3.Connection:
    address = ":memory:" if path is None else f"{path.resolve().as_uri()}?mode=rw"
    db = sqlite3.connect(
        address, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    # Deleted rows are overwritten, so that a deleted client does not linger in the file.
    db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
    return db


def _back_up(path: Path, version: int) -> None:
    """Copy the file beside itself, without replacing an earlier copy."""
    names = (path.with_suffix(f".v{version}-backup-{n}{path.suffix}") for n in count(1))
    backup = next(name for name in names if not name.exists())
    partial = path.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    partial.touch(0o600)
    with closing(_connect(path)) as source, closing(_connect(partial)) as copy:
        source.backup(copy)
    partial.replace(backup)
