"""A dictionary for more keys than should be held in memory."""

import sqlite3
import weakref
from collections.abc import Iterator, MutableMapping
from typing import Any, TypeVar

from core.support.errors import StorageError

Value = TypeVar("Value", int, str)


class DiskMap(MutableMapping[str, Value]):
    """Keeps its keys in the order they came. Beyond 2 MB it spills to a temporary file."""

    def __init__(self) -> None:
        self._store = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._store.close)
        self._run("CREATE TABLE items (key TEXT UNIQUE, value)")

    def __getitem__(self, key: str) -> Value:
        if row := self._run("SELECT value FROM items WHERE key = ?", key).fetchone():
            value: Value = row[0]
            return value
        raise KeyError(key)

    def __setitem__(self, key: str, value: Value) -> None:
        upsert = "INSERT INTO items VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = ?"
        self._run(upsert, key, value, value)

    def __delitem__(self, key: str) -> None:
        if not self._run("DELETE FROM items WHERE key = ?", key).rowcount:
            raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return (key for (key,) in self._run("SELECT key FROM items ORDER BY rowid"))

    def __len__(self) -> int:
        return int(self._run("SELECT count(*) FROM items").fetchone()[0])

    def _run(self, statement: str, *values: Any) -> sqlite3.Cursor:
        try:
            return self._store.execute(statement, values)
        except sqlite3.OperationalError as error:
            cause = f"{str(error).capitalize()}."
            raise StorageError("Cannot use the temporary folder", cause) from error
