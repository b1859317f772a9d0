"""The dialog for a problem's note and class."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, Input, Select

from core.evaluate.notes import Note
from core.evaluate.summary import Failure, Summary
from tui.widgets.dialog import Dialog


class NoteDialog(Dialog[Note]):
    """Answers with the changed note."""

    AUTO_FOCUS = "Input"
    HINT = "Enter saves · Tab reaches the class · Esc closes"

    def __init__(self, line: Summary, note: Note) -> None:
        super().__init__(f"Note on {line.id}")
        self._note = note
        self._text = Input(note.text, "What went wrong?", select_on_focus=False, compact=True)
        self._class = Select(
            [(failure.label, failure) for failure in Failure],
            prompt="the class that manyx gave it",
            value=note.failure or Select.NULL,
            compact=True,
            disabled=not line.failed,
        )

    def compose_body(self) -> ComposeResult:
        yield from (self._text, self._class)
        with Horizontal(classes="buttons"):
            yield Button("Save", "primary", compact=True)

    @on(Input.Submitted)
    @on(Button.Pressed)
    def _save(self) -> None:
        text = self._text.value.strip()
        self.dismiss(Note(id=self._note.id, text=text, failure=self._class.selection))
