"""A problem whose equations can be trusted, ready to be stepped up."""

import re
from dataclasses import dataclass
from fractions import Fraction

from core.algebra.reading import ReadError
from core.algebra.system import System
from core.formulate.assess import assess
from core.formulate.attempt import Outcome
from core.formulate.draft import Draft
from core.generate.kinds import MAX_UNKNOWNS, DeclinedError
from core.generate.verifier import Leeway, Values, solution_of, stated_values, system_of
from core.problems.problem import ANSWER_TOLERANCE, Problem, Quantity, check_length

CANNOT = "Cannot step this problem up"


class NeedsReadingError(DeclinedError):
    """The problem would do if a model first wrote its equations, or named their unknowns."""


@dataclass(frozen=True)
class Source:
    """Its problem has a quantity for each unknown, and says what is asked."""

    problem: Problem
    system: System
    values: Values

    @property
    def leeway(self) -> Leeway:
        """The old text and equations were checked together, so only new numbers need be."""
        used = {number.value for each in self.system.equations for number in each.numbers}
        return Leeway(used, stated_values(self.problem.problem))

    def next_id(self) -> str:
        """The source's id, with "+1" after the first step, "+2" after the second."""
        found = re.fullmatch(r"(.*)\+(\d{1,2})", self.problem.id)
        return f"{found[1]}+{int(found[2]) + 1}" if found else f"{self.problem.id or 'problem'}+1"

    def fresh_name(self, word: str) -> str:
        """A letter among letters, and otherwise `word`."""
        letters = "zwvutsrqpnmk" if all(len(name) == 1 for name in self.values) else ""
        options = (*letters, word, *(f"{word}_{number}" for number in range(2, MAX_UNKNOWNS + 2)))
        return next(name for name in options if name not in self.values)

    def grown(
        self, text: str, equations: list[str], new: Quantity, value: Fraction, source: int | None
    ) -> Problem:
        """`source` is the sentence of the last equation, or None if the text was written anew."""
        old = self.problem
        sources = old.sources if len(old.sources) == len(old.equations) and source else ()
        return Problem(
            problem=text,
            id=self.next_id(),
            equations=tuple(equations),
            answers=(*old.answers, float(value)),
            unknowns=len(self.values) + 1,
            topic=old.topic,
            quantities=(*old.quantities, new),
            sources=(*(sources or [None] * (len(equations) - 1)), source),
            asked=(*old.asked, new.name),
        )


def source_of(problem: Problem) -> Source:
    """Raises `DeclinedError`."""
    check_length(problem.problem)
    if problem.flaw:
        raise DeclinedError(CANNOT, f"It is marked as flawed: {problem.flaw}")
    if not problem.problem.strip():
        raise DeclinedError(CANNOT, "It has no story.")
    if not problem.equations:
        raise NeedsReadingError(CANNOT, "It has no equations yet.", "Solve it first.")
    try:
        system = system_of(problem)
        values = solution_of(system)
    except (ReadError, DeclinedError) as error:
        raise DeclinedError(CANNOT, f"{error}") from error
    if len(values) >= MAX_UNKNOWNS:
        raise DeclinedError(CANNOT, f"The generator stops at {MAX_UNKNOWNS} unknowns.")
    declared = {quantity.name: quantity for quantity in problem.quantities}
    names = dict.fromkeys(name for name in (*declared, *values) if name in values)
    quantities = tuple(declared.get(name) or Quantity(name=name) for name in names)
    asked, answers = _asked(problem, values)
    update = {"quantities": quantities, "asked": asked, "answers": answers}
    return Source(problem.model_copy(update=update), system, values)


def _asked(problem: Problem, values: Values) -> tuple[tuple[str, ...], tuple[float, ...]]:
    """Known answers vouch for the equations. With none, the story checks must."""
    left = dict(values)
    for answer in problem.answers:
        near = (
            name for name, value in left.items() if abs(value - Fraction(answer)) < ANSWER_TOLERANCE
        )
        left.pop(next(near, ""), None)
    matched = tuple(name for name in values if name not in left)
    if matched and len(matched) == len(problem.answers):
        asked = problem.asked if set(problem.asked) == set(matched) else matched
        return asked, tuple(float(values[name]) for name in asked)
    attempt = assess(problem, Draft.of(problem))
    if attempt.outcome is not Outcome.SOLVED:
        doubt = attempt.doubts[0].message if attempt.doubts else ""
        raise DeclinedError(CANNOT, f"Its equations are in doubt. {doubt}", "Mend them first.")
    found = tuple(answer.value for answer in attempt.answers)
    if any(
        all(abs(given - each) > ANSWER_TOLERANCE for each in found) for given in problem.answers
    ):
        raise DeclinedError(CANNOT, "Its answers do not follow from its equations.")
    return tuple(answer.expression for answer in attempt.answers), found
