"""Letting the story pick among a system's solutions."""

from collections.abc import Sequence
from typing import NamedTuple

from core.algebra.result import Solution, brief_assignments
from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.meanings import may_be_negative
from core.formulate.checks.values import oddity_doubts, value_doubts


class Choice(NamedTuple):
    index_chosen: int
    doubts: list[Doubt]
    notes: list[str]


def choose_solution(case: Case, solutions: Sequence[Solution]) -> Choice:
    objections = [list(value_doubts(case, solution)) for solution in solutions]
    fitting = [index for index, doubts in enumerate(objections) if not doubts]
    if not fitting:
        nearest = min(range(len(solutions)), key=lambda index: len(objections[index]))
        return Choice(nearest, objections[nearest], [])
    notes = [
        f"The story rules out a solution: {doubts[0].message}" for doubts in objections if doubts
    ]
    empty = [index for index in fitting if _has_nothing_of_something(case, solutions[index])]
    if empty and len(empty) < len(fitting):
        ruled_out = (brief_assignments(solutions[index]) for index in empty)
        notes += [f"The story rules out {values}: no amount in it is 0." for values in ruled_out]
        fitting = [index for index in fitting if index not in empty]
    chosen = max(fitting, key=lambda index: _is_lengthwise(solutions[index], case))
    doubts = list(oddity_doubts(case, solutions[chosen]))
    if len({tuple(sorted(v.nearest for v in solutions[i].values())) for i in fitting}) > 1:
        shown = "; or ".join(brief_assignments(solutions[index]) for index in fitting[:4])
        message = f"The story allows {len(fitting)} solutions: {shown}."
        doubts.append(Doubt(kind=DoubtKind.SEVERAL_SOLUTIONS, message=message))
    elif fitting[1:]:
        notes.append("The same values also fit in another order.")
    return Choice(chosen, doubts, notes)


def _has_nothing_of_something(case: Case, solution: Solution) -> bool:
    return any(
        not value.nearest and not may_be_negative(case.quantities[name], case.story)
        for name, value in solution.items()
    )


def _is_lengthwise(solution: Solution, case: Case) -> bool:
    """Whether a length is the longer side, as is the custom."""
    longest = max(solution, key=lambda name: solution[name].nearest)
    return "length" in f"{longest} {case.quantities[longest].meaning}"
