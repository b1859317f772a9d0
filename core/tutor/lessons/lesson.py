"""A lesson's file: JSON that holds all it needs, and that also opens as a file of problems."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from core.formulate.draft import Draft
from core.problems.problem import Problem, check_length, problem_record
from core.problems.reading import read_problems
from core.support.errors import InputError, check_version
from core.support.files import read_text, write_file
from core.support.folders import data_folder

SUFFIX = ".json"
FORMAT = "manyx lesson"
VERSION = 1
_FORMAT_FIELD = re.compile(rf'"format"\s*:\s*"\s*(?i:{FORMAT})\s*"')


@dataclass(frozen=True)
class Slide:
    """One problem of a lesson."""

    problem: Problem
    # What a model wrote for each of the five steps; empty if none did.
    steps: tuple[str, ...] = ()
    # Whether this is a solved problem with other numbers.
    varied: bool = False
    # Shared by the slides that edits have made of one slide.
    origin: object = field(default_factory=object, compare=False, repr=False)

    def with_numbers(self, problem: Problem, was_solved: bool) -> "Slide":
        """The model's steps quote the old numbers, so they go."""
        return replace(self, problem=problem, steps=(), varied=was_solved or self.varied)

    def with_equations(self, text: str) -> "Slide":
        draft = Draft.of(self.problem).edited(text)
        update = {"equations": draft.equations if text.strip() else (), "sources": draft.sources}
        return replace(self, problem=self.problem.model_copy(update=update), varied=False)


class _Extras(BaseModel):
    steps: tuple[str, ...] = ()
    varied: bool = False


def recovery_path() -> Path:
    """Where the lesson in hand is kept, in case it is never saved. Each version has its own."""
    return data_folder() / f"last-lesson-v{VERSION}{SUFFIX}"


def save_lesson(slides: Iterable[Slide], path: Path) -> None:
    records = [
        problem_record(slide.problem)
        | _Extras(steps=slide.steps, varied=slide.varied).model_dump(exclude_defaults=True)
        for slide in slides
    ]
    document = {"format": FORMAT, "version": VERSION, "problems": records}
    write_file(path, json.dumps(document, indent=2) + "\n")


def open_lesson(path: Path) -> list[Slide]:
    """The slides of a lesson, or of any file of problems. There is at least one."""
    title, document = f"Cannot open {path}", None
    if path.suffix.lower() == SUFFIX and _FORMAT_FIELD.search(text := read_text(path)):
        try:
            document = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(title, f"The lesson is not valid JSON: {error}.") from error
    if isinstance(document, dict) and "format" in document:
        return _slides(document, path)
    return [Slide(problem) for problem in read_problems(path)]


def _slides(document: dict[str, Any], path: Path) -> list[Slide]:
    title = f"Cannot open {path}"
    version, records = document.get("version"), document.get("problems")
    if isinstance(version, int):
        check_version(version, VERSION, path)
    if version != VERSION:
        raise InputError(title, 'The lesson has no valid "version".')
    if not records or not isinstance(records, list):
        raise InputError(title, 'The lesson has no list of "problems".')
    slides = []
    for number, record in enumerate(records, 1):
        try:
            problem, extras = Problem.model_validate(record), _Extras.model_validate(record)
        except ValidationError as error:
            fault = error.errors()[0]
            place = "".join(f', "{name}"' for name in fault["loc"][:1])
            raise InputError(title, f"Problem {number}{place}: {fault['msg']}.") from error
        check_length(problem.problem, f"Problem {number}")
        slides.append(Slide(problem, extras.steps, extras.varied))
    return slides
