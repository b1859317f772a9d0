"""A lesson as it is being given: its problems, the one in view, and the way back from a change."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.tutor.lessons.lesson import Slide


@dataclass(frozen=True)
class _State:
    slides: tuple[Slide, ...]
    index: int


class Presentation:
    """There is always a slide. Every change to the slides can be undone."""

    def __init__(self, slides: Sequence[Slide]) -> None:
        self.slides = tuple(slides)
        self.index = 0
        self._past: list[_State] = []
        self._future: list[_State] = []

    @property
    def slide(self) -> Slide:
        return self.slides[self.index]

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def turn(self, by: int) -> bool:
        """Go to another slide, if there is one that far on."""
        exists = 0 <= self.index + by < len(self.slides)
        self.index += by if exists else 0
        return exists

    def open(self, slides: Sequence[Slide]) -> None:
        self._change(tuple(slides), 0)

    def forget_changes(self) -> None:
        self._past.clear()
        self._future.clear()

    def add(self, slide: Slide) -> None:
        """At the end, or in the place of a slide with the same story."""
        stories = [each.problem.problem for each in self.slides]
        story = slide.problem.problem
        index = stories.index(story) if story in stories else len(stories)
        self._change((*self.slides[:index], slide, *self.slides[index + 1 :]), index)

    def replace(self, slide: Slide, *, amend: bool = False) -> None:
        """`amend` makes it part of the last change, as each letter of one edit is."""
        slides = (*self.slides[: self.index], slide, *self.slides[self.index + 1 :])
        if amend:
            self.slides = slides
        else:
            self._change(slides, self.index)

    def remove(self) -> None:
        if slides := self.slides[: self.index] + self.slides[self.index + 1 :]:
            self._change(slides, min(self.index, len(slides) - 1))

    def move(self, by: int) -> None:
        if 0 <= self.index + by < len(self.slides):
            slides = list(self.slides)
            slides.insert(self.index + by, slides.pop(self.index))
            self._change(tuple(slides), self.index + by)

    def undo(self) -> None:
        self._restore(self._past, self._future)

    def redo(self) -> None:
        self._restore(self._future, self._past)

    def _change(self, slides: tuple[Slide, ...], index: int) -> None:
        if slides != self.slides:
            self._past.append(_State(self.slides, self.index))
            self._future.clear()
        self.slides, self.index = slides, index

    def _restore(self, source: list[_State], other: list[_State]) -> None:
        if source:
            other.append(_State(self.slides, self.index))
            state = source.pop()
            self.slides, self.index = state.slides, state.index
