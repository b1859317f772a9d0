"""The dialog that asks who is practising."""

from collections.abc import Sequence

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.widgets import Input

from core.support.text import printable
from core.tutor.progress import MAX_NAME_LENGTH
from tui.widgets.picker import ListDialog
from tui.widgets.rows import RowList


class LearnerDialog(ListDialog[str]):
    """Answers with a known name, or with a new one that was typed."""

    HELP = "## Who is practising?\n\nEach name has a record of its own, kept on this computer."
    HINT = "Enter chooses · Esc closes"

    def __init__(self, known: Sequence[str]) -> None:
        super().__init__("Who is practising?")
        self._known = known
        self._offered: list[str] = []

    def compose_body(self) -> ComposeResult:
        yield Input(placeholder="Type your name", max_length=MAX_NAME_LENGTH, compact=True)
        yield RowList()

    def on_mount(self) -> None:
        self.rows.can_focus = False
        self._offer()

    @on(Input.Changed)
    def _offer(self) -> None:
        # What was typed comes first, so that Ann is never taken for Anna.
        typed = " ".join(self.query_one(Input).value.split())
        found = [name for name in self._known if typed.casefold() in name.casefold()]
        same = [name for name in found if name.casefold() == typed.casefold()]
        self._offered = list(dict.fromkeys(filter(None, [*(same or [typed]), *found])))
        self.rows.show(len(self._offered), self._draw)

    def _draw(self, row: int) -> Text:
        name = self._offered[row]
        return Text.assemble(printable(name), ("" if name in self._known else "  new", "dim"))

    @on(Input.Submitted)
    @on(RowList.Chosen)
    def _choose(self) -> None:
        if self._offered:
            self.dismiss(self._offered[self.rows.cursor])
