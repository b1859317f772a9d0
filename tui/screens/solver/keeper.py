"""The solver's saving, in order and off the event loop. A failure is told once."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from core.formulate.autosave import Autosave, Work
from core.support.database import DamagedError
from core.support.errors import ManyxError, StorageError
from tui.screens.solver.desk import Desk

if TYPE_CHECKING:
    from core.formulate.attempt import Attempt

# The most typing that a crash can lose.
SAVE_SECONDS = 0.3


class Keeper:
    def __init__(self, report: Callable[[ManyxError], None]) -> None:
        self._report = report
        self._told: set[str] = set()
        self._autosave = Autosave()
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._latest = Desk()
        self._save_due: asyncio.TimerHandle | None = None

    def recover(self) -> Work | None:
        try:
            return self._autosave.recover()
        except StorageError as error:
            self._tell(error)
            return None

    def save_soon(self, desk: Desk) -> None:
        self._latest = desk
        if self._save_due is None:
            self._save_due = asyncio.get_running_loop().call_later(SAVE_SECONDS, self._save)

    def keep(self, attempt: "Attempt") -> None:
        from core.formulate.history import History

        self._later(lambda: History().add(attempt))

    def keep_typing(self, desk: Desk, attempt: "Attempt | None") -> None:
        """Before `desk` is replaced: add to the history whatever is nowhere else."""
        if desk.unkept and attempt:
            self.keep(attempt)
        else:
            self._later(lambda: _keep_work(desk.work))

    def keep_abandoned(self) -> None:
        """Only one draft can be reopened; those of other ended copies go to the history."""
        self._later(lambda: list(map(_keep_work, self._autosave.abandoned())))

    async def catch_up(self) -> None:
        """Wait until all that is due has been saved."""
        if self._save_due:
            self._save()
        await asyncio.wrap_future(self._thread.submit(lambda: None))

    def close(self, desk: Desk) -> None:
        if self._save_due:
            self._save_due.cancel()
        self._thread.shutdown()
        # There is no screen left to tell, and earlier saves have met the same failure.
        with suppress(StorageError):
            self._autosave.save(desk.work)
        self._autosave.close()

    def _save(self) -> None:
        if self._save_due:
            self._save_due.cancel()
        self._save_due, desk = None, self._latest
        self._later(lambda: self._autosave.save(desk.work))

    def _later(self, job: Callable[[], object]) -> None:
        asyncio.wrap_future(self._thread.submit(job)).add_done_callback(self._done)

    def _done(self, job: asyncio.Future[object]) -> None:
        try:
            job.result()
        except StorageError as error:
            self._tell(error)

    def _tell(self, error: StorageError) -> None:
        # A full disk fails every store alike, and is news only once.
        news = error.title if isinstance(error, DamagedError) else error.next_step
        if news not in self._told:
            self._told.add(news)
            self._report(error)


def _keep_work(work: Work) -> None:
    if work.unkept and (work.problem.problem.strip() or work.draft.text.strip()):
        from core.formulate.attempt import Attempt
        from core.formulate.history import History

        History().add(Attempt(problem=work.problem, draft=work.draft))
