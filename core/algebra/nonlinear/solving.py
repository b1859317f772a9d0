"""The result for a nonlinear system. This is the job that the worker runs."""

from collections.abc import Iterator

from sympy.polys.polyerrors import BasePolynomialError

from core.algebra import verdicts
from core.algebra.arithmetic import UndefinedError
from core.algebra.nonlinear.reals import approximate, as_value, real_value, sign
from core.algebra.nonlinear.search import Point, Search
from core.algebra.result import Result, Solution, Trial, brief_assignments
from core.algebra.system import System
from core.algebra.verification import shown

# How SymPy says that it has no method.
_GIVING_UP = (NotImplementedError, BasePolynomialError, TypeError, ValueError)
_NO_METHOD = "no exact method here finds all the solutions of these equations"
_MOST_EXPLAINED = 6


def solve_nonlinear(system: System) -> Result:
    try:
        return _result(system, Search(system))
    except UndefinedError as error:
        return verdicts.impossible(system, _conflict(system), reason=f"an equation {error}")
    except _GIVING_UP:
        return verdicts.undecided(system, _NO_METHOD)


def _result(system: System, search: Search) -> Result:
    if search.varying:
        return verdicts.endless(system, search.varying, {}, freedom="can take a range of values")
    if not search.is_complete:
        return verdicts.undecided(system, _NO_METHOD)
    notes = list(_dropped(search))
    if not search.solutions:
        conflict = _conflict(system)
        reason = "no real numbers fit" if search.met_complex else ""
        return verdicts.impossible(system, conflict, notes, reason)
    points = sorted(search.solutions, key=lambda point: list(map(approximate, point.values())))
    trials = [list(_trials(system, point)) for point in points]
    return verdicts.solved(system, list(map(_solution, points)), trials, notes)


def _solution(point: Point) -> Solution:
    return {name: as_value(number) for name, number in point.items()}


def _trials(system: System, point: Point) -> Iterator[Trial]:
    written = shown(_solution(point))
    for equation in system.equations:
        left, right = real_value(equation.left, point), real_value(equation.right, point)
        texts = as_value(left).brief, as_value(right).brief
        yield Trial(str(equation.substituted(written)), *texts, sign(left - right) == 0)


def _dropped(search: Search) -> Iterator[str]:
    for point, index, failure in search.extraneous[:_MOST_EXPLAINED]:
        values = brief_assignments(_solution(point))
        yield f"Dropped the extraneous root {values}: equation {index + 1} then {failure}."
    if search.met_complex:
        yield "Dropped the complex roots: only real numbers count."


def _conflict(system: System) -> tuple[int, ...]:
    """The equations that are left after dropping each one that the conflict does not need."""
    kept = list(range(len(system.equations)))
    if len(kept) <= _MOST_EXPLAINED:
        for index in reversed(kept.copy()):
            others = [other for other in kept if other != index]
            if others and _is_impossible(System(tuple(system.equations[i] for i in others))):
                kept = others
    return tuple(kept)


def _is_impossible(system: System) -> bool:
    try:
        return Search(system).is_empty
    except UndefinedError:
        return True
    except _GIVING_UP:
        return False
