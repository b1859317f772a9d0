"""Plain text and Markdown: stories, each with its equations and answers if it has them."""

import re
from collections.abc import Iterator

from core.problems.formats.answers import read_answers
from core.problems.formats.passages import split_passages
from core.problems.formats.record import Record
from core.problems.formats.tidy import tidy

_MARKUP = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in [
        (r"\A---\n(?:[\w-]+:.*\n|[ -].*\n){1,50}---\n", ""),
        (r"<!--[^<>]*-->|^[ \t]*(?:```|~~~).*\n?|^(?:> ?)+", ""),
        (r"^(\w.{0,80})\n={3,}$", r"# \1"),
        (r"(?<![\w*\\)])(\*{1,3}|_{1,3})(?=[^\s*_])([^*\n]{1,500}?)(?<=\S)\1(?![\w*])", r"\2"),
        (r"`([^`\n]{1,500})`", r"\1"),
        (r"\\([$%*_#.<>`\\-])", r"\1"),
    ]
]
_ANSWERS = re.compile(r"(?im)^(?:answers?|ans|solutions?) ?:(.*\d.*)\Z")
_EQUATIONS = re.compile(r"(?im)^equations? ?:((?:[^=\n]*+=.*|[ \t]*)(?:\n[^=\n]*+=.*|\n)*+)\Z")


def markdown_records(text: str) -> Iterator[Record]:
    for markup, replacement in _MARKUP:
        text = markup.sub(replacement, text)
    return text_records(text)


def text_records(text: str) -> Iterator[Record]:
    for number, passage in enumerate(split_passages(tidy(text)), 1):
        yield Record(f"Problem {number}", _fields(passage))


def _fields(passage: str) -> dict[str, object]:
    fields: dict[str, object] = {}
    if (found := _ANSWERS.search(passage)) and read_answers(found[1]):
        fields["answers"], passage = found[1], passage[: found.start()].rstrip()
    if (found := _EQUATIONS.search(passage)) and found.start():
        lines = found[1].strip().splitlines()
        listed = all(line.startswith(("- ", "* ")) for line in lines)
        fields["equations"] = [line[2:] if listed else line for line in lines]
        passage = passage[: found.start()]
    return fields | {"problem": passage}
