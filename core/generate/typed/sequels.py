"""The newcomers that were written for a library problem, each in the words of its story."""

import tomllib
from functools import cache
from random import Random

from core.generate.scenarios.amounts import Range
from core.generate.scenarios.scenario import Table
from core.generate.scenarios.templates import fill
from core.generate.typed.linking import comparison
from core.generate.typed.source import Source
from core.generate.verifier import faults, solution_of, system_of
from core.problems.library import FOLDER, load_library
from core.problems.problem import Problem
from core.problems.sentences import split_sentences

_TRIES = 20


class Sequel(Table):
    """docs/generator.md explains the fields."""

    name: str
    meaning: str
    like: str
    value: str
    says: str
    asks: str = ""


@cache
def _sequels() -> dict[str, list[Sequel]]:
    paths = (FOLDER / "sequels").glob("*.toml")
    files = (tomllib.loads(path.read_text(encoding="utf-8")) for path in paths)
    return {key: [Sequel(**row) for row in rows] for file in files for key, rows in file.items()}


def add_sequel(source: Source, seed: int) -> Problem | None:
    """None unless this is a library problem, word for word, with a sequel still to come."""
    for original in load_library():
        if source.problem.problem.startswith(_facts(original)):
            return _next_step(source, original, Random(f"{seed} {source.problem.problem}"))
    return None


def _next_step(source: Source, original: Problem, chance: Random) -> Problem | None:
    problem, written = source.problem, _sequels().get(original.id, [])
    taken = len(source.values) - len(original.quantities)
    if not 0 <= taken < len(written):
        return None
    questions = [original.problem, *(each.asks for each in written[:taken] if each.asks)]
    if not problem.problem.endswith(split_sentences(questions[-1])[-1].text):
        return None
    sequel = written[taken]
    # A model may have solved the story, with names of its own.
    old = solution_of(system_of(original))[sequel.like]
    alike = [name for name, value in source.values.items() if value == old]
    if sequel.like not in alike and len(alike) != 1:
        return None
    like = sequel.like if sequel.like in alike else alike[0]
    name = source.fresh_name(sequel.name)
    model = next(each for each in original.quantities if each.name == sequel.like)
    quantity = model.model_copy(update={"name": name, "meaning": sequel.meaning})
    last = split_sentences(problem.problem)[-1]
    kept = problem.problem[: last.start].strip() if taken else _facts(original)
    for _ in range(_TRIES):
        value = Range.read(sequel.value).draw(chance).value
        if value in source.values.values():
            continue
        link = comparison(value, old, quantity.unit)
        body = f"{kept} {fill(sequel.says, link.comparatives())}"
        equations = [*problem.equations, link.equation(name, like)]
        place = len(split_sentences(body)) - 1
        text = f"{body} {sequel.asks or last.text}"
        stepped = source.grown(text, equations, quantity, value, place)
        if not faults(stepped, source.leeway, source.values):
            return stepped
    return None


@cache
def _facts(problem: Problem) -> str:
    """All but the question, unless that too completes an equation."""
    *earlier, last = split_sentences(problem.problem)
    return problem.problem if len(earlier) in problem.sources else problem.problem[: last.start - 1]
