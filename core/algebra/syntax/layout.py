"""Where the equations are in a text: without bullets, labels and notes, and one at a time."""

import re
from collections.abc import Collection, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from core.algebra.limits import MAX_EQUATIONS
from core.algebra.syntax.markup import GAP, blank, plain_line
from core.algebra.syntax.remarks import counts_up, without_remarks


class Statement(NamedTuple):
    """The stretch of a plain line that should hold one equation, or one chain of them."""

    number: int
    line: str
    start: int
    end: int


_NO_CONTENT = re.compile(r"[\s{}\[\];,.]*|\s*+[-=_*]{3,}+\s*|(?=.*[^\W\d])[^=]*:\s*+")
_BULLET = re.compile(r"\s*(?:[•◦▪▫‣●○■□►➢✓\uf0b7\uf0a7⎧⎨⎩]|[*>](?=\s)|=>|[⇒⟹→∴])")
_HYPHEN = re.compile(r"\s*[-—]\s")
_SURE_LABEL = re.compile(
    r"""\s*(?: \d{1,4}[.:](?=\s)(?![^=]*=[^=]*:) | (?:\d{1,4}|[a-zA-Z]|[ivxIVX]+)\)
      | (?:[a-z]|[ivxIVX]+)\.(?=\s) | \d{1,4}\.(?=\s)
      | [(\[]?(?i:equation|eqn?\.?)\s?\(?\d+\)?[)\]]?(?:[.:]|\s(?=\s*[\w(])) )""",
    re.VERBOSE,
)
_BRACKETED_LABEL = re.compile(r"\s*[(\[](\d{1,4}|[a-zA-Z]|[ivxIVX]+)[)\]]:?(?=\s)")
_CAPTION = re.compile(r"([^=:]*[^=:\s]):(?=\s)")
_OPERAND = re.compile(r"(?<![^\W\d])([^\W\d]\w{0,99}+)\s*+[-+*/=]")
_OPENING_WORD = re.compile(r"\s*((?i:let|and|where|so|then))\s+(?=[\w(])")
_BRACED = re.compile(r"\s*+(\{)[^{}=]*+=[^{}]*+(\}?)[\s.]*")
_BREAK = re.compile(rf"[(\[{{]|[)\]}}]|;|(?<![\d\\]),|(?<!\\),(?!\d)|(?<=\s)and(?=\s)|{GAP}")
_MAY_BREAK = re.compile(rf"[;,{GAP}]|and")
_OPERATORS = tuple("+-*/^=")


def find_statements(text: str, declared: Collection[str], notes: list[str]) -> list[Statement]:
    """The statements of `text`. How a doubtful layout was taken is added to `notes`."""
    plain = enumerate(map(plain_line, re.split(r"\r\n?|[\n\u2028\u2029\x85]", text)), 1)
    lines = {number: line for number, line in plain if not _NO_CONTENT.fullmatch(line)}
    if len(lines) > 1 and all(map(_HYPHEN.match, lines.values())):
        notes.append("The hyphen that starts each line is read as a bullet, not a minus.")
        lines = {number: _without(_HYPHEN, line) for number, line in lines.items()}
    lines = {n: _without(_SURE_LABEL, _without(_BULLET, line)) for n, line in lines.items()}
    labels = [match[1] for line in lines.values() if (match := _BRACKETED_LABEL.match(line))]
    if counts_up(labels):
        lines = {number: _without(_BRACKETED_LABEL, line) for number, line in lines.items()}
    operands = set(_OPERAND.findall(text)) if ":" in text else set()
    uncaptioned = [_without_caption(line, operands) for line in lines.values()]
    bodies = without_remarks(uncaptioned, declared)
    statements = [
        # A dash that led to no remark is a minus.
        Statement(number, line.replace("—", "-"), start, end)
        for number, line in zip(lines, bodies, strict=True)
        for start, end in islice(_stretches(line, declared), MAX_EQUATIONS + 1)
    ]
    if len(statements) == len(lines):
        return statements
    # Equations that share a line may each have a remark.
    kept = without_remarks([each.line[each.start : each.end] for each in statements], declared)
    pairs = zip(statements, kept, strict=True)
    return [each._replace(end=each.start + len(body)) for each, body in pairs]


def _without(prefix: re.Pattern[str], line: str) -> str:
    match = prefix.match(line)
    return blank(line, 0, match.end()) if match else line


def _without_caption(line: str, operands: Collection[str]) -> str:
    """Takes off "Total cost:", but not the first part of a ratio."""
    if braced := _BRACED.fullmatch(line):
        line = blank(blank(line, *braced.span(1)), *braced.span(2))
    if ":" not in line or not (match := _CAPTION.match(line)):
        return line
    left, _, right = line.partition("=")
    caption = match[1].strip()
    if not right or not re.search(r"[^\W\d]", caption):
        return line
    is_ratio = left.count(":") == right.partition("=")[0].count(":")
    is_sum = re.search(r"[+*^]", caption)
    return line if is_ratio or caption in operands or is_sum else blank(line, 0, match.end())


def _stretches(line: str, declared: Collection[str]) -> Iterator[tuple[int, int]]:
    cuts = [(0, 0), *_breaks(line, declared), (len(line), len(line))]
    for (_, start), (end, _) in pairwise(cuts):
        opening = _OPENING_WORD.match(line, start, end)
        if opening and opening[1] not in declared:
            start = opening.end()
        stretch = line[start:end].rstrip(f" \t,{GAP}")
        if stretch.endswith(".") and not stretch.endswith(".."):
            stretch = stretch[:-1]
        if stretch.strip():
            yield start, start + len(stretch)


def _breaks(line: str, declared: Collection[str]) -> Iterator[tuple[int, int]]:
    """A semicolon always parts two equations; a comma or "and" does if it stands between two."""
    if not _MAY_BREAK.search(line):
        return
    depth, last_equals, next_equals = 0, line.rfind("="), line.find("=")
    for match in _BREAK.finditer(line):
        mark, (start, end) = match[0], match.span()
        if mark in "([{)]}":
            depth += 1 if mark in "([{" else -1
            continue
        between = depth <= 0 and next_equals < start < last_equals and mark not in declared
        if between and mark != ",":
            before, after = line[max(0, start - 20) : start].rstrip(), line[end : end + 20].lstrip()
            between = not before.endswith(_OPERATORS) and not after.startswith(tuple("+*/^="))
        if between or mark == ";":
            yield start, end
            depth, next_equals = 0, line.find("=", end) if end <= last_equals else len(line)
