"""Every attempt, kept in SQLite."""

import time
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pydantic import ValidationError

from core.formulate.attempt import Attempt, Outcome
from core.support.database import DamagedError, Database
from core.support.errors import StorageError
from core.support.folders import data_folder

# The large records have a table of their own, so that a list or a search never reads them.
_SCHEMA = (
    """CREATE TABLE entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT, saved REAL NOT NULL, story TEXT NOT NULL,
        outcome TEXT NOT NULL, answer TEXT NOT NULL, model TEXT NOT NULL, words TEXT NOT NULL)""",
    "CREATE TABLE attempts (id INTEGER PRIMARY KEY, attempt TEXT NOT NULL)",
)


@dataclass(frozen=True, slots=True)
class Entry:
    """One row of the history list. `answer` is empty unless the attempt was solved."""

    id: int
    saved: datetime
    story: str
    outcome: Outcome
    answer: str
    model: str


class History:
    """Usable from any thread. Each method raises `StorageError` if the store cannot be used."""

    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path or data_folder() / "history.sqlite", _SCHEMA)

    def add(self, attempt: Attempt) -> int:
        """Keep an attempt, and return its id. Even if damage is reported, it has been kept."""
        try:
            return self._insert(attempt)
        except DamagedError:
            self._insert(attempt)
            raise

    def _insert(self, attempt: Attempt) -> int:
        story, answer = attempt.problem.problem, attempt.answer_text
        searched = (story, attempt.problem.id, attempt.draft.text, answer, attempt.model)
        words = f"{' '.join(searched).casefold()} [{attempt.outcome}]"
        with self._database.transaction() as store:
            (entry_id,) = store.execute(
                "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING id",
                (time.time(), story, attempt.outcome, answer, attempt.model, words),
            ).fetchone()
            store.execute(
                "INSERT INTO attempts VALUES (?, ?)", (entry_id, attempt.model_dump_json())
            )
        return int(entry_id)

    def entries(self, search: str = "", limit: int = -1) -> list[Entry]:
        """Newest first: those that hold each word of `search`, or have it as their outcome."""
        words = [
            f"[{word}]" if word in set(Outcome) else word for word in search.casefold().split()
        ]
        condition = " AND ".join(["instr(words, ?)"] * len(words)) or "TRUE"
        with self._database.transaction() as store:
            rows = store.execute(
                "SELECT id, saved, story, outcome, answer, model FROM entries "
                f"WHERE {condition} ORDER BY id DESC LIMIT ?",
                (*words, limit),
            )
            return [
                Entry(entry_id, datetime.fromtimestamp(saved), story, Outcome(outcome), *rest)
                for entry_id, saved, story, outcome, *rest in rows
            ]

    def open(self, entry_id: int) -> Attempt:
        with self._database.transaction() as store:
            row = store.execute("SELECT attempt FROM attempts WHERE id = ?", (entry_id,)).fetchone()
        if row is None:
            raise StorageError("Cannot open the attempt", "It is no longer in the history.")
        try:
            return Attempt.model_validate_json(row[0])
        except ValidationError as error:
            raise StorageError("Cannot open the attempt", "Its record is damaged.") from error

    def delete(self, entry_id: int) -> None:
        with self._database.transaction() as store:
            store.execute("DELETE FROM entries WHERE id = ?", (entry_id,))
            store.execute("DELETE FROM attempts WHERE id = ?", (entry_id,))
