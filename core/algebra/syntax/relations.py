"""A whole statement: one equation, a chain of them, or a proportion."""

import re
from itertools import pairwise

from core.algebra.expression import Expression, Number, Product, Quotient, names
from core.algebra.syntax.grammar import CLOSERS, Parser
from core.algebra.syntax.tokens import Kind, LineError
from core.algebra.system import Equation

_THOUSANDS_OR_LIST = re.compile(r"(\d,\d{3})[^\W\d]")
_OPERANDS = (Kind.NUMBER, Kind.NAME)


def parse_equations(parser: Parser, line: int) -> list[Equation]:
    first = parser.token
    sides = [_ratio(parser)]
    while parser.accept("="):
        sides.append(_ratio(parser))
    expect_end(parser)
    if len(sides) == 1:
        raise parser.error("This is no equation yet. Add = and the other side.")
    if len(sides) > 2:
        _check_commas(parser)
        _check_seams(parser)
    if len({len(side) for side in sides}) > 1:
        raise parser.error(
            "A colon needs as many parts on each side, as in a:b = 2:3. "
            "Write / to divide, and a time as a number of hours.",
            first,
        )
    return [
        Equation(left, right, line)
        for before, after in pairwise(sides)
        for left, right in _links(before, after)
    ]


def expect_end(parser: Parser) -> None:
    text = parser.token.text
    if text in CLOSERS.values():
        raise parser.error(f"This {text} closes nothing. Remove it, or open it earlier.")
    if parser.token.kind is not Kind.END:
        raise parser.error(f"{text} cannot stand here. Remove it.")


def _check_commas(parser: Parser) -> None:
    """In the middle of a chain, as in `x=1,200y=5`, a comma could also end an equation."""
    equals = [token.start for token in parser.tokens if token.text == "="]
    if run := _THOUSANDS_OR_LIST.search(parser.line, equals[0], equals[-1]):
        message = "This comma could mark thousands or part two equations. Remove it, or write ;."
        raise LineError(message, *run.span(1))


def _check_seams(parser: Parser) -> None:
    """`x + y = 10 x - y = 2` is no chain, unless its writer spaces other products so too."""
    equals = [token.start for token in parser.tokens if token.text == "="]
    seams = [
        after
        for before, after in pairwise(parser.tokens)
        if before.kind in _OPERANDS
        and after.kind is Kind.NAME
        and before.end < after.start
        and "of" not in (before.text, after.text)
        and parser.line[after.start] != "\\"
    ]
    if seams and all(equals[0] < seam.start < equals[-1] for seam in seams):
        message = "A second equation could start here. Write ; before it, or * for a product."
        raise LineError(message, seams[0].start, seams[0].end)


def _ratio(parser: Parser) -> list[Expression]:
    parts = [parser.sum()]
    while parser.accept(":"):
        parts.append(parser.sum())
    return parts


def _links(left: list[Expression], right: list[Expression]) -> list[tuple[Expression, Expression]]:
    if len(left) == 1:
        return [(left[0], right[0])]
    pairs = list(zip(pairwise(left), pairwise(right), strict=True))
    if any(map(names, left)) and any(map(names, right)):
        return [(Quotient(a, b), Quotient(c, d)) for (a, b), (c, d) in pairs]
    # Against plain numbers, multiplying across keeps the proportion linear.
    return [(_times(a, d), _times(b, c)) for (a, b), (c, d) in pairs]


def _times(a: Expression, b: Expression) -> Expression:
    return Product((b, a) if isinstance(b, Number) else (a, b))
