"""New problems from the scenarios: instant, seeded and verified."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from core.generate.kinds import MAX_UNKNOWNS, SEEDS, DeclinedError, Flaw, RelationKind
from core.generate.scenarios.catalogue import Entry, catalogue
from core.generate.scenarios.recipe import ASIDE, FLAWS, RENUMBER, STEP_UP, Recipe, cook
from core.generate.scenarios.telling import Telling
from core.generate.scenarios.writer import UnwrittenError, recipe_of, told, write_first
from core.generate.verifier import solution_of, system_of
from core.problems.problem import Problem
from core.support.errors import InputError
from core.support.text import counted, listed

_SEEDS_TRIED = 300
_VARIATIONS_TRIED = 12


def make_problem(
    unknowns: int,
    seed: int,
    *,
    topic: str = "",
    kind: RelationKind | None = None,
    distractor: bool = False,
    flaw: Flaw | None = None,
) -> Problem:
    """`topic` is a topic or one scenario's name. Raises `InputError` if no scenario fits."""
    return next(
        make_problems(unknowns, 1, seed, topic=topic, kind=kind, distractor=distractor, flaw=flaw)
    )


def make_problems(
    unknowns: int,
    count: int,
    seed: int,
    *,
    topic: str = "",
    kind: RelationKind | None = None,
    distractor: bool = False,
    flaw: Flaw | None = None,
) -> Iterator[Problem]:
    """No scenario comes up twice before each has had its turn, and no problem twice at all."""
    if flaw and unknowns < 2:
        raise InputError("No such problem", "A flawed problem needs at least 2 unknowns.")
    entries = _reaching(range(unknowns, unknowns + 1), topic, kind)
    moves = (*[f"{ASIDE}0"] * distractor, *([f"{FLAWS[flaw]}0"] if flaw else []))
    chance = Random(f"problems {seed} {unknowns}")
    waiting: list[Entry] = []
    seen: set[int] = set()
    while count:
        waiting = waiting or chance.sample(entries, len(entries))
        entry = waiting.pop()
        recipes = (Recipe(entry, s, unknowns, moves) for s in _numbers(chance, _SEEDS_TRIED))
        try:
            problem = write_first(
                recipes, kind=kind, is_wanted=lambda p: hash(p.problem) not in seen
            )
        except UnwrittenError as reason:
            entries.remove(entry)
            if not entries:
                title = f"The scenario {entry.name} gives no {'more' if seen else 'such'} problems"
                raise DeclinedError(title, str(reason)) from None
        else:
            count -= 1
            seen.add(hash(problem.problem))
            yield problem


def make_ladder(first: int, last: int, seed: int, *, topic: str = "") -> list[Problem]:
    """One story at each size from `first` to `last`."""
    entries = _reaching(range(first, last + 1), topic)
    chance = Random(f"ladder {seed}")
    for start in _numbers(chance, _VARIATIONS_TRIED * 5):
        with suppress(DeclinedError, UnwrittenError):
            rungs = [make_problem(first, start, topic=chance.choice(entries).name)]
            while len(rungs) <= last - first:
                rungs.append(grown(rungs[-1], 0))
            return rungs
    raise DeclinedError("No such ladder", f"No story grew from {first} to {last} unknowns.")


def grown(problem: Problem, seed: int) -> Problem:
    """A scenario problem with one more of its scenario's unknowns. Raises `UnwrittenError`."""
    recipe = recipe_of(problem)
    if recipe is None:
        raise UnwrittenError("No scenario wrote it.")
    before = solution_of(system_of(told(recipe)))
    return write_first(_variations(recipe, STEP_UP, seed), before=before)


def with_other_numbers(problem: Problem, seed: int) -> Problem:
    """A scenario problem in the same words, with other answers. Raises `DeclinedError`."""
    title = "Cannot change the numbers"
    recipe = recipe_of(problem)
    if recipe is None or recipe.flaw:
        raise DeclinedError(
            title, "Only a sound problem from a scenario can be given other numbers."
        )
    if recipe.moves and recipe.moves[-1][0] == RENUMBER:
        recipe = replace(recipe, moves=recipe.moves[:-1])
    try:
        recipes = _variations(recipe, RENUMBER, seed)
        return write_first(recipes, is_wanted=lambda other: other.answers != problem.answers)
    except UnwrittenError as reason:
        raise DeclinedError(title, str(reason)) from None


def relation_kinds(problem: Problem) -> tuple[RelationKind, ...]:
    """The kind of each equation of a scenario problem; empty for any other problem."""
    recipe = recipe_of(problem)
    return tuple(fact.relation.kind for fact in Telling(cook(recipe)).facts) if recipe else ()


def topics(unknowns: int | None = None) -> list[str]:
    """In alphabetical order; with `unknowns`, only those that have a problem of that size."""
    scenarios = (entry.scenario for entry in catalogue().entries.values())
    return sorted({each.topic for each in scenarios if unknowns is None or unknowns in each.sizes})


def kinds_offered(unknowns: int, topic: str = "") -> list[RelationKind]:
    offered = {kind for entry in _about(topic) for kind in entry.offers(unknowns)}
    return [kind for kind in RelationKind if kind in offered]


def _numbers(chance: Random, count: int) -> Iterator[int]:
    return (chance.randrange(SEEDS) for _ in range(count))


def _variations(recipe: Recipe, move: str, seed: int) -> Iterator[Recipe]:
    numbers = _numbers(Random(f"{move} {seed}"), _VARIATIONS_TRIED)
    return (recipe.then(move, number) for number in numbers)


def _about(topic: str) -> list[Entry]:
    shelf, wanted = catalogue(), topic.strip().lower()
    if wanted in shelf.faults:
        raise shelf.faults[wanted]
    entries = [
        entry
        for entry in shelf.entries.values()
        if wanted in ("", entry.name, entry.scenario.topic.lower())
    ]
    if not entries:
        raise InputError(
            "No such topic", f"Nothing is called {topic!r}.", f"The topics are {listed(topics())}."
        )
    return entries


def _reaching(sizes: range, topic: str, kind: RelationKind | None = None) -> list[Entry]:
    if not sizes or sizes[0] < 1 or sizes[-1] > MAX_UNKNOWNS:
        raise InputError("No such problem", f"A problem can have 1 to {MAX_UNKNOWNS} unknowns.")
    entries = [
        entry
        for entry in _about(topic)
        if all(size in entry.scenario.sizes for size in sizes)
        and (kind is None or kind in entry.offers(sizes[0]))
    ]
    if not entries:
        reach = f"{sizes[0]} to " * (len(sizes) > 1) + counted(sizes[-1], "unknown")
        cause = f"No {topic + ' ' if topic else ''}scenario has {reach}"
        cause += f" and a relation of the kind '{kind}'." if kind else "."
        raise InputError("No such problem", cause, "`manyx generate --list` shows what there is.")
    return entries
