"""The value of something that was asked for, such as `a + b`, once the system is solved."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction

from core.algebra.arithmetic import IrrationalError, evaluate
from core.algebra.elimination import reduce_rows
from core.algebra.expression import Expression, Name, Number, names, substitute
from core.algebra.linear import NonlinearError, linear_form, linear_rows
from core.algebra.numerals import rounded
from core.algebra.reading import ReadError, read_expression
from core.algebra.result import Value, fractions_of
from core.algebra.system import System
from core.algebra.worker import run_in_worker


def value_of(expression: Expression, solution: Mapping[str, Value]) -> Value:
    """Raises `KeyError` for a name that is not solved, `NoValueError`, or `WorkerError`."""
    if isinstance(expression, Name):
        return solution[expression.name]
    used = {name: solution[name] for name in names(expression)}
    if (fractions := fractions_of(used)) is not None:
        with suppress(IrrationalError):
            return Value.of(evaluate(expression, fractions))
    exact = {name: _as_expression(value) for name, value in used.items()}
    nearest = {name: exact[name] or Number(value.nearest) for name, value in used.items()}
    job = "core.algebra.nonlinear.reals:exact_value"
    result: Value = run_in_worker(job, substitute(expression, nearest))
    if all(exact.values()):
        return result
    spelled = {name: Number(value.nearest, f"({value.exact})") for name, value in used.items()}
    text = str(substitute(expression, spelled))
    return Value(text, result.digits or rounded(result.nearest, 30).replace("*10^", "e"))


def fixed_value(expression: Expression, system: System) -> Fraction | None:
    """The value that every solution of a linear system gives `expression`, if there is one.

    A system with too few equations may still fix a total.
    """
    rows = linear_rows(system.equations)
    if rows is None:
        return None
    try:
        reduction = reduce_rows(rows)
        general = {name: form.as_expression() for name, form in reduction.solved.items()}
        form = linear_form(substitute(expression, general))
    except (NonlinearError, ArithmeticError, TimeoutError):
        return None
    return None if reduction.contradictory or form.coefficients else form.constant


def _as_expression(value: Value) -> Expression | None:
    """None for a value that the grammar cannot spell, such as a logarithm."""
    try:
        expression = read_expression(value.exact)
    except ReadError:
        return None
    return None if names(expression) else expression
