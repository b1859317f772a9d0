"""A whole statement: one equation, a chain of them, or a proportion."""

from itertools import pairwise

from core.algebra.expression import Expression, Number, Product, Quotient, names
from core.algebra.syntax.grammar import CLOSERS, Parser
from core.algebra.syntax.seams import check_chain
from core.algebra.syntax.slashes import SEPARATOR, with_separators
from core.algebra.syntax.tokens import Kind
from core.algebra.system import Equation


def parse_equations(parser: Parser, line: int) -> list[Equation]:
    parser.tokens = with_separators(parser.tokens, parser.line, parser.vocabulary.notes)
    equations = _chain(parser, line)
    while parser.accept(SEPARATOR):
        equations += _chain(parser, line)
    return equations


def _chain(parser: Parser, line: int) -> list[Equation]:
    first, start = parser.token, parser.position
    sides = [_ratio(parser)]
    while parser.accept("="):
        sides.append(_ratio(parser))
    if parser.token.text != SEPARATOR:
        expect_end(parser)
    if len(sides) == 1:
        raise parser.error("This is no equation yet. Add = and the other side.")
    if len(sides) > 2:
        check_chain(parser.tokens[start : parser.position], parser.line, parser.vocabulary.notes)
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
