"""From a recipe to a verified problem, and from such a problem back to its recipe."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction

from core.algebra.elimination import reduce_rows
from core.algebra.linear import linear_rows
from core.generate.kinds import Flaw, RelationKind
from core.generate.scenarios.growing import DeadEndError
from core.generate.scenarios.recipe import Recipe, cook
from core.generate.scenarios.telling import Telling
from core.generate.scenarios.templates import UnknownSlotError
from core.generate.verifier import faults, number_faults, system_of
from core.problems.problem import Problem
from core.support.errors import InputError

_MOST_DEAD_ENDS = 40
_FLAW_NOTES = {
    Flaw.MISSING: "A fact is missing, so there are many solutions.",
    Flaw.CONTRADICTORY: "The facts contradict each other, so there is no solution.",
}


class UnwrittenError(Exception):
    """None of the recipes gave a sound problem. The text is what went wrong last."""


def write_first(
    recipes: Iterable[Recipe],
    *,
    kind: RelationKind | None = None,
    before: Mapping[str, Fraction] | None = None,
    is_wanted: Callable[[Problem], bool] = lambda _: True,
) -> Problem:
    """The first problem that is sound, is wanted and has a relation of `kind`."""
    reason, dead_ends = "Its ranges leave no tidy numbers.", 0
    for recipe in recipes:
        try:
            if kind and all(fact.relation.kind is not kind for fact in cook(recipe).facts):
                continue
            telling, problem = _tell(recipe)
        except DeadEndError:
            if (dead_ends := dead_ends + 1) == _MOST_DEAD_ENDS:
                break
            continue
        found = (
            _flaw_faults(recipe, telling, problem)
            if recipe.flaw
            else faults(problem, telling.leeway(), before)
        )
        if not found and is_wanted(problem):
            return problem
        reason = found[0] if found else reason
    raise UnwrittenError(reason)


def recipe_of(problem: Problem) -> Recipe | None:
    """None unless a scenario wrote the problem, and its text has not been edited since."""
    recipe = Recipe.read(problem.id)
    try:
        return recipe if recipe and _tell(recipe)[1].problem == problem.problem else None
    except DeadEndError:
        return None


def told(recipe: Recipe) -> Problem:
    return _tell(recipe)[1]


def _tell(recipe: Recipe) -> tuple[Telling, Problem]:
    try:
        telling = Telling(cook(recipe))
        problem = telling.problem(str(recipe))
    except (UnknownSlotError, ValueError, ArithmeticError) as error:
        cause = f"Nothing fills {error}" if isinstance(error, UnknownSlotError) else str(error)
        raise InputError(f"Cannot use the scenario {recipe.entry.name}", f"{cause}.") from error
    if recipe.flaw:
        problem = problem.model_copy(update={"answers": (), "flaw": _FLAW_NOTES[recipe.flaw]})
    return telling, problem


def _flaw_faults(recipe: Recipe, telling: Telling, problem: Problem) -> list[str]:
    """A flawed problem must be sound but for its flaw, and must really have that."""
    whole, sound = _tell(replace(recipe, moves=recipe.moves[:-1]))
    system = system_of(problem)
    reduction = reduce_rows(linear_rows(system.equations) or [])
    has_it = reduction.free if recipe.flaw is Flaw.MISSING else reduction.contradictory
    return [
        *faults(sound, whole.leeway()),
        *number_faults(problem.problem, system, telling.leeway()),
        *([] if has_it else ["The flaw does no harm."]),
    ]
