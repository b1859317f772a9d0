"""The pane that solves the equations by hand."""

import asyncio
from typing import TYPE_CHECKING

from rich.text import Text
from textual import work

from core.support.errors import InputError
from core.support.text import printable
from tui.widgets.result import ResultView

if TYPE_CHECKING:
    from core.formulate.attempt import Attempt

# The working is long, so it follows the result once the typing pauses.
PAUSE_SECONDS = 0.2


class WorkingPane(ResultView):
    HELP = """
    ## Worked steps

    The equations solved as on paper. **Ctrl+G** goes from elimination to substitution to row
    reduction. Only linear systems are worked out.
    """

    _attempt: "Attempt | None" = None
    _way = 0

    @property
    def has_system(self) -> bool:
        result = self._attempt and self._attempt.result
        return bool(result and result.checks and not result.faults)

    def show_attempt(self, attempt: "Attempt | None") -> None:
        pause = PAUSE_SECONDS if self._attempt else 0
        self._attempt = attempt
        self._update(pause)

    def next_way(self) -> bool:
        """Move on to the next way of working. False if that is the first again."""
        from core.algebra.working.methods import METHODS

        self._way = (self._way + 1) % len(METHODS)
        self.scroll_home(animate=False)
        self._update()
        return bool(self._way)

    def on_show(self) -> None:
        self._update()

    @work(exclusive=True)
    async def _update(self, pause: float = 0) -> None:
        if not self.display:
            return
        await asyncio.sleep(pause)
        if self._attempt and self.has_system:
            way, text = await asyncio.to_thread(_worked, self._attempt, self._way)
            self.border_title, self.border_subtitle = f"Worked steps: {way}", "^G another way"
            self.show(text)
        else:
            self.border_title, self.border_subtitle = "Worked steps", ""
            self.show(Text("The equations will be solved here, as on paper.", "dim"))


def _worked(attempt: "Attempt", index: int) -> tuple[str, Text]:
    from core.algebra.working.methods import METHODS, work_out
    from tui.render.working import render_working

    way = list(METHODS)[index]
    try:
        return way, render_working(work_out(attempt.draft.read(), way))
    except InputError as error:
        return way, Text(printable(error.detail), "dim")
