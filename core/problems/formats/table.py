"""CSV and its kin: a header that names the story's column, then a problem in each row."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from core.problems.formats.answers import written_answers
from core.problems.formats.fields import STORY, plain_name
from core.problems.formats.record import FormatError, Record
from core.problems.problem import Problem
from core.support.spreadsheet import render_csv, unguarded

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 20
_HEAD_LENGTH = 10_000


class _Header(NamedTuple):
    names: list[str]
    delimiter: str
    row: int


def looks_like_table(text: str) -> bool:
    header = _find_header(text)
    return header is not None and len(header.names) > 1


def table_records(text: str) -> Iterator[Record]:
    header = _find_header(text) or _lone_column(text)
    rows = csv.reader(
        io.StringIO(text), delimiter=header.delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for number, row in enumerate(rows):
            cells = _cells(row)
            # A Markdown table has a row of dashes under its header.
            if number > header.row and "".join(cells).strip("-:") and cells != header.names:
                yield _record(cells, header, f"Line {line}")
            line = rows.line_num + 1
    except csv.Error as error:
        advice = "Put the cell in quotes, and double each quote inside it."
        raise FormatError(f"Line {line} is not valid CSV: {error}.", advice) from error


def as_table(problems: Iterable[Problem], delimiter: str) -> str:
    header = ("id", "problem", "equations", "answers", "unknowns", "topic")
    rows = (
        (p.id, p.problem, "; ".join(p.equations), written_answers(p.answers), p.unknowns, p.topic)
        for p in problems
    )
    return render_csv([header, *rows], delimiter)


def _find_header(text: str) -> _Header | None:
    found = []
    for delimiter in _DELIMITERS:
        rows = csv.reader(
            io.StringIO(text[:_HEAD_LENGTH]), delimiter=delimiter, skipinitialspace=True
        )
        with suppress(csv.Error):
            for number, row in enumerate(islice(rows, _TITLE_ROWS)):
                names = _cells(row)
                short = all(len(name.split()) < 5 for name in names)
                if short and any(plain_name(name) in STORY for name in names):
                    found.append(_Header(names, delimiter, number))
    # A title such as "Problems" is narrower than the header under it.
    return max(found, key=lambda header: (len(header.names), -header.row), default=None)


def _lone_column(text: str) -> _Header:
    first = text.lstrip().partition("\n")[0]
    cells = next(csv.reader([first[:_HEAD_LENGTH]]), [])
    if len(first.split()) < 5 or any(cell[:1].strip() for cell in cells[1:]) or "\t" in first:
        advice = 'Add a header row, with the stories under "problem".'
        raise FormatError("No column is named as holding the problems.", advice)
    return _Header(["problem"], ",", -1)


def _cells(row: list[str]) -> list[str]:
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return list(map(unguarded, cells))


def _record(cells: list[str], header: _Header, place: str) -> Record:
    if len(header.names) == 1:
        cells = [", ".join(cells)]
    if len(cells) > len(header.names):
        cause = f"{place} has {len(cells)} cells, and the header has {len(header.names)}."
        raise FormatError(cause, f"Put quotes around a cell that holds {header.delimiter!r}.")
    fields: dict[str, str] = {}
    for name, cell in zip(header.names, cells, strict=False):
        # Columns with one heading, such as two of "answer", hold a list between them.
        fields[name] = "; ".join(dict.fromkeys(filter(None, (fields.get(name), cell))))
    return Record(place, fields, header.delimiter == ";")
