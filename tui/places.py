"""The app's screens. Each is imported when it is first opened."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tui.screens.base import BaseScreen


@dataclass(frozen=True)
class Place:
    """A screen. One with a key has a tab in the header; all are in the command palette."""

    title: str
    purpose: str
    screen: str
    key: str = ""
    # Whether its key brings along the problem that is in the solver.
    takes_problem: bool = False

    def build(self, **arguments: Any) -> "BaseScreen":
        module, _, name = self.screen.rpartition(".")
        screen: BaseScreen = getattr(import_module(f"tui.screens.{module}"), name)(**arguments)
        return screen


PLACES = {
    "solver": Place("Solve", "Solve a word problem", "solver.screen.SolverScreen", "f2"),
    "generator": Place(
        "Generate",
        "Step a problem up by one unknown, or make a new one",
        "generator.screen.GeneratorScreen",
        "f3",
        takes_problem=True,
    ),
    "practice": Place(
        "Practice", "Write the equations yourself", "practice.screen.PracticeScreen", "f4"
    ),
    "present": Place(
        "Present",
        "Reveal a solution step by step",
        "present.screen.PresentScreen",
        "f6",
        takes_problem=True,
    ),
    "worksheet": Place(
        "Worksheet", "Make a worksheet and its key", "worksheet.screen.WorksheetScreen", "f7"
    ),
    "settings": Place("Settings", "Choose the model", "settings.screen.SettingsScreen", "f8"),
    "inspector": Place(
        "Inspect", "Look into the failures of a run", "inspector.screen.InspectorScreen"
    ),
}
