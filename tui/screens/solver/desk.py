"""What the solver's panes hold, and which result belongs to it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

from core.formulate.autosave import Work
from core.formulate.draft import Draft
from core.problems.problem import Problem

if TYPE_CHECKING:
    from core.formulate.attempt import Attempt

# What an attempt names as its method when no model made it.
KNOWN = "the problem's own equations"
TYPED = "your equations"


@dataclass(frozen=True)
class Desk:
    """Each change makes a new desk, so a result can never be taken for that of another."""

    # The problem as it was loaded, and its text as it is now.
    loaded: Problem = field(default_factory=lambda: Problem(problem=""))
    story: str = ""
    # The draft that the equations came from, the story it was made for, and their text now.
    base: Draft = field(default_factory=Draft)
    base_story: str = ""
    equations: str = ""
    # The story as it was when the equations were last written or checked.
    checked_story: str = ""
    # The attempt that `base` arrived in. It may carry doubts that only its model could raise.
    origin: "Attempt | None" = None
    # Whether there is typing here that the history does not have.
    unkept: bool = False

    @classmethod
    def of(cls, work: Work) -> Self:
        """The desk that `work` was saved from."""
        story = work.problem.problem
        desk = cls(work.problem, story, unkept=work.unkept).with_draft(work.draft)
        if not work.origin:
            return desk
        from core.formulate.attempt import Attempt

        with suppress(ValueError):
            origin = Attempt.model_validate_json(work.origin)
            return desk.with_draft(origin.draft, origin)
        return desk

    def with_story(self, story: str) -> Self:
        return replace(self, story=story, unkept=True)

    def with_equations(self, equations: str) -> Self:
        return replace(self, equations=equations, checked_story=self.story, unkept=True)

    def with_draft(self, draft: Draft, origin: "Attempt | None" = None) -> Self:
        story = origin.problem.problem if origin else self.story
        drafted = replace(self, base=draft, equations=draft.text, origin=origin)
        return replace(drafted, base_story=story, checked_story=story)

    @property
    def is_stale(self) -> bool:
        """Whether the story has changed under the equations."""
        changed = self.story.rstrip() not in ("", self.checked_story.rstrip())
        return changed and bool(self.equations.strip())

    @property
    def has_typed_equations(self) -> bool:
        return self.equations.rstrip() not in ("", self.base.text.rstrip())

    @property
    def holds_origin(self) -> bool:
        """Whether the story and the equations are still as they arrived."""
        arrived = (self.base_story.rstrip(), self.base.text.rstrip())
        return (self.story.rstrip(), self.equations.rstrip()) == arrived

    @property
    def problem(self) -> Problem:
        """An edited story no longer has the equations and answers that it was loaded with."""
        unchanged = self.story.rstrip() == self.loaded.problem.rstrip()
        return self.loaded if unchanged else Problem(problem=self.story)

    @property
    def draft(self) -> Draft:
        """The meanings of the unknowns survive other numbers in the story, but not other words."""
        same_words = _words(self.story) == _words(self.base_story)
        return (self.base if same_words else Draft()).edited(self.equations)

    @property
    def work(self) -> Work:
        origin = self.origin.model_dump_json() if self.origin and self.holds_origin else ""
        return Work(problem=self.problem, draft=self.draft, unkept=self.unkept, origin=origin)

    def assess(self) -> "Attempt":
        """The result. This can take seconds, so it is no job for the event loop."""
        from core.formulate.assess import assess

        if self.origin and self.holds_origin:
            return self.origin
        problem, draft = self.problem, self.draft
        known = self.equations.rstrip() == "\n".join(problem.equations)
        return assess(problem, draft).model_copy(update={"method": KNOWN if known else TYPED})


def _words(story: str) -> list[str]:
    return re.findall(r"[^\W\d]+", story)
