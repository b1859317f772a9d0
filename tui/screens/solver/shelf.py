"""The dialogs by which problems come into the solver and attempts leave it. Use in a worker."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from core.problems.library import load_library
from core.problems.problem import Problem

if TYPE_CHECKING:
    from core.formulate.attempt import Attempt
    from tui.app import ManyxApp


class Shelf:
    """Remembers the last file, and the place in each list. A dialog is imported when it opens."""

    def __init__(self, app: "ManyxApp", file: Path | None, problems: Sequence[Problem]) -> None:
        self._app = app
        self._places: dict[str, int] = {}
        self.file, self.problems = file, problems

    async def browse(self) -> Problem | None:
        from core.problems.reading import READERS, read_problems
        from tui.widgets.files import OpenFile

        dialog = OpenFile("Open problems", READERS, self.file and self.file.parent)
        if (path := await self._app.push_screen_wait(dialog)) is None:
            return None
        self.problems = await asyncio.to_thread(read_problems, path)
        self.file = path
        self._places.pop(path.name, None)
        return await self.from_file()

    async def from_file(self) -> Problem | None:
        if len(self.problems) == 1:
            return self.problems[0]
        return await self._pick(self.file.name, self.problems) if self.file else None

    async def from_library(self) -> Problem | None:
        return await self._pick("Library", load_library())

    async def from_history(self) -> "tuple[Attempt, bool] | None":
        """The chosen attempt, and whether it is to be replayed."""
        from core.formulate.history import History
        from tui.screens.history import HistoryScreen

        entries = await asyncio.to_thread(History().entries)
        if not entries:
            self._app.notify("Each problem that you solve will be kept here.", title="No history")
            return None
        dialog = HistoryScreen(entries, self._app.report)
        entry = await self._app.push_screen_wait(dialog)
        return (History().open(entry.id), dialog.wants_replay) if entry else None

    async def export(self, attempt: "Attempt") -> None:
        from core.formulate.export import FORMATS, export_attempt
        from tui.widgets.files import SaveAs

        if path := await self._app.push_screen_wait(SaveAs("Export", "solution.md", FORMATS)):
            await asyncio.to_thread(export_attempt, attempt, path)
            self._app.notify(str(path.resolve()), title="Exported")

    async def _pick(self, title: str, problems: Sequence[Problem]) -> Problem | None:
        from tui.widgets.picker import ProblemPicker

        picker = ProblemPicker(title, problems, self._places.get(title, 0))
        problem = await self._app.push_screen_wait(picker)
        if problem is not None:
            self._places[title] = problems.index(problem)
        return problem
