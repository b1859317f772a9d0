"""A problem's text, to read, with parts of it highlighted."""

from collections.abc import Iterable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Region
from textual.widgets import Static

from core.problems.sentences import split_sentences
from tui.widgets.marks import Kind, Mark, marked


def sentence_marks(story: str, indexes: Iterable[int | None], kind: Kind = "focus") -> list[Mark]:
    """A mark on each of the numbered sentences; None and unknown numbers are passed over."""
    wanted = set(indexes)
    sentences = enumerate(split_sentences(story))
    return [Mark(each.start, each.end, kind) for index, each in sentences if index in wanted]


class StoryView(VerticalScroll):
    """Scrolls so that its first mark is in view. Give it `classes="pane"` for a titled box."""

    text = ""
    marks: tuple[Mark, ...] = ()

    def compose(self) -> ComposeResult:
        yield Static(markup=False)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._draw())
        self._draw()

    def show(self, text: str, marks: Iterable[Mark] = ()) -> None:
        self.text, self.marks = text, tuple(marks)
        self._draw()
        self.call_after_refresh(self._reveal)

    def _draw(self) -> None:
        for body in self.query(Static):
            body.update(marked(self.text, self.marks, self.app))

    def _reveal(self) -> None:
        width = max(1, self.scrollable_content_region.width)
        start, end, _ = self.marks[0] if self.marks else Mark(0, 0)
        first, last = (
            len(Text(self.text[:offset]).wrap(self.app.console, width))
            for offset in (start + 1, end)
        )
        self.scroll_to_region(Region(0, first - 1, 1, last - first + 1), animate=False)
