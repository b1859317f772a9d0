"""A relation's equation, with names where a story will have unknowns and numbers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from core.algebra.arithmetic import evaluate
from core.algebra.expression import Expression
from core.algebra.reading import ReadError, read_system
from core.algebra.system import Equation

_NAME = re.compile(r"[^\W\d]\w*")
_ZERO, _ONE = Fraction(0), Fraction(1)

Values = dict[str, Fraction]


@dataclass(frozen=True)
class Formula:
    equation: Equation
    names: frozenset[str]
    # Which of `a`, `b` and `c`, the places for unknowns, it has.
    roles: tuple[str, ...]
    # For a name that stands alone on one side, and nowhere else, the other side.
    subjects: Mapping[str, Expression]

    def excess(self, values: Values) -> Fraction:
        """The left side minus the right."""
        return evaluate(self.equation.left, values) - evaluate(self.equation.right, values)

    def solve_for(self, name: str, values: Values) -> Fraction | None:
        """Two points fix the answer, since a formula is linear in any one of its names."""
        try:
            if name in self.subjects:
                return evaluate(self.subjects[name], values)
            start = self.excess(values | {name: _ZERO})
            return start / (start - self.excess(values | {name: _ONE}))
        except ArithmeticError:
            return None


@cache
def formula(text: str) -> Formula:
    """Raises ValueError."""
    names = frozenset(_NAME.findall(text))
    try:
        equation = read_system(text, names).equations[0]
    except ReadError as error:
        raise ValueError(f'cannot read "{text}": {error.faults[0].message.rstrip(".")}') from error
    sides = {str(equation.left): equation.right, str(equation.right): equation.left}
    subjects = {name: side for name, side in sides.items() if _NAME.findall(text).count(name) == 1}
    return Formula(equation, names, tuple(role for role in "abc" if role in names), subjects)


def spell_out(text: str, parts: Mapping[str, str]) -> str:
    """The formula's text with its names replaced, and nothing worked out."""
    return _NAME.sub(lambda found: parts.get(found[0], found[0]), text)
