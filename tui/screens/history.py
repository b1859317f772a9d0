"""The list of past attempts."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from core.formulate import history
from core.support.errors import ManyxError, StorageError
from tui.render.attempt import render_outcome
from tui.widgets.dialog import Confirm
from tui.widgets.picker import Entry, Picker


class HistoryScreen(Picker[history.Entry]):
    """Answers with the chosen entry; `wants_replay` then tells how it was chosen."""

    HELP = """
    ## History

    Every attempt is here, newest first, and so is typing that was replaced before it was solved.
    Search by words of the problem, the equations or the answer, by model, or by outcome.
    """
    HINT = "Enter reopens · F5 replays · ^D deletes · Esc closes"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f5", "replay", "Replay", tooltip="Step by step, with no model"),
        Binding("ctrl+d", "delete", "Delete", priority=True),
    ]

    def __init__(
        self, entries: Sequence[history.Entry], report: Callable[[ManyxError], None]
    ) -> None:
        super().__init__("History", entries, _describe)
        self._report = report
        self.wants_replay = False

    def matching(self, search: str) -> Sequence[history.Entry]:
        try:
            return history.History().entries(search)
        except StorageError as error:
            self._report(error)
            return []

    def action_replay(self) -> None:
        if self.highlighted is not None:
            self.wants_replay = True
            self.dismiss(self.highlighted)

    def action_delete(self) -> None:
        if self.highlighted is not None:
            question = Confirm("Delete this attempt?", self.highlighted.story[:200], "Delete")
            self.app.push_screen(question, self._delete)

    def _delete(self, agreed: bool | None) -> None:
        if agreed and self.highlighted is not None:
            try:
                history.History().delete(self.highlighted.id)
            except StorageError as error:
                self._report(error)
            self.search()


def _describe(entry: history.Entry) -> Entry:
    outcome = render_outcome(entry.outcome)
    outcome.truncate(10, pad=True)
    label = Text.assemble((f"{entry.saved:%d %b %H:%M}  ", "dim"), outcome)
    parts = (entry.story or "(equations alone)", entry.answer and f"→ {entry.answer}")
    return Entry(label, "\n".join(filter(None, parts)))
