"""The work in the solver, kept so that it outlives a crash."""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress

from filelock import BaseFileLock, FileLock
from pydantic import BaseModel, ValidationError

from core.formulate.draft import Draft
from core.problems.problem import Problem
from core.support.database import Database
from core.support.folders import data_folder

_SCHEMA = ("CREATE TABLE drafts (owner TEXT PRIMARY KEY, saved REAL NOT NULL, work TEXT NOT NULL)",)


class Work(BaseModel):
    problem: Problem
    draft: Draft = Draft()
    # Whether it holds typing that is nowhere else: not in the history, the library or a file.
    unkept: bool = False
    # The attempt that the draft came in, as JSON, so that reading this needs no algebra.
    origin: str = ""


class Autosave:
    """One draft for each running copy of manyx, which holds a lock for as long as it lives.

    Each method raises `StorageError` if the store cannot be used.
    """

    def __init__(self) -> None:
        self._folder = data_folder() / "drafts"
        self._database = Database(self._folder / "drafts.sqlite", _SCHEMA)
        self._owner = secrets.token_hex(8)
        self._lock = self._lock_of(self._owner)

    def recover(self) -> Work | None:
        """Take over the newest draft whose copy has ended."""
        for owner, work in self._ended():
            self.save(work)
            self._forget(owner)
            return work
        return None

    def abandoned(self) -> Iterator[Work]:
        """The drafts of ended copies. Each is forgotten once the caller comes back for more."""
        for owner, work in self._ended():
            yield work
            self._forget(owner)

    def save(self, work: Work) -> None:
        with self._database.transaction() as store:
            if not self._lock.is_locked:
                self._lock.acquire(blocking=False)
            row = (self._owner, time.time(), work.model_dump_json())
            store.execute("REPLACE INTO drafts VALUES (?, ?, ?)", row)

    def close(self) -> None:
        self._lock.release()

    def _ended(self) -> Iterator[tuple[str, Work]]:
        with self._database.transaction() as store:
            rows = store.execute("SELECT owner, work FROM drafts ORDER BY saved DESC").fetchall()
        for owner, record in rows:
            if self._is_running(owner):
                continue
            try:
                work = Work.model_validate_json(record)
            except ValidationError:
                work = Work(problem=Problem(problem=record), unkept=True)
            yield owner, work

    def _is_running(self, owner: str) -> bool:
        try:
            with self._lock_of(owner).acquire(blocking=False):
                return False
        except OSError:
            return True

    def _forget(self, owner: str) -> None:
        with self._database.transaction() as store:
            store.execute("DELETE FROM drafts WHERE owner = ?", (owner,))
        with suppress(OSError):
            (self._folder / f"{owner}.lock").unlink()

    def _lock_of(self, owner: str) -> BaseFileLock:
        return FileLock(self._folder / f"{owner}.lock", thread_local=False)
