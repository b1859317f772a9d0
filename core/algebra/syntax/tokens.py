"""The tokens of one statement, each with its place in the line."""

import re
import unicodedata
from enum import Enum, auto
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from core.algebra.limits import MAX_DIGITS, MAX_NAME_LENGTH, MAX_TOKENS
from core.algebra.syntax.letters import GREEK
from core.support.text import printable


class Kind(Enum):
    NUMBER = auto()
    NAME = auto()
    SIGN = auto()
    END = auto()


class Token(NamedTuple):
    """`text` is in its plain spelling: `*` for every times sign, `x_1` for `x_{1}`."""

    kind: Kind
    text: str
    start: int
    end: int


class LineError(Exception):
    """What is wrong with the characters of a line from `start` up to `end`."""

    def __init__(self, message: str, start: int, end: int) -> None:
        super().__init__(message, start, end)
        self.message, self.start, self.end = printable(message), start, end


_VULGAR = "¼½¾⅐-⅞"
_RAISED = "⁰¹²³⁴-⁹"
_LETTER = rf"[^\W\d_π₀-₉{_VULGAR}{_RAISED}]"
_WORD = rf"[^\Wπ{_VULGAR}{_RAISED}]"
_TEXT = r"\\(?:text|textrm|textit|mathrm|mathit|mathbf|operatorname)"
_SUBSCRIPT = rf"_\{{\s*(?:{_TEXT}\s*\{{[\w ]+\}}|\w[\w .,]*+)\s*\}}|_{_TEXT}\{{[\w ]+\}}"
_GREEK = "|".join(GREEK.values())
_TOKEN = re.compile(
    rf"""(?:\s|\\[,;:! ])*+(?:
      (?P<sign>::|[-—+/÷^()\[\]{{}}|:%√∛π]|\*\*?|==?(?![<>]))
    | (?P<recurring>[0-9]*+\.[0-9]*+(?:\.\.\.|…|\u0305|\u0307)|[0-9]++\.\([0-9]+\))
    | (?P<mixed>(?<![/^])[0-9]++[ ]+[0-9]++/[0-9]++(?![.,]?[0-9]|\^))
    | (?P<vulgar>(?:[0-9]++[ ]?)?[{_VULGAR}])
    | (?P<number>[0-9]++(?:(?:,|\{{,\}}|\\,)[0-9]++)*+(?:\.[0-9]*+)?|\.[0-9]++)
    | (?P<name>(?:sqrt|cbrt)(?=[0-9]|[a-z]\b) | [a-z](?=sqrt|cbrt) |
        (?:{_LETTER}|\\(?:{_GREEK})(?![a-z])|{_TEXT}\s*\{{\s*{_LETTER}[\w \\]*+\}})
        (?:{_SUBSCRIPT}|\\_|{_WORD})*+)
    | (?P<raised>⁻?[{_RAISED}]+)
    | (?P<other>\\[A-Za-z]+|\\.|[<>!=]=|=[<>]|.)
    | $)""",
    re.VERBOSE | re.DOTALL,
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?")
_NAME_MARKUP = re.compile(rf"{_TEXT}|[\\{{}}]")
_SIGNS = {
    "**": "^",
    "==": "=",
    "::": "=",
    "÷": "/",
    # A dash that led to no remark.
    "—": "-",
    r"\%": "%",
    r"\{": "{",
    r"\}": "}",
    r"\div": "/",
    r"\pi": "π",
    **dict.fromkeys((r"\cdot", r"\times", r"\ast"), "*"),
    **dict.fromkeys((r"\frac", r"\dfrac", r"\tfrac", r"\cfrac"), r"\frac"),
    **dict.fromkeys((r"\lvert", r"\rvert", r"\vert"), "|"),
    r"\sqrt": r"\sqrt",
}
_REFUSALS = {
    "An inequality is not an equation. Remove it, or write it with =.": (
        r"< > <= >= =< != ≤ ≥ ≠ \le \leq \ge \geq \ne \neq \lt \gt"
    ),
    "± stands for two equations. Solve with + and with - in turn.": r"± ∓ \pm \mp",
    "An approximation cannot be solved exactly. Write =.": r"≈ ~ \approx",
    "An arrow joins two steps. Keep one equation on each line.": (
        r"=> → ⇒ ⟹ \Rightarrow \rightarrow \implies \to"
    ),
    "A recurring decimal has no end. Write a fraction, such as 1/3.": r"\overline \dot \bar",
    "A comma cannot stand here. Put each equation on its own line.": ",",
}
_REFUSED = {sign: message for message, signs in _REFUSALS.items() for sign in signs.split()}


def tokenize(line: str) -> list[Token]:
    """The tokens of `line`, and one more that marks the end.

    It stops once there are more than a whole text may have.
    """
    tokens = []
    for match in islice(_TOKEN.finditer(line), MAX_TOKENS + 1):
        if (group := match.lastgroup) is None:
            break
        text, (left, right) = match[group], match.span(group)
        if group == "sign":
            tokens.append(Token(Kind.SIGN, _SIGNS.get(text, text), left, right))
        elif group == "name":
            tokens.append(Token(Kind.NAME, _plain_name(text, left), left, right))
        elif group == "other":
            tokens.append(Token(Kind.SIGN, _rare_sign(text, left), left, right))
        elif group == "raised":
            tokens += _raised(text, left, right)
        else:
            tokens.append(Token(Kind.NUMBER, _plain_number(group, text, left), left, right))
    last = tokens[-1].end if tokens else 0
    return [*tokens, Token(Kind.END, "", last, last + 1)]


def number_value(text: str) -> Fraction:
    """The value of a number token."""
    if text.isdigit():
        return Fraction(int(text))
    return sum(map(Fraction, text.split()), Fraction(0))


def _raised(text: str, start: int, end: int) -> list[Token]:
    """A superscript, spelled out as `^{-12}`."""
    digits = _plain_number("number", unicodedata.normalize("NFKC", text.lstrip("⁻")), start)
    opening = [Token(Kind.SIGN, sign, start, start) for sign in ("^{-" if "⁻" in text else "^{")]
    return [*opening, Token(Kind.NUMBER, digits, start, end), Token(Kind.SIGN, "}", end, end)]


def _plain_name(text: str, start: int) -> str:
    if len(text) > MAX_NAME_LENGTH:
        message = f"A name may have at most {MAX_NAME_LENGTH} characters."
        raise LineError(message, start, start + len(text))
    name = text
    if "\\" in text or "{" in text:
        name = re.sub(r"[\s_.,]+", "_", _NAME_MARKUP.sub("", text).strip())
    if name.endswith("_"):
        raise LineError("A subscript may hold only letters and digits.", start, start + len(text))
    if not name.isascii() and any("<super>" in unicodedata.decomposition(each) for each in name):
        message = "A raised letter cannot be read. Write a power with ^, as in 2^n."
        raise LineError(message, start, start + len(text))
    # To a regular expression, signs such as ⑪ are letters too.
    if not (name[0].isalpha() and unicodedata.normalize("NFKC", name).isidentifier()):
        raise _unexpected(text, start)
    return name


def _rare_sign(text: str, start: int) -> str:
    if text not in _SIGNS:
        raise _unexpected(text, start)
    return _SIGNS[text]


def _unexpected(text: str, start: int) -> LineError:
    general = f"“{text[:30]}” cannot be part of an equation. Use numbers, names and + - * / ^ ( )."
    return LineError(_REFUSED.get(text, general), start, start + len(text))


def _plain_number(group: str, text: str, start: int) -> str:
    def fault(message: str) -> LineError:
        return LineError(message, start, start + len(text))

    if len(text) > MAX_DIGITS:
        raise fault(f"A number may have at most {MAX_DIGITS:,} digits.")
    if text.isascii() and text.isdigit():
        return text.lstrip("0") or "0"
    if group == "recurring":
        raise fault(_REFUSED[r"\overline"])
    if group == "vulgar":
        fraction = unicodedata.normalize("NFKC", text[-1]).replace("⁄", "/")
        return f"{text[:-1].strip()} {fraction}".strip()
    if group == "mixed":
        whole, fraction = text.split()
        top, bottom = map(int, fraction.split("/"))
        if top >= bottom:
            raise fault(
                f"{text} is no mixed number. Write {whole} + {fraction} or {whole}*{fraction}."
            )
        return f"{whole} {fraction}"
    plain = text.replace("{,}", ",").replace("\\,", ",")
    if "," in plain and not _GROUPED.fullmatch(plain):
        raise fault(
            f"The comma in {plain} has two readings. Write a decimal with a point, "
            "and put each equation on its own line."
        )
    plain = plain.replace(",", "").rstrip(".")
    return f"0{plain}" if plain[0] == "." else plain
