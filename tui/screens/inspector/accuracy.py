"""The dialog with each run's report."""

from collections.abc import Sequence

from rich.console import Group
from textual.app import ComposeResult

from core.evaluate.report import report_on
from core.evaluate.run_index import RunIndex
from tui.render.report import render_report
from tui.widgets.dialog import Dialog
from tui.widgets.result import ResultView


class AccuracyDialog(Dialog[None]):
    AUTO_FOCUS = "ResultView"
    DEFAULT_CSS = "AccuracyDialog > #dialog.pane { width: 84; height: 100%; padding: 0; }"

    def __init__(self, runs: Sequence[RunIndex]) -> None:
        super().__init__("Accuracy")
        self._runs = runs

    def compose_body(self) -> ComposeResult:
        first, *later = self._runs
        view = ResultView()
        reports = [report_on(first), *(report_on(run, first) for run in later)]
        view.show(Group(*(part for each in reports for part in (render_report(each), ""))))
        yield view
