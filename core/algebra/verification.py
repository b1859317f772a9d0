"""Solutions put back into the equations as they were read, whatever found them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from core.algebra.arithmetic import UndefinedError, evaluate
from core.algebra.expression import Expression, Number
from core.algebra.linear import Linear, linear_form
from core.algebra.result import Check, Trial, Value
from core.algebra.system import Equation, System


def checks_of(system: System, trials: Sequence[Sequence[Trial]] = ()) -> tuple[Check, ...]:
    """A check for each equation, from a list of trials for each solution."""
    return tuple(
        Check(str(equation), equation.line, tuple(each[index] for each in trials))
        for index, equation in enumerate(system.equations)
    )


def shown(solution: Mapping[str, Value]) -> dict[str, Expression]:
    """The values as they are written into an equation: bracketed, unless they are plain."""
    texts = {name: value.brief for name, value in solution.items()}
    return {
        name: Number(solution[name].nearest, f"({text})" if _needs_brackets(text) else text)
        for name, text in texts.items()
    }


def _needs_brackets(text: str) -> bool:
    # The printer itself brackets a negative number or a fraction.
    return not text.replace(".", "").replace("/", "").removeprefix("-").isdigit()


def try_values(system: System, values: Mapping[str, Fraction]) -> list[Trial]:
    """A trial for each equation. Raises `IrrationalError` or `TooLargeError` as `evaluate` does."""
    written = shown({name: Value.of(value) for name, value in values.items()})
    return [_trial(equation, values, written) for equation in system.equations]


def _trial(
    equation: Equation, values: Mapping[str, Fraction], written: Mapping[str, Expression]
) -> Trial:
    sides: list[Fraction | None] = []
    for side in (equation.left, equation.right):
        try:
            sides.append(evaluate(side, values))
        except UndefinedError:
            sides.append(None)
    left, right = ("undefined" if side is None else Value.of(side).brief for side in sides)
    ok = sides[0] is not None and sides[0] == sides[1]
    return Trial(str(equation.substituted(written)), left, right, ok)


def try_general(system: System, general: Mapping[str, Linear]) -> list[Trial]:
    """A trial for each linear equation, in which both sides come to the same expression."""
    written = {name: form.as_expression() for name, form in general.items()}
    trials = []
    for equation in system.equations:
        substituted = equation.substituted(written)
        left, right = linear_form(substituted.left), linear_form(substituted.right)
        trials.append(Trial(str(substituted), str(left), str(right), left == right))
    return trials
