"""Keeps the stage in line with the lesson. Solving and saving happen off the event loop."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Literal

from textual.message import Message
from textual.worker import Worker

from core.algebra.working.methods import METHODS
from core.support.errors import StorageError
from core.tutor.lessons.lesson import Slide, recovery_path, save_lesson
from core.tutor.lessons.presentation import Presentation
from core.tutor.lessons.script import write_script
from core.tutor.variation.changing import Place
from tui.screens.present.stage import Stage

Cue = Literal["start", "end", "same"]


class Director:
    class Staged(Message):
        """The stage shows something else."""

    def __init__(self, stage: Stage, first: Slide) -> None:
        self.stage = stage
        self.lesson = Presentation([first])
        self.method = next(iter(METHODS))
        # The slides as they stand in a file.
        self.saved = self.lesson.slides
        # Whether the stage still shows an earlier slide, and the steps asked for meanwhile.
        self.is_behind = True
        self._steps_owed = 0
        self._cue: Cue = "start"
        self._staging: Worker[None] | None = None
        self._keeper = ThreadPoolExecutor(max_workers=1)
        self._kept = self.saved

    def restage(self, cue: Cue, places: Sequence[Place] = (), news: Sequence[int] = ()) -> None:
        """Show the lesson's slide: from its start, at its end, or at the same step as now."""
        if cue != "same" or not self.is_behind:
            self._cue, self._steps_owed = cue, 0
        self.is_behind = True
        if self._staging:
            self._staging.cancel()
        self._staging = self.stage.run_worker(
            partial(self._restage, self.lesson.slide, places, news)
        )
        self._keep()

    async def _restage(self, slide: Slide, places: Sequence[Place], news: Sequence[int]) -> None:
        script = await asyncio.to_thread(write_script, slide, self.method)
        stage, earlier = self.stage, self.stage.script
        stage.script, stage.places, stage.news = script, places, news
        if self._cue == "same" and earlier:
            stage.step = script.counterpart(stage.step, earlier)
        else:
            stage.tells = False
            stage.step = stage.last_step if self._cue == "end" else 0
        stage.step += self._steps_owed
        self.is_behind = False
        self.draw()

    def draw(self) -> None:
        self.stage.draw()
        self.stage.post_message(self.Staged())

    def step(self, by: int) -> None:
        """Past either end of a problem, go on to its neighbour."""
        if self.is_behind:
            self._steps_owed += by
        elif 0 <= self.stage.step + by <= self.stage.last_step:
            self.stage.step += by
            self.draw()
        elif self.lesson.turn(by):
            self.restage("start" if by > 0 else "end")

    def next_method(self) -> None:
        methods = list(METHODS)
        self.method = methods[(methods.index(self.method) + 1) % len(methods)]
        if script := self.stage.script:
            self.stage.step = min(
                self.stage.step, script.opening + len(script.key.problem.equations)
            )
        self.restage("same")

    def _keep(self) -> None:
        """A lone problem is not worth the place of the last lesson."""
        slides = self.lesson.slides
        if len(slides) > 1 and slides != self.saved and slides is not self._kept:
            self._kept = slides
            self._keeper.submit(self._write, slides)

    def _write(self, slides: Sequence[Slide]) -> None:
        # Only the newest is written. A lesson plays on where nothing can be saved.
        with suppress(StorageError):
            if slides is self._kept:
                save_lesson(slides, recovery_path())

    def close(self) -> None:
        self._keeper.shutdown()
