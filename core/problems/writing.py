"""Writing problem files that `reading` reads back."""

from collections.abc import Iterable
from pathlib import Path

from core.problems.formats.catalogue import FORMATS
from core.problems.problem import Problem
from core.support.errors import InputError
from core.support.spreadsheet import write_text
from core.support.text import listed

WRITERS = {suffix: kind.write for suffix, kind in FORMATS.items() if kind.write}


def write_problems(problems: Iterable[Problem], path: Path) -> None:
    """Save in the format of `path`'s ending, in place of any file there."""
    write_text(path, render_problems(problems, path.suffix))


def render_problems(problems: Iterable[Problem], suffix: str) -> str:
    if suffix.lower() not in WRITERS:
        advice = f"End the file's name with {listed(list(WRITERS), 'or')}."
        raise InputError("Cannot save the problems", f"No format ends in {suffix!r}.", advice)
    return WRITERS[suffix.lower()](problems)
