"""The solver's panes, kept in step with each other."""

import asyncio
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.events import DescendantBlur, DescendantFocus, Resize
from textual.message import Message
from textual.widgets import TextArea

from core.formulate.autosave import Work
from core.formulate.draft import Draft
from core.problems.problem import Problem
from core.support.errors import ManyxError
from tui.screens.solver.desk import Desk
from tui.screens.solver.highlights import highlight
from tui.screens.solver.result import ResultPane
from tui.screens.solver.steps import StepsPane
from tui.screens.solver.story import StoryEditor
from tui.screens.solver.working import WorkingPane
from tui.widgets.editor import EquationsEditor

if TYPE_CHECKING:
    from core.formulate.attempt import Attempt

# A result that takes longer than this is said to be on its way.
_PATIENCE_SECONDS = 0.15
_THREE_COLUMNS_WIDTH = 140
_LEAST_PANE_HEIGHT = 3


class Board(Vertical):
    """`attempt` is the result for exactly what the panes hold, or None while there is none."""

    class Changed(Message):
        """The desk or the attempt is another."""

    @dataclass
    class Checked(Message):
        """The result that `check` was asked for."""

        attempt: "Attempt"

    def __init__(self) -> None:
        super().__init__()
        self.desk = Desk()
        self.attempt: Attempt | None = None
        # Whether the equations pane is waiting for a model, until the user types in it.
        self.awaits_model = False
        self._solving = False
        self.story = StoryEditor(
            placeholder="Type or paste a word problem, then press F5.", id="story", classes="pane"
        )
        self.steps = StepsPane(id="steps", classes="pane")
        self.equations = EquationsEditor(
            placeholder="One a line, solved as you type.", id="equations", classes="pane"
        )
        self.result = ResultPane(id="result", classes="pane")
        self.working = WorkingPane(id="working", classes="pane")

    def compose(self) -> ComposeResult:
        self.story.border_title = "Problem"
        self.steps.border_title = "Steps"
        self.equations.border_title = "Equations"
        yield self.story
        middle = Vertical(self.equations, self.result, id="middle")
        yield Horizontal(self.steps, middle, self.working, id="panes")

    def on_resize(self, event: Resize) -> None:
        self.set_class(event.size.width >= _THREE_COLUMNS_WIDTH, "-roomy")
        self.call_after_refresh(self._make_room)

    def _make_room(self) -> None:
        """Shrink the equations, and then the problem, until the whole answer is in view."""
        height, least = self.size.height, _LEAST_PANE_HEIGHT
        wanted = len(self.result.rows_of(self.result.head)) + 2
        spare = height - (wanted if self.is_solved else height // 3)
        story = max(least, min(height * 2 // 5, spare - least - 1))
        used = min(story, max(4, self.story.wrapped_document.height + 2))
        self.story.styles.max_height = story
        self.equations.styles.max_height = max(least, min((height - used) // 2, spare - used))

    @property
    def is_solved(self) -> bool:
        return self.attempt is not None and self.attempt.outcome == "solved"

    def load(self, problem: Problem, draft: Draft, origin: "Attempt | None" = None) -> None:
        self.story.rewrite(problem.problem)
        # The editor has its own idea of a line break.
        loaded = problem.model_copy(update={"problem": self.story.text})
        self.desk = Desk(loaded, loaded.problem)
        self.steps.show(draft)
        self.fill(draft, origin and origin.model_copy(update={"problem": loaded}))

    def restore(self, work: Work) -> None:
        self.story.load_text(work.problem.problem)
        self.equations.load_text(work.draft.text)
        self.steps.show(work.draft)
        self.settle(Desk.of(work))

    def fill(self, draft: Draft, origin: "Attempt | None" = None) -> None:
        """Put a draft in the equations pane, in a way that Ctrl+Z undoes."""
        self.equations.rewrite(draft.text)
        if self.equations.text != draft.text:
            draft = draft.edited(self.equations.text)
        self.result.forget()
        self.settle(self.desk.with_draft(draft, origin))

    def await_model(self, waiting: bool) -> None:
        self.awaits_model = waiting
        self.remove_class("-working")
        self.settle(self.desk)

    def conclude(self, attempt: "Attempt") -> None:
        """Show the end of a run, with the cursor at whatever needs mending."""
        self.fill(attempt.draft, attempt)
        if self.desk.holds_origin:
            self.desk = replace(self.desk, unkept=False)
            if attempt.outcome != "solved" and attempt.equations:
                line = next((doubt.line for doubt in attempt.doubts if doubt.line), 1)
                self.equations.move_cursor((line - 1, 0))
                self.equations.focus()

    def show_failure(self, error: ManyxError) -> None:
        self.workers.cancel_group(self, "solve")
        self.result.show_failure(error)

    def check(self) -> None:
        """Hold the equations against the story as it is now."""
        self.settle(replace(self.desk, checked_story=self.desk.story), asked=True)

    def next_working(self) -> None:
        """Show the worked steps; then each other way to work them; then the five steps again."""
        if not self.working.display:
            self.add_class("-working")
        elif not self.working.next_way():
            self.remove_class("-working")

    def settle(self, desk: Desk, asked: bool = False) -> None:
        """Move on to `desk`, and bring the result into line with it."""
        self.desk, self.attempt = desk, None
        self.workers.cancel_group(self, "solve")
        self.equations.border_subtitle = "for the earlier text" if desk.is_stale else ""
        if self.awaits_model:
            self.result.show_waiting(desk.problem)
        elif desk.is_stale:
            self.result.show_stale()
        elif desk.origin or desk.equations.strip():
            self._solve(desk, asked)
            return
        else:
            self.result.show_invitation(desk.problem)
        self._announce()

    @on(TextArea.Changed)
    def _edited(self) -> None:
        if self.story.text != self.desk.story:
            desk = self.desk.with_story(self.story.text)
            self.settle(desk if desk.equations.strip() else replace(desk, origin=None))
        if self.equations.text != self.desk.equations:
            self.awaits_model = False
            desk = self.desk.with_equations(self.equations.text)
            self.settle(desk if desk.equations.strip() else replace(desk, origin=None))

    @work(group="solve")
    async def _solve(self, desk: Desk, asked: bool) -> None:
        timer = self.set_timer(_PATIENCE_SECONDS, self._show_solving)
        try:
            if self._solving:
                # A thread cannot be stopped, so fast typing must not start one for each key.
                await asyncio.sleep(_PATIENCE_SECONDS)
            self._solving = True
            attempt = await asyncio.to_thread(desk.assess)
        finally:
            timer.stop()
        self.attempt, self._solving = attempt, False
        if asked:
            self.desk = replace(desk, unkept=False)
            self.post_message(self.Checked(attempt))
        self.result.show_attempt(attempt)
        self._announce()

    def _show_solving(self) -> None:
        self.result.show_solving()
        self._announce()

    def _announce(self) -> None:
        self.working.show_attempt(self.attempt)
        if not self.desk.has_typed_equations:
            self._make_room()
        self._highlight()
        self.post_message(self.Changed())

    @on(EquationsEditor.LineEntered)
    @on(DescendantFocus)
    @on(DescendantBlur)
    def _highlight(self) -> None:
        highlight(self.attempt, self.story, self.equations)
