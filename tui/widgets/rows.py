"""A list that draws only the rows in view, so that any number of them opens at once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip


class RowList(ScrollView, can_focus=True):
    """Rows of one line each, with a cursor. `show` gives their number and how to draw one."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"row-list--cursor"}
    DEFAULT_CSS = """
    RowList { height: 1fr; overflow-x: hidden; }
    RowList > .row-list--cursor { background: $primary 25%; text-style: bold; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "jump(False)", show=False),
        Binding("end", "jump(True)", show=False),
        Binding("enter", "choose", show=False),
    ]

    @dataclass
    class Highlighted(Message):
        row: int

    @dataclass
    class Chosen(Message):
        row: int

    count = 0
    cursor = 0
    _draw: Callable[[int], Text]

    def show(self, count: int, draw: Callable[[int], Text], cursor: int = 0) -> None:
        self.count, self._draw = count, draw
        self.virtual_size = Size(0, count)
        self.move_to(cursor)

    def move_to(self, row: int) -> None:
        self.cursor = max(0, min(row, self.count - 1))
        self._reveal()
        self.refresh()
        if self.count:
            self.post_message(self.Highlighted(self.cursor))

    def render_line(self, y: int) -> Strip:
        row, width = self.scroll_offset.y + y, self.scrollable_content_region.width
        if row >= self.count:
            return Strip.blank(width, self.rich_style)
        current = row == self.cursor
        style = self.get_component_rich_style("row-list--cursor") if current else self.rich_style
        text = Text.assemble("▸ " if current else "  ", self._draw(row), end="")
        text.truncate(width, overflow="ellipsis", pad=True)
        return Strip(text.render(self.app.console)).apply_style(style)

    def on_resize(self) -> None:
        self._reveal()

    def on_click(self, event: Click) -> None:
        """The first click highlights a row, and the next chooses it."""
        offset = event.get_content_offset(self)
        if offset is not None and (row := self.scroll_offset.y + offset.y) < self.count:
            if row == self.cursor:
                self.action_choose()
            else:
                self.move_to(row)

    def action_move(self, rows: int) -> None:
        self.move_to(self.cursor + rows)

    def action_page(self, pages: int) -> None:
        self.action_move(pages * self.size.height)

    def action_jump(self, to_end: bool) -> None:
        self.move_to(self.count if to_end else 0)

    def action_choose(self) -> None:
        if self.count:
            self.post_message(self.Chosen(self.cursor))

    def _reveal(self) -> None:
        if self.size.height:
            self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False, immediate=True)
