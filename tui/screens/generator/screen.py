"""The generator screen's keys."""

import asyncio
from collections.abc import Awaitable
from contextlib import aclosing
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from core.generate.kinds import random_seed
from core.generate.making import make_problem, with_other_numbers
from core.generate.scenarios import catalogue
from core.generate.scenarios.writer import recipe_of
from core.generate.stages import Event, Stepped
from core.generate.stepping import stream_step_up
from core.models.progress import Progress
from core.problems.problem import Problem
from core.problems.writing import WRITERS, write_problems
from core.support.errors import ManyxError
from core.support.text import counted
from tui.messages import OpenInSolver
from tui.screens.base import BaseScreen
from tui.screens.generator.board import Board
from tui.screens.generator.ladder import Ladder, Rung
from tui.screens.generator.scenarios import ScenarioPicker
from tui.screens.solver.shelf import Shelf
from tui.widgets.files import SaveAs

_STEP = "step"


class GeneratorScreen(BaseScreen):
    HELP = """
    ## The generator

    **→** steps the problem up by one unknown, and **←** steps back. What changed is highlighted.
    **A** tries another step in place of this one, or on the first rung another story. **N** starts
    from a scenario of your choice.

    Every rung is verified: one solution, the old values unchanged, and the same numbers in the
    text as in the equations. A typed problem steps up from its equations; if it has none, the
    model solves it first.
    """
    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = "#story"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,plus,f5", "step_up", "Step up", priority=True, id="step-up"),
        Binding("left,minus", "step_back", "Back", priority=True, id="step-back"),
        Binding("a", "another", "Another", tooltip="Try another step, or story", id="another"),
        Binding("n", "new", "New", tooltip="Start from a scenario", id="new"),
        Binding("enter", "solve", "Solve", tooltip="Open this rung in the solver", id="solve"),
        Binding("ctrl+s", "save(False)", "Save", tooltip="Save this rung", id="save"),
        Binding("l", "save(True)", "Save the ladder", show=False, id="save-ladder"),
        Binding("v", "renumber", "Other numbers", show=False, id="renumber"),
        Binding("ctrl+o", "open", "Open a file", show=False, id="open"),
        Binding("ctrl+l", "library", "Library", show=False, id="library"),
    ]

    def __init__(self, problem: Problem | None = None) -> None:
        super().__init__()
        self.board = Board()
        self.ladder = Ladder(problem or make_problem(2, random_seed()))
        self._steps_at_once = bool(problem and problem.equations)
        self._shelf = Shelf(self.manyx, None, ())

    def compose_body(self) -> ComposeResult:
        yield self.board

    def on_mount(self) -> None:
        for error in catalogue.catalogue().faults.values():
            self.manyx.report(error)
        self._show()
        if self._steps_at_once:
            self.action_step_up()

    def current_problem(self) -> Problem:
        return self.ladder.current.problem

    def action_step_up(self) -> None:
        if not self.ladder.is_at_top:
            self.ladder.place += 1
            self._show()
        elif not self._is_busy:
            self._step_from(self.ladder.place)

    def action_step_back(self) -> None:
        self.ladder.place = max(self.ladder.place - (not self._is_busy), 0)
        self._show()

    def action_another(self) -> None:
        if self.ladder.place:
            self._step_from(self.ladder.place - 1)
            return
        problem = self.current_problem()
        size = (problem.unknowns or 2) if recipe_of(problem) else 2
        with self.reporting():
            self._start(make_problem(size, random_seed()))

    def action_renumber(self) -> None:
        """The rungs below would no longer have the same values, so a new ladder starts here."""
        with self.reporting():
            self._start(with_other_numbers(self.current_problem(), random_seed()))

    def action_solve(self) -> None:
        self.post_message(OpenInSolver(self.current_problem()))

    def action_back(self) -> None:
        if self._is_busy:
            self._show()
        else:
            super().action_back()

    def action_new(self) -> None:
        self._start_from(self._from_scenario())

    def action_open(self) -> None:
        self._start_from(self._shelf.browse())

    def action_library(self) -> None:
        self._start_from(self._shelf.from_library())

    @work
    async def action_save(self, whole: bool) -> None:
        rungs = self.ladder.rungs if whole else [self.ladder.current]
        problems = [rung.problem for rung in rungs]
        name = "ladder" if whole else "problem"
        if path := await self.app.push_screen_wait(
            SaveAs(f"Save the {name}", f"{name}.jsonl", WRITERS)
        ):
            with self.reporting():
                await asyncio.to_thread(write_problems, problems, path)
                self.notify(str(path.resolve()), title=f"Saved {counted(len(problems), 'problem')}")

    @property
    def _is_busy(self) -> bool:
        mine = (each for each in self.workers if each.node is self and each.group == _STEP)
        return any(not (each.is_finished or each.is_cancelled) for each in mine)

    def _show(self) -> None:
        """The current rung, in place of any step that is under way."""
        self.workers.cancel_group(self, _STEP)
        self.board.show_activity("")
        self.board.show(self.ladder)

    def _start(self, problem: Problem) -> None:
        self.ladder = Ladder(problem)
        self._show()

    @work
    async def _start_from(self, choice: Awaitable[Problem | None]) -> None:
        with self.reporting():
            if problem := await choice:
                self._start(problem)

    async def _from_scenario(self) -> Problem | None:
        picker = ScenarioPicker(random_seed())
        entry = await self.app.push_screen_wait(picker)
        return picker.problem_of(entry) if entry else None

    @work(exclusive=True, group=_STEP)
    async def _step_from(self, place: int) -> None:
        board, told = self.board, list[Event]()
        board.stages.clear()
        board.show_activity("Stepping up (Esc stops)")
        try:
            stream = stream_step_up(
                self.ladder.rungs[place].problem, self.manyx.model, random_seed()
            )
            async with aclosing(stream) as events:
                async for event in events:
                    if isinstance(event, Stepped):
                        self.ladder.put(place + 1, Rung(event.problem, told))
                    elif isinstance(event, Progress):
                        board.show_activity(event)
                    else:
                        told.append(event)
                        board.stages.tell(event)
        except ManyxError as error:
            board.stages.note(f"✗ {error}", "red")
        else:
            board.show(self.ladder)
        board.show_activity("")
