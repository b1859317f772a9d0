"""Saving an attempt as a document. A format is one entry of `FORMATS`."""

import json
from collections.abc import Callable
from pathlib import Path

from core.formulate.attempt import Attempt
from core.formulate.export.latex import as_latex
from core.formulate.export.markdown import as_markdown
from core.support.errors import InputError
from core.support.files import write_file
from core.support.text import listed

JSON_VERSION = 1


def as_json(attempt: Attempt) -> str:
    """The record of `manyx solve --json` with its story, so it loads as a problem file too."""
    record = {"version": JSON_VERSION, "problem": attempt.problem.problem, **attempt.as_record()}
    if not attempt.answer_text:
        # Whoever loads the file would take these for the reference answers.
        record["answers"] = []
    return json.dumps(record, indent=2) + "\n"


FORMATS: dict[str, Callable[[Attempt], str]] = {
    ".md": as_markdown,
    ".tex": as_latex,
    ".json": as_json,
}


def export_attempt(attempt: Attempt, path: Path) -> None:
    """The path's ending chooses the format."""
    if (write := FORMATS.get(path.suffix.lower())) is None:
        next_step = f"End it with {listed(list(FORMATS), 'or')}."
        raise InputError(f"Cannot save {path}", "Its ending names no format.", next_step)
    write_file(path, write(attempt))
