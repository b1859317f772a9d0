"""Shows a stream of events on the solver's panes, whether a model makes it or a replay."""

import asyncio
from collections.abc import AsyncGenerator

from core.formulate import events
from core.formulate.attempt import Attempt
from core.formulate.replay import replay, step_events
from core.models.progress import Progress
from tui.screens.solver.board import Board
from tui.screens.solver.status import StatusLine

REPLAY_PAUSE_SECONDS = 0.12


class Narrator:
    def __init__(self, board: Board, status: StatusLine) -> None:
        self._board, self._steps, self._status = board, board.steps, status
        self._latest: Attempt | None = None
        self.attempt: Attempt | None = None

    def tell(self, event: events.Event) -> None:
        match event:
            case Progress():
                self._status.show_progress(event)
            case events.StepBegan(number, title):
                self._status.show_progress(None)
                self._status.show_activity(f"Step {number}: {title.lower()}")
                self._steps.begin(number, title)
            case events.TextWritten(text):
                self._status.show_progress(None)
                self._steps.write(text)
            case events.ReasoningWritten(text):
                self._steps.write(text, "dim italic")
            case events.Notice(text):
                self._steps.note(text, "cyan")
            case events.Assessed(attempt):
                self._latest = attempt
                if self._board.awaits_model:
                    self._board.fill(attempt.draft, attempt)
            case events.Retrying(number, limit, reason):
                self._steps.note(f"↻ Retry {number} of {limit}", "bold yellow")
                self._steps.note(reason, "yellow")
            case events.Finished(attempt):
                self._conclude(attempt)

    def _conclude(self, attempt: Attempt) -> None:
        self.attempt = attempt
        if (
            self._latest
            and self._latest.equations != attempt.equations
            and any(attempt.draft.steps)
        ):
            for event in step_events(attempt.draft):
                self.tell(event)
        self._steps.flush()


async def paced_replay(attempt: Attempt) -> AsyncGenerator[events.Event, None]:
    for event in replay(attempt):
        yield event
        if isinstance(event, events.TextWritten):
            await asyncio.sleep(REPLAY_PAUSE_SECONDS)
