"""The line under the panes: what is going on or could come next, and which model is in use."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import ProgressBar

from core.models.progress import Progress
from core.support.settings import Settings
from core.support.text import printable
from tui.widgets.bars import KeyLine, key_label

_MEGABYTE = 1_000_000


class StatusLine(Horizontal):
    def __init__(self) -> None:
        super().__init__()
        self._left = KeyLine(id="activity")
        self._bar = ProgressBar(show_eta=False, show_percentage=False)
        self._right = KeyLine(id="model")
        self.progress: Progress | None = None
        self._activity = self._model = ""
        self._offers: Sequence[tuple[str, str, str]] = ()

    def compose(self) -> ComposeResult:
        self._bar.display = False
        yield from (self._left, self._bar, self._right)

    def show_model(self, model: str, settings: Settings) -> None:
        method = settings.method + (f" ×{settings.samples}" if settings.samples > 1 else "")
        self._model = printable(f"{method} · {model}")
        self._draw()

    def show_offers(self, offers: Sequence[tuple[str, str, str]]) -> None:
        """Keys to suggest while nothing is going on: the key, how it is written, and its job."""
        self._offers = offers
        self._draw()

    def show_activity(self, activity: str) -> None:
        self._activity = activity
        self._draw()

    def show_progress(self, progress: Progress | None) -> None:
        if progress == self.progress:
            return
        self.progress = progress
        self._bar.display = measured = bool(progress and progress.total)
        if progress and measured:
            self._bar.update(total=progress.total, progress=progress.done)
        self._draw()

    def _draw(self) -> None:
        if self.progress and self.progress.total:
            self._right.show(Content(_amount(self.progress)))
        else:
            self._right.show(key_label("f12", "F12", self._model))
        if words := self.progress.label if self.progress else self._activity:
            self._left.show(Content.styled(f"● {printable(words)}", "$secondary"))
        else:
            self._left.show(Content("  ").join(key_label(*offer) for offer in self._offers))


def _amount(progress: Progress) -> str:
    if progress.total < _MEGABYTE:
        return f"{progress.done} of {progress.total}"
    return f"{progress.done // _MEGABYTE} of {progress.total // _MEGABYTE} MB"
