"""Markdown, to paste into other material."""

from collections.abc import Callable, Iterator

from core.support.markdown import markdown_code, markdown_text
from core.tutor.worksheets.sheet import Question, Worksheet

_BLANK = r"\_" * 24


def questions(sheet: Worksheet) -> bytes:
    return _document(sheet, "", [f"Name: {_BLANK} Date: {_BLANK}"], _question)


def key(sheet: Worksheet) -> bytes:
    return _document(sheet, "Key: ", [], _solution)


def _document(
    sheet: Worksheet, prefix: str, opening: list[str], body: Callable[[Question], Iterator[str]]
) -> bytes:
    blocks = []
    for version in sheet.versions:
        blocks += [f"# {prefix}{markdown_text(sheet.heading(version))}", *opening]
        for question in version.questions:
            blocks += [
                f"## Problem {question.number}",
                markdown_text(question.story),
                *body(question),
            ]
    return ("\n\n".join(blocks) + "\n").encode()


def _question(question: Question) -> Iterator[str]:
    yield from ["&nbsp;"] * (2 + len(question.equations))
    yield f"Answer: {_BLANK}"


def _solution(question: Question) -> Iterator[str]:
    yield f"**Answer:** {markdown_text('; '.join(map(str, question.answers)))}"
    yield "### Unknowns"
    yield "\n".join(f"- {markdown_text(unknown)}" for unknown in question.unknowns)
    yield "### Equations and working"
    for reason, lines in question.steps:
        yield markdown_text(reason)
        yield markdown_code(lines)
