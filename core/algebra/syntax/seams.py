"""Places where a chain such as `a = b = c` could also be two equations run together."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.algebra.syntax.tokens import Kind, LineError, Token

_THOUSANDS_OR_LIST = re.compile(r"(\d,\d{3})[^\W\d]")
_OPERANDS = (Kind.NUMBER, Kind.NAME)


def check_chain(tokens: Sequence[Token], line: str, notes: list[str]) -> None:
    """Refuse a chain that has a likely seam, and note one that has the shape of two equations."""
    equals = [index for index, token in enumerate(tokens) if token.text == "="]
    start, end = tokens[equals[0]].start, tokens[equals[-1]].start
    if run := _THOUSANDS_OR_LIST.search(line, start, end):
        message = "This comma could mark thousands or part two equations. Remove it, or write ;."
        raise LineError(message, *run.span(1))
    habits: dict[str, list[Token]] = defaultdict(list)
    for advice, token in _seams(tokens, line):
        habits[advice].append(token)
    last_name = max((t.start for t in tokens[: equals[-1]] if t.kind is Kind.NAME), default=0)
    for advice, seams in habits.items():
        # What its writer does in the first or the last side too is only a habit.
        if start < seams[0].start <= last_name and seams[-1].start < end:
            message = f"A second equation could start here. Write ; before it, or {advice}."
            raise LineError(message, seams[0].start, seams[0].end)
    first, rest = tokens[: equals[0]], tokens[equals[0] + 1 :]
    if rest[0].kind is Kind.NUMBER and names_in(first) & names_in(tokens[equals[0] : equals[1]]):
        notes.append("A line with several = is read as one chain. Write ; between two equations.")


def names_in(tokens: Sequence[Token]) -> set[str]:
    return {token.text for token in tokens if token.kind is Kind.NAME}


def _seams(tokens: Sequence[Token], line: str) -> Iterator[tuple[str, Token]]:
    """Each token that is set off as the start of an equation would be, with how to mend it."""
    for before, token in pairwise(tokens):
        if before.kind not in _OPERANDS or before.end == token.start:
            continue
        typed = line[token.start : token.end + 1]
        if token.kind is Kind.NAME or token.text == "(":
            if not ({"of", "abs"} & {before.text, token.text} or typed.startswith("\\")):
                yield "* for a product", token
        elif typed.startswith("—"):
            yield "- for a minus", token
        elif token.text == "-" and not typed[-1].isspace():
            yield "a space after the minus", token
