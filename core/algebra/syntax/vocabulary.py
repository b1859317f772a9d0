"""What each name in a system stands for, which only the whole system can tell."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, pairwise

from core.algebra.syntax.glued import check_glued
from core.algebra.syntax.letters import GREEK, RESEMBLES, in_latin, key_of
from core.algebra.syntax.tokens import Kind, LineError, Token
from core.support.text import listed

_CONSTANTS_AND_ROOTS = {"pi": "π", "sqrt": "√", "cbrt": "∛"}
_SHORT_NAME = re.compile(r"[^\W\d_](?:_?\d+|[₀-₉]+)?")
_EXPONENT = re.compile(r"[eE]\d+")
_INDEXED = re.compile(r"([^\W\d_])(\d+)")
_WORDS = {*GREEK.values(), "of", "or", "in", "pie", "pig", "pin", "pip", "pit"}
_PI = re.compile(r"[pP]i")
# The letters of circles, cylinders and cones. With others, pi may begin a word, such as pig.
_CIRCLE_FORMULA = re.compile(r"(?i:r?pi[rdhlx]*)")


def is_short(name: str) -> bool:
    """A letter, with or without an index."""
    return _SHORT_NAME.fullmatch(name) is not None


class Vocabulary:
    """The names of a system. A declared name is always one unknown, whatever it looks like."""

    def __init__(self, statements: Sequence[list[Token]], declared: Collection[str]) -> None:
        self.declared = frozenset(declared)
        self.notes: list[str] = []
        self._meanings: dict[str, list[str]] = {}
        # Where a name stands in a doubtful place, only its plain uses show that it is an unknown.
        plain = dict.fromkeys(name for tokens in statements for name in _plain_uses(tokens))
        self._known = {key_of(name) for name in (*plain, *declared)}
        # The spelling that is shown: the declared one, or else the first in Latin letters.
        latin = [name for name in reversed(plain) if in_latin(name) == name]
        self._spellings = {key_of(name): name for name in (*latin, *declared)}
        # With more equations than other unknowns, 2e+3 is no number, and pi + x no constant.
        self._needs_e = len(statements) > len(self._known)
        self._needs_pi = len(statements) >= len(self._known) and any(map(_adds_pi, statements))

    def knows(self, name: str) -> bool:
        return key_of(name) in self._known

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
                self._meanings[token.text] = self._meaning(token)
            meaning = self._meanings[token.text]
            resolved += [token] if meaning == [token.text] else _respelled(token, meaning)
        return resolved

    def _check_exponent(self, tokens: list[Token], index: int) -> None:
        name = tokens[index].text
        if not (self.knows(name) or (name == "e" and self._needs_e)):
            raise _exponent_error(tokens, index)

    def _meaning(self, token: Token) -> list[str]:
        name = token.text
        if name in self.declared:
            return [name]
        if name == "pi" and self._needs_pi:
            self.notes.append("pi is read as an unknown; π is the constant.")
            return [name]
        if name.lower() in _CONSTANTS_AND_ROOTS and name != "PI":
            return [_CONSTANTS_AND_ROOTS[name.lower()]]
        if factors := self._factors(name):
            self.notes.append(f"{name} is read as the product {'*'.join(factors)}.")
            return [factor if factor == "π" else self._spelling(factor) for factor in factors]
        check_glued(token)
        self.notes += self._other_readings(name)
        return [self._spelling(name)]

    def _factors(self, name: str) -> list[str]:
        """Empty unless the name is a product, as `xy` and `pir` may be."""
        if (letters := _letters(name)) and name != "abs" and self._knows_all(letters):
            return letters
        if not _PI.search(name) or name in _WORDS or self._needs_pi or "pi" in self.declared:
            return []
        factors = _letters(_PI.sub("π", name, count=1))
        return factors if self._knows_all(factors) or _CIRCLE_FORMULA.fullmatch(name) else []

    def _knows_all(self, factors: list[str]) -> bool:
        return all(factor == "π" or self.knows(factor) for factor in factors)

    def _other_readings(self, name: str) -> Iterator[str]:
        factors = _letters(_PI.sub("π", name, count=1))
        is_word = name in _WORDS and not self._knows_all(factors)
        if name == "PI":
            yield "PI is read as an unknown; π is the constant."
        elif len(factors) == 2 and name.isalpha() and not is_word:
            yield f"{name} is read as one unknown; {'*'.join(factors)} is the product."
        if (indexed := _INDEXED.fullmatch(name)) and self.knows(indexed[1]):
            letter, index = indexed.groups()
            others = listed([f"{index}{letter}", f"{letter}^{index}"], "or")
            yield f"{name} is read as an unknown of its own, not as {others}."
        if name in RESEMBLES and self.knows(RESEMBLES[name]):
            yield f"The Greek {name} and the Latin {RESEMBLES[name]} are read as two unknowns."

    def _spelling(self, name: str) -> str:
        first = self._spellings.setdefault(key_of(name), name)
        if first != name:
            how = ", typed in two alphabets" if in_latin(first) == in_latin(name) else ""
            self.notes.append(f"{name} and {first} are read as the same unknown{how}.")
        return first


def _letters(name: str) -> list[str]:
    """The short names that `name` is made of, if they are several and all differ."""
    parts = _SHORT_NAME.findall(name)
    return parts if "".join(parts) == name and len(set(parts)) == len(parts) > 1 else []


def _respelled(token: Token, parts: list[str]) -> list[Token]:
    """A token for each part, which share the place of `token` out between them."""
    widths = (len("pi") if part == "π" else len(part) for part in parts[:-1])
    starts = accumulate(widths, initial=token.start)
    places = pairwise([*(min(start, token.end) for start in starts), token.end])
    return [
        Token(Kind.SIGN if part in _CONSTANTS_AND_ROOTS.values() else Kind.NAME, part, *place)
        for part, place in zip(parts, places, strict=True)
    ]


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
