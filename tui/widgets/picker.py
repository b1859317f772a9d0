"""Dialogs that pick one thing from a searchable list."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple, TypeVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Static

from core.problems.problem import Problem
from core.support.text import counted, printable
from tui.widgets.dialog import Dialog
from tui.widgets.rows import RowList

Item = TypeVar("Item")
# More of a row than any window shows.
_ROW_LENGTH = 300


class Entry(NamedTuple):
    """How an item is listed: a short label, then its text. The search looks in both."""

    label: Text
    text: str


class ListDialog(Dialog[Item]):
    """A dialog in which the arrow keys move through its rows while the user types in its box."""

    DEFAULT_CLASSES = "-large"
    DEFAULT_CSS = """
    ListDialog Input { margin-bottom: 1; }
    ListDialog #about {
        height: 6; max-height: 35%; border-top: solid $outline; border-title-color: $faint;
    }
    ListDialog.-tall #about { height: 9; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
    ]

    @property
    def rows(self) -> RowList:
        return self.query_one(RowList)

    def action_move(self, rows: int) -> None:
        self.rows.action_move(rows)

    def action_page(self, pages: int) -> None:
        self.rows.action_page(pages)


class Picker(ListDialog[Item]):
    """Answers with the chosen item. The highlighted one's whole text shows below the list."""

    HELP = "## Choosing\n\nType words to narrow the list. **↑** and **↓** move; **Enter** chooses."
    HINT = "Enter chooses · Esc closes"

    def __init__(
        self, title: str, items: Sequence[Item], describe: Callable[[Item], Entry], start: int = 0
    ) -> None:
        super().__init__(title)
        self._items, self._describe, self._start = items, describe, start
        self._found = items
        self._searched: list[tuple[Item, str]] = []

    @property
    def highlighted(self) -> Item | None:
        return self._found[self.rows.cursor] if self._found else None

    def compose_body(self) -> ComposeResult:
        yield Input(placeholder=f"Type to search all {len(self._items):,}", compact=True)
        yield RowList()
        yield Static(id="about", markup=False)

    def on_mount(self) -> None:
        self.rows.can_focus = False
        self.rows.show(len(self._found), self._draw, self._start)

    def _draw(self, row: int) -> Text:
        label, text = self._describe(self._found[row])
        return Text.assemble(label, "  ", " ".join(printable(text[:_ROW_LENGTH]).split()))

    def about(self, item: Item) -> str:
        """What is shown below the list while `item` is highlighted."""
        return self._describe(item).text

    def matching(self, search: str) -> Sequence[Item]:
        """The items that hold each word of `search`."""
        if not self._searched:
            entries = ((item, self._describe(item)) for item in self._items)
            self._searched = [(item, f"{a.plain} {b}".casefold()) for item, (a, b) in entries]
        found = self._searched
        for word in search.casefold().split():
            found = [each for each in found if word in each[1]]
        return [item for item, _ in found]

    @on(Input.Changed)
    def search(self) -> None:
        self._found = self.matching(self.query_one(Input).value)
        self.rows.show(len(self._found), self._draw)
        if not self._found:
            about = self.query_one("#about", Static)
            about.border_title = ""
            about.update("Nothing matches. Try fewer words.")

    @on(RowList.Highlighted)
    def _preview(self) -> None:
        if (item := self.highlighted) is not None:
            about = self.query_one("#about", Static)
            about.border_title = f" {self.rows.cursor + 1:,} of {len(self._found):,} "
            about.update(printable(self.about(item)[: 10 * _ROW_LENGTH]))

    @on(Input.Submitted)
    @on(RowList.Chosen)
    def _choose(self) -> None:
        if (item := self.highlighted) is not None:
            self.dismiss(item)


class ProblemPicker(Picker[Problem]):
    """The library's problems, or a file's, by size and topic."""

    def __init__(self, title: str, problems: Sequence[Problem], start: int = 0) -> None:
        self._sized = any(problem.unknowns for problem in problems)
        self._width = min(16, max((len(p.topic or p.id) for p in problems), default=0))
        super().__init__(title, problems, self._entry, start)

    def _entry(self, problem: Problem) -> Entry:
        name = " ".join(printable(problem.topic or problem.id).split())
        label = Text.assemble((name[: self._width].ljust(self._width), "cyan"))
        if self._sized:
            size = counted(problem.unknowns, "unknown") if problem.unknowns else ""
            label.append(f" {size:<11}", "dim")
        return Entry(label, problem.problem)
