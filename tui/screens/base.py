"""What every screen has: the header, the footer, a way back and a way to report errors."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, ClassVar, cast

from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen

from core.problems.problem import Problem
from core.support.errors import ManyxError
from tui.widgets.bars import KeyBar, TabBar

if TYPE_CHECKING:
    from tui.app import ManyxApp


class BaseScreen(Screen[None]):
    """Fill in `compose_body`, and `HELP` (Markdown; a widget may have its own).

    A binding that is shown, or has an id, is listed in the help and the command palette for as
    long as `check_action` allows it. Its tooltip says more there.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Back", show=False, id="back"),
    ]

    @property
    def manyx(self) -> "ManyxApp":
        return cast("ManyxApp", self.app)

    def compose(self) -> ComposeResult:
        yield TabBar()
        yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        yield from ()

    def keyless_commands(self) -> Iterable[SystemCommand]:
        """What else the command palette offers just now."""
        return ()

    def current_problem(self) -> Problem | None:
        """The problem that this screen would hand to another."""
        return None

    def take(self, problem: Problem) -> bool:
        """Move on to `problem`; or return False, to be built afresh on it."""
        return False

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show an error from the block to the user, and carry on after the block."""
        try:
            yield
        except ManyxError as error:
            self.manyx.report(error)

    def action_back(self) -> None:
        self.app.call_later(self.manyx.go_back)
