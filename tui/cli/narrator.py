"""The events of a run, printed as they come."""

from collections.abc import Callable
from contextlib import ExitStack

from rich.console import Console
from rich.text import Text

from core.formulate.events import Event, Notice, ReasoningWritten, Retrying, StepBegan, TextWritten
from core.models.progress import Progress
from core.support.text import printable
from tui.cli.exits import tell
from tui.cli.progress import progress_bar


class Narrator:
    """The steps go to standard output, unless `quiet`; news of the run goes to standard error."""

    def __init__(self, *, quiet: bool) -> None:
        self._steps = Console(
            markup=False, highlight=False, emoji=False, soft_wrap=True, quiet=quiet
        )
        self._bars = ExitStack()
        self._advance: Callable[[Progress], None] | None = None
        # The last two characters printed, which show whether a line or a paragraph is open.
        self._tail = "\n\n"

    def tell(self, event: Event) -> None:
        if isinstance(event, Progress):
            self._advance = self._advance or self._bars.enter_context(progress_bar())
            self._advance(event)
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
                tell(text)

    def paragraph(self, text: Text) -> None:
        self._end_line()
        gap = Text("" if self._tail == "\n\n" else "\n")
        # Unlike streamed text, this is whole, so a terminal can have it wrapped at words.
        self._steps.print(gap + text, soft_wrap=not self._steps.is_terminal)
        self._tail = ".\n"

    def close(self) -> None:
        self._stop_progress()
        self._end_line()

    def _write(self, text: Text) -> None:
        self._steps.print(text, end="")
        self._tail = (self._tail + text.plain)[-2:]

    def _end_line(self) -> None:
        if not self._tail.endswith("\n"):
            self._write(Text("\n"))

    def _stop_progress(self) -> None:
        self._bars.close()
        self._advance = None
