"""The methods by name. To add one, write a function from a `Sheet` to its steps and list it."""

from collections.abc import Callable

from core.algebra.arithmetic import TooLargeError
from core.algebra.limits import MAX_WORKED_SIZE
from core.algebra.linear import linear_rows
from core.algebra.result import Status
from core.algebra.solving import solve_system
from core.algebra.system import System
from core.algebra.working.elimination import eliminate
from core.algebra.working.matrix import reduce_matrix
from core.algebra.working.sheet import Sheet
from core.algebra.working.steps import Step, Working
from core.algebra.working.substitution import substitute
from core.support.errors import InputError

METHODS: dict[str, Callable[[Sheet], list[Step]]] = {
    "elimination": eliminate,
    "substitution": substitute,
    "matrix": reduce_matrix,
}
_REFUSAL = "No worked steps"


def work_out(system: System, method: str = "elimination") -> Working:
    """Raises `InputError` for a system that is not linear, or too large to follow."""
    if max(len(system.equations), len(system.unknowns)) > MAX_WORKED_SIZE:
        limit = f"They are written for up to {MAX_WORKED_SIZE} equations and unknowns."
        raise InputError(_REFUSAL, limit)
    if linear_rows(system.equations) is None:
        raise InputError(_REFUSAL, "They are written for linear equations with rational numbers.")
    result = solve_system(system)
    if result.status in (Status.ERROR, Status.UNKNOWN):
        raise InputError(_REFUSAL, result.message)
    try:
        steps = METHODS[method](Sheet(system, result.free))
    except TooLargeError as error:
        raise InputError(_REFUSAL, f"A step {error}.") from error
    return Working(method, system, tuple(steps), result)
