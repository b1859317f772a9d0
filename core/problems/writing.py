"""Writing problem files that `reading` reads back, and tables that are safe in a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from core.problems.formats.table import FORMULA_SIGNS
from core.problems.problem import Problem
from core.support.errors import InputError
from core.support.files import write_file
from core.support.text import listed


def write_problems(problems: Iterable[Problem], path: Path) -> None:
    """Save in the format of `path`'s ending, in place of any file there."""
    write_text(path, render_problems(problems, path.suffix))


def write_text(path: Path, text: str) -> None:
    # Without a byte order mark, Excel takes a table for the local code page.
    write_file(
        path, text.encode("utf-8-sig" if path.suffix.lower() in {".csv", ".tsv"} else "utf-8")
    )


def render_problems(problems: Iterable[Problem], suffix: str) -> str:
    if suffix.lower() not in WRITERS:
        advice = f"End the file's name with {listed(list(WRITERS), 'or')}."
        raise InputError("Cannot save the problems", f"No format ends in {suffix!r}.", advice)
    return WRITERS[suffix.lower()](problems)


def problem_record(problem: Problem) -> dict[str, object]:
    """The problem as a JSON object, without its empty fields."""
    return problem.model_dump(mode="json", exclude_defaults=True)


def render_csv(rows: Iterable[Sequence[object]], delimiter: str = ",") -> str:
    """Rows as CSV, in which no text can run as a formula."""
    output = io.StringIO()
    csv.writer(output, delimiter=delimiter).writerows(map(_inert, row) for row in rows)
    return output.getvalue()


def _inert(cell: object) -> object:
    return (
        f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_SIGNS) else cell
    )


def _json_lines(problems: Iterable[Problem]) -> str:
    return "".join(json.dumps(problem_record(problem)) + "\n" for problem in problems)


def _json(problems: Iterable[Problem]) -> str:
    return json.dumps([problem_record(problem) for problem in problems], indent=2) + "\n"


def _table(problems: Iterable[Problem], delimiter: str) -> str:
    header = ("id", "problem", "equations", "answers", "unknowns", "topic")
    rows = (
        (p.id, p.problem, "; ".join(p.equations), _answers(p), p.unknowns, p.topic)
        for p in problems
    )
    return render_csv([header, *rows], delimiter)


def _text(problems: Iterable[Problem]) -> str:
    return "\n".join(
        _passage(f"Problem {number}", problem.problem, problem, "{}")
        for number, problem in enumerate(problems, 1)
    )


def _markdown(problems: Iterable[Problem]) -> str:
    return "\n".join(
        _passage(f"## Problem {n}", re.sub(r"[$*_<`\\]", r"\\\g<0>", p.problem), p, "- `{}`")
        for n, p in enumerate(problems, 1)
    )


def _passage(heading: str, story: str, problem: Problem, equation_form: str) -> str:
    blocks = [heading, story]
    if problem.equations:
        blocks.append("\n".join(["Equations:", *map(equation_form.format, problem.equations)]))
    if problem.answers:
        blocks.append(f"Answers: {_answers(problem)}")
    return "\n\n".join(blocks) + "\n"


def _answers(problem: Problem) -> str:
    return "; ".join(repr(answer).removesuffix(".0") for answer in problem.answers)


WRITERS: dict[str, Callable[[Iterable[Problem]], str]] = {
    ".jsonl": _json_lines,
    ".json": _json,
    ".csv": partial(_table, delimiter=","),
    ".tsv": partial(_table, delimiter="\t"),
    ".txt": _text,
    ".md": _markdown,
}
