"""Changing the problem in front of the class: a number, the equations, or its size."""

import asyncio

from textual.widgets import TextArea

from core.generate.kinds import random_seed
from core.generate.stepping import step_up
from core.problems.sentences import split_sentences
from core.support.errors import InputError
from core.support.text import printable
from core.tutor.lessons.lesson import Slide
from core.tutor.variation.changing import Variation
from tui.screens.present.dial import Dial
from tui.screens.present.director import Director
from tui.screens.present.stage import Mode


class Changes:
    """All that is done between entering a mode and `finish` is one change to undo."""

    def __init__(self, director: Director, dial: Dial) -> None:
        self._director, self._dial = director, dial
        self._lesson, self._stage = director.lesson, director.stage
        self._before = self._lesson.slide
        self._was_solved = self._has_changed = False

    def pick_a_number(self) -> None:
        if self._stage.script is None or self._director.is_behind:
            return
        key = self._stage.script.key
        variation = Variation.of(key.problem)
        if not variation.links:
            cause = "None of the story's numbers is plainly one of the equations'."
            raise InputError("No number to change", cause, "E edits the equations.")
        self._was_solved = key.is_solved
        self._enter("number")
        self._dial.start(variation)

    def take_number(self, variation: Variation, index: int) -> None:
        varied = self._before.with_numbers(variation.problem, self._was_solved)
        self._amend(self._before if variation.problem is variation.original else varied)
        self._director.restage("same", variation.places(index))

    def edit_equations(self) -> None:
        editor = self._stage.editor
        with editor.prevent(TextArea.Changed):
            editor.load_text(printable("\n".join(self._lesson.slide.problem.equations)))
        self._enter("edit")
        self._stage.screen.set_focus(editor)

    def take_equations(self) -> None:
        self._amend(self._before.with_equations(self._stage.editor.text))
        self._director.restage("same")

    def finish(self) -> None:
        self._enter("show")
        self._stage.board.focus()

    async def step_up(self) -> None:
        slide, script = self._lesson.slide, self._stage.script
        if script is None or self._director.is_behind:
            return
        if not script.key.is_solved:
            raise InputError("Cannot step up", "This problem is not solved.", "A shows why.")
        grown = await asyncio.to_thread(step_up, script.key.attempt.as_problem(), random_seed())
        if slide is self._lesson.slide and self._stage.mode == "show":
            old = {sentence.text for sentence in split_sentences(slide.problem.problem)}
            sentences = enumerate(split_sentences(grown.problem))
            self._lesson.replace(Slide(grown))
            self._director.restage(
                "start", news=[n for n, each in sentences if each.text not in old]
            )

    def _enter(self, mode: Mode) -> None:
        self._before, self._has_changed = self._lesson.slide, False
        self._stage.mode, self._dial.display = mode, mode == "number"
        self._director.draw()

    def _amend(self, slide: Slide) -> None:
        if slide != self._lesson.slide:
            self._lesson.replace(slide, amend=self._has_changed)
            self._has_changed = True
