"""The record of one try at a problem: the draft, its solution, the doubts and the outcome."""

from collections import Counter
from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from core.algebra.result import Result
from core.formulate.draft import Draft
from core.problems.problem import Problem


class Outcome(StrEnum):
    SOLVED = "solved"
    DOUBTFUL = "doubtful"
    UNSOLVED = "unsolved"


class DoubtKind(StrEnum):
    NOT_A_PROBLEM = "not-a-problem"
    NO_EQUATIONS = "no-equations"
    UNREADABLE = "unreadable"
    TOO_FEW_FACTS = "too-few-facts"
    CONTRADICTION = "contradiction"
    SOLVER_LIMIT = "solver-limit"
    SEVERAL_SOLUTIONS = "several-solutions"
    UNUSED_NUMBER = "unused-number"
    UNSTATED_NUMBER = "unstated-number"
    UNSTATED_FACT = "unstated-fact"
    UNUSED_UNKNOWN = "unused-unknown"
    COMPARISON = "comparison"
    BRACKET = "bracket"
    PAIRING = "pairing"
    UNITS = "units"
    QUESTION = "question"
    NEGATIVE = "negative"
    FRACTIONAL = "fractional"
    UNTIDY = "untidy"
    UNSURE = "unsure"
    UNVERIFIED = "unverified"


# These tell of the system as a whole, which may be a true reading of a flawed story.
OF_THE_SYSTEM = {DoubtKind.TOO_FEW_FACTS, DoubtKind.CONTRADICTION}


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Doubt(Record):
    """One reason not to trust a draft, and where to look."""

    kind: DoubtKind
    message: str
    # The start and end of the words at fault in the story.
    span: tuple[int, int] | None = None
    # The line at fault in `Draft.text`, counted from 1.
    line: int | None = None
    unknown: str = ""


class Answer(Record):
    """One thing that was asked for, with its value."""

    value: float
    # The value as it is shown: exact, with its unit.
    text: str
    # The story's words for it; empty when a method gives bare numbers.
    label: str = ""
    # The name or expression that was evaluated.
    expression: str = ""

    def __str__(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


class Message(Record):
    role: str
    content: str


class Exchange(Record):
    """One call to a model."""

    messages: tuple[Message, ...] = ()
    reply: str = ""
    reasoning: str = ""
    prompt_tokens: int = 0
    reply_tokens: int = 0


class Attempt(Record):
    """Only a `solved` attempt's answers may be shown as the answer."""

    problem: Problem
    draft: Draft = Draft()
    result: Result | None = None
    # The index, among the result's solutions, of the one that the story picks.
    chosen: int | None = None
    answers: tuple[Answer, ...] = ()
    outcome: Outcome = Outcome.UNSOLVED
    doubts: tuple[Doubt, ...] = ()
    # Remarks that do not lower the outcome, such as why a root was passed over.
    notes: tuple[str, ...] = ()
    exchanges: tuple[Exchange, ...] = ()
    retries: int = 0
    seconds: float = 0.0
    # The chance that the equations are right, from a model that can tell.
    confidence: float | None = None
    method: str = ""
    model: str = ""

    @property
    def equations(self) -> tuple[str, ...]:
        return tuple(line for line in self.draft.equations if line.strip())

    @property
    def answer_text(self) -> str:
        """Empty unless the attempt is solved."""
        return "; ".join(map(str, self.answers)) if self.outcome is Outcome.SOLVED else ""

    @property
    def values(self) -> list[float]:
        """Its answers and its solution's values. An answer that is such a value is there once."""
        solutions = self.result.solutions if self.result else ()
        if self.chosen is not None:
            solutions = solutions[self.chosen : self.chosen + 1]
        solved = Counter(float(value) for solution in solutions for value in solution.values())
        return list((solved | Counter(answer.value for answer in self.answers)).elements())

    def as_record(self) -> dict[str, object]:
        """What `manyx solve --json` prints."""
        solved = self.result.as_record() if self.result else {"solutions": [], "checks": []}
        return {
            "id": self.problem.id,
            "steps": list(self.draft.steps),
            "equations": list(self.equations),
            "solutions": solved["solutions"],
            "answers": [_plain(answer.value) for answer in self.answers],
            "outcome": self.outcome.value,
            "doubts": [doubt.message for doubt in self.doubts],
            "seconds": round(self.seconds, 3),
            "answer": self.answer_text,
            "checks": solved["checks"],
            "notes": list(self.notes),
            "retries": self.retries,
            "confidence": self.confidence,
            "method": self.method,
            "model": self.model,
        }

    def as_problem(self) -> Problem:
        """The story with this attempt's mathematics, to be kept, practised or stepped up."""
        solved = self.outcome is Outcome.SOLVED
        kept = [line for line, text in enumerate(self.draft.equations, 1) if text.strip()]
        return self.problem.model_copy(
            update={
                "equations": self.equations,
                "answers": tuple(answer.value for answer in self.answers if solved),
                "unknowns": len(self.result.unknowns) if self.result else None,
                "quantities": self.draft.quantities,
                "sources": tuple(map(self.draft.source_of, kept)),
                "asked": self.draft.asked,
            }
        )


def _plain(value: float) -> float:
    """4 and not 4.0, where a float is exact."""
    return int(value) if value.is_integer() and abs(value) < 2**53 else value
