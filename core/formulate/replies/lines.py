"""The equations on one line of a reply, without its Markdown, LaTeX, labels and notes."""

import re
from collections.abc import Sequence

from core.algebra.reading import ReadError, read_system
from core.algebra.system import System

_LONGEST_ENDING = 200
_DECORATION = re.compile(
    r"\\(?:begin|end)\{\w+\*?\}(?:\{[lcr|]+\})?|\\left\\\{|\\right\.|\\tag\{[^}]*\}|\\q?quad|&|`"
    r"|(?<![\w)])\*\*(?=\S)|(?<=\S)\*\*(?![\w(]|\s*\d)"
)
_MATH_SPAN = re.compile(r"\\\((.{1,400}?)\\\)|(?<![\w$])\$(?=\S)([^$]+)(?<=[^\s(])\$(?!\d)")
_BULLET = re.compile(r"\s*(?:[-*•>|]\s+|\(?\d{1,2}[.)]\s+)*")
_LABEL = re.compile(r"[^=]*(?:[^\W\d]|\)|[^\W\d] \d{1,2}):\s+(?=.*=)")
# What stands after an equation: words in brackets, or a comment sign and the rest of the line.
_NOTE = re.compile(
    r"\s+(?:\((?=[^()]*[^\W\d]{2,} [^\W\d]{2,}|(?:since|because|from|given)\b).*"
    r"|(?:#|//|<-|←|—|--).*|\\text\{\s*\(.*)|,? (?:since|because|where|which)\b.*"
)
# "x = number of 5-cent stamps", "dollar coins = v" and "Let x = 5 more than y" define a symbol.
_DEFINITION = re.compile(
    r"\w+ = (?!half|twice)[^\W\d]{2,}(?: [^\W\d]{2,}|['’]s )[^=+*]*"
    r"|[\w-]+ [^\W\d]{2,}(?: [^\W\d]+)* = [^\W\d]\d?|(?i:let|where|find) [^-+*/=].*"
)
_PROSE = re.compile(r"[^\W\d_]{2,}[,.]? [^\W\d_]{2,}[,.]? [^\W\d_]{2,}")
# An equation that ends a sentence: operands with a sign between each two.
_SIDE = r"-?[\w.$%()^]++(?: ?[-+*/−×] ?[\w.$%()^]++)*+"
_ENDING = re.compile(rf"(?<=[a-z,] )(?=.*[-+*/\d]){_SIDE} ?= ?{_SIDE}$")


def equations_in(line: str) -> list[str]:
    """What looks like an equation but cannot be read is kept, so that it is reported."""
    if "=" not in line:
        return []
    line = undecorated(line)
    if spans := [text for pair in _MATH_SPAN.findall(line) for text in pair if "=" in text]:
        return [_trimmed(span) for span in spans]
    line = _trimmed(_NOTE.sub("", _without(_LABEL, _without(_BULLET, line))))
    if "=" not in line or _DEFINITION.fullmatch(line):
        return []
    if not _PROSE.search(line) or read_quietly([line]):
        return [line]
    return _ENDING.findall(line[-_LONGEST_ENDING:])


def undecorated(line: str) -> str:
    return _DECORATION.sub("", line)


def read_quietly(equations: Sequence[str]) -> System | None:
    try:
        return read_system("\n".join(equations))
    except ReadError:
        return None


def _without(opening: re.Pattern[str], line: str) -> str:
    found = opening.match(line)
    return line[found.end() :] if found else line


def _trimmed(equation: str) -> str:
    return " ".join(equation.split()).rstrip(".,;| ")
