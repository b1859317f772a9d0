"""A scenario problem's id, which is also the recipe that makes it again.

In `pie-stall.4821.n3.u0.v2`, the scenario and a seed come first, and then the moves.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Self

from core.generate.kinds import Flaw
from core.generate.scenarios import growing
from core.generate.scenarios.catalogue import Entry, catalogue
from core.generate.scenarios.story import Story, begin

STEP_UP, RENUMBER, ASIDE = "u", "v", "x"
FLAWS = {Flaw.MISSING: "m", Flaw.CONTRADICTORY: "c"}

_MOVES: dict[str, Callable[[Story, Random], Story]] = {
    STEP_UP: growing.grow,
    RENUMBER: growing.renumber,
    ASIDE: growing.with_aside,
    FLAWS[Flaw.MISSING]: growing.without_a_fact,
    FLAWS[Flaw.CONTRADICTORY]: growing.with_a_false_fact,
}
_ID = re.compile(rf"([\w-]+)\.(\d{{1,9}})\.n(\d\d?)((?:\.[{''.join(_MOVES)}]\d{{1,9}}){{0,40}})")


@dataclass(frozen=True)
class Recipe:
    entry: Entry
    seed: int
    size: int
    moves: tuple[str, ...] = ()

    @classmethod
    def read(cls, name: str) -> Self | None:
        found = _ID.fullmatch(name)
        entry = catalogue().entries.get(found[1]) if found else None
        if not (found and entry and int(found[3]) in entry.scenario.sizes):
            return None
        return cls(entry, int(found[2]), int(found[3]), tuple(found[4].split(".")[1:]))

    def __str__(self) -> str:
        return ".".join([self.entry.name, str(self.seed), f"n{self.size}", *self.moves])

    def then(self, move: str, variation: int = 0) -> Self:
        return replace(self, moves=(*self.moves, f"{move}{variation}"))

    @property
    def flaw(self) -> Flaw | None:
        made = {move[0] for move in self.moves}
        return next((flaw for flaw, move in FLAWS.items() if move in made), None)


@lru_cache(maxsize=64)
def cook(recipe: Recipe) -> Story:
    """Raises `DeadEndError`. `Random` hashes a text seed the same way on every platform."""
    chance = Random(str(recipe))
    if recipe.moves:
        earlier = cook(replace(recipe, moves=recipe.moves[:-1]))
        return _MOVES[recipe.moves[-1][0]](earlier, chance)
    story = begin(recipe.entry, f"{recipe.entry.name} {recipe.seed}")
    for _ in range(recipe.size):
        story = growing.grow(story, chance)
    return story
