"""An equation with its brackets opened and nothing else done, so each number is still visible.

`a = 2*(b + 5)` has the terms `a`, `-2*b` and `-2*5`.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from core.algebra import expression as tree
from core.algebra.expression import Expression
from core.algebra.numerals import numeral
from core.algebra.system import Equation

# Opening a product of many brackets has no end; past this, it stays one term.
_MOST_TERMS = 64


@dataclass(frozen=True, slots=True)
class Term:
    # The sign and the product of the numbers.
    value: Fraction = Fraction(1)
    # The numbers as written, whether they multiply or divide.
    values: tuple[Fraction, ...] = ()
    unknowns: tuple[str, ...] = ()
    # False if it holds a power, a root or a division by anything but numbers.
    is_plain: bool = True

    def __mul__(self, other: "Term") -> "Term":
        return Term(
            self.value * other.value,
            self.values + other.values,
            self.unknowns + other.unknowns,
            self.is_plain and other.is_plain,
        )

    @property
    def worked(self) -> Fraction | None:
        """What several numbers come to: 0.75 for 3/4."""
        return abs(self.value) if self.is_plain and self.values[1:] else None


@dataclass(frozen=True, eq=False)
class Line:
    """An equation, with its right side taken from its left, or an expression."""

    text: str
    terms: list[Term]
    # In the draft's text, counted from 1.
    number: int = 0

    @classmethod
    def of(cls, equation: Equation) -> "Line":
        difference = tree.Sum((equation.left, tree.Negation(equation.right)))
        return cls(str(equation), terms_of(difference), equation.line)

    @cached_property
    def unknowns(self) -> set[str]:
        return {name for term in self.terms for name in term.unknowns}

    @cached_property
    def uses(self) -> Counter[Fraction]:
        """How often each number stands in the terms."""
        worked = (t.worked for t in self.terms if t.worked and t.worked not in t.values)
        return Counter([*(value for term in self.terms for value in term.values), *worked])

    @cached_property
    def coefficients(self) -> dict[str, Fraction]:
        """Empty unless the line is linear."""
        sums: dict[str, Fraction] = {}
        for term in self.terms:
            if term.unknowns[1:] or (term.unknowns and not term.is_plain):
                return {}
            for name in term.unknowns:
                sums[name] = sums.get(name, 0) + term.value
        return {name: value for name, value in sums.items() if value}

    @property
    def is_total(self) -> bool:
        """Whether it says that its unknowns, all weighted alike, add up to a number."""
        return len(set(self.coefficients.values())) == 1 and bool(self.uses)

    @property
    def repeats_an_unknown(self) -> bool:
        return sum(len(term.unknowns) for term in self.terms) > len(self.unknowns)

    def count(self, values: frozenset[Fraction]) -> int:
        """How often any of `values` stands in the terms."""
        counts = (sum(value in values for value in term.values) for term in self.terms)
        return sum(
            count or term.worked in values for count, term in zip(counts, self.terms, strict=True)
        )

    def unexplained(self, explains: Callable[[Fraction], bool]) -> Iterator[str]:
        """The numbers that neither alone nor as a whole fraction satisfy `explains`."""
        for term in self.terms:
            if not (term.worked and term.worked != 1 and explains(term.worked)):
                # Squares and cubes come from formulas that everyone knows.
                values = term.values if term.is_plain else set(term.values) - {2, 3}
                yield from (numeral(value) for value in values if not explains(value))


def terms_of(node: Expression) -> list[Term]:
    match node:
        case tree.Number(value):
            return [Term(value, (abs(value),))]
        case tree.Name(name):
            return [Term(unknowns=(name,))]
        case tree.Negation(operand):
            return [replace(term, value=-term.value) for term in terms_of(operand)]
        case tree.Sum(parts):
            return [term for part in parts for term in terms_of(part)]
        case tree.Product(factors):
            return _multiplied(node, [terms_of(factor) for factor in factors])
        case tree.Quotient(top, bottom):
            return _multiplied(node, [terms_of(top), [_reciprocal(bottom)]])
        case _:
            return [_whole(node)]


def _multiplied(node: Expression, factors: list[list[Term]]) -> list[Term]:
    product, *rest = factors
    for factor in rest:
        if len(rest) > _MOST_TERMS or (
            product[1:] and factor[1:] and len(product) * len(factor) > _MOST_TERMS
        ):
            return [_whole(node)]
        product = [left * right for left in product for right in factor]
    return product


def _reciprocal(node: Expression) -> Term:
    first, *rest = terms_of(node)
    if rest or first.unknowns or not first.value:
        return _whole(node)
    return replace(first, value=1 / first.value)


def _whole(node: Expression) -> Term:
    values = tuple(abs(number.value) for number in tree.numbers(node))
    return Term(values=values, unknowns=tuple(tree.names(node)), is_plain=False)
