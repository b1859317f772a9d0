"""Equations as LaTeX, in the shape in which they were read."""

import re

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
from core.algebra.syntax.letters import GREEK
from core.algebra.system import Equation

_INDEXED = re.compile(r"([^\W\d_])_?(\d+)")


def latex(node: Equation | Expression) -> str:
    """For maths mode; needs the amsmath package."""
    match node:
        case Equation(left, right):
            return f"{latex(left)} = {latex(right)}"
        case Number():
            return re.sub(r" ?(\d+)/(\d+)", r"\\frac{\1}{\2}", str(node)).replace("%", r"\%")
        case Name(name):
            return _name(name)
        case Negation(operand):
            return f"-{_bracketed(operand, Sum, Negation)}"
        case Sum((first, *rest)):
            return " ".join([latex(first), *map(_signed, rest)])
        case Product(factors):
            first_text, *texts = (_bracketed(factor, Sum, Negation) for factor in factors)
            return first_text + "".join(map(_multiplying, texts))
        case Quotient(top, bottom):
            return rf"\frac{{{latex(top)}}}{{{latex(bottom)}}}"
        case Power(base, exponent):
            is_plain = isinstance(base, Name) or str(base).isdigit()
            return f"{latex(base) if is_plain else _bracketed(base, object)}^{{{latex(exponent)}}}"
        case SquareRoot(operand):
            return rf"\sqrt{{{latex(operand)}}}"
        case Absolute(operand):
            return rf"\left|{latex(operand)}\right|"
        case _:
            return r"\pi"


def _name(name: str) -> str:
    if indexed := _INDEXED.fullmatch(name):
        return f"{indexed[1]}_{{{indexed[2]}}}"
    if name in GREEK.values():
        return f"\\{name}"
    return name if len(name) == 1 else r"\text{" + name.replace("_", r"\_") + "}"


def _bracketed(node: Expression, *kinds: type) -> str:
    text = latex(node)
    return rf"\left({text}\right)" if isinstance(node, kinds) or text[0] == "-" else text


def _signed(term: Expression) -> str:
    if isinstance(term, Negation):
        return f"- {_bracketed(term.operand, Sum)}"
    return f"+ {_bracketed(term, Sum)}"


def _multiplying(factor: str) -> str:
    needs_dot = factor[0].isdigit() or factor.startswith((r"\frac", r"\text", r"\left|"))
    return rf" \cdot {factor}" if needs_dot else f" {factor}"
