"""A slash between two equals signs, which may divide or may part two equations."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.algebra.syntax.seams import names_in
from core.algebra.syntax.tokens import Kind, LineError, Token

SEPARATOR = ";"
_ADDING = ("+", "-")
# Each is weighed against the whole line, so only the first few of a side are.
_MOST_SLASHES_IN_A_SIDE = 20

Tokens = Sequence[Token]


class Cut(NamedTuple):
    """The two equations that a slash would part: `first = before` and `after = last`."""

    first: Tokens
    before: Tokens
    slash: Token
    after: Tokens
    last: Tokens

    @property
    def is_set_off(self) -> bool:
        return self.before[-1].end < self.slash.start or self.slash.end < self.after[0].start

    @property
    def surely_divides(self) -> bool:
        """As in `x/2 = 5`, `y/2 + x = 5`, `(x + 1)/y = 5` and `d/t = 5`."""
        if _is_bracketed(self.before) or _is_bracketed(self.after):
            return True
        above, below = names_in(self.before), names_in(self.after)
        if not below:
            shared = names_in(self.first) & names_in(self.last)
            return bool(above) or not self.is_set_off or len(shared) < 2
        if self.after[0].kind is Kind.NUMBER and self.after[1].text in _ADDING:
            return not self.is_set_off or bool(above)
        return len(self.before) == len(self.after) == 1 and bool(above) and above != below

    @property
    def leaves_a_system(self) -> bool:
        """Whether the parts look as the equations of a system do, by two signs out of three."""
        left, right = names_in([*self.first, *self.before]), names_in([*self.after, *self.last])
        signs = (
            len(left & right) > 1,
            not names_in(self.before),
            any(self.after[index].text in _ADDING for index in _unbracketed(self.after) if index),
        )
        belong_together = len(left | right) > 1 if left & right else min(len(left), len(right)) > 1
        return belong_together and bool(names_in(self.after)) and sum(signs) > 1


def with_separators(tokens: list[Token], line: str, notes: list[str]) -> list[Token]:
    """The tokens, with `SEPARATOR` for each slash that parts two equations."""
    equals = [index for index, token in enumerate(tokens) if token.text == "="]
    if len(equals) < 2 or "/" not in line:
        return tokens
    sides = [tokens[start + 1 : end] for start, end in pairwise([-1, *equals, len(tokens) - 1])]
    # In the first and the last side a slash can only divide, which shows how its writer does that.
    habits = {cut.is_set_off for side in (sides[0], sides[-1]) for cut in _cuts([], side, [], line)}
    parting = set()
    for first, side, last in zip(sides, sides[1:], sides[2:], strict=False):
        doubtful = [cut for cut in _cuts(first, side, last, line) if not cut.surely_divides]
        if slash := _parting_slash(doubtful, habits):
            parting.add(slash)
            notes.append("The / between two equations is read as parting them, not as dividing.")
    return [token._replace(text=SEPARATOR) if token in parting else token for token in tokens]


def _parting_slash(cuts: list[Cut], habits: set[bool]) -> Token | None:
    """`habits` holds True if divisions are set off by spaces, and False if they are close-set."""
    set_off = [cut for cut in cuts if cut.is_set_off]
    if set_off and True not in habits:
        if len(set_off) == 1 and set_off[0].leaves_a_system:
            return set_off[0].slash
        raise _two_readings(set_off[0].slash)
    for cut in cuts if False not in habits else set_off:
        if cut.leaves_a_system:
            raise _two_readings(cut.slash)
    return None


def _two_readings(slash: Token) -> LineError:
    message = "This / could divide or part two equations. Put the fraction in brackets, or write ;."
    return LineError(message, slash.start, slash.end)


def _cuts(first: Tokens, side: Tokens, last: Tokens, line: str) -> Iterator[Cut]:
    inner = (index for index in _unbracketed(side) if 0 < index < len(side) - 1)
    slashes = [index for index in inner if side[index].text == line[side[index].start] == "/"]
    for index in slashes[:_MOST_SLASHES_IN_A_SIDE]:
        yield Cut(first, side[:index], side[index], side[index + 1 :], last)


def _is_bracketed(tokens: Tokens) -> bool:
    return list(_unbracketed(tokens)) == [len(tokens) - 1] and tokens[0].text == "("


def _unbracketed(tokens: Tokens) -> Iterator[int]:
    """The positions outside all brackets. That of a last closing bracket is one."""
    depth = 0
    for index, token in enumerate(tokens):
        depth += (token.text in ("(", "[", "{")) - (token.text in (")", "]", "}"))
        if not depth:
            yield index
