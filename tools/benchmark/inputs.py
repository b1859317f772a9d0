"""Seeded systems, problems and replies."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random

from core.formulate.draft import STEP_TITLES
from core.generate.making import make_problems
from core.problems.problem import Problem
from core.problems.writing import write_problems

SEED = 1
_MOST_DISTINCT = 100
_COEFFICIENTS = [number for number in range(-9, 10) if number]


def dense_system(unknowns: int, seed: int = SEED, equations: int | None = None) -> str:
    """Every unknown is in every equation. Whole numbers solve it, unless it has extra equations."""
    random = Random(seed)
    values = [random.randint(1, 50) for _ in range(unknowns)]
    lines = []
    for index in range(equations or unknowns):
        row = random.choices(_COEFFICIENTS, k=unknowns)
        left = " + ".join(f"{factor}*x{place}" for place, factor in enumerate(row, 1))
        right = sum(factor * value for factor, value in zip(row, values, strict=True))
        lines.append(f"{left.replace('+ -', '- ')} = {right + (index >= unknowns)}")
    return "\n".join(lines)


def problems(count: int, unknowns: int = 3) -> list[Problem]:
    """Past the first hundred they come round again, under new ids."""
    distinct = make_problems(unknowns, min(count, _MOST_DISTINCT), seed=SEED)
    return [
        problem.model_copy(update={"id": str(number)})
        for number, problem in enumerate(islice(cycle(distinct), count), 1)
    ]


def saved(chosen: Iterable[Problem], path: Path) -> Path:
    write_problems(chosen, path)
    return path


def reply(problem: Problem, equations: Sequence[str] = ()) -> str:
    """The five steps as a model would write them, by default with the right equations."""
    unknowns = [f"{each.name}: {each.meaning}" for each in problem.quantities]
    steps = (
        "The unknown amounts.",
        problem.problem,
        "\n".join([*unknowns, f"Find: {', '.join(problem.asked)}"]),
        "Each fact gives an equation.",
        "\n".join(equations or problem.equations),
    )
    pairs = enumerate(zip(STEP_TITLES, steps, strict=True), 1)
    return "\n\n".join(f"{number}. {title}\n{text}" for number, (title, text) in pairs)
