"""Whether an attempt gives a problem's reference answers."""

import math
from collections.abc import Iterable

from core.formulate.attempt import Attempt
from core.problems.problem import ANSWER_TOLERANCE


def is_right(attempt: Attempt) -> bool | None:
    """None if the problem has no reference answers."""
    if not attempt.problem.answers:
        return None
    return not unmatched(attempt.problem.answers, attempt.values)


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
