"""Tracing a line of a learner's working back to the lines that it came from."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from core.algebra.forms import Form, Span
from core.algebra.linear import ONE, Linear, NonlinearError, linear_form
from core.algebra.numerals import numeral
from core.algebra.system import Equation

# A step is taken to come from one of this many lines before it.
_LOOK_BACK = 16
_CONTRADICTION = Form({"": ONE})


class Written(NamedTuple):
    """A learner's equation, with the number of its line."""

    number: int
    equation: Equation
    form: Form
    is_true: bool = False
    # False, but rightly worked out from a line that was false already.
    is_carried: bool = False


def follows_from(line: Written, earlier: Sequence[Written]) -> int | None:
    """The first wrong line from which this one was rightly worked out, if there is one."""
    wrong = [each for each in earlier if not each.is_true]
    if not wrong:
        return None
    right = [each for each in earlier if each.is_true][-_LOOK_BACK:]
    chains = [wrong[-1:], wrong[-_LOOK_BACK:]][: len(wrong)]
    for lines in (earlier, *chains, *([*chain, other] for chain in chains for other in right)):
        span = Span([each.form for each in lines])
        if _CONTRADICTION not in span and (used := span.multipliers(line.form)):
            first = min(lines[index].number for index in used if not lines[index].is_true)
            roots = (each.number for each in wrong if each.number <= first and not each.is_carried)
            return max(roots, default=first)
    return None


def arithmetic_advice(line: Written, earlier: Sequence[Written]) -> str:
    """Where to look, if the letters of a wrong step are right and only its number is not."""
    recent = [each for each in recent_of(earlier) if each.is_true]
    own = line.form.row.coefficients
    for other in recent:
        if own in (other.form.row.coefficients, (other.form.row * -1).coefficients):
            sign = 1 if own == other.form.row.coefficients else -1
            error = abs(line.form.row.constant - sign * other.form.row.constant)
            moved = {abs(side.constant) for side in sides_of(other.equation)}
            cause = "Check the arithmetic, and that you did the same to both sides."
            if error / 2 in moved | {number.value for number in other.equation.numbers}:
                cause = "A number changes its sign when it moves to the other side."
            return f"The letters agree with line {other.number}, but the number does not. {cause}"
    for other in recent[:1] if list(own.values()) == [1] else ():
        for side in sides_of(other.equation):
            name = line.form.names[0]
            if side == Linear({name: other.form.row[name]}) and other.form.names == (name,):
                size = numeral(side[name])
                return (
                    f"In line {other.number}, {name} is multiplied by {size}. To undo that, "
                    f"divide both sides by {size}."
                )
    for one, other, first, second in eliminations(line, recent):
        results = (first + second, first - second)
        if any(own == (each * sign).coefficients for each in results for sign in (1, -1)):
            return (
                f"The letters are right for lines {other.number} and {one.number} combined, but "
                "the number is not. Do to the numbers just what you did to the letters."
            )
    return ""


def recent_of(earlier: Sequence[Written]) -> Sequence[Written]:
    """The lines that a step may come from, the nearest first."""
    return earlier[: -_LOOK_BACK - 1 : -1]


def sides_of(equation: Equation) -> tuple[Linear, ...]:
    try:
        return linear_form(equation.left), linear_form(equation.right)
    except (NonlinearError, ArithmeticError):
        return ()


def eliminations(
    line: Written, earlier: Sequence[Written]
) -> Iterator[tuple[Written, Written, Linear, Linear]]:
    """Pairs of lines, scaled so that an unknown which `line` lacks is as large in both."""
    own = set(line.form.names)
    for one, other in combinations(earlier, 2):
        if own <= {*one.form.names, *other.form.names}:
            for name in set(one.form.names) & set(other.form.names) - own:
                first, second = one.form.row, other.form.row
                if first[name] and second[name]:
                    ratio = abs(Fraction(first[name], second[name]))
                    yield one, other, first * ratio.denominator, second * ratio.numerator
