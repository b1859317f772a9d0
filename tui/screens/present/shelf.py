"""How problems come into a lesson, and how a lesson is saved. Use in a worker."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from textual.app import App

from core.problems.library import load_library
from core.problems.problem import Problem
from core.problems.reading import READERS
from core.support.text import counted
from core.tutor.lessons.lesson import SUFFIX, Slide, open_lesson, recovery_path, save_lesson
from core.tutor.lessons.recall import with_saved_steps
from tui.screens.present.director import Director
from tui.widgets.files import OpenFile, SaveAs
from tui.widgets.picker import ProblemPicker


class Shelf:
    def __init__(self, app: App[object], director: Director) -> None:
        self._app, self._director, self._lesson = app, director, director.lesson
        self._name = f"lesson{SUFFIX}"

    async def begin(self, file: Path | None, slides: Sequence[Slide]) -> None:
        """Start on `file`'s slides, or else on the problem that the lesson was made with."""
        try:
            await (self._play(file, slides) if file else self.add(self._lesson.slide.problem))
        finally:
            self._lesson.forget_changes()
            self._director.restage("start")

    async def add(self, problem: Problem) -> None:
        [slide] = await asyncio.to_thread(with_saved_steps, [Slide(problem)])
        self._lesson.add(slide)
        self._director.restage("start")

    async def add_from_library(self) -> None:
        if problem := await self._app.push_screen_wait(ProblemPicker("Library", load_library())):
            await self.add(problem)

    async def go_to(self) -> None:
        problems = [slide.problem for slide in self._lesson.slides]
        picker = ProblemPicker("This lesson", problems, self._lesson.index)
        if problem := await self._app.push_screen_wait(picker):
            self._lesson.index = problems.index(problem)
            self._director.restage("start")

    async def browse(self) -> None:
        if path := await self._app.push_screen_wait(OpenFile("Open a lesson", READERS)):
            await self.open(path)

    async def open(self, path: Path) -> None:
        await self._play(path, await asyncio.to_thread(open_lesson, path))

    async def _play(self, path: Path, slides: Sequence[Slide]) -> None:
        self._lesson.open(await asyncio.to_thread(with_saved_steps, slides))
        self._director.saved = self._lesson.slides
        if path != recovery_path():
            self._name = str(path.with_suffix(SUFFIX))
        self._director.restage("start")

    async def save(self) -> None:
        if path := await self._app.push_screen_wait(
            SaveAs("Save the lesson", self._name, [SUFFIX])
        ):
            slides = self._lesson.slides
            await asyncio.to_thread(save_lesson, slides, path)
            self._director.saved, self._name = slides, str(path)
            self._app.notify(f"{counted(len(slides), 'problem')} in {path}", title="Saved")
