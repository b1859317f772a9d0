"""The solver's one run at a time: of a model, or of a replay."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from importlib import import_module
from typing import TYPE_CHECKING

from textual.message import Message
from textual.worker import Worker, get_current_worker

from core.models.progress import Progress
from core.problems.problem import Problem
from core.support.errors import ManyxError
from tui.screens.solver.board import Board
from tui.screens.solver.keeper import Keeper
from tui.screens.solver.status import StatusLine

if TYPE_CHECKING:
    from core.formulate.attempt import Attempt
    from core.formulate.events import Event
    from core.models.model import Model
    from tui.app import ManyxApp

_PAUSE_SECONDS = 0.4


class Runner:
    class Ended(Message):
        """A run or a download is over, for better or worse."""

    def __init__(self, app: "ManyxApp", board: Board, status: StatusLine, keeper: Keeper) -> None:
        self._app, self._board, self._status, self._keeper = app, board, status, keeper
        self._run: Worker[None] | None = None
        # An abandoned run, which goes on only until the built-in model is downloaded.
        self._download: Worker[None] | None = None
        self._story = ""
        # The built-in model, if the last run had it formulate.
        self._warm: Model | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._run or self._download)

    @property
    def needs_download(self) -> bool:
        with suppress(ManyxError):
            return self._app.model.is_builtin and not self._app.model.server.is_downloaded
        return False

    def read_ahead(self, story: str) -> None:
        """At a pause in typing, a built-in model that is running reads the story so far."""
        if self._warm and story != self._story:
            self._story = story
            self._board.run_worker(self._read_soon(), group="ahead", exclusive=True)

    def solve(self, problem: Problem) -> None:
        self._story = problem.problem
        self._begin(self._model_events(problem), "The model is at work", keep=True)

    def replay(self, attempt: "Attempt") -> None:
        from tui.screens.solver.narrator import paced_replay

        self._begin(paced_replay(attempt), "Replaying", keep=False)

    def abandon(self) -> None:
        """End the run because the user has moved on, which is no reason to end a download."""
        if self._run and self._status.progress and self.needs_download and not self._download:
            self._download = self._run
        elif self._run:
            self._run.cancel()
        self._end(self._run, "Stopped.")

    def cancel(self) -> None:
        for worker in filter(None, (self._run, self._download)):
            worker.cancel()
            self._end(worker, "Stopped.")

    def _begin(self, events: AsyncGenerator["Event"], activity: str, keep: bool) -> None:
        self.abandon()
        self._run = self._board.run_worker(self._follow(events, keep), group="run")
        self._status.show_activity(activity)
        self._board.steps.clear()
        self._board.await_model(True)

    def _end(self, worker: Worker[None] | None, note: str = "") -> None:
        if worker is None:
            return
        if worker is self._run:
            self._run = None
            self._board.steps.note(note)
            self._status.show_activity("")
            self._board.await_model(False)
        elif worker is self._download:
            self._download = None
        if not self._download:
            self._status.show_progress(None)
        self._board.post_message(self.Ended())

    async def _read_soon(self) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        story = self._story
        if self._warm and self._warm.server.is_running and not self.is_busy and story.strip():
            from core.formulate.builtin.stream import read_ahead

            await read_ahead(story, self._warm)

    async def _model_events(self, problem: Problem) -> AsyncGenerator["Event"]:
        # The first import takes long enough to be felt by someone who is typing.
        await asyncio.to_thread(import_module, "core.formulate.methods.run")
        from core.formulate.methods.catalogue import DEFAULT_METHOD
        from core.formulate.methods.run import run_method

        settings, model = self._app.settings, self._app.model
        self._warm = model if model.is_builtin and settings.method == DEFAULT_METHOD else None
        stream = run_method(problem, model, settings.method, samples=settings.samples)
        async with aclosing(stream) as events:
            async for event in events:
                yield event

    async def _follow(self, events: AsyncGenerator["Event"], keep: bool) -> None:
        from tui.screens.solver.narrator import Narrator

        worker, narrator = get_current_worker(), Narrator(self._board, self._status)
        try:
            async with aclosing(events):
                async for event in events:
                    if worker is self._run or isinstance(event, Progress):
                        narrator.tell(event)
                    if worker is self._download and not self.needs_download:
                        self._app.notify("F5 now works offline.", title="The model is ready")
                        break
        except ManyxError as error:
            self._fail(worker, error)
            return
        if narrator.attempt and keep:
            self._keeper.keep(narrator.attempt)
        if narrator.attempt and self._board.awaits_model:
            self._board.conclude(narrator.attempt)
        elif narrator.attempt:
            self._app.notify("Your equations were left as they are. Ctrl+R has the model's.")
        self._end(worker)

    def _fail(self, worker: Worker[None], error: ManyxError) -> None:
        is_awaited = worker is self._run and self._board.awaits_model
        self._end(worker)
        if is_awaited:
            self._board.show_failure(error)
        if not (is_awaited and self._board.screen.is_active):
            self._app.report(error)
