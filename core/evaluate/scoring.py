"""Whether an attempt gives a problem's reference answers."""

import math
from collections import Counter
from collections.abc import Iterable

from core.formulate.attempt import Attempt
from core.problems.problem import ANSWER_TOLERANCE


def is_right(attempt: Attempt) -> bool | None:
    """None if the problem has no reference answers."""
    if not attempt.problem.answers:
        return None
    return not unmatched(attempt.problem.answers, values_of(attempt))


def values_of(attempt: Attempt) -> list[float]:
    """Its answers and its solution's values. An answer that is such a value is there once."""
    solutions = attempt.result.solutions if attempt.result else ()
    if attempt.chosen is not None:
        solutions = solutions[attempt.chosen : attempt.chosen + 1]
    solved = Counter(float(value) for solution in solutions for value in solution.values())
    return list((solved | Counter(answer.value for answer in attempt.answers)).elements())


def unmatched(wanted: Iterable[float], values: Iterable[float]) -> list[float]:
    """Those of `wanted` that are left when each takes a value of its own."""
    free = sorted(values)
    missing = []
    # Taking the smallest value that fits, from the smallest up, matches as many as can be.
    for answer in sorted(wanted):
        # Floats put 1.01 a hair more than 0.01 from 1.
        reach = ANSWER_TOLERANCE + 4 * math.ulp(max(abs(answer), 1))
        match = next((value for value in free if abs(value - answer) <= reach), None)
        if match is None:
            missing.append(answer)
        else:
            free.remove(match)
    return missing
