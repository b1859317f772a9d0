"""What a method's file declares."""

from enum import StrEnum
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

VERSION = 1
_OF_ANY_READER = {"name", "version", "summary", "reader"}


class Reader(StrEnum):
    CHECKED = "checked"
    STEPS = "steps"
    EQUATIONS = "equations"
    DOLLARS = "dollars"
    BRACKETS = "brackets"
    PROGRAM = "program"
    ANSWER = "answer"


class Selection(StrEnum):
    FIXED = "fixed"
    # The set that `manyx demos` built for the model; until there is one, the fixed set.
    BUILT = "built"
    DIVERSE = "diverse"
    COMPLEX = "complex"


class Declared(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Demonstration(Declared):
    problem: str
    reply: str


class FollowUp(Declared):
    """A second call, whose prompt may hold {problem}, {reply}, {equations} and {solution}."""

    prompt: str
    reader: Reader = Reader.ANSWER

    @model_validator(mode="after")
    def _gives_an_answer(self) -> Self:
        if self.reader not in (Reader.ANSWER, Reader.PROGRAM):
            raise ValueError("its reader must be answer or program")
        return self


class Method(Declared):
    name: str
    version: int = VERSION
    summary: str = ""
    reader: Reader
    instruction: str = ""
    question: str = "{problem}"
    # A style in assets/prompts/demonstrations.toml, or the demonstrations themselves.
    demonstrations: str | tuple[Demonstration, ...] = ()
    selection: Selection = Selection.FIXED
    # The method that answers the problems which a diverse or complex selection picks.
    answered_by: str = ""
    # How many demonstrations are shown unless --shots says otherwise; None for all.
    shots: int | None = Field(default=None, ge=0)
    solver: bool = True
    follow_up: FollowUp | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if "{problem}" not in self.question:
            raise ValueError("its question must hold {problem}")
        if self.reader is Reader.CHECKED and (idle := self.model_fields_set - _OF_ANY_READER):
            raise ValueError(f"the checked reader has its own prompt, so {min(idle)} has no effect")
        if self.answers_its_own and not (self.answered_by and self.shots):
            raise ValueError(f"a {self.selection} selection needs answered_by and shots")
        return self

    @property
    def answers_its_own(self) -> bool:
        """Whether its demonstrations are the model's own replies."""
        return self.selection in (Selection.DIVERSE, Selection.COMPLEX)

    @property
    def calls(self) -> int:
        return 2 if self.follow_up else 1
