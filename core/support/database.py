"""A versioned SQLite store that two copies of manyx can share."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from core.support.errors import StorageError, check_version
from core.support.files import set_aside

_WAIT_SECONDS = 5
_DAMAGED = {sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT}


class DamagedError(StorageError):
    """The store was set aside, so the next transaction begins a new one."""


class Database:
    """A store at `path`, made on first use. Every failure is a `StorageError`.

    `schema` holds single SQL statements, and only ever grows: a store's version is the number of
    them that it has run.
    """

    def __init__(self, path: Path, schema: Sequence[str]) -> None:
        self.path = path
        self._schema = schema

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """A connection for this thread, committed if the block ends well."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=_WAIT_SECONDS)) as connection:
                self._upgrade(connection)
                with connection:
                    yield connection
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from error

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        if self._version(connection) == len(self._schema):
            return
        with connection:
            # Another copy may be upgrading too, so the version is read again under the lock.
            connection.execute("BEGIN IMMEDIATE")
            for statement in self._schema[self._version(connection) :]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(self._schema)}")

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        check_version(version, len(self._schema), self.path)
        return version

    def _failure(self, error: OSError | sqlite3.Error) -> StorageError:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED:
            with suppress(OSError):
                cause = f"It was kept as {set_aside(self.path)}."
                return DamagedError(f"{self.path.name} is damaged", cause, "A new one starts now.")
        reason = error.strerror if isinstance(error, OSError) else str(error).capitalize()
        next_step = "Check that the folder is writable and the disk is not full."
        return StorageError(f"Cannot use {self.path}", f"{reason}.", next_step)
