"""Typesetting, taken out of a line. Every character keeps its column, so errors can point."""

import re
import unicodedata

from core.algebra.numerals import CURRENCY_SIGNS

_LOOKALIKES = {
    "-": "−–‐‑‒﹣",
    "*": "×·⋅∙∗✕✖⨯",
    "/": "∕⁄",
    ",": "、",
    ":": "∶",
    "|": "∣",
    ";": "。",
    " ": "\u00a0\u00ad\u2009\u200b\u200c\u200d\u200e\u200f\u202f\u2060\ufeff\u3000\f\v"
    # $ stays for now, as it may also end a formula.
    f"°º˚①②③④⑤⑥⑦⑧⑨⑩{CURRENCY_SIGNS.replace('$', '')}",
}
# Full-width forms, and the italic letters that word processors put in formulas.
_STYLED = (*range(0xFF01, 0xFF5F), *range(0x1D400, 0x1D800), 0x210E)
_PLAIN = {code: unicodedata.normalize("NFKC", chr(code)) for code in _STYLED} | {
    ord(lookalike): plain for plain, lookalikes in _LOOKALIKES.items() for lookalike in lookalikes
}
# Left where a formula or a column ends, as another may follow on the same line.
GAP = "\v"

_COMMENT = re.compile(r"#.*|^\s*+(?:(?:%|//).*|(?:```|~~~)[^=]*+$)")
_BOLD = re.compile(r"(?<![\w)\]}*])(?<![\w)\]}] )\*\*(?=\S)(.{1,500}?)(?<=\S)\*\*(?![\w(])")
_NUMBERED_BOLD = re.compile(r"^\s*\(?\d+\) \*\*(.{1,500}?)\*\*(?![\w(])")
_ROW_END = re.compile(r"\\\\(?:\[\d+\w\w\])?|\\newline")
_FORMULA_END = re.compile(r"\\[)\]]|\\q?quad|\$\$|(?<=[^\s$])\$(?=\s+\$)|&")
_COLUMN_END = re.compile(r"(?<=[\w)])(?:[ ]{3,}+|[ ]*+\t[ \t]*+)(?=-?\w)")
_WORDS = re.compile(
    r"\\text\s?\{\s*(and|or|\([^{}]*\)|[^{}:]*:)\s*\}"  # Words that are no unknown's name.
)
_UNIT = re.compile(
    r"(?:(?<=\d)\s?\\text\{ [^{}]*\}|(?:\\q?quad|(?<=[\w)}]),? ?&&?)\s*\\text\{[^{}]*\})"
    r"(?=[\s.,$]*(?:\\[])\\]|\\end|$))"
)
_DECORATION = re.compile(
    r"""(?:\\left\s*)?\\?\{\s*(?=\\begin)
    | \\begin\{(?:array|align(?:ed)?at\*?)\}\{[^{}]*\} | \\(?:begin|end|tag|label)\*?\{[^{}]*\}
    | \\right\s*\. | \\(?:left|right|[bB]igg?[lr]?|displaystyle|nonumber|notag|boxed)(?![a-zA-Z])
    | \^\\circ | \^\{\\circ\} | \\[(\[] | \\?\$ | ` | (?<=\S)~(?=\S)""",
    re.VERBOSE,
)
# An item of a list, as JSON or SymPy has it.
_ITEM = r"(?<![^\[(,])\s{0,40}+"
_ITEM_END = r"(?=\s*(?:[,\])]|$))"
_QUOTED = re.compile(rf"""{_ITEM}["'“‘]([^"'“”‘’=]++=[^"'“”‘’]++)["'”’]{_ITEM_END}""")
_SYMPY_CALL = re.compile(
    rf"{_ITEM}(?:\w{{1,40}} ?= ?)?(?:\w{{1,9}}\.)?Eq\(([^,=]{{1,500}}+,[^,=]{{1,500}})\){_ITEM_END}"
)
_HAS_MARKUP = re.compile(r"[\\$&`]")


def blank(line: str, start: int, end: int) -> str:
    return f"{line[:start]}{' ' * (end - start)}{line[end:]}"


def plain_line(line: str) -> str:
    """The line in plain signs, without its comment, Markdown, LaTeX layout or currency signs."""
    line = _COLUMN_END.sub(_gap, _COMMENT.sub("", line.translate(_PLAIN)))
    line = _SYMPY_CALL.sub(_as_equation, _QUOTED.sub(_inside, line))
    if "**" in line:
        line = _BOLD.sub(_inside, _NUMBERED_BOLD.sub(_without_stars, line))
    if _HAS_MARKUP.search(line):
        line = _UNIT.sub(_spaces, _WORDS.sub(_inside, line))
        line = _ROW_END.sub(lambda match: ";".ljust(len(match[0])), line)
        line = _FORMULA_END.sub(_gap, line)
        line = _DECORATION.sub(_spaces, line)
    return line


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _gap(match: re.Match[str]) -> str:
    return GAP.ljust(len(match[0]))


def _inside(match: re.Match[str]) -> str:
    return (" " * (match.start(1) - match.start()) + match[1]).ljust(len(match[0]))


def _as_equation(match: re.Match[str]) -> str:
    return _inside(match).replace(",", "=")


def _without_stars(match: re.Match[str]) -> str:
    return f"{match[0][: match.start(1) - 2]}  {match[1]}  "
