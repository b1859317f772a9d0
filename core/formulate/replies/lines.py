"""The equations on one line of a reply, without its Markdown, LaTeX, labels and notes."""

import re
from collections.abc import Sequence

from core.algebra.reading import ReadError, read_system
from core.algebra.system import System

_LONGEST_ENDING = 200
_DECORATION = re.compile(
    r"\\(?:begin|end)\{\w+\*?\}(?:\{[lcr|]+\})?|\\left\\\{|\\right\.|\\tag\{[^}]*\}|\\q?quad|`"
    r"|(?<=[\w)}]) ?&&?\s*\\text\{[^{}]*\}\s*(?=$|\\end)|&|\\(?=\*)"
    r"|(?<![\w)])\*\*(?=\S)|(?<=\S)\*\*(?![\w(]|\s*\d)"
)
_MATH_SPAN = re.compile(r"\\\((.{1,400}?)\\\)|(?<![\w$])\$(?=\S)([^$]+)(?<=[^\s(])\$(?!\d)")
_STRING_IN_LIST = re.compile(r'(?:^|[\[,])\s*"([^"=]+=[^"]+)"(?=\s*(?:[,\]]|$))')
_SYMPY_CALL = re.compile(r"(?:\w+ = )?(?:\w+\.)?Eq\(([^,]+), ?([^,]+)\)")
_ITALIC = re.compile(r"\*(\S.*)\*")
_SIGN_CONDITION = re.compile(r"\w+(?:, ?\w+)* ?>= ?0")
_ARROW = r"(?:=>|->|→|⇒|⟹|\\(?:Rightarrow|rightarrow|implies))"
# A model may go on to rewrite an equation. What it wrote first is true to the story.
_REWRITING = re.compile(rf"(?<=\S) (?:{_ARROW}|or) [^=]+=.*")
_BULLET = re.compile(r"\s*(?:[-*•>|✓✔✅]\s+|\(?\d{1,2}[.)]\s+)*")
_LABEL = re.compile(rf"[^=]*(?:(?:[^\W\d]|\) ?|[^\W\d] \d{{1,2}}):|\s{_ARROW})\s+(?=.*=)")
# What stands after an equation: words in brackets, or a comment sign and the rest of the line.
_NOTE = re.compile(
    r"\s+(?:\((?=[^()]*[^\W\d]{2,} [^\W\d]{2,}|(?:since|because|from|given)\b).*"
    r"|(?:#|//|<-|←|—|--).*|\\text\{\s*\(.*)|,? (?:since|because|where|which)\b.*"
    r"|(?<=\d) [-–] [^\W\d]{2,}(?: [^\W\d]+)+\.?$"
)
# "x = number of 5-cent stamps", "dollar coins = v" and "Let x = 5 more than y" define a symbol,
# and "Adult price = $10" repeats the story.
_DEFINITION = re.compile(
    r"(?:\w++ = (?!half|twice)[^\W\d]{2,}+(?: [^\W\d]{2}|['’]s )[^=+*]*?(?:, (?=\w+ =)|$))++"
    r"|[A-Z][a-z]+(?: [a-z]{2,})+ = \$?[\d,.]+"
    r"|[\w-]+ [^\W\d]{2,}(?: [^\W\d]+)* = [^\W\d]\d?|(?i:let|where|find) [^-+*/=].*"
)
_PROSE = re.compile(r"[^\W\d_]{2,}[,.]? [^\W\d_]{2,}[,.]? [^\W\d_]{2,}|^(?:We|This|That|It) [a-z]")
# As in "number of cats + number of dogs = 10", whose last word is no unknown.
_IN_WORDS = re.compile(r"[^\W\d]{2} [+*×] [^\W\d]{2,} [^\W\d]{2}[^=,.]*=")
# An equation that ends a sentence: operands with a sign between each two.
_SIDE = r"-?[\w.$%()^]++(?: ?[-+*/−×] ?[\w.$%()^]++)*+"
_ENDING = re.compile(rf"(?<=[a-z,] )(?=.*[-+*/\d]){_SIDE} ?= ?{_SIDE}(?=$|, and )")


def equations_in(line: str) -> list[str]:
    """What looks like an equation but cannot be read is kept, so that it is reported."""
    if "=" not in line and "Eq(" not in line:
        return []
    line = undecorated(line)
    if strings := _STRING_IN_LIST.findall(line):
        return [_trimmed(string) for string in strings]
    if spans := [text for pair in _MATH_SPAN.findall(line) for text in pair if "=" in text]:
        return [_trimmed(span) for span in spans]
    line = _trimmed(_NOTE.sub("", _without(_LABEL, _without(_BULLET, line))))
    if call := _SYMPY_CALL.fullmatch(line):
        return [f"{call[1]} = {call[2]}"]
    if "=" not in line or _DEFINITION.fullmatch(line) or _SIGN_CONDITION.fullmatch(line):
        return []
    if not _PROSE.search(line) or read_quietly([line]):
        return [line]
    return [] if _IN_WORDS.search(line) else _ENDING.findall(line[-_LONGEST_ENDING:])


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
    left, equals, right = " ".join(equation.split()).partition("=")
    text = (left + equals + _REWRITING.sub("", right)).rstrip(".,;| ")
    # A box around several rows opens in the first and closes in the last.
    if unclosed := text.count("{") - text.count("}"):
        text = text.removeprefix(r"\boxed{") if unclosed > 0 else text.removesuffix("}")
    return (italic[1] if (italic := _ITALIC.fullmatch(text)) else text).strip()
