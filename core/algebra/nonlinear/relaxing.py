"""A system with its fractions, roots and absolute values cleared.

Each root or absolute value becomes a helper unknown, tied to it by a polynomial. No solution is
lost that way, but some may be gained, so every one is tried in the original equations.
"""

import sympy

from core.algebra import expression as tree
from core.algebra.nonlinear.reals import combined, real_value
from core.algebra.system import System


class Relaxation:
    """Raises `UndefinedError` if a constant in the system has no real value."""

    def __init__(self, system: System) -> None:
        # Dummies, since SymPy calls the variable inside every `CRootOf` x.
        self.unknowns = {name: sympy.Dummy(name) for name in system.unknowns}
        # Expressions that must be zero, and those that must not be.
        self.zeros: list[sympy.Expr] = []
        self.divisors: list[sympy.Expr] = []
        self._helpers: dict[tuple[sympy.Expr, int], sympy.Expr] = {}
        for equation in system.equations:
            self._require(self._translate(equation.left) - self._translate(equation.right))

    @property
    def helpers(self) -> list[sympy.Expr]:
        return list(self._helpers.values())

    def _require(self, difference: sympy.Expr) -> None:
        self.zeros.append(_numerator(difference))

    def _translate(self, node: tree.Expression) -> sympy.Expr:
        if isinstance(node, tree.Name):
            return self.unknowns[node.name]
        if not tree.names(node):
            return real_value(node, {})
        parts = [self._translate(child) for child in tree.children(node)]
        match node:
            case tree.Power():
                return self._power(*parts)
            case tree.SquareRoot():
                return self._root(parts[0], 2)
            case tree.Absolute():
                return self._root(parts[0] ** 2, 2)
            case tree.Quotient():
                return parts[0] * self._power(parts[1], sympy.S.NegativeOne)
            case _:
                return combined(node, parts)

    def _power(self, base: sympy.Expr, exponent: sympy.Expr) -> sympy.Expr:
        if not exponent.is_Rational:
            return base**exponent
        if exponent < 0:
            self.divisors.append(_numerator(base))
            if base == 0:
                return base
        return (base if exponent.q == 1 else self._root(base, exponent.q)) ** exponent.p

    def _root(self, operand: sympy.Expr, degree: int) -> sympy.Expr:
        if (operand, degree) not in self._helpers:
            helper = self._helpers[operand, degree] = sympy.Dummy()
            self._require(helper**degree - operand)
        return self._helpers[operand, degree]


def _numerator(fraction: sympy.Expr) -> sympy.Expr:
    # `together` leaves 1.05^t alone, which `as_numer_denom` would split into 21^t and 20^t.
    return sympy.fraction(sympy.together(fraction))[0]
