"""The practice screen: a story above, and the learner's notebook below."""

import asyncio
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import on, work
from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.content import Content

from core.problems.library import load_library
from core.problems.problem import Problem
from core.problems.reading import READERS, read_problems
from core.tutor.progress import ProgressStore, learner_name
from core.tutor.sitting import Sitting
from tui.screens.base import BaseScreen
from tui.screens.practice.learners import LearnerDialog
from tui.screens.practice.notebook import Notebook
from tui.screens.practice.progress import ProgressScreen
from tui.widgets.files import OpenFile
from tui.widgets.picker import ProblemPicker
from tui.widgets.story import StoryView, sentence_marks

if TYPE_CHECKING:
    from core.tutor.coach import Choice, Coach


def _new_coach(pool: Sequence[Problem] = ()) -> "Coach":
    """The generator and the marker take a while to load, so the screen is drawn without them."""
    from core.tutor.coach import Coach

    return Coach(pool)


class PracticeScreen(BaseScreen):
    HELP = """
    ## Practice

    Write one line at a time and press **Enter**. Each is marked at once.

    1. Name the unknowns, with any letters: `a = adult tickets`.
    2. Write the story's equations, in any form: `a + c = 40`.
    3. Solve them line by line, or on paper.
    4. Give the answer: `a = 12`, `7/2`, `$3.50`, `12 adults and 28 children`.

    A typo costs nothing, and a wrong line does not stop you. **↑** picks an earlier line to read
    its message again, change it or empty it. **Ctrl+G**, or a `?` alone, gives a hint; each says
    more than the last, and the first is free.
    """
    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+g", "hint", "Hint", tooltip="Each says more than the last"),
        Binding("ctrl+n", "next", "Next", tooltip="Go on to another problem"),
        Binding("ctrl+r", "hunt(True)", "Find the error", tooltip="Spot a planted mistake"),
        Binding("ctrl+r", "hunt(False)", "Write my own", tooltip="Leave Find the error"),
        Binding("f9", "progress", "Progress", tooltip="Your skills, charted"),
        Binding("ctrl+y", "learner", "Who", tooltip="Change the learner"),
        Binding("f5", "mark", "Mark the line", show=False, id="mark"),
        Binding("ctrl+l", "library", "Pick from the library", show=False, id="library"),
        Binding("ctrl+o", "open", "Practise on a file", show=False, id="open"),
        Binding("pageup", "read(-1)", "Scroll the story up", show=False, priority=True, id="up"),
        Binding(
            "pagedown", "read(1)", "Scroll the story down", show=False, priority=True, id="down"
        ),
    ]

    def __init__(
        self,
        problem: Problem | None = None,
        coach: "Coach | None" = None,
        learner: str = "",
        hunt: bool = False,
    ) -> None:
        super().__init__()
        self._first, self._coach, self._hunt = problem, coach, hunt
        self._sitting = Sitting(learner)

    def compose_body(self) -> ComposeResult:
        story = StoryView(classes="pane")
        story.can_focus = False
        yield story
        yield Notebook(classes="pane")

    @property
    def notebook(self) -> Notebook:
        return self.query_one(Notebook)

    def on_mount(self) -> None:
        self._begin(self._first)

    def take(self, problem: Problem) -> bool:
        self._set(problem)
        return True

    def keyless_commands(self) -> Iterable[SystemCommand]:
        if self._coach and self._coach.pool:
            about = "Leave the file or the library"
            yield SystemCommand("Practise on generated problems", about, lambda: self._use(()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "hunt" or parameters != (self._hunt,)

    @work(exclusive=True, group="learner")
    async def _begin(self, problem: Problem | None = None) -> None:
        with self.reporting():
            await asyncio.to_thread(self._sitting.load)
        self._set(problem)

    @work(exclusive=True, group="problem")
    async def _set(self, problem: Problem | None = None) -> None:
        """Move on to `problem`, or to the coach's choice."""
        coach = self._coach = self._coach or await asyncio.to_thread(_new_coach)
        last = self.notebook.exercise
        if problem:
            with self.reporting():
                self._open(await asyncio.to_thread(coach.assign, problem, self._hunt))
        if not problem or not self.notebook.exercise:
            with self.reporting():
                self._open(
                    await asyncio.to_thread(coach.choose, self._sitting.progress, last, self._hunt)
                )

    def _open(self, choice: "Choice") -> None:
        key, story = choice.exercise.key, self.query_one(StoryView)
        story.show(key.problem.problem)
        story.border_title = "Find the error" if self._hunt else "Problem"
        self.call_after_refresh(self._label_story)
        self.notebook.border_title = Content(f"{self._sitting.learner}'s work")
        self.notebook.open(choice.exercise, choice.reason)

    def on_resize(self) -> None:
        self.call_after_refresh(self._label_story)

    def _label_story(self) -> None:
        story = self.query_one(StoryView)
        story.border_subtitle = "PgUp and PgDn scroll" if story.max_scroll_y else ""

    @on(Notebook.Looked)
    def _highlight(self, message: Notebook.Looked) -> None:
        story = self.query_one(StoryView)
        if (marks := tuple(sentence_marks(story.text, message.sentences))) != story.marks:
            story.show(story.text, marks)

    @on(Notebook.Entered)
    def _enter(self, message: Notebook.Entered) -> None:
        exercise, text = self.notebook.exercise, message.text.strip()
        if exercise is None:
            return
        if text.casefold() in ("?", "hint", "help"):
            self.notebook.show_line(None)
            self.action_hint()
        elif text or message.place is not None:
            with self.reporting():
                self.notebook.show_line(exercise.enter(text, message.place))
                self._record()
        elif exercise.is_done:
            self.action_next()

    @work(group="saving")
    async def _save(self, sitting: Sitting) -> None:
        with self.reporting():
            await asyncio.to_thread(sitting.save)

    def _record(self) -> None:
        if self.notebook.exercise and self._sitting.note(self.notebook.exercise):
            self._save(self._sitting)

    async def action_mark(self) -> None:
        await self.notebook.box.action_submit()

    def action_hint(self) -> None:
        if (exercise := self.notebook.exercise) and not exercise.is_done:
            self.notebook.show_hints(exercise.hint())
            self._record()

    def action_next(self) -> None:
        self._set()

    def action_hunt(self, hunt: bool) -> None:
        self._hunt = hunt
        self.refresh_bindings()
        self._set()

    def action_read(self, pages: int) -> None:
        story = self.query_one(StoryView)
        story.scroll_relative(y=pages * max(1, story.size.height - 1), animate=False)

    def action_progress(self) -> None:
        self.app.push_screen(ProgressScreen(self._sitting.progress, self.manyx.report))

    def action_learner(self) -> None:
        known = [self._sitting.learner]
        with self.reporting():
            known = ProgressStore().learners()
        self.app.push_screen(LearnerDialog(known), self._change_learner)

    def _change_learner(self, name: str | None) -> None:
        if name and name != self._sitting.learner:
            self._sitting = Sitting(learner_name(name))
            self.notebook.exercise = None
            self._begin()

    def action_library(self) -> None:
        self._pick("Library", load_library())

    def action_open(self) -> None:
        self.app.push_screen(OpenFile("Practise on a file", READERS), self._opened)

    def _opened(self, path: Path | None) -> None:
        if path:
            self._read(path)

    @work(exclusive=True, group="file")
    async def _read(self, path: Path) -> None:
        with self.reporting():
            self._pick(path.name, await asyncio.to_thread(read_problems, path))

    def _pick(self, title: str, pool: Sequence[Problem]) -> None:
        _new_coach(pool).check()
        self.app.push_screen(
            ProblemPicker(title, pool), lambda first: self._use(pool, first) if first else None
        )

    def _use(self, pool: Sequence[Problem], first: Problem | None = None) -> None:
        self._coach = _new_coach(pool)
        self._set(first)
