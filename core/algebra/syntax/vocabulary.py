"""What each name in a system stands for, which only the whole system can tell."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, pairwise

from core.algebra.syntax.tokens import GREEK, Kind, LineError, Token
from core.support.text import listed

_CONSTANTS_AND_ROOTS = {"pi": "π", "sqrt": "√", "cbrt": "∛"}
_SHORT_NAME = re.compile(r"[^\W\d_](?:_?\d+|[₀-₉]+)?")
_EXPONENT = re.compile(r"[eE]\d+")
_INDEXED = re.compile(r"([^\W\d_])(\d+)")


def is_short(name: str) -> bool:
    """A letter, with or without an index."""
    return _SHORT_NAME.fullmatch(name) is not None


class Vocabulary:
    """The names of a system. A declared name is always one unknown, whatever it looks like."""

    def __init__(self, statements: Sequence[list[Token]], declared: Collection[str]) -> None:
        self.declared = frozenset(declared)
        self.notes: list[str] = []
        self._spellings = {_key(name): name for name in declared}
        self._meanings: dict[str, list[str]] = {}
        # Where a name stands in a doubtful place, only its plain uses show that it is an unknown.
        plain = [name for tokens in statements for name in _plain_uses(tokens)]
        self._known = {_key(name) for name in (*plain, *declared)}
        # With more equations than other unknowns, 2e+3 is no number, and pi + x no constant.
        self._needs_e = len(statements) > len(self._known)
        self._needs_pi = len(statements) >= len(self._known) and any(map(_adds_pi, statements))

    def knows(self, name: str) -> bool:
        return _key(name) in self._known

    def resolve(self, tokens: list[Token]) -> list[Token]:
        """The tokens with each unknown in one spelling, and products such as `xy` split."""
        resolved = []
        for index, token in enumerate(tokens):
            if token.kind is not Kind.NAME:
                resolved.append(token)
                continue
            if token.text[0] in "eE" and _is_exponent(tokens, index):
                self._check_exponent(tokens, index)
            if token.text not in self._meanings:
                self._meanings[token.text] = self._meaning(token.text)
            meaning = self._meanings[token.text]
            resolved += [token] if meaning == [token.text] else _respelled(token, meaning)
        return resolved

    def _check_exponent(self, tokens: list[Token], index: int) -> None:
        name = tokens[index].text
        if not (self.knows(name) or (name == "e" and self._needs_e)):
            raise _exponent_error(tokens, index)

    def _meaning(self, name: str) -> list[str]:
        if name in self.declared:
            return [name]
        if name == "pi" and self._needs_pi:
            self.notes.append("pi is read as an unknown; π is the constant.")
            return [name]
        if name.lower() in _CONSTANTS_AND_ROOTS and name != "PI":
            return [_CONSTANTS_AND_ROOTS[name.lower()]]
        parts = _SHORT_NAME.findall(name)
        is_product = "".join(parts) == name and len(set(parts)) == len(parts) > 1
        if is_product and name != "abs" and all(map(self.knows, parts)):
            self.notes.append(f"{name} is read as the product {'*'.join(parts)}.")
            return [self._spelling(part) for part in parts]
        if is_product and len(name) == 2 and name not in (*GREEK, "of", "or", "in"):
            self.notes.append(f"{name} is read as one unknown; {'*'.join(parts)} is the product.")
        indexed = _INDEXED.fullmatch(name)
        if indexed and self.knows(indexed[1]):
            letter, index = indexed.groups()
            others = listed([f"{index}{letter}", f"{letter}^{index}"], "or")
            self.notes.append(f"{name} is read as an unknown of its own, not as {others}.")
        return [self._spelling(name)]

    def _spelling(self, name: str) -> str:
        first = self._spellings.setdefault(_key(name), name)
        if first != name:
            self.notes.append(f"{name} and {first} are read as the same unknown.")
        return first


def _respelled(token: Token, parts: list[str]) -> list[Token]:
    """A token for each part, which share the place of `token` out between them."""
    kind = Kind.SIGN if parts[0] in _CONSTANTS_AND_ROOTS.values() else Kind.NAME
    starts = accumulate(map(len, parts[:-1]), initial=token.start)
    places = pairwise([*(min(start, token.end) for start in starts), token.end])
    return [Token(kind, part, *place) for part, place in zip(parts, places, strict=True)]


def _key(name: str) -> str:
    """The same for x1, x_1 and x₁."""
    if name[-1].isalpha():
        return name
    return re.sub(r"_(?=\d+$)", "", unicodedata.normalize("NFKC", name))


def _plain_uses(tokens: list[Token]) -> Iterator[str]:
    for index, token in enumerate(tokens):
        if token.kind is not Kind.NAME:
            continue
        before, after = tokens[index - 1], tokens[index + 1]
        beside_word = Kind.NAME in (before.kind, after.kind)
        if not (beside_word or after.text == "(" or _is_exponent(tokens, index)):
            yield token.text


def _adds_pi(tokens: list[Token]) -> bool:
    """Whether pi stands as a whole term on the left, where a formula would not have it."""
    left, equals, _ = "".join(token.text for token in tokens).partition("=")
    return bool(equals) and "pi" in re.split("[-+]", left)


def _is_exponent(tokens: list[Token], index: int) -> bool:
    """Whether the name at `index` could be the tail of a number such as 2e3 or 1.5e-2."""
    before, name = tokens[index - 1], tokens[index]
    if name.text[0] not in "eE" or before.kind is not Kind.NUMBER or before.end != name.start:
        return False
    if len(name.text) > 1:
        return _EXPONENT.fullmatch(name.text) is not None
    if tokens[index + 1].text not in ("+", "-"):
        return False
    digits = tokens[index + 2]
    return digits.text.isdigit() and digits.start == name.end + 1


def _exponent_error(tokens: list[Token], index: int) -> LineError:
    number, name = tokens[index - 1], tokens[index]
    tail = [] if name.text[1:] else tokens[index + 1 : index + 3]
    signed = "".join(token.text for token in tail)
    exponent = (name.text[1:] or signed).lstrip("+")
    return LineError(
        f"{number.text}{name.text}{signed} has two readings. Write {number.text}*10^{exponent} "
        f"for the number, or {number.text}*{name.text}{signed} for the unknown.",
        number.start,
        [name, *tail][-1].end,
    )
