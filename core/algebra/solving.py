"""Solve and verify a system. Linear ones never load SymPy; the others go to the worker."""

from collections.abc import Collection, Sequence

from core.algebra import verdicts
from core.algebra.arithmetic import NoValueError, TooLargeError
from core.algebra.elimination import reduce_rows, smallest_conflict
from core.algebra.limits import SOLVING_SECONDS
from core.algebra.linear import Linear, NonlinearError, linear_row
from core.algebra.reading import ReadError, read_system
from core.algebra.result import Fault, Result, Value
from core.algebra.system import System
from core.algebra.verification import try_general, try_values
from core.algebra.worker import WorkerError, run_in_worker

# A general solution put into a large system is far too long to read.
_MOST_TERMS_SHOWN = 5_000


def solve_text(text: str, names: Collection[str] = ()) -> Result:
    """Never raises: text that cannot be read gives the status `error`."""
    try:
        return solve_system(read_system(text, names))
    except ReadError as error:
        return verdicts.refused(error.readable, error.faults)


def solve_system(system: System) -> Result:
    """Never raises. A nonlinear system may block for `SOLVING_SECONDS`."""
    if not system.unknowns:
        line = system.equations[0].line if system.equations else 1
        fault = Fault("There is no unknown to solve for. Use a letter, as in 2x = 8.", line)
        return verdicts.refused(system, [fault])
    try:
        return _solve(system)
    except TooLargeError as error:
        return verdicts.refused(system, [Fault(f"This system {error}.")])
    except TimeoutError:
        return verdicts.undecided(system, f"it takes more than {SOLVING_SECONDS:g} seconds")
    except WorkerError as error:
        return verdicts.undecided(system, error.cause.rstrip(".").lower())


def _solve(system: System) -> Result:
    try:
        rows = [linear_row(equation) for equation in system.equations]
    except TooLargeError:
        raise
    except (NonlinearError, NoValueError):
        result: Result = run_in_worker("core.algebra.nonlinear.solving:solve_nonlinear", system)
        return result
    return _solve_linear(system, rows)


def _solve_linear(system: System, rows: Sequence[Linear]) -> Result:
    reduction = reduce_rows(rows, system.unknowns)
    if reduction.contradictory:
        return verdicts.impossible(system, smallest_conflict(rows, reduction))
    if (values := reduction.values) is not None:
        solution = {name: Value.of(value) for name, value in values.items()}
        trials = try_values(system, values)
        return verdicts.solved(system, [solution], [trials], redundant=reduction.redundant)
    general = {name: str(form) for name, form in reduction.solved.items()}
    terms = sum(len(row.coefficients) for row in rows) * len(reduction.free)
    proofs = [try_general(system, reduction.solved)] if terms <= _MOST_TERMS_SHOWN else []
    return verdicts.endless(system, reduction.free, general, proofs, reduction.redundant)
