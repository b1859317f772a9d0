"""The exact value of an expression, in rational numbers."""

from collections.abc import Mapping
from fractions import Fraction
from math import log2
from types import MappingProxyType

from core.algebra.expression import (
    Absolute,
    Expression,
    Name,
    Negation,
    Number,
    Power,
    Product,
    Quotient,
    SquareRoot,
    Sum,
)
from core.algebra.limits import MAX_BITS, MAX_DIGITS


class NoValueError(ArithmeticError):
    """The expression has no rational value. The text completes "The equation ..."."""


class UndefinedError(NoValueError):
    """It has no real value at all."""


class IrrationalError(NoValueError):
    """It has a real value, which is no fraction."""


class TooLargeError(NoValueError):
    def __str__(self) -> str:
        return f"needs a number of more than {MAX_DIGITS:,} digits"


DIVIDES_BY_ZERO = "divides by zero"
ROOT_OF_NEGATIVE = "takes an even root of a negative number"
_FLOAT_BITS = 48


def evaluate(node: Expression, values: Mapping[str, Fraction] = MappingProxyType({})) -> Fraction:
    """Raises `NoValueError`, or `KeyError` for a name that `values` lacks."""
    match node:
        case Number():
            return node.value
        case Name():
            return values[node.name]
        case Product() | Sum():
            return _fold(node, values)
        case Negation():
            return -evaluate(node.operand, values)
        case Quotient():
            return divide(evaluate(node.top, values), evaluate(node.bottom, values))
        case Power():
            return power(evaluate(node.base, values), evaluate(node.exponent, values))
        case SquareRoot():
            return power(evaluate(node.operand, values), Fraction(1, 2))
        case Absolute():
            return abs(evaluate(node.operand, values))
        case _:
            raise IrrationalError("holds π")


def _fold(node: Sum | Product, values: Mapping[str, Fraction]) -> Fraction:
    first, *rest = node.terms if isinstance(node, Sum) else node.factors
    result = evaluate(first, values)
    for part in rest:
        value = evaluate(part, values)
        result = bounded(result + value if isinstance(node, Sum) else result * value)
    return result


def bounded(value: Fraction) -> Fraction:
    if value.numerator.bit_length() > MAX_BITS or value.denominator.bit_length() > MAX_BITS:
        raise TooLargeError
    return value


def divide(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise UndefinedError(DIVIDES_BY_ZERO)
    return bounded(top / bottom)


def power(base: Fraction, exponent: Fraction) -> Fraction:
    """An odd root of a negative number is the real one."""
    if not base and exponent < 0:
        raise UndefinedError(DIVIDES_BY_ZERO)
    if base < 0 and exponent.denominator % 2 == 0:
        raise UndefinedError(ROOT_OF_NEGATIVE)
    bits = max(base.numerator.bit_length(), base.denominator.bit_length())
    if (bits - 1) * abs(exponent) > MAX_BITS:
        raise TooLargeError
    degree = exponent.denominator
    root = Fraction(_whole_root(abs(base.numerator), degree), _whole_root(base.denominator, degree))
    return bounded((-root if base < 0 else root) ** exponent.numerator)


def _whole_root(number: int, degree: int) -> int:
    if degree == 1 or number < 2:
        return number
    if degree < number.bit_length():
        # Newton's method, from just above: from twice the root it takes `degree` steps.
        shift = max(0, number.bit_length() // degree - _FLOAT_BITS)
        root = (int(2 ** (log2(number) / degree - shift) * (1 + 1e-9)) + 1) << shift
        while (better := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
            root = better
        if root**degree == number:
            return root
    raise IrrationalError("holds a root that is no fraction")
