"""Exact real numbers in SymPy: the value of an expression, and whether it is zero."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

import sympy

from core.algebra import expression as tree
from core.algebra.arithmetic import (
    DIVIDES_BY_ZERO,
    ROOT_OF_NEGATIVE,
    TooLargeError,
    UndefinedError,
    bounded,
)
from core.algebra.limits import MAX_DIGITS
from core.algebra.result import Value

# A number is zero if it cannot be told from zero with this many working digits, and with more
# if it is written with long numbers.
_WORKING_DIGITS = 300
_SHOWN_DIGITS = 30


def sign(number: sympy.Expr) -> int:
    """-1, 0 or 1 for a real constant, however it is written."""
    if number.is_Rational:
        return int(sympy.sign(number))
    bits = sum(max(abs(part.p), part.q).bit_length() for part in number.atoms(sympy.Rational))
    digits = _WORKING_DIGITS * (1 + bits // _WORKING_DIGITS)
    # Rounding noise changes with the precision; a true value does not.
    rough, fine = approximate(number, digits), approximate(number, 2 * digits)
    return int(sympy.sign(fine)) if abs(rough - fine) * 10**9 < abs(fine) else 0


def approximate(number: sympy.Expr, digits: int = 60) -> sympy.Expr:
    """A real constant as a decimal, worked out with that many digits."""
    roots = {root: _root_digits(root, digits) for root in number.atoms(sympy.CRootOf)}
    return sympy.re(number.xreplace(roots).evalf(digits, maxn=digits))


@lru_cache(maxsize=1024)
def _root_digits(root: sympy.Expr, digits: int) -> sympy.Expr:
    # Far quicker than `evalf`, which bisects.
    return root.eval_approx(digits)


def rational(value: Fraction) -> sympy.Expr:
    return sympy.Rational(value.numerator, value.denominator)


def tidied(number: sympy.Expr) -> sympy.Expr:
    """A constant in a plain form, and as a fraction if it is one in disguise."""
    if number.is_Rational:
        return number
    if sign(number) == 0:
        return sympy.S.Zero
    nearest = sympy.Rational(approximate(number)).limit_denominator(10**12)
    if sign(number - nearest) == 0:
        return nearest
    if number.has(sympy.CRootOf):
        return number
    return min(sympy.expand(sympy.radsimp(sympy.sqrtdenest(number))), number, key=_untidiness)


def _untidiness(number: sympy.Expr) -> tuple[int, int]:
    """Roots within roots count first, and then the length."""
    nested = sum(power.base.has(sympy.Pow) for power in number.atoms(sympy.Pow))
    return nested, sympy.count_ops(number)


def as_value(number: sympy.Expr) -> Value:
    number = tidied(number)
    if number.is_Rational:
        return Value.of(bounded(Fraction(number.p, number.q)))
    digits = sympy.Float(approximate(number, _WORKING_DIGITS), _SHOWN_DIGITS)
    if not sympy.Float(10) ** -MAX_DIGITS < abs(digits) < sympy.Float(10) ** MAX_DIGITS:
        raise TooLargeError
    return Value(str(number), str(digits))


def exact_value(node: tree.Expression) -> Value:
    """The value of an expression with no unknowns."""
    return as_value(real_value(node, {}))


def real_value(node: tree.Expression, values: Mapping[str, sympy.Expr]) -> sympy.Expr:
    """Raises `UndefinedError` where there is no real value."""
    if isinstance(node, tree.Name):
        return values[node.name]
    parts = [real_value(child, values) for child in tree.children(node)]
    match node:
        case tree.Quotient() if sign(parts[1]) == 0:
            raise UndefinedError(DIVIDES_BY_ZERO)
        case tree.Power():
            return _real_power(*parts)
        case tree.SquareRoot():
            return _real_power(parts[0], sympy.S.Half)
        case tree.Absolute():
            return parts[0] * sign(parts[0])
        case _:
            return combined(node, parts)


def combined(node: tree.Expression, parts: list[sympy.Expr]) -> sympy.Expr:
    """A number, or plain arithmetic on the translated children of `node`."""
    match node:
        case tree.Number(value):
            return rational(value)
        case tree.Negation():
            return -parts[0]
        case tree.Sum():
            return sympy.Add(*parts)
        case tree.Product():
            return sympy.Mul(*parts)
        case tree.Quotient():
            return parts[0] / parts[1]
        case _:
            return sympy.pi


def _real_power(base: sympy.Expr, exponent: sympy.Expr) -> sympy.Expr:
    exponent, base_sign = tidied(exponent), sign(base)
    if base_sign == 0:
        if sign(exponent) < 0:
            raise UndefinedError(DIVIDES_BY_ZERO)
        return sympy.S.Zero**exponent
    if abs(approximate(exponent * sympy.log(abs(approximate(base)), 10))) > MAX_DIGITS:
        raise TooLargeError
    if base_sign > 0 or exponent.is_Integer:
        return base**exponent
    if not exponent.is_Rational or exponent.q % 2 == 0:
        raise UndefinedError(ROOT_OF_NEGATIVE)
    return (-1) ** (exponent.p % 2) * (-base) ** exponent
