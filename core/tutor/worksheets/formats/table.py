"""CSV for a spreadsheet. The key is also a problem file that manyx reads."""

from collections.abc import Callable

from core.support.spreadsheet import render_csv
from core.tutor.worksheets.sheet import Question, Worksheet

Columns = dict[str, Callable[[Question], object]]

_QUESTION_COLUMNS: Columns = {
    "topic": lambda question: question.topic,
    "unknowns": lambda question: len(question.unknowns),
    "problem": lambda question: question.story,
}
_KEY_COLUMNS: Columns = _QUESTION_COLUMNS | {
    "equations": lambda question: "; ".join(question.equations),
    "answers": lambda question: "; ".join(f"{answer.value:.15g}" for answer in question.answers),
    "in words": lambda question: "; ".join(map(str, question.answers)),
    "meanings": lambda question: "; ".join(question.unknowns),
    "working": lambda question: "\n".join(
        "\n".join([reason, *lines]) for reason, lines in question.steps
    ),
}


def questions(sheet: Worksheet) -> bytes:
    return _table(sheet, _QUESTION_COLUMNS)


def key(sheet: Worksheet) -> bytes:
    return _table(sheet, _KEY_COLUMNS)


def _table(sheet: Worksheet, columns: Columns) -> bytes:
    rows = [
        [f"{version.name}{question.number}", *(cell(question) for cell in columns.values())]
        for version in sheet.versions
        for question in version.questions
    ]
    # Without a byte order mark, Excel takes a table for the local code page.
    return render_csv([["id", *columns], *rows]).encode("utf-8-sig")
