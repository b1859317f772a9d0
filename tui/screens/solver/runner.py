"""The solver's one run at a time, and the model's preparation, which may outlast a run."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine
from contextlib import aclosing
from importlib import import_module
from typing import TYPE_CHECKING, Any

from textual.message import Message
from textual.worker import Worker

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


class Runner:
    class Prepared(Message):
        """The model's preparation is over, for better or worse."""

    def __init__(self, app: "ManyxApp", board: Board, status: StatusLine, keeper: Keeper) -> None:
        self._app, self._board, self._status, self._keeper = app, board, status, keeper
        self._run: Worker[None] | None = None
        self._preparation: Worker[None] | None = None
        self._settled = asyncio.Event()
        self._failure: ManyxError | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._run or self._preparation)

    def solve(self, problem: Problem) -> None:
        self._begin(self._solve(problem), "Waiting for the model")

    def replay(self, attempt: "Attempt") -> None:
        self._begin(self._replay(attempt), "Replaying")

    def abandon(self) -> None:
        """End the run. A download goes on, for the next one."""
        if self._run:
            self._run.cancel()
            self._board.steps.note("Stopped.")
            self._end()

    def cancel(self) -> None:
        if self._preparation:
            self._preparation.cancel()
            self._prepared(None)
        self.abandon()

    def _begin(self, job: Coroutine[Any, Any, None], activity: str) -> None:
        self.abandon()
        self._run = self._board.run_worker(job, group="run")
        self._status.show_activity(activity)
        self._board.steps.clear()
        self._board.await_model(True)

    def _end(self) -> None:
        self._run = None
        self._status.show_activity("")
        if not self._preparation:
            self._status.show_progress(None)
        self._board.await_model(False)

    async def _solve(self, problem: Problem) -> None:
        settings = self._app.settings
        try:
            # The first import takes long enough to be felt by someone who is typing.
            await asyncio.to_thread(import_module, "core.formulate.methods.run")
            from core.formulate.methods.run import run_method

            model = await self._ready_model()
            events = run_method(problem, model, settings.method, samples=settings.samples)
            await self._follow(events, self._keeper.keep)
        except ManyxError as error:
            self._end()
            self._board.show_failure(error)
            if not self._board.screen.is_active:
                self._app.report(error)

    async def _replay(self, attempt: "Attempt") -> None:
        from tui.screens.solver.narrator import paced_replay

        await self._follow(paced_replay(attempt), lambda _: None)

    async def _follow(
        self, events: AsyncGenerator["Event", None], keep: Callable[["Attempt"], None]
    ) -> None:
        from tui.screens.solver.narrator import Narrator

        narrator = Narrator(self._board, self._status)
        async with aclosing(events):
            async for event in events:
                narrator.tell(event)
        if attempt := narrator.attempt:
            keep(attempt)
            if self._board.awaits_model:
                self._board.conclude(attempt)
            else:
                self._app.notify("Your equations were left as they are. Ctrl+R has the model's.")
        self._end()

    async def _ready_model(self) -> "Model":
        model = self._app.model
        if not self._preparation:
            self._settled.clear()
            self._preparation = self._board.run_worker(self._prepare(model), group="prepare")
        await self._settled.wait()
        if self._failure:
            raise self._failure
        return model

    async def _prepare(self, model: "Model") -> None:
        try:
            async with aclosing(model.prepare()) as stages:
                async for progress in stages:
                    self._status.show_progress(progress)
        except ManyxError as error:
            if not self._run:
                self._app.report(error)
            self._prepared(error)
        else:
            self._prepared(None)

    def _prepared(self, failure: ManyxError | None) -> None:
        self._preparation, self._failure = None, failure
        self._settled.set()
        self._status.show_progress(None)
        self._board.post_message(self.Prepared())
        self._board.post_message(Board.Changed())
