"""The formats of problem files, by their endings. A format is one entry of `FORMATS`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from core.problems.formats.json_records import (
    as_json,
    as_json_lines,
    json_line_records,
    json_records,
)
from core.problems.formats.prose import as_markdown, as_text, markdown_records, text_records
from core.problems.formats.record import Record
from core.problems.formats.table import as_table, table_records
from core.problems.problem import Problem


class Format(NamedTuple):
    read: Callable[[str], Iterator[Record]]
    write: Callable[[Iterable[Problem]], str] | None = None
    # For a file that is too large to hold whole.
    read_lines: Callable[[Iterable[str]], Iterator[Record]] | None = None


FORMATS = {
    ".jsonl": Format(json_records, as_json_lines, json_line_records),
    ".ndjson": Format(json_records, read_lines=json_line_records),
    ".json": Format(json_records, as_json),
    ".csv": Format(table_records, partial(as_table, delimiter=",")),
    ".tsv": Format(table_records, partial(as_table, delimiter="\t")),
    ".txt": Format(text_records, as_text),
    ".md": Format(markdown_records, as_markdown),
    ".markdown": Format(markdown_records),
}
