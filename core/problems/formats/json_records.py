"""JSON and JSON Lines: records one after another, in a list, or under a key."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import TypeGuard

from core.problems.formats.fields import STORY, plain_name
from core.problems.formats.record import FormatError, Record
from core.problems.problem import Problem, problem_record

_DECODER = json.JSONDecoder(strict=False)
_GAP = re.compile(r"(?:[\s,\ufeff]+|(?:#|//).*)*+")
_OPENING = re.compile(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*"')


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def json_records(text: str, line: int = 1) -> Iterator[Record]:
    position = 0
    while (start := _skip_gap(text, position)) < len(text):
        line += text.count("\n", position, start)
        try:
            value, position = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            at = line + text.count("\n", start, error.pos)
            begun = f" (in the record that begins on line {line})" if at != line else ""
            cause = f"Line {at}, column {error.colno}{begun} is not valid JSON: {error.msg}."
            dangling = text[max(error.pos - 200, 0) : error.pos + 1].rstrip("]} \n").endswith(",")
            advice = "Remove the last comma." if dangling else "Correct it and try again."
            raise FormatError(cause, advice) from error
        except (RecursionError, ValueError) as error:
            raise FormatError(f"Line {line} nests too deeply or has too long a number.") from error
        yield from _unwrap(value, line)
        line += text.count("\n", start, position)


def json_line_records(lines: Iterable[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        yield from json_records(line.rstrip(), number)


def as_json_lines(problems: Iterable[Problem]) -> str:
    return "".join(json.dumps(problem_record(problem)) + "\n" for problem in problems)


def as_json(problems: Iterable[Problem]) -> str:
    return json.dumps([problem_record(problem) for problem in problems], indent=2) + "\n"


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _unwrap(value: object, line: int) -> Iterator[Record]:
    if isinstance(value, dict) and not _has_story(value):
        value = _collection(value) or value
    if isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield _record(item, f"Item {number}")
    else:
        yield _record(value, f"Line {line}")


def _has_story(value: object) -> TypeGuard[dict[str, object]]:
    return isinstance(value, dict) and any(
        plain_name(name) in STORY and isinstance(text, str) for name, text in value.items()
    )


def _collection(fields: dict[str, object]) -> list[object]:
    """The problems in {"problems": [...]}, in columns, in splits, or by their ids."""
    if rows := _rows(fields):
        return rows
    lists = {name: value for name, value in fields.items() if isinstance(value, list) and value}
    named = [items for name, items in lists.items() if plain_name(name) in STORY]
    splits = [items for items in lists.values() if _has_story(items[0])]
    if named or splits:
        return [item for items in named[:1] or splits for item in items]
    if "reference" in fields:
        return []
    return [{"id": k, **v} for k, v in fields.items() if _has_story(v)]


def _rows(fields: dict[str, object]) -> list[object]:
    """Data frames are saved by column, as {"problem": [...], "answers": [...]} or keyed by row."""
    columns = {
        name: cells if isinstance(cells, dict) else dict(enumerate(cells))
        for name, cells in fields.items()
        if isinstance(cells, list | dict)
    }
    for name, stories in columns.items():
        is_text = all(isinstance(story, str) for story in stories.values())
        if plain_name(name) in STORY and is_text and all(str(row).isdigit() for row in stories):
            alike = {key: cells for key, cells in columns.items() if cells.keys() == stories.keys()}
            return [{key: cells[row] for key, cells in alike.items()} for row in stories]
    return []


def _record(value: object, place: str) -> Record:
    return Record(place, value if isinstance(value, dict) else {"problem": value})
