"""Exact real numbers in SymPy: the value of an expression, and whether it is zero."""

from collections.abc import Mapping
from fractions import Fraction

import sympy
from sympy.core.evalf import PrecisionExhausted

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

# A number that cannot be told from zero with this many working digits is zero.
_WORKING_DIGITS = 300
_SHOWN_DIGITS = 30


def sign(number: sympy.Expr) -> int:
    """-1, 0 or 1 for a real constant, however it is written."""
    if not number.is_Rational:
        try:
            number = sympy.re(number.evalf(15, maxn=_WORKING_DIGITS, strict=True))
        except PrecisionExhausted:
            return 0
    return int(sympy.sign(number))


def rational(value: Fraction) -> sympy.Expr:
    return sympy.Rational(value.numerator, value.denominator)


def tidied(number: sympy.Expr) -> sympy.Expr:
    """A constant in a plain form, and as a fraction if it is one in disguise."""
    if number.is_Rational:
        return number
    if sign(number) == 0:
        return sympy.S.Zero
    nearest = sympy.Rational(sympy.re(number.evalf(40))).limit_denominator(10**12)
    if sign(number - nearest) == 0:
        return nearest
    if number.has(sympy.CRootOf):
        return number
    return min(sympy.expand(sympy.radsimp(number)), number, key=sympy.count_ops)


def as_value(number: sympy.Expr) -> Value:
    number = tidied(number)
    if number.is_Rational:
        return Value.of(bounded(Fraction(number.p, number.q)))
    digits = sympy.re(number.evalf(_SHOWN_DIGITS))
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
    if abs(exponent * sympy.log(abs(base.evalf()), 10)).evalf() > MAX_DIGITS:
        raise TooLargeError
    if base_sign > 0 or exponent.is_Integer:
        return base**exponent
    if not exponent.is_Rational or exponent.q % 2 == 0:
        raise UndefinedError(ROOT_OF_NEGATIVE)
    return (-1) ** (exponent.p % 2) * (-base) ** exponent
