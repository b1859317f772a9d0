"""An expression as it was written: nothing is simplified, and `str` gives text that reads back.

Brackets are the shape of the tree, and `a - b` is the sum of `a` and the negation of `b`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from core.algebra.numerals import numeral

# A coefficient may touch a short name, unless the two would look like the number 2e3.
_TAKES_COEFFICIENT = re.compile(r"\(|(?![eE]\d)[^\W\d](_?\d+|_[^\W\d]|[₀-₉]+)?(?!\w)")
_PLAIN_NUMERAL = re.compile(r"[\d.]+")


@dataclass(frozen=True, slots=True)
class Number:
    """Never negative when read. `text` keeps a spelling such as "5%", "4.50" or "2 1/3"."""

    value: Fraction
    text: str = field(default="", compare=False)

    def __str__(self) -> str:
        return self.text or numeral(self.value)


@dataclass(frozen=True, slots=True)
class Name:
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Pi:
    def __str__(self) -> str:
        return "π"


@dataclass(frozen=True, slots=True)
class Negation:
    operand: Expression

    def __str__(self) -> str:
        return f"-{_term(self.operand)}"


@dataclass(frozen=True, slots=True)
class Sum:
    terms: tuple[Expression, ...]

    def __str__(self) -> str:
        first, *rest = self.terms
        later = (
            f" - {_term(term.operand)}" if isinstance(term, Negation) else f" + {_term(term)}"
            for term in rest
        )
        return (f"({first})" if isinstance(first, Sum) else str(first)) + "".join(later)


@dataclass(frozen=True, slots=True)
class Product:
    factors: tuple[Expression, ...]

    def __str__(self) -> str:
        texts = [_factor(factor) for factor in self.factors]
        parts = texts[:1]
        for position in range(1, len(texts)):
            before, text = texts[position - 1], texts[position]
            is_coefficient = position == 1 and _PLAIN_NUMERAL.fullmatch(before)
            touches = (is_coefficient or before[-1] == ")") and _TAKES_COEFFICIENT.match(text)
            parts.append(text if touches else f"*{text}")
        return "".join(parts)


@dataclass(frozen=True, slots=True)
class Quotient:
    top: Expression
    bottom: Expression

    def __str__(self) -> str:
        top = str(self.top) if isinstance(self.top, Product) else _factor(self.top)
        return f"{top}/{_factor(self.bottom)}"


@dataclass(frozen=True, slots=True)
class Power:
    base: Expression
    exponent: Expression

    def __str__(self) -> str:
        base, exponent = (
            f"({part})" if isinstance(part, Power) else _factor(part)
            for part in (self.base, self.exponent)
        )
        return f"{base}^{exponent}"


@dataclass(frozen=True, slots=True)
class SquareRoot:
    operand: Expression

    def __str__(self) -> str:
        return f"sqrt({self.operand})"


@dataclass(frozen=True, slots=True)
class Absolute:
    operand: Expression

    def __str__(self) -> str:
        inside = str(self.operand)
        return f"abs({inside})" if "|" in inside else f"|{inside}|"


Expression: TypeAlias = (
    Number | Name | Pi | Negation | Sum | Product | Quotient | Power | SquareRoot | Absolute
)


def _term(node: Expression) -> str:
    text = str(node)
    return f"({text})" if isinstance(node, Sum) or text[0] == "-" else text


def _factor(node: Expression) -> str:
    text = str(node)
    if isinstance(node, Number):
        return f"({text})" if text[0] == "-" or ("/" in text and text[0] != "(") else text
    return f"({text})" if isinstance(node, (Sum, Negation, Product, Quotient)) else text


def children(node: Expression) -> tuple[Expression, ...]:
    match node:
        case Number() | Name() | Pi():
            return ()
        case Sum():
            return node.terms
        case Product():
            return node.factors
        case Quotient():
            return node.top, node.bottom
        case Power():
            return node.base, node.exponent
        case _:
            return (node.operand,)


def with_children(node: Expression, parts: tuple[Expression, ...]) -> Expression:
    """A node of the same kind over other parts."""
    match node:
        case Number() | Name() | Pi():
            return node
        case Sum() | Product():
            return type(node)(parts)
        case _:
            return type(node)(*parts)


def walk(node: Expression) -> Iterator[Expression]:
    """The node and all below it, in reading order."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(children(node))


def numbers(node: Expression) -> list[Number]:
    """Every number as written, repeats included."""
    return [part for part in walk(node) if isinstance(part, Number)]


def names(node: Expression) -> list[str]:
    """Each unknown once, in reading order."""
    return list(dict.fromkeys(part.name for part in walk(node) if isinstance(part, Name)))


def transform(node: Expression, change: Callable[[Expression], Expression]) -> Expression:
    """The tree with `change` applied to every node, leaves first."""
    if parts := children(node):
        node = with_children(node, tuple([transform(part, change) for part in parts]))
    return change(node)


def substitute(node: Expression, values: Mapping[str, Expression]) -> Expression:
    return transform(
        node, lambda part: values.get(part.name, part) if isinstance(part, Name) else part
    )


def rename(node: Expression, new_names: Mapping[str, str]) -> Expression:
    return substitute(node, {old: Name(new) for old, new in new_names.items()})
