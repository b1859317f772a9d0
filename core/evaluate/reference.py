"""A problem's reference equations: how far they can be trusted, and how a model's differ."""

import math
from dataclasses import dataclass

from core.algebra.expression import Expression, Number, transform
from core.algebra.matching import line_up
from core.algebra.reading import ReadError
from core.algebra.result import Status
from core.algebra.solving import solve_system
from core.algebra.system import Equation, System
from core.evaluate.scoring import unmatched
from core.formulate.attempt import Attempt
from core.formulate.draft import Draft
from core.problems.problem import Problem


@dataclass(frozen=True)
class Row:
    """One of the model's equations beside the reference's. Either may be missing."""

    own: Equation | None
    # In the model's letters, as far as they correspond.
    reference: Equation | None
    same: bool


def reference_system(problem: Problem) -> System:
    """Empty unless every equation can be read."""
    try:
        return Draft.of(problem).read()
    except ReadError:
        return System(())


def own_system(attempt: Attempt) -> System:
    """Those of the attempt's equations that can be read."""
    try:
        return attempt.draft.read()
    except ReadError as error:
        return error.readable


def count_unknowns(problem: Problem) -> int | None:
    return problem.unknowns or len(reference_system(problem).unknowns) or None


def lined_up(attempt: Attempt) -> list[Row]:
    """In the model's order, by which reasons count. Empty if the problem has no equations."""
    own, reference = own_system(attempt), reference_system(attempt.problem)
    if not reference.equations:
        return []
    alignment = line_up(own.equations, reference.equations)
    # A name that only the reference needs must not pass for the model's name of that spelling.
    letters = {name: f"{name}′" for name in own.unknowns}
    letters |= {theirs: ours for ours, theirs in alignment.names.items()}
    shown = [_plain(equation.renamed(letters)) for equation in reference.equations]
    strays = [pair.line for pair in alignment.pairs if pair.reference is None]
    rows = []
    for line, place, same in alignment.pairs:
        if place is not None:
            # However unlike they are, a stray equation stands in for the one that is missing.
            line = strays.pop(0) if line is None and strays else line
            rows.append(Row(None if line is None else own.equations[line], shown[place], same))
    rows += [Row(own.equations[line], None, False) for line in strays if line is not None]
    return sorted(rows, key=lambda row: row.own.line if row.own else math.inf)


def _plain(equation: Equation) -> Equation:
    """Published sets write 75 as 75.0000000000000."""

    def trimmed(node: Expression) -> Expression:
        return Number(node.value) if isinstance(node, Number) and node.text.endswith("0") else node

    return Equation(transform(equation.left, trimmed), transform(equation.right, trimmed))


def suspicion(problem: Problem) -> str:
    """What is wrong with the reference, if anything is known to be."""
    system = reference_system(problem)
    if problem.flaw or not system.unknowns:
        return problem.flaw
    result = solve_system(system)
    if result.status is Status.NONE:
        return "The reference's equations have no solution."
    # With fewer answers than unknowns or more, they may be worked out from the solution.
    if len(problem.answers) != len(system.unknowns):
        return ""
    if result.status is Status.INFINITE:
        return "The reference's equations have infinitely many solutions."
    values = [float(value) for solution in result.solutions for value in solution.values()]
    if len(problem.answers) > 1 and values and unmatched(problem.answers, values):
        return "The reference's answers do not solve its own equations."
    return ""
