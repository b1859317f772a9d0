"""The chart of a learner's skills."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from core.support.errors import ManyxError
from core.tutor.progress import Progress, export_progress
from tui.render.progress import render_progress
from tui.widgets.dialog import Dialog
from tui.widgets.files import SaveAs
from tui.widgets.result import ResultView


class ProgressScreen(Dialog[None]):
    HELP = """
    ## Progress

    Each bar is the chance that you have the skill, judged from your first tries. A skill is
    mastered at 95%, which takes three clean tries in a row at the least. The small chart beside it
    shows how that chance has moved. **Ctrl+S** saves the table as CSV.
    """
    HINT = "^S exports CSV · Esc closes"
    DEFAULT_CLASSES = "-large"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "export", "Export as CSV")]

    def __init__(self, progress: Progress, report: Callable[[ManyxError], None]) -> None:
        super().__init__(f"Progress of {progress.learner}")
        self._progress, self._report = progress, report

    def compose_body(self) -> ComposeResult:
        yield ResultView()

    def on_mount(self) -> None:
        self.query_one(ResultView).show(render_progress(self._progress))

    def action_export(self) -> None:
        self.app.push_screen(SaveAs("Export progress", "progress.csv", [".csv"]), self._export)

    def _export(self, path: Path | None) -> None:
        if path:
            try:
                export_progress([self._progress], path)
            except ManyxError as error:
                self._report(error)
            else:
                self.app.notify(str(path), title="Saved")
