"""What marking gives."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from core.algebra.system import Equation
    from core.tutor.key import Key
    from core.tutor.voice import Voice

MISSING_FACT = "missing fact"


class Verdict(StrEnum):
    NAMING = "naming"
    FACT = "fact"  # one of the story's facts, or a plain combination of them
    STEP = "step"  # follows from earlier lines
    REPEAT = "repeat"  # an earlier line in another form, while a fact is still missing
    ANSWER = "answer"
    NOTE = "note"  # neither right nor wrong
    UNREADABLE = "unreadable"  # a typo, which costs nothing
    UNCLEAR = "unclear"  # needs a word more, and costs nothing either
    GUESS = "guess"
    FOLLOWS = "follows"  # rightly worked out from a wrong line
    WRONG = "wrong"


_NOT_OK = {Verdict.UNREADABLE, Verdict.UNCLEAR, Verdict.GUESS, Verdict.FOLLOWS, Verdict.WRONG}


class Diagnosis(NamedTuple):
    """A mark, before it is given to a line."""

    verdict: Verdict
    message: str = ""
    mistake: str = ""
    facts: tuple[int, ...] = ()


@dataclass(frozen=True)
class LineMark:
    """The mark of one statement. `number` is its line, from 1; a line may hold several."""

    number: int
    text: str
    verdict: Verdict
    message: str = ""
    mistake: str = ""
    # The facts that the line states or tries to state, by their place in the key.
    facts: tuple[int, ...] = ()

    @property
    def ok(self) -> bool:
        return self.verdict not in _NOT_OK


@dataclass(frozen=True)
class Marking:
    lines: list[LineMark]
    # The key as it was used, which is in the learner's units if they chose their own.
    key: "Key"
    voice: "Voice"
    # The facts that no right line has stated yet.
    missing: tuple[int, ...]
    # The things asked for that have no right answer yet, by their place in the key.
    unanswered: tuple[int, ...]
    true_equations: list["Equation"]
    # How the learner went about solving, if they showed it: "elimination" or "substitution".
    method: str = ""

    @property
    def correct(self) -> bool:
        """Whether the lines hold the whole story, and nothing that is wrong."""
        return not self.missing and all(line.ok for line in self.lines)

    @property
    def mistake(self) -> str:
        """The first named mistake; a missing fact is one that no line need show."""
        if faults := [line for line in self.lines if not line.ok]:
            return next((line.mistake for line in faults if line.mistake), "")
        return MISSING_FACT if self.missing else ""

    @property
    def solved(self) -> bool:
        return not self.missing and not self.unanswered
