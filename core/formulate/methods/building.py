"""Having a model write sets of demonstrations, and finding the set that serves it best."""

import random
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing, suppress
from pathlib import Path

from core.formulate.attempt import Attempt, Record
from core.formulate.events import outcome_of
from core.formulate.methods.asking import ask
from core.formulate.methods.catalogue import find_method
from core.formulate.methods.demonstrations import TRIES_FOR_EACH
from core.formulate.methods.invention import invent
from core.formulate.methods.method import Demonstration, Selection
from core.formulate.methods.shelf import KeptSet, keep_set
from core.models.failures import CutShortError
from core.models.model import Model
from core.models.progress import Progress
from core.problems.problem import Problem
from core.support.errors import InputError

METHOD = "formulate-and-solve"


class ScoredSet(Record):
    number: int
    demonstrations: tuple[Demonstration, ...]
    # How many more were written, and failed the checks.
    dropped: int
    right: int


class Contest:
    """Iterate over `run`; `sets` then holds each set with its score on `trials`."""

    def __init__(
        self, model: Model, trials: Sequence[Problem], is_right: Callable[[Attempt], bool | None]
    ) -> None:
        self.model = model
        self.trials = trials
        self.sets: list[ScoredSet] = []
        self._is_right = is_right
        # The second call only words the answer, which tells nothing about the demonstrations.
        self._method = find_method(METHOD).model_copy(update={"follow_up": None})

    @property
    def best(self) -> ScoredSet | None:
        usable = [one for one in self.sets if one.demonstrations]
        return max(usable, key=lambda one: (one.right, len(one.demonstrations)), default=None)

    async def run(self, sets: int, shots: int) -> AsyncGenerator[Progress]:
        async with aclosing(self.model.prepare()) as preparation:
            async for progress in preparation:
                yield progress
        for number in range(1, sets + 1):
            yield Progress("Writing and scoring sets", number - 1, sets)
            self.sets.append(await self._one_set(number, shots))

    def keep_best(self) -> Path:
        """Store the best set, which there must be, for this model."""
        assert self.best
        return keep_set(
            KeptSet(
                model=self.model.name,
                purpose=Selection.BUILT,
                demonstrations=self.best.demonstrations,
                selected_on=tuple(problem.problem for problem in self.trials),
            )
        )

    async def _one_set(self, number: int, shots: int) -> ScoredSet:
        kept: list[Demonstration] = []
        tries = right = 0
        while len(kept) < shots and tries < shots * TRIES_FOR_EACH:
            tries += 1
            with suppress(CutShortError):
                kept += filter(None, [await invent(self.model, self._method, kept)])
        for problem in self.trials if kept else ():
            with suppress(CutShortError):
                attempt = await outcome_of(ask(problem, self.model, self._method, kept))
                right += bool(self._is_right(attempt))
        dropped = tries - len(kept)
        return ScoredSet(number=number, demonstrations=tuple(kept), dropped=dropped, right=right)


def trial_problems(problems: Sequence[Problem], count: int) -> list[Problem]:
    """The same draw each time, from those that can be scored."""
    if not (scorable := [problem for problem in problems if problem.answers]):
        raise InputError("Nothing to score on", "No problem in the file has its answers.")
    return random.Random(0).sample(scorable, min(count, len(scorable)))
