"""Text editors that can highlight parts of their text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.geometry import Region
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
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+a", "select_all", "Select all", show=False, id="select-all"),
    ]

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

    def name_marks(self, name: str, kind: Kind) -> list[Mark]:
        """A mark wherever an unknown is written, as `x` is in `2x` but not in `tax`."""
        found = re.finditer(rf"(?<![^\W\d]){re.escape(name)}(?!\w)", self.text)
        return [Mark(*each.span(), kind) for each in found]

    def reveal_mark(self) -> None:
        """Scroll to the first mark, unless the user is at work here."""
        if self.marks and not self.has_focus:
            start, end, _ = self.marks[0]
            top, bottom = self._screen_row(start), self._screen_row(end)
            self.scroll_to_region(Region(0, top, 1, bottom - top + 1), animate=False)

    def _screen_row(self, offset: int) -> int:
        before = self.text[:offset].split("\n")
        return self.wrapped_document.location_to_offset((len(before) - 1, len(before[-1]))).y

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
