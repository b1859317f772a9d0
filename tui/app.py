"""The app: its settings, its model, and the way between screens.

App-wide keys: F1 help, F2 to F8 the screens of `tui.places` (but F5), Ctrl+P the command palette,
Ctrl+T the theme, Ctrl+Q quit. On every screen F5 runs, Esc cancels or goes back, Ctrl+O opens a
file, Ctrl+L the library, and Ctrl+S saves.
"""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from textual import on
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.events import Event, Paste
from textual.screen import Screen
from textual.signal import Signal

from core.problems.problem import Problem
from core.support.errors import ManyxError
from core.support.settings import Settings, load_settings, save_settings
from core.support.text import printable
from tui.messages import OpenInSolver, OpenScreen
from tui.places import PLACES
from tui.screens.base import BaseScreen
from tui.themes import DARK, LIGHT, terminal_colours
from tui.widgets.bars import offered_bindings

if TYPE_CHECKING:
    from core.models.model import Model


class ManyxApp(App[None]):
    """Opens on the screen named `start`, which is built with `arguments`."""

    TITLE = "manyx"
    # A sheet that arrives with its screen has all the others parsed again, before the first frame.
    CSS_PATH = ["app.tcss", "screens/solver/screen.tcss"]  # noqa: RUF012
    # Each screen gets the classes that suit the window, for its stylesheet to use.
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1", "help", "Help", show=False, priority=True, id="help"),
        # With priority, because a text editor would take F6 and F7.
        *(
            Binding(place.key, f"go('{name}')", show=False, priority=True)
            for name, place in PLACES.items()
            if place.key
        ),
        Binding("ctrl+t", "toggle_theme", "Light or dark theme", show=False, id="theme"),
        Binding("ctrl+q", "quit", "Quit", show=False, priority=True, id="quit"),
    ]

    def __init__(
        self,
        start: str = "solver",
        *,
        model_name: str | None = None,
        base_url: str | None = None,
        **arguments: Any,
    ) -> None:
        super().__init__()
        self.settings = Settings()
        self.place = start
        self._came_from: list[str] = []
        self._start_arguments = arguments
        self._opened: dict[str, BaseScreen] = {}
        self._last_shared: dict[str, Problem] = {}
        self._model_choice = (model_name, base_url)
        self._model: Model | None = None
        self.model_changed: Signal[None] = Signal(self, "model changed")
        for theme in (DARK, LIGHT):
            self.register_theme(theme)
        self.set_reactive(App.ansi_theme_dark, terminal_colours(DARK))
        self.set_reactive(App.ansi_theme_light, terminal_colours(LIGHT))
        self.theme = DARK.name

    @property
    def model(self) -> "Model":
        """The model that the command line or the settings choose."""
        if self._model is None:
            from core.models.model import choose_model

            self._model = choose_model(*self._model_choice, self.settings)
        return self._model

    @property
    def model_name(self) -> str:
        """A few words for the status line. A fault in the choice is told when the model is used."""
        try:
            return self.model.name or "the server's model"
        except ManyxError:
            return "no usable model"

    def change_settings(self, **changes: Any) -> None:
        """Apply and save the changed fields. They hold for this sitting even if saving fails."""
        self.settings = self.settings.model_copy(update=changes)
        self._apply_theme()
        if changes.keys() & {"provider", "model", "base_url"}:
            self._model_choice = (None, None)
            self.drop_model()
        try:
            # Another copy of manyx may have changed other fields since these were loaded.
            save_settings(load_settings().model_copy(update=changes))
        except ManyxError as error:
            self.report(error)

    def drop_model(self) -> None:
        """Stop using the model, which is chosen anew when it is next needed."""
        self.model_changed.publish(None)
        if self._model is not None:
            self.run_worker(self._model.close())
        self._model = None

    def _apply_theme(self) -> None:
        self.theme = LIGHT.name if self.settings.theme == LIGHT.name else DARK.name

    def report(self, error: ManyxError) -> None:
        self.notify(error.detail, title=error.title, severity="error", timeout=12)

    def notify(self, message: str, *, title: str = "", **options: Any) -> None:
        """As Textual's, except that the words are never markup or escape codes."""
        super().notify(printable(message), title=printable(title), **{**options, "markup": False})

    def on_mount(self) -> None:
        try:
            self.settings = load_settings()
        except ManyxError as error:
            self.report(error)
        self._apply_theme()
        # A screen that is there any sooner is styled and drawn twice.
        self.call_later(self.push_screen, self._install(self.place, **self._start_arguments))

    async def on_event(self, event: Event) -> None:
        if isinstance(event, Paste):
            from core.problems.formats.tidy import cleared

            event.text = printable(cleared(event.text))
        await super().on_event(event)

    async def on_unmount(self) -> None:
        if self._model is not None:
            await self._model.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "go" or self.screen is self._opened.get(self.place)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for node, binding in offered_bindings(screen):
            about = f"{self.get_key_display(binding)}  {binding.tooltip}"
            run = partial(self.run_action, binding.action, node)
            yield SystemCommand(binding.description, about, run)
        if isinstance(screen, BaseScreen):
            yield from screen.keyless_commands()
        if screen is self._opened.get(self.place):
            for name, place in PLACES.items():
                if name != self.place:
                    about = f"{place.key.upper()}  {place.purpose}".strip()
                    yield SystemCommand(
                        f"Go to {place.title}", about, partial(self.action_go, name)
                    )

    def get_key_display(self, binding: Binding) -> str:
        return super().get_key_display(binding).title()

    def action_help(self) -> None:
        from tui.screens.help import HelpScreen

        if isinstance(self.screen, HelpScreen):
            self.screen.dismiss()
        else:
            self.push_screen(HelpScreen(self.screen))

    def action_help_quit(self) -> None:
        """What Ctrl+C does where there is nothing to copy."""
        self.notify("Ctrl+Q quits. Esc stops what is running.")

    def action_toggle_theme(self) -> None:
        self.change_settings(theme=LIGHT.name if self.current_theme.dark else DARK.name)

    def action_go(self, name: str) -> None:
        problem = None
        if self.place == "solver" and PLACES[name].takes_problem:
            problem = self._opened["solver"].current_problem()
        seen = _same(problem, self._last_shared.get(name))
        self.post_message(OpenScreen(name, None if seen else problem))

    async def go_back(self) -> None:
        await self._show(self._came_from.pop() if self._came_from else "solver")

    @on(OpenScreen)
    async def _open_screen(self, message: OpenScreen) -> None:
        if message.name != self.place:
            self._came_from.append(self.place)
        if message.problem is not None:
            self._last_shared[message.name] = message.problem
        await self._show(message.name, message.problem)

    @on(OpenInSolver)
    async def _open_in_solver(self, message: OpenInSolver) -> None:
        self._last_shared[self.place] = message.problem
        await self._open_screen(OpenScreen("solver", message.problem))

    async def _show(self, name: str, problem: Problem | None = None) -> None:
        old = self._opened.get(name)
        keep = old is not None and (problem is None or old.take(problem))
        arguments = {} if problem is None else {"problem": problem}
        self.place = name
        await self.switch_screen(old if old and keep else self._install(name, **arguments))
        if old is not None and not keep:
            self.uninstall_screen(old)
            await old.remove()

    def _install(self, name: str, **arguments: Any) -> BaseScreen:
        """Build a screen that stays alive, as it was left, while others are shown."""
        screen = self._opened[name] = PLACES[name].build(**arguments)
        self.install_screen(screen, f"{name}-{id(screen)}")
        return screen

    def _fatal_error(self) -> None:
        """Textual's own crash report prints local variables, and a key may be among them."""
        from rich.traceback import Traceback

        self.panic(Traceback(show_locals=False, width=None))


def _same(one: Problem | None, other: Problem | None) -> bool:
    if one is None or other is None:
        return False
    return (one.problem, one.equations) == (other.problem, other.equations)
