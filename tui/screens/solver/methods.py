"""The dialog that chooses how the model is asked."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from core.formulate.methods.catalogue import all_methods
from core.formulate.methods.method import Method
from core.support.text import printable
from tui.widgets.bars import KeyLine, key_label
from tui.widgets.picker import Entry, Picker

_NAME_WIDTH = 19
_VOTE_SIZES = (1, 3, 5, 10, 20, 40)


class MethodPicker(Picker[Method]):
    """Answers with a method; `samples` then tells how many replies are to vote."""

    HELP = """
    ## Methods

    `checked` is the default, and the one that the built-in model was trained for. The others are
    published ways to prompt a general model. In a vote the model answers several times, and the
    answer that it gives most often wins.
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "next_size", "Size of the vote")]

    def __init__(self, current: str, samples: int) -> None:
        methods = all_methods()
        self.samples = samples
        start = list(methods).index(current) if current in methods else 0
        super().__init__("Method", list(methods.values()), self._entry, start)

    def _entry(self, method: Method) -> Entry:
        name = printable(method.name).ljust(_NAME_WIDTH)
        return Entry(Text.assemble((name, "cyan")), method.summary)

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield KeyLine()

    def on_mount(self) -> None:
        self._show_size()

    def action_next_size(self) -> None:
        self.samples = next((size for size in _VOTE_SIZES if size > self.samples), 1)
        self._show_size()

    def _show_size(self) -> None:
        words = f"{self.samples} replies" if self.samples > 1 else "one reply, so no vote"
        self.query_one(KeyLine).show(key_label("tab", "Tab", f"Size of the vote: {words}"))
