"""What each key of the present screen does."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from os.path import isfile
from pathlib import Path
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult, SystemCommand
from textual.binding import BindingType
from textual.widgets import TextArea

from core.problems.library import first_problem
from core.problems.problem import Problem
from core.tutor.lessons.lesson import Slide, recovery_path
from tui.messages import OpenInSolver
from tui.screens.base import BaseScreen
from tui.screens.present.changes import Changes
from tui.screens.present.dial import Dial
from tui.screens.present.director import Director
from tui.screens.present.keys import BINDINGS
from tui.screens.present.shelf import Shelf
from tui.screens.present.stage import Stage
from tui.widgets.editor import EquationsEditor


class PresentScreen(BaseScreen):
    HELP = """
    ## Presenting

    **→** or **Space** reveals the next step and **←** goes back; a presentation remote works too.
    The working stops short of the first value until **A** shows the answer.

    Each problem that you bring here, from the solver with **F6** or from the library with
    **Ctrl+L**, joins the lesson. **Ctrl+S** saves the lesson with its steps, and it then plays on
    any computer, with no model and no network.
    """
    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = "#board"
    BINDINGS: ClassVar[list[BindingType]] = BINDINGS

    def __init__(
        self, problem: Problem | None = None, file: Path | None = None, slides: Sequence[Slide] = ()
    ) -> None:
        """Start on `slides`, which were read from `file`, or else on `problem`."""
        super().__init__()
        self._start = (file, slides)
        self.stage, self.dial = Stage(), Dial()
        self.director = Director(self.stage, Slide(problem or first_problem()))
        self.lesson = self.director.lesson
        self._shelf = Shelf(self.app, self.director)
        self._changes = Changes(self.director, self.dial)

    def compose_body(self) -> ComposeResult:
        yield from (self.stage, self.dial)

    def on_mount(self) -> None:
        self._run(partial(self._shelf.begin, *self._start))

    def on_unmount(self) -> None:
        self.director.close()

    @work
    async def _run(self, job: Callable[[], Awaitable[None]]) -> None:
        with self.reporting():
            await job()

    @on(Director.Staged)
    def _label(self) -> None:
        stage, count = self.stage, len(self.lesson.slides)
        place = f" {self.lesson.index + 1} of {count}" if count > 1 else ""
        stage.story.border_title = f"Problem{place}"
        hint = " · A shows the answer" if stage.step == stage.last_step and not stage.tells else ""
        steps = len(stage.script.beats) if stage.script else 1
        stage.board.border_subtitle = f"{stage.step + 1} of {steps}{hint * bool(stage.names)}"
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.stage.mode != "show" or action == "finish":
            return self.stage.mode != "show" and action in ("finish", "save")
        several, readable = len(self.lesson.slides) > 1, bool(self.stage.names)
        possible = {
            **dict.fromkeys(("turn", "go_to", "move", "remove"), several),
            **dict.fromkeys(("answer", "number", "step_up", "method"), readable),
            "plot": self.stage.can_plot,
            "undo": self.lesson.can_undo,
            "redo": self.lesson.can_redo,
        }
        return possible.get(action, True)

    def keyless_commands(self) -> Iterator[SystemCommand]:
        if self.stage.mode == "show" and isfile(recovery_path()):  # noqa: PTH113 - never raises
            reopen = partial(self._run, partial(self._shelf.open, recovery_path()))
            yield SystemCommand("Recover the last lesson", "As it was left, saved or not", reopen)

    def current_problem(self) -> Problem:
        return self.lesson.slide.problem

    def take(self, problem: Problem) -> bool:
        self.action_finish()
        self._run(partial(self._shelf.add, problem))
        return True

    def action_step(self, by: int) -> None:
        self.director.step(by)

    def action_answer(self) -> None:
        self.stage.tells = not self.stage.tells
        self.director.draw()

    @work
    async def action_plot(self) -> None:
        await asyncio.to_thread(import_module, "plotext")
        self.stage.plots = not self.stage.plots
        self.director.draw()

    def action_method(self) -> None:
        self.director.next_method()
        self.notify(f"The working now uses {self.director.method}.", timeout=2)

    def action_number(self) -> None:
        with self.reporting():
            self._changes.pick_a_number()

    def action_edit(self) -> None:
        self._changes.edit_equations()

    def action_step_up(self) -> None:
        self._run(self._changes.step_up)

    @on(Dial.Turned)
    def _number_changed(self, message: Dial.Turned) -> None:
        self._changes.take_number(message.variation, message.index)

    @on(TextArea.Changed)
    def _equations_changed(self) -> None:
        self._changes.take_equations()

    @on(EquationsEditor.LineEntered)
    def _follow_cursor(self) -> None:
        self.director.draw()

    @on(Dial.Finished)
    def action_finish(self) -> None:
        self._changes.finish()

    def action_undo(self) -> None:
        self._rearrange(self.lesson.undo)

    def action_redo(self) -> None:
        self._rearrange(self.lesson.redo)

    def action_turn(self, by: int) -> None:
        self._rearrange(partial(self.lesson.turn, by))

    def action_move(self, by: int) -> None:
        self._rearrange(partial(self.lesson.move, by))

    def action_remove(self) -> None:
        self._rearrange(self.lesson.remove)

    def _rearrange(self, change: Callable[[], object]) -> None:
        """The step in view is kept, unless the change brings up another story."""
        before = self.lesson.slide.origin
        change()
        self.director.restage("same" if before is self.lesson.slide.origin else "start")

    def action_go_to(self) -> None:
        self._run(self._shelf.go_to)

    def action_library(self) -> None:
        self._run(self._shelf.add_from_library)

    def action_open(self) -> None:
        self._run(self._shelf.browse)

    def action_save(self) -> None:
        self._run(self._shelf.save)

    def action_solver(self) -> None:
        self.post_message(OpenInSolver(self.current_problem()))
