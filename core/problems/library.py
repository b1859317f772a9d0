"""The bundled problems: a TOML file in assets/library for each topic.

A problem's `story` lists its sentences, each followed by the equations it completes. `implied`
holds the equations that no sentence states, and `answer` maps what is asked to its value.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from assets import ASSETS
from core.problems.problem import Problem, Quantity

FOLDER = ASSETS / "library"
_FIRST_TOPIC = "puzzles"


def first_problem() -> Problem:
    """The one that a newcomer is offered. It reads a single file, to keep the first frame quick."""
    return _topic_problems(FOLDER / f"{_FIRST_TOPIC}.toml")[0]


@cache
def load_library() -> tuple[Problem, ...]:
    """Every problem, topic by topic, starting with `first_problem`."""
    paths = sorted(FOLDER.glob("*.toml"), key=lambda path: (path.stem != _FIRST_TOPIC, path.stem))
    return tuple(problem for path in paths for problem in _topic_problems(path))


def _topic_problems(path: Path) -> list[Problem]:
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    return [_problem(name, path.stem, table) for name, table in tables.items()]


def _problem(name: str, topic: str, table: dict[str, Any]) -> Problem:
    story = table["story"]
    sourced: list[tuple[str, int | None]] = [
        (equation, index) for index, (_, *equations) in enumerate(story) for equation in equations
    ]
    sourced += [(equation, None) for equation in table.get("implied", ())]
    return Problem(
        problem=" ".join(sentence for sentence, *_ in story),
        id=name,
        topic=topic,
        unknowns=len(table["let"]),
        quantities=tuple(Quantity(name=key, **about) for key, about in table["let"].items()),
        equations=tuple(equation for equation, _ in sourced),
        sources=tuple(source for _, source in sourced),
        asked=tuple(table["answer"]),
        answers=tuple(table["answer"].values()),
    )
