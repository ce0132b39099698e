"""The tables. A released step is never edited: a change is a new step at the end."""

APPLICATION_ID = 0x484F5241  # "HORA"

# A file at version N has had the first N steps.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        # `first_identity` outlives edits, so that a corrected client is not imported again.
        """CREATE TABLE clients (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            birth TEXT NOT NULL,
            tags TEXT NOT NULL,
            notes TEXT NOT NULL,
            identity TEXT NOT NULL UNIQUE,
            first_identity TEXT NOT NULL,
            sort_name TEXT NOT NULL,
            words TEXT NOT NULL
        )""",
        "CREATE INDEX clients_by_name ON clients (sort_name)",
        "CREATE INDEX clients_by_first_identity ON clients (first_identity)",
        """CREATE TABLE life_events (
            client_id TEXT NOT NULL REFERENCES clients ON DELETE CASCADE,
            date TEXT NOT NULL,
            kind TEXT NOT NULL,
            note TEXT NOT NULL,
            PRIMARY KEY (client_id, date, kind, note)
        )""",
        """CREATE TABLE decisions (
            id TEXT PRIMARY KEY,
            client_id TEXT NOT NULL REFERENCES clients ON DELETE CASCADE,
            entry TEXT NOT NULL
        )""",
        "CREATE INDEX decisions_by_client ON decisions (client_id)",
        """CREATE TABLE announced_alerts (
            client_id TEXT NOT NULL REFERENCES clients ON DELETE CASCADE,
            key TEXT NOT NULL,
            PRIMARY KEY (client_id, key)
        )""",
    ),
    (
        """CREATE TABLE dated_events (
            client_id TEXT NOT NULL REFERENCES clients ON DELETE CASCADE,
            date TEXT NOT NULL,
            kind TEXT NOT NULL,
            note TEXT NOT NULL,
            precision TEXT NOT NULL DEFAULT 'day',
            seal INTEGER,
            PRIMARY KEY (client_id, date, kind, note, precision)
        )""",
        "INSERT INTO dated_events SELECT *, 'day', NULL FROM life_events",
        "DROP TABLE life_events",
        "ALTER TABLE dated_events RENAME TO life_events",
        # What a restored backup said otherwise, until the user chooses.
        """CREATE TABLE alternatives (
            client_id TEXT NOT NULL REFERENCES clients ON DELETE CASCADE,
            alternative TEXT NOT NULL,
            seal INTEGER,
            PRIMARY KEY (client_id, alternative)
        )""",
        "ALTER TABLE clients ADD COLUMN seal INTEGER",
        "ALTER TABLE decisions ADD COLUMN seal INTEGER",
        "ALTER TABLE announced_alerts ADD COLUMN seal INTEGER",
        # `written_ns` is the time of modification that the last write gave to the file.
        "CREATE TABLE sum_of_seals (total INTEGER NOT NULL, written_ns INTEGER NOT NULL)",
        "INSERT INTO sum_of_seals VALUES (0, 0)",
    ),
    # The recorded birth and the reason, as JSON, while a rectified time is in use.
    ("ALTER TABLE clients ADD COLUMN rectified TEXT NOT NULL DEFAULT ''",),
)
FIRST_SEALED_VERSION = 2
# Every table of the user's data. All their columns but `seal` hold text.
TABLES = ("clients", "life_events", "decisions", "announced_alerts", "alternatives")
