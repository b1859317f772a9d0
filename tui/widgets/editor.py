"""Text editors that can highlight parts of their text."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from rich.text import Text
from textual.message import Message
from textual.widgets import TextArea

from tui.widgets.marks import Kind, Mark, marked


class MarkedEditor(TextArea):
    """A text area with marks. Listen for `TextArea.Changed`."""

    DEFAULT_CSS = """
    MarkedEditor .text-area--gutter { color: $faint 70%; background: transparent; }
    MarkedEditor .text-area--cursor-gutter { color: $faint; background: transparent; }
    MarkedEditor .text-area--placeholder { color: $faint; }
    """

    def __init__(
        self,
        text: str = "",
        *,
        placeholder: str = "",
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        self.marks: tuple[Mark, ...] = ()
        self._line_starts: list[int] = []
        super().__init__(
            text, placeholder=placeholder, highlight_cursor_line=False, id=id, classes=classes
        )
        self.cursor_blink = False

    def mark(self, marks: Iterable[Mark]) -> None:
        """Show these marks, and no others. They count characters from the start of the text."""
        marks = tuple(marks)
        starts = [0, *accumulate(len(line) + 1 for line in self.document.lines)] if marks else []
        if (marks, starts) != (self.marks, self._line_starts):
            self.marks, self._line_starts = marks, starts
            self.notify_style_update()  # Drops the lines that were drawn with the old marks.
            self.refresh()

    def line_mark(self, row: int, kind: Kind, column: int = 0, end: int | None = None) -> Mark:
        """A mark on a line, or on part of it. Rows and columns count from 0."""
        lines = self.document.lines
        start = sum(len(line) + 1 for line in lines[:row])
        length = len(lines[row]) if row < len(lines) else 0
        return Mark(start + min(column, length), start + min(end or length, length), kind)

    def rewrite(self, text: str) -> None:
        """Replace the whole text in a way that Ctrl+Z undoes."""
        if text != self.text:
            self.history.checkpoint()
            self.replace(text, (0, 0), self.document.end)
            self.history.checkpoint()
            self.move_cursor((0, 0))

    def get_line(self, line_index: int) -> Text:
        line = self.document.get_line(line_index)
        marks = []
        if line_index < len(self._line_starts):
            offset = self._line_starts[line_index]
            marks = [
                Mark(max(start - offset, 0), end - offset, kind)
                for start, end, kind in self.marks
                if start < offset + len(line) and end > offset
            ]
        text = marked(line, marks, self.app)
        text.no_wrap = True
        return text


class EquationsEditor(MarkedEditor):
    """One equation a line, with line numbers."""

    HELP = """
    ## Equations

    Write one equation a line, as you would on paper: `2x + 3y = 12`, `3(x + 1) = y/2`,
    `adults + children = 40`, `5% x = $1,200`, `x^2 = 9`. **Ctrl+Z** undoes and **Ctrl+Y** redoes.
    """

    @dataclass
    class LineEntered(Message):
        """The cursor has moved to another line, counted from 0."""

        row: int

    _row = 0

    def on_mount(self) -> None:
        self.show_line_numbers = True

    def on_text_area_selection_changed(self, event: TextArea.SelectionChanged) -> None:
        row, _ = event.selection.end
        if row != self._row:
            self._row = row
            self.post_message(self.LineEntered(row))
