"""A problem's own equations, solved and worked: what a lesson shows and a key prints."""

from dataclasses import dataclass

from core.algebra.reading import ReadError
from core.algebra.system import System
from core.algebra.working.methods import work_out
from core.algebra.working.wording import Passage, explain
from core.formulate.assess import assess
from core.formulate.attempt import Attempt, Doubt, DoubtKind, Outcome
from core.formulate.draft import Draft
from core.problems.problem import ANSWER_TOLERANCE, Problem, Quantity
from core.support.errors import InputError
from core.support.text import listed

# The doubts that other numbers can bring to equations that are known to be the story's.
_ABOUT_VALUES = {
    *(DoubtKind.NEGATIVE, DoubtKind.FRACTIONAL, DoubtKind.SEVERAL_SOLUTIONS),
    *(DoubtKind.QUESTION, DoubtKind.UNVERIFIED),
}


@dataclass(frozen=True)
class AnswerKey:
    # The problem with its equations as they were read, and their sentences where those are known.
    problem: Problem
    # None where there are no equations, or one cannot be read.
    system: System | None
    attempt: Attempt

    @property
    def is_solved(self) -> bool:
        return self.attempt.outcome is Outcome.SOLVED

    @property
    def unknowns(self) -> tuple[str, ...]:
        """Each name with what is known of it, as in "cat: the cat's weight (kg)"."""
        known = {quantity.name: _described(quantity) for quantity in self.problem.quantities}
        names = self.system.unknowns if self.system else ()
        return (*known.values(), *(name for name in names if name not in known))

    def working(self, method: str) -> list[Passage]:
        """Empty for a system that has no worked steps."""
        try:
            return explain(work_out(self.system, method)) if self.system else []
        except InputError:
            return []


def make_key(problem: Problem, *, varied: bool = False) -> AnswerKey:
    """`varied` says that `problem` is a solved one with other numbers."""
    attempt = assess(problem, Draft.of(problem))
    if not _gives(attempt, problem.answers) and (asked := _names_with(attempt, problem.answers)):
        problem = problem.model_copy(update={"asked": asked})
        attempt = assess(problem, Draft.of(problem))
    attempt = _weighed(attempt, varied)
    try:
        system = attempt.draft.read()
    except ReadError:
        return AnswerKey(problem, None, attempt)
    as_read = {
        "equations": tuple(map(str, system.equations)),
        "sources": tuple(attempt.draft.source_of(each.line) for each in system.equations),
        "unknowns": len(system.unknowns),
    }
    return AnswerKey(problem.model_copy(update=as_read), system, attempt)


def _weighed(attempt: Attempt, varied: bool) -> Attempt:
    """The story checks are only evidence. Answers that come with the problem outweigh them."""
    stated, doubts = attempt.problem.answers, attempt.doubts
    if not attempt.answers:
        return attempt
    if stated and _gives(attempt, stated):
        doubts = ()
    elif stated:
        given = listed([f"{answer:.10g}" for answer in stated])
        message = "The equations do not give the answer that comes with the problem"
        doubts = (*doubts, Doubt(kind=DoubtKind.UNVERIFIED, message=f"{message}, {given}."))
    elif varied:
        doubts = tuple(doubt for doubt in doubts if doubt.kind in _ABOUT_VALUES)
    outcome = Outcome.DOUBTFUL if doubts else Outcome.SOLVED
    return attempt.model_copy(update={"doubts": doubts, "outcome": outcome})


def _gives(attempt: Attempt, stated: tuple[float, ...]) -> bool:
    values = [answer.value for answer in attempt.answers]
    return all(
        any(abs(value - answer) <= ANSWER_TOLERANCE for value in values) for answer in stated
    )


def _names_with(attempt: Attempt, stated: tuple[float, ...]) -> tuple[str, ...]:
    """The unknowns that have the stated values: they show what a question was taken to ask."""
    if attempt.result is None or attempt.chosen is None:
        return ()
    return tuple(
        name
        for name, value in attempt.result.solutions[attempt.chosen].items()
        if any(abs(float(value) - answer) <= ANSWER_TOLERANCE for answer in stated)
    )


def _described(quantity: Quantity) -> str:
    meaning = f": {quantity.meaning}" if quantity.meaning else ""
    unit = f" ({quantity.unit})" if quantity.unit and quantity.unit not in meaning.split() else ""
    return f"{quantity.name}{meaning}{unit}"
