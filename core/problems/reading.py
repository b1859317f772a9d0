"""Reading problem files, in whichever format and layout they come."""

import re
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import contextmanager
from pathlib import Path, PurePath

from core.problems.formats.catalogue import FORMATS
from core.problems.formats.fields import make_problem
from core.problems.formats.json_records import json_records, looks_like_json
from core.problems.formats.prose import text_records
from core.problems.formats.record import FormatError, Record
from core.problems.formats.table import looks_like_table, table_records
from core.problems.problem import Problem, check_length
from core.support.disk_map import DiskMap
from core.support.errors import InputError
from core.support.files import is_large, read_lines, read_text

READERS = {suffix: kind.read for suffix, kind in FORMATS.items()}
_DOCUMENTS = {".pdf", ".rtf", ".doc", ".docx", ".odt", ".xls", ".xlsx", ".ods"}
# These are text, but their tags and keys would pass for part of a story.
_MARKED_UP = {".yaml", ".yml", ".toml", ".xml", ".html", ".htm"}
# Data copied from a chat comes inside a code fence.
_FENCED = re.compile(r"\s*```\w*(\n.*\n)```\s*", re.DOTALL)


def read_problems(path: Path) -> list[Problem]:
    """The file's problems: at least one, each with an id of its own."""
    return list(_problems(stream_records(path), str(path), {}))


def stream_problems(path: Path) -> Iterator[Problem]:
    """As `read_problems`, one at a time. A large JSON Lines file is never held whole."""
    return _problems(stream_records(path), str(path), DiskMap[int]())


def parse_problems(text: str, name: str = "the text") -> list[Problem]:
    """The problems in `text`, whose format is told by `name`'s ending or else by its look."""
    return list(_problems(_records(text, name), name, {}))


def stream_records(path: Path) -> Iterator[Record]:
    """The file's records, with their fields as written."""
    suffix = path.suffix.lower()
    if suffix in _DOCUMENTS:
        advice = "Save it as .txt or .csv, or paste its text."
        raise InputError(f"Cannot read {path}", f"{path.suffix} files are not plain text.", advice)
    by_line = FORMATS[suffix].read_lines if suffix in FORMATS else None
    with _naming(str(path)):
        if by_line and is_large(path):
            yield from by_line(read_lines(path))
        else:
            yield from _records(read_text(path), str(path))


def _records(text: str, name: str) -> Iterator[Record]:
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    suffix = PurePath(name).suffix.lower()
    reader = READERS.get(suffix, text_records)
    if reader in (text_records, table_records) and looks_like_json(text):
        reader = json_records
    elif suffix in _MARKED_UP:
        advice = "Save it as .json, .csv or .txt."
        raise InputError(f"Cannot read {name}", f"manyx does not read {suffix} files.", advice)
    elif reader is text_records and looks_like_table(text):
        reader = table_records
    return reader(text) if text.strip() else iter(())


def _problems(
    records: Iterable[Record], name: str, uses: MutableMapping[str, int]
) -> Iterator[Problem]:
    with _naming(name):
        for position, record in enumerate(records, 1):
            try:
                problem = make_problem(record)
            except FormatError as error:
                raise FormatError(f"{record.place}: {error.cause}", error.next_step) from error
            check_length(problem.problem, f"{record.place} of {name}")
            yield problem.model_copy(update={"id": unique_id(problem.id or str(position), uses)})
    if not uses:
        raise InputError(f"No problems in {name}", "It is empty.", "Write a word problem in it.")


def unique_id(wanted: str, uses: MutableMapping[str, int]) -> str:
    """`wanted` the first time, then "wanted#2" and so on; `uses` keeps the count."""
    chosen = wanted
    while chosen in uses:
        uses[wanted] += 1
        chosen = f"{wanted}#{uses[wanted]}"
    uses[chosen] = 1
    return chosen


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        raise InputError(f"Cannot read {name}", error.cause, error.next_step) from error
