"""A box for a result, whose frame tells how far it can be trusted."""

from typing import Literal

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

Tone = Literal["plain", "good", "doubt", "bad"]


class ResultView(VerticalScroll):
    """Shows text from `tui.render`. Give it `classes="pane"` for a titled box."""

    tone: Tone = "plain"
    content: RenderableType = ""

    def compose(self) -> ComposeResult:
        yield Static(self.content, markup=False)

    def show(self, content: RenderableType, tone: Tone = "plain") -> None:
        """The tone only colours the box: `content` has to give the verdict in words too."""
        if tone != self.tone:
            self.remove_class(f"-{self.tone}", update=False).add_class(f"-{tone}")
        self.content, self.tone = content, tone
        for body in self.query(Static):
            body.update(content)
