"""The solver's keys, and what each of them does."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType

from core.formulate.autosave import Work
from core.formulate.draft import Draft
from core.problems.library import first_problem
from core.problems.problem import Problem, check_length
from tui.messages import OpenScreen
from tui.screens.base import BaseScreen
from tui.screens.solver.board import Board
from tui.screens.solver.keeper import Keeper
from tui.screens.solver.keys import BINDINGS
from tui.screens.solver.runner import Runner
from tui.screens.solver.shelf import Shelf
from tui.screens.solver.status import StatusLine

if TYPE_CHECKING:
    from core.formulate.attempt import Attempt


class SolverScreen(BaseScreen):
    HELP = """
    ## The solver

    A model turns the problem into equations, and SymPy solves them exactly. Two checks follow:
    **verification** puts the solution back into each equation, and the **story checks** hold the
    equations against the words. Only a result marked **Solved** has passed both.
    """
    AUTO_FOCUS = "#story"
    BINDINGS: ClassVar[list[BindingType]] = BINDINGS

    def __init__(
        self,
        problem: Problem | None = None,
        file: Path | None = None,
        problems: Sequence[Problem] = (),
    ) -> None:
        """Opens on `problem`, on the `problems` of `file`, or else as it was left."""
        super().__init__()
        self._first_problem = problem
        self.shelf = Shelf(self.manyx, file, problems)
        self.board, self.status = Board(), StatusLine()
        self.keeper = Keeper(self.manyx.report)
        self.runner = Runner(self.manyx, self.board, self.status, self.keeper)

    def compose_body(self) -> ComposeResult:
        yield from (self.board, self.status)

    def on_mount(self) -> None:
        self.manyx.model_changed.subscribe(self, lambda _: self.runner.cancel(), immediate=True)
        example, work = first_problem(), self.keeper.recover()
        if work is None or not (work.problem.problem + work.draft.text).strip():
            work = Work(problem=example)
        self.board.restore(work)
        if work.problem == example and not work.draft.text:
            self.board.story.offer()
        if self._first_problem:
            self.take(self._first_problem)
        elif len(self.shelf.problems) == 1:
            self._load(self.shelf.problems[0], Draft())
        elif self.shelf.problems:
            self.action_file_list()
        self.call_after_refresh(self._after_first_frame)

    def _after_first_frame(self) -> None:
        self.keeper.keep_abandoned()
        # Otherwise the first key in the equations would wait for this import. Begun at once, it
        # would hold up the thread that is still writing the frame.
        load = partial(import_module, "core.formulate.assess")
        self.set_timer(0.05, partial(self.run_worker, load, thread=True))

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._show_model)

    def on_unmount(self) -> None:
        self.keeper.close(self.board.desk)

    @on(Runner.Ended)
    def _show_model(self) -> None:
        self.status.show_model(self.manyx.model_name, self.manyx.settings)
        self.board.result.note_download(self.runner.needs_download)
        self.refresh_bindings()

    @on(Board.Changed)
    def _changed(self) -> None:
        self.keeper.save_soon(self.board.desk)
        self.runner.read_ahead(self.board.desk.story)
        self.status.show_offers(list(self._offers()))
        self.refresh_bindings()

    @on(Board.Checked)
    def _keep(self, message: Board.Checked) -> None:
        self.keeper.keep(message.attempt)

    def _offers(self) -> Iterator[tuple[str, str, str]]:
        if self.check_action("use_known", ()) and not self.board.is_solved:
            yield "f9", "F9", "Use its equations" if self.board.attempt else "Solve with no model"
        if self.check_action("work_out", ()):
            yield "ctrl+g", "^G", "Worked steps"
        if self.board.is_solved and self.board.desk.story.strip():
            yield from (
                ("f3", "F3", "Step up"),
                ("f10", "F10", "Practise"),
                ("f6", "F6", "Present"),
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        board, desk = self.board, self.board.desk
        known = "\n".join(desk.problem.equations)
        possible = {
            "cancel": self.runner.is_busy,
            "back": False,
            "use_known": bool(known) and (board.awaits_model or desk.equations != known),
            "export": board.attempt is not None,
            "work_out": board.working.has_system or board.has_class("-working"),
            "hand_over": bool(desk.story.strip()) and bool(board.is_solved or known),
            "file_list": len(self.shelf.problems) > 1,
        }
        return possible.get(action, True)

    def current_problem(self) -> Problem | None:
        """Equations that are in doubt are not passed on as if they were the story's."""
        if not self.board.desk.story.strip():
            return None
        if self.board.attempt and self.board.is_solved:
            return self.board.attempt.as_problem()
        return self.board.desk.problem

    def take(self, problem: Problem) -> bool:
        self._load(problem, Draft.of(problem))
        return True

    def _load(self, problem: Problem, draft: Draft, origin: "Attempt | None" = None) -> None:
        self.runner.abandon()
        self.keeper.keep_typing(self.board.desk, self.board.attempt)
        self.board.load(problem, draft, origin)
        self.board.story.focus()

    def action_run(self) -> None:
        board, desk = self.board, self.board.desk
        if desk.equations.strip() and (board.equations.has_focus or not desk.story.strip()):
            self.runner.abandon()
            board.check()
        elif not desk.story.strip():
            self.notify("Type a word problem first, or press Ctrl+L for the library.")
        else:
            with self.reporting():
                check_length(desk.story)
                self._keep_typed_equations()
                board.story.withdraw_offer()
                self.runner.solve(desk.problem)

    def _keep_typed_equations(self) -> None:
        if self.board.desk.has_typed_equations:
            self.keeper.keep_typing(self.board.desk, self.board.attempt)

    def action_cancel(self) -> None:
        self.runner.cancel()

    def action_use_known(self) -> None:
        self.runner.abandon()
        self._keep_typed_equations()
        draft = Draft.of(self.board.desk.problem)
        self.board.steps.show(draft)
        self.board.fill(draft)
        self.board.equations.focus()
        self.board.check()

    def action_new(self) -> None:
        self._load(Problem(problem=""), Draft())

    def action_work_out(self) -> None:
        self.board.next_working()

    def action_hand_over(self, place: str) -> None:
        self.post_message(OpenScreen(place, self.current_problem()))

    def action_open(self) -> None:
        self._choose(self.shelf.browse)

    def action_file_list(self) -> None:
        self._choose(self.shelf.from_file)

    def action_library(self) -> None:
        self._choose(self.shelf.from_library)

    @work(group="dialog", exclusive=True)
    async def _choose(self, choice: Callable[[], Awaitable[Problem | None]]) -> None:
        with self.reporting():
            if problem := await choice():
                self._load(problem, Draft())
            self.refresh_bindings()

    @work(group="dialog", exclusive=True)
    async def action_history(self) -> None:
        await self.keeper.catch_up()
        with self.reporting():
            match await self.shelf.from_history():
                case attempt, True:
                    self._load(attempt.problem, Draft())
                    self.runner.replay(attempt)
                case attempt, False:
                    judged = attempt.result or attempt.doubts or attempt.answers
                    self._load(attempt.problem, attempt.draft, attempt if judged else None)

    @work(group="dialog", exclusive=True)
    async def action_export(self) -> None:
        if self.board.attempt:
            with self.reporting():
                await self.shelf.export(self.board.attempt)

    @work(group="dialog", exclusive=True)
    async def action_method(self) -> None:
        from tui.screens.solver.methods import MethodPicker

        with self.reporting():
            picker = MethodPicker(self.manyx.settings.method, self.manyx.settings.samples)
            if method := await self.app.push_screen_wait(picker):
                self.manyx.change_settings(method=method.name, samples=picker.samples)
                self._show_model()
