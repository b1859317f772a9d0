"""Linear expressions and equations as exact coefficients."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import gcd, lcm

from core.algebra.arithmetic import IrrationalError, bounded, divide, evaluate
from core.algebra.expression import (
    Expression,
    Name,
    Negation,
    Number,
    Power,
    Product,
    Quotient,
    Sum,
    names,
)
from core.algebra.system import Equation

ZERO, ONE = Fraction(0), Fraction(1)


class NonlinearError(Exception):
    """The expression is no sum of rational multiples of its unknowns."""


@dataclass(frozen=True, slots=True)
class Linear:
    """Multiples of unknowns plus a constant. No coefficient is zero."""

    coefficients: Mapping[str, Fraction] = field(default_factory=dict)
    constant: Fraction = ZERO

    def __getitem__(self, name: str) -> Fraction:
        return self.coefficients.get(name, ZERO)

    def __add__(self, other: "Linear") -> "Linear":
        merged = dict(self.coefficients)
        for name, coefficient in other.coefficients.items():
            merged[name] = merged.get(name, ZERO) + coefficient
        return _tidy(merged, self.constant + other.constant)

    def __sub__(self, other: "Linear") -> "Linear":
        return self + other * -ONE

    def __mul__(self, factor: Fraction | int) -> "Linear":
        scaled = {name: value * factor for name, value in self.coefficients.items()}
        return _tidy(scaled, self.constant * factor)

    def __str__(self) -> str:
        return str(self.as_expression())

    def as_expression(self) -> Expression:
        """As a teacher writes it: `2x - y + 3`, but `10 - y`."""
        terms = [term(value, Name(name)) for name, value in self.coefficients.items()]
        if self.constant or not terms:
            leads = self.constant > 0 and terms and isinstance(terms[0], Negation)
            terms.insert(0 if leads else len(terms), term(self.constant))
        return total(terms)

    def as_equation(self) -> Equation:
        """`self = 0`, with the unknowns on the left and the constant on the right."""
        return Equation(Linear(self.coefficients).as_expression(), term(-self.constant))

    @property
    def common_denominator(self) -> int:
        return lcm(self.constant.denominator, *(v.denominator for v in self.coefficients.values()))

    @property
    def common_factor(self) -> Fraction:
        """The largest number of which every number here is a whole multiple."""
        top = gcd(self.constant.numerator, *(v.numerator for v in self.coefficients.values()))
        return Fraction(top or 1, self.common_denominator)

    def whole(self) -> "Linear":
        """The positive multiple whose numbers are whole and have no common factor."""
        return self * (1 / self.common_factor)

    def ordered(self, unknowns: Sequence[str]) -> "Linear":
        return Linear({name: self[name] for name in unknowns if self[name]}, self.constant)


def term(coefficient: Fraction, factor: Expression | None = None) -> Expression:
    """`coefficient` times `factor`, with no 1 written and the sign in front."""
    size = abs(coefficient)
    result: Expression = Number(size)
    if factor is not None:
        result = factor if size == 1 else Product((result, factor))
    return Negation(result) if coefficient < 0 else result


def total(terms: Sequence[Expression]) -> Expression:
    return terms[0] if len(terms) == 1 else Sum(tuple(terms))


def linear_form(node: Expression) -> Linear:
    """Raises `NonlinearError`, or `NoValueError` for arithmetic such as a division by zero."""
    return _collect([(node, ONE)])


def linear_row(equation: Equation) -> Linear:
    """The left side minus the right, so that the equation says `row = 0`."""
    return _collect([(equation.left, ONE), (equation.right, -ONE)])


def linear_rows(equations: Iterable[Equation]) -> list[Linear] | None:
    """A row for each equation, or None unless all are linear and defined."""
    try:
        return [linear_row(equation) for equation in equations]
    except (NonlinearError, ArithmeticError):
        return None


def _tidy(coefficients: Mapping[str, Fraction], constant: Fraction) -> Linear:
    return Linear({name: value for name, value in coefficients.items() if value}, constant)


def _collect(parts: Iterable[tuple[Expression, Fraction]]) -> Linear:
    # The constant is gathered under the empty name.
    sums: dict[str, Fraction] = {}
    try:
        for node, scale in parts:
            _gather(node, scale, sums)
    except IrrationalError as error:
        raise NonlinearError from error
    constant = sums.pop("", ZERO)
    return _tidy(sums, constant)


def _gather(node: Expression, scale: Fraction, sums: dict[str, Fraction]) -> None:
    """Add `scale` times `node` to `sums`."""
    match node:
        case Name(name):
            sums[name] = bounded(sums[name] + scale) if name in sums else scale
        case Product(factors):
            varying = [part for part in factors if _varies(part)]
            if len(varying) > 1:
                raise NonlinearError
            for factor in factors:
                if not varying or factor is not varying[0]:
                    scale = bounded(scale * evaluate(factor))
            _gather(varying[0] if varying else Name(""), scale, sums)
        case Sum(terms):
            for part in terms:
                _gather(part, scale, sums)
        case Negation(operand):
            _gather(operand, -scale, sums)
        case Quotient(top, bottom) if not _varies(bottom):
            _gather(top, divide(scale, evaluate(bottom)), sums)
        case Power(base, Number(exponent)) if exponent == 1:
            _gather(base, scale, sums)
        case _ if _varies(node):
            raise NonlinearError
        case _:
            sums[""] = bounded(sums.get("", ZERO) + scale * evaluate(node))


def _varies(node: Expression) -> bool:
    return isinstance(node, Name) or (not isinstance(node, Number) and bool(names(node)))
