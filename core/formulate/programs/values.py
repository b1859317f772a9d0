"""The values that a program can hold, and arithmetic on them within limits.

A float never exists: decimals and quotients are fractions, so that results are exact.
"""

import ast
import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import islice
from typing import Any

import sympy

MAX_ITEMS = 100_000
MAX_BITS = 10_000
MAX_EXPONENT = 1_000

_OPERATORS: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.MatMult: operator.matmul,
}
_SEQUENCES = (str, list, tuple)


class RefusedError(Exception):
    """The program needs something that is not on the allow-list, or is past a limit."""


class Array(list[Any]):
    """What stands in for a NumPy array: a list whose arithmetic goes item by item."""

    def mapped(self, change: Callable[[Any], Any]) -> "Array":
        return Array(
            item.mapped(change) if isinstance(item, Array) else change(item) for item in self
        )


def mathematical(value: Any) -> Any:
    """`value` as SymPy may receive it. SymPy evaluates text as code, so none gets through."""
    if isinstance(value, bool | sympy.Basic | sympy.MatrixBase) or value is None:
        return value
    if isinstance(value, int | Fraction):
        return sympy.Rational(value.numerator, value.denominator)
    if isinstance(value, dict):
        return {mathematical(key): mathematical(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        items = map(mathematical, value)
        return tuple(items) if isinstance(value, tuple) else list(items)
    raise RefusedError("only numbers and symbols can be given to SymPy")


def fraction_of(value: Any) -> Fraction:
    """A number, a numeral or a constant expression as a fraction."""
    if isinstance(value, sympy.Rational):
        return Fraction(value.p, value.q)
    if isinstance(value, int | Fraction):
        return Fraction(value)
    return Fraction(repr(float(value)))


def items_of(values: Iterable[Any]) -> list[Any]:
    items = list(islice(values, MAX_ITEMS + 1))
    _limit_length(len(items))
    return items


def calculate(operation: ast.operator, left: Any, right: Any) -> Any:
    if type(operation) not in _OPERATORS:
        raise RefusedError(f"the operator {type(operation).__name__} is not allowed")
    if isinstance(left, Array) or isinstance(right, Array):
        return _item_by_item(operation, left, right)
    if isinstance(left, _SEQUENCES) or isinstance(right, _SEQUENCES):
        return _joined(operation, left, right)
    if isinstance(operation, ast.Pow):
        return _power(left, right)
    if not (isinstance(left, int | Fraction) and isinstance(right, int | Fraction)):
        left, right = mathematical(left), mathematical(right)
    elif isinstance(operation, ast.Div):
        left = Fraction(left)
    result = _OPERATORS[type(operation)](left, right)
    _limit_bits(_bits(result))
    return result


def _item_by_item(operation: ast.operator, left: Any, right: Any) -> Array:
    if isinstance(operation, ast.MatMult):
        return array_of(matrix_of(left) * matrix_of(right))
    if not isinstance(right, list):
        return Array(calculate(operation, item, right) for item in left)
    if not isinstance(left, list):
        return Array(calculate(operation, left, item) for item in right)
    return Array(calculate(operation, *pair) for pair in zip(left, right, strict=True))


def matrix_of(rows: Any) -> Any:
    return sympy.Matrix(mathematical(rows))


def array_of(items: Any) -> Array:
    if isinstance(items, sympy.MatrixBase):
        items = list(items) if items.cols == 1 else items.tolist()
    return Array(array_of(i) if isinstance(i, list | tuple) else i for i in items_of(items))


def _joined(operation: ast.operator, left: Any, right: Any) -> Any:
    if isinstance(operation, ast.Add) and type(left) is type(right):
        _limit_length(len(left) + len(right))
        return left + right
    sequence, times = (left, right) if isinstance(left, _SEQUENCES) else (right, left)
    if isinstance(operation, ast.Mult) and isinstance(times, int):
        _limit_length(len(sequence) * times)
        return sequence * times
    raise TypeError("text and lists can only be joined or repeated")


def _power(base: Any, exponent: Any) -> Any:
    base, exponent = mathematical(base), mathematical(exponent)
    if isinstance(exponent, sympy.Rational):
        if abs(exponent) > MAX_EXPONENT:
            raise RefusedError(f"an exponent is above {MAX_EXPONENT:,}")
        _limit_bits(_bits(base) * abs(int(exponent)))
    result = base**exponent
    return int(result) if isinstance(result, sympy.Integer) else result


def _bits(value: Any) -> int:
    if isinstance(value, int | Fraction | sympy.Rational):
        return max(int(value.numerator).bit_length(), int(value.denominator).bit_length())
    return 0


def _limit_bits(bits: int) -> None:
    if bits > MAX_BITS:
        raise RefusedError("a number grew too large")


def _limit_length(length: int) -> None:
    if length > MAX_ITEMS:
        raise RefusedError(f"a list or text grew past {MAX_ITEMS:,} items")
