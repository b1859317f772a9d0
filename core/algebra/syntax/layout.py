"""Where the equations are in a text: one at a time, and without their labels and remarks."""

import re
from collections.abc import Collection, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from core.algebra.limits import MAX_EQUATIONS
from core.algebra.syntax.asides import without_asides
from core.algebra.syntax.labels import unwrapped, without, without_labels
from core.algebra.syntax.markup import GAP, plain_line
from core.algebra.syntax.remarks import without_remarks


class Statement(NamedTuple):
    """The part of a plain line that should hold one equation, or one chain of them."""

    line: int
    # How many characters of the line stand before `text`.
    offset: int
    text: str


_LINE_BREAK = re.compile(r"\r\n?|[\n\u2028\u2029\x85]")
# Only punctuation; a rule or "and"; a heading.
_NO_CONTENT = re.compile(r"[\s{}\[\];,.\\]*|\s*+(?:[-=_*]{3,}+|and)\s*|(?=.*[^\W\d])[^=]*:\s*+")
_HYPHEN = re.compile(r"\s*[-—]\s")
_ROW = re.compile(r"(?:[^;\\]|\\.?)++")
_SEPARATOR = rf"(?<![\d\\]),|(?<!\\),(?!\d)|(?<=\s)(?:and|AND)(?=\s)|(?<=\w)\.\s|{GAP}"
_SEPARATOR_OR_BRACKET = re.compile(rf"[(\[{{)\]}}]|{_SEPARATOR}")
_OPERATORS = tuple("+-*/÷^=")


def find_statements(text: str, declared: Collection[str], notes: list[str]) -> list[Statement]:
    """The statements of `text`. How a doubtful layout was taken is added to `notes`."""
    lines = without_asides(_lines(text, notes), notes)
    bodies = without_remarks(list(map(unwrapped, lines.values())), declared)
    found = (
        Statement(number, start, body[start:end])
        for number, body in zip(lines, bodies, strict=True)
        for start, end in _stretches(body, declared)
        if body[start:end].strip(f" \t,.{GAP}")
    )
    statements = list(islice(found, MAX_EQUATIONS + 1))
    texts = without_labels([statement.text for statement in statements], declared)
    if len(statements) != len(lines):
        # Equations that share a line may each have a remark.
        texts = without_remarks(texts, declared)
    return [
        statement._replace(text=_without_stop(text))
        for statement, text in zip(statements, texts, strict=True)
        if text.strip()
    ]


def _lines(text: str, notes: list[str]) -> dict[int, str]:
    """The plain lines that hold something, by their number."""
    typed = _LINE_BREAK.split(unwrapped(text))
    plain = enumerate(map(plain_line, typed), 1)
    lines = {number: line for number, line in plain if not _NO_CONTENT.fullmatch(line)}
    # The true minus sign is never a bullet.
    is_list = all(_HYPHEN.match(lines[n]) and typed[n - 1].lstrip()[0] not in "−$\\" for n in lines)
    if len(lines) > 1 and is_list:
        notes.append("The hyphen that starts each line is read as a bullet, not a minus.")
        return {number: without(_HYPHEN, line) for number, line in lines.items()}
    return lines


def _without_stop(text: str) -> str:
    text = text.rstrip(f" \t,{GAP}")
    return text if text.endswith("..") else text.removesuffix(".")


def _stretches(line: str, declared: Collection[str]) -> Iterator[tuple[int, int]]:
    """A semicolon always parts two equations."""
    for row in _ROW.finditer(line):
        start, end = row.span()
        cuts = [(start, start), *_separators(line, start, end, declared), (end, end)]
        yield from ((before[1], after[0]) for before, after in pairwise(cuts))


def _separators(
    line: str, start: int, end: int, declared: Collection[str]
) -> Iterator[tuple[int, int]]:
    """A comma, a full stop, "and" or a gap parts two equations if it stands between two."""
    next_equals, last_equals = line.find("=", start, end), line.rfind("=", start, end)
    if next_equals == last_equals:
        return
    depth = 0
    for match in _SEPARATOR_OR_BRACKET.finditer(line, start, last_equals):
        if match[0] in "([{":
            depth += 1
        elif match[0] in ")]}":
            depth = max(0, depth - 1)
        elif not depth and next_equals < match.start() and _parts_equations(match, declared):
            yield match.span()
            next_equals = line.find("=", match.end(), end)


def _parts_equations(separator: re.Match[str], declared: Collection[str]) -> bool:
    """Beside an operator, "and" is an unknown and a gap is only spacing."""
    line, (start, end) = separator.string, separator.span()
    before, after = line[max(0, start - 20) : start].rstrip(), line[end : end + 20].lstrip()
    is_inside = before.endswith(_OPERATORS) or after.startswith(tuple("+*/÷^="))
    return separator[0] == "," or not (is_inside or separator[0] in declared)
