"""The frame of every dialog, and the question with two answers."""

from typing import ClassVar, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Click
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from core.support.text import printable

Answer = TypeVar("Answer")


class Dialog(ModalScreen[Answer | None]):
    """A titled box over the screen. Esc, or a click outside it, answers None."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 70%; }
    Dialog > #dialog { width: 72; max-width: 100%; height: auto; max-height: 100%; }
    Dialog.-large > #dialog { width: 96%; max-width: 130; height: 92%; }
    Dialog .buttons { margin-top: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "Close", id="close")]
    HINT = "Esc closes"

    def __init__(self, title: str) -> None:
        super().__init__()
        self._heading = title

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog", classes="pane") as box:
            box.border_title = Content(printable(self._heading))
            box.border_subtitle = self.HINT
            yield from self.compose_body()

    def compose_body(self) -> ComposeResult:
        yield from ()

    def on_click(self, event: Click) -> None:
        if event.widget is self:
            self.action_close()

    def action_close(self) -> None:
        self.dismiss(None)


class Confirm(Dialog[bool]):
    """Answers True only if the user presses the button labelled `yes`."""

    AUTO_FOCUS = "#no"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "app.focus_next", show=False)]

    def __init__(self, title: str, question: str, yes: str) -> None:
        super().__init__(title)
        self._question, self._yes = question, yes

    def compose_body(self) -> ComposeResult:
        yield Static(printable(self._question), markup=False)
        with Horizontal(classes="buttons"):
            yield Button(self._yes, "warning", id="yes", compact=True)
            yield Button("Cancel", id="no", compact=True)

    @on(Button.Pressed)
    def _answer(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "yes")
