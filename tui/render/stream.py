"""The events of a run, printed as they come."""

from rich.console import Console
from rich.progress import BarColumn, TaskProgressColumn, TextColumn
from rich.progress import Progress as Bar
from rich.text import Text

from core.formulate.events import Event, Notice, ReasoningWritten, Retrying, StepBegan, TextWritten
from core.models.progress import Progress
from core.support.text import printable


class Narrator:
    """The steps go to standard output, unless `quiet`; news of the run goes to standard error."""

    def __init__(self, *, quiet: bool) -> None:
        self._steps = Console(
            markup=False, highlight=False, emoji=False, soft_wrap=True, quiet=quiet
        )
        self._news = Console(
            markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True
        )
        self._bar: Bar | None = None
        self._label = ""
        # The last two characters printed, which show whether a line or a paragraph is open.
        self._tail = "\n\n"

    def tell(self, event: Event) -> None:
        if isinstance(event, Progress):
            self._show_progress(event)
            return
        self._stop_progress()
        match event:
            case StepBegan(number, title):
                self.paragraph(Text(f"{number}. {title}", "bold cyan"))
            case TextWritten(text):
                self._write(Text(printable(text)))
            case ReasoningWritten(text):
                self._write(Text(printable(text), "dim italic"))
            case Retrying(number, limit, reason):
                self.paragraph(Text(printable(f"↻ Retry {number} of {limit}: {reason}"), "yellow"))
            case Notice(text):
                self._end_line()
                self._news.print(printable(text), style="dim")

    def paragraph(self, text: Text) -> None:
        self._end_line()
        self._write(Text("" if self._tail == "\n\n" else "\n") + text + "\n")

    def close(self) -> None:
        self._stop_progress()
        self._end_line()

    def _write(self, text: Text) -> None:
        self._steps.print(text, end="")
        self._tail = (self._tail + text.plain)[-2:]

    def _end_line(self) -> None:
        if not self._tail.endswith("\n"):
            self._write(Text("\n"))

    def _show_progress(self, progress: Progress) -> None:
        label = printable(progress.label)
        if not self._news.is_terminal:
            if label != self._label:
                self._news.print(label)
            self._label = label
            return
        if self._bar is None:
            columns = (
                TextColumn("{task.description}", markup=False),
                BarColumn(),
                TaskProgressColumn(),
            )
            self._bar = Bar(*columns, console=self._news, transient=True)
            self._bar.add_task(label, total=None)
            self._bar.start()
        task = self._bar.tasks[0]
        task.description, task.completed, task.total = label, progress.done, progress.total or None

    def _stop_progress(self) -> None:
        if self._bar is not None:
            self._bar.stop()
            self._bar = None
