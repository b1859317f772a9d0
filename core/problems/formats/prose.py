"""Plain text and Markdown: stories, each with its equations and answers if it has them."""

import re
from collections.abc import Iterable, Iterator

from core.problems.formats.answers import read_answers, written_answers
from core.problems.formats.passages import split_passages
from core.problems.formats.record import FormatError, Record
from core.problems.formats.table import looks_like_table, table_records
from core.problems.formats.tidy import tidy
from core.problems.problem import MAX_STORY_LENGTH, Problem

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
_PAGE_NUMBER = re.compile(r"(?im)^[ \t]*+page \d+(?: of \d+)?$\n?")
_KEY_HEADING = re.compile(r"(?im)^(?:#+ *)?(?:answers|answer key|key|solutions):?\n+")
_KEY_LINE = re.compile(r"[ \t]*\(?(\d{1,5})[.):]\s+(.+)")
_STORY_LABEL = re.compile(r"(?i)(?:q|question|problem) ?:\s*")
_SHORT_ANSWERS = re.compile(r"(?m)^A ?:(?=.*\Z)")
# On a line of its own or, after the question, at the end of the story's last line.
_ANSWERS = re.compile(
    r"(?im)(?:^[ \t]*+(?:[-*•] )?|(?<=[.?]) ++)[(\[]?"
    r"(?:(?:answers?|ans|solutions?) ?:|answers? ?=|ans\.)"
    r"(?=.{0,200}\d)([^?\n]*+)\Z"
)
_EQUATIONS = re.compile(
    r"(?im)^[ \t]*+equations? ?:((?:[^=\n]*+=.*|[ \t]*)(?:\n[^=\n]*+=.*|\n)*+)\Z"
)


def markdown_records(text: str) -> Iterator[Record]:
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
    if all(line.startswith("|") for line in lines) and looks_like_table(text):
        yield from table_records(text)
        return
    _check_lines(text)
    for markup, replacement in _MARKUP:
        text = markup.sub(replacement, text)
    yield from text_records(text)


def text_records(text: str) -> Iterator[Record]:
    _check_lines(text)
    for number, (passage, answers) in enumerate(_keyed(_PAGE_NUMBER.sub("", tidy(text))), 1):
        yield Record(f"Problem {number}", {"answers": answers} | _fields(passage))


def as_text(problems: Iterable[Problem]) -> str:
    return "\n".join(
        _written(f"Problem {number}", problem.problem, problem, "{}")
        for number, problem in enumerate(problems, 1)
    )


def as_markdown(problems: Iterable[Problem]) -> str:
    return "\n".join(
        _written(f"## Problem {n}", re.sub(r"[$*_<`\\]", r"\\\g<0>", p.problem), p, "- `{}`")
        for n, p in enumerate(problems, 1)
    )


def _written(heading: str, story: str, problem: Problem, equation_form: str) -> str:
    blocks = [heading, story]
    if problem.equations:
        blocks.append("\n".join(["Equations:", *map(equation_form.format, problem.equations)]))
    if problem.answers:
        blocks.append(f"Answers: {written_answers(problem.answers)}")
    return "\n\n".join(blocks) + "\n"


def _check_lines(text: str) -> None:
    """Splitting takes long on a huge text, and never cuts a line."""
    for number, line in enumerate(text.splitlines(), 1):
        if len(line) > MAX_STORY_LENGTH:
            limit = f"The limit for a story is {MAX_STORY_LENGTH:,} characters."
            raise FormatError(f"Line {number} is too long. {limit}", "Split it into problems.")


def _keyed(text: str) -> list[tuple[str, str]]:
    """Each passage, with its line of the numbered answer key that may end a worksheet."""
    for heading in list(_KEY_HEADING.finditer(text))[-1:]:
        lines = [_KEY_LINE.fullmatch(line) for line in text[heading.end() :].split("\n") if line]
        key = {int(line[1]): line[2] for line in lines if line}
        if (
            all(lines)
            and len(key) > 1
            and len(stories := split_passages(text[: heading.start()])) > 1
        ):
            if list(key) != list(range(1, len(stories) + 1)):
                cause = f"It has {len(stories)} problems, and a key that is numbered otherwise."
                raise FormatError(cause, "Give each problem one line of the key, counting from 1.")
            return list(zip(stories, key.values(), strict=True))
    return [(passage, "") for passage in split_passages(text)]


def _fields(passage: str) -> dict[str, object]:
    fields: dict[str, object] = {}
    if label := _STORY_LABEL.match(passage):
        passage = _SHORT_ANSWERS.sub("Answer:", passage[label.end() :])
    passage = _without_answers(passage, fields)
    if (found := _EQUATIONS.search(passage)) and found.start():
        lines = [line.strip() for line in found[1].strip().splitlines()]
        listed = all(line.startswith(("- ", "* ")) for line in lines)
        fields["equations"] = [line[2:] if listed else line for line in lines]
        passage = _without_answers(passage[: found.start()].rstrip(), fields)
    return fields | {"problem": passage}


def _without_answers(passage: str, fields: dict[str, object]) -> str:
    """Move a last line of answers into `fields`."""
    if (found := _ANSWERS.search(passage)) and read_answers(found[1]):
        fields["answers"] = found[1]
        return passage[: found.start()].rstrip()
    return passage
