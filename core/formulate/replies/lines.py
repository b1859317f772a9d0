"""The equations on one line of a reply, told apart from prose and from definitions."""

import re
from collections.abc import Sequence

from core.algebra.reading import ReadError, read_system
from core.algebra.system import System
from core.formulate.replies.dressing import WORD, trimmed, undecorated, without_label_or_note

_LONGEST_ENDING = 200
_MATH_SPAN = re.compile(r"\\\((.{1,400}?)\\\)|(?<![\w$])\$(?=\S)([^$]+)(?<=[^\s(])\$(?!\d)")
_STRING_IN_LIST = re.compile(r'(?:^|[\[,])\s*"([^"=]+=[^"]+)"(?=\s*(?:[,\]]|$))')
_SYMPY_CALL = re.compile(r"(?:\w+ = )?(?:\w+\.)?Eq\(([^,]+), ?([^,]+)\)")
_NO_EQUATION = re.compile(
    rf"""(?:\w++[ ]=[ ](?!half|twice){WORD}+(?:[ ][^\W\d]{{2}}|['’]s[ ])
        [^=+*]*?(?:,[ ](?=\w+[ ]=)|$))++               # x = number of cats, y = number of dogs
    | [\w-]+[ ]{WORD}(?:[ ][^\W\d]+)*[ ]=[ ][^\W\d]\d?  # dollar coins = v
    | (?i:let|where|find)[ ][^-+*/=].*                 # Let x = 5 more than y
    | [A-Z][a-z]+(?:[ ][a-z]{{2,}})+[ ]=[ ]\$?[\d,.]+   # Adult price = $10
    | \w+(?:,[ ]?\w+)*[ ]?>=[ ]?0                      # x, y >= 0""",
    re.VERBOSE,
)
_PROSE = re.compile(r"(?:[^\W\d_]{2,}[,.]? ){2}[^\W\d_]{2}|^(?:We|This|That|It) [a-z]")
# As in "number of cats + number of dogs = 10", whose last word is no unknown.
_IN_WORDS = re.compile(rf"[^\W\d]{{2}} [+*×] {WORD} [^\W\d]{{2}}[^=,.]*=")
# An equation that ends a clause: operands with a sign between each two.
_SIDE = r"-?[\w.$%()^]++(?: ?[-+*/−×] ?[\w.$%()^]++)*+"
_ENDING = re.compile(rf"(?<=[a-z,] )(?=.*[-+*/\d]){_SIDE} ?= ?{_SIDE}(?=$|, and )")


def equations_in(line: str) -> list[str]:
    """What looks like an equation but cannot be read is kept, so that it is reported."""
    if "=" not in line and "Eq(" not in line:
        return []
    line = undecorated(line)
    if marked := _marked_off(line):
        return list(map(trimmed, marked))
    line = trimmed(without_label_or_note(line))
    if call := _SYMPY_CALL.fullmatch(line):
        return [f"{call[1]} = {call[2]}"]
    if "=" not in line or _NO_EQUATION.fullmatch(line):
        return []
    if not _PROSE.search(line) or read_quietly([line]):
        return [line]
    return [] if _IN_WORDS.search(line) else _ENDING.findall(line[-_LONGEST_ENDING:])


def read_quietly(equations: Sequence[str]) -> System | None:
    try:
        return read_system("\n".join(equations))
    except ReadError:
        return None


def _marked_off(line: str) -> list[str]:
    """The equations that stand in a JSON list, or between LaTeX's delimiters."""
    spans = (text for pair in _MATH_SPAN.findall(line) for text in pair)
    return _STRING_IN_LIST.findall(line) or [text for text in spans if "=" in text]
