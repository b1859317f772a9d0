"""Help for whatever has the focus, with the keys that work there."""

from inspect import cleandoc
from typing import Any

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Markdown, Static

from tui.places import PLACES
from tui.widgets.bars import offered_bindings
from tui.widgets.dialog import Dialog


class HelpScreen(Dialog[None]):
    DEFAULT_CLASSES = "-large"
    DEFAULT_CSS = """
    HelpScreen.-large > #dialog { max-width: 96; }
    HelpScreen Markdown { padding: 0 1 0 0; }
    HelpScreen MarkdownH1, HelpScreen MarkdownH2 {
        margin: 0; content-align: left top; text-style: bold; color: $accent;
    }
    """
    HINT = "↑↓ scroll · Esc closes"

    def __init__(self, about: Screen[Any]) -> None:
        super().__init__("Help")
        nodes = (about.focused or about).ancestors_with_self
        self._text = "\n\n".join(cleandoc(node.HELP) for node in nodes if node.HELP)
        self._keys = [
            (about.app.get_key_display(binding), binding.description, binding.tooltip)
            for _, binding in offered_bindings(about)
        ]

    def compose_body(self) -> ComposeResult:
        keys = Table.grid(padding=(0, 2))
        places = [(p.key.upper(), p.title, p.purpose) for p in PLACES.values() if p.key]
        always = [("Tab", "Next pane", ""), ("^P", "More", "All that can be done now; ^ is Ctrl")]
        for key, name, more in (*self._keys, *always, *places):
            keys.add_row(Text(key, "bold blue"), Text(name), Text(more, "dim"))
        with VerticalScroll():
            yield Markdown(f"{self._text}\n\n## Keys", open_links=False)
            yield Static(keys)
