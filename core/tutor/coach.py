"""Choosing the next problem from what a learner has shown."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from random import Random
from typing import NamedTuple

from core.generate.kinds import MAX_UNKNOWNS, SEEDS, RelationKind
from core.generate.making import kinds_offered, make_problems
from core.generate.stepping import step_up
from core.problems.problem import Problem
from core.support.errors import InputError
from core.tutor.exercise import Exercise, digest
from core.tutor.hunt import ErrorHunt
from core.tutor.mastery import Area, Observation, Skill, size_skill
from core.tutor.progress import Progress

FIRST_SIZE = 2
# A mistake comes back once this many other problems have gone by.
REST = 2
_CANDIDATES = 8


class Choice(NamedTuple):
    exercise: Exercise
    # Why this one, if there is something to say.
    reason: str = ""


def working_size(progress: Progress) -> int:
    """One more than the largest size mastered."""
    sizes = range(FIRST_SIZE, MAX_UNKNOWNS)
    return max((n + 1 for n in sizes if progress.trace(size_skill(n)).mastered), default=FIRST_SIZE)


def due_mistake(progress: Progress) -> Observation | None:
    """The oldest mistake that has had its rest, and has not been put right since."""
    waiting: dict[str, tuple[int, Observation]] = {}
    for place, round_ in enumerate(progress.rounds):
        for seen in round_.observations:
            if seen.mistake and seen.skill.area is Area.RELATION:
                waiting[seen.mistake] = (place, seen)
            elif seen.right:
                waiting = {
                    mistake: (made, old)
                    for mistake, (made, old) in waiting.items()
                    if old.skill != seen.skill or place - made <= REST
                }
    rested = [each for each in waiting.values() if len(progress.rounds) - each[0] > REST]
    return min(rested)[1] if rested else None


@dataclass
class Coach:
    """Takes problems from `pool`, or from the generator if that is empty."""

    pool: Sequence[Problem] = ()
    unknowns: int | None = None
    topic: str = ""
    chance: Random = field(default_factory=Random)
    # When each problem was last set, so that one that is skipped does not come straight back.
    _set: dict[str, int] = field(default_factory=dict)

    def check(self) -> None:
        """Raises `InputError` at once for a pool with no equations, or a topic that is unknown."""
        if self.pool and not any(problem.equations for problem in self.pool):
            advice = "Add them as `equations`, or solve the problem first."
            raise InputError(
                "Nothing to mark against", "No problem here has its equations.", advice
            )
        if self.topic and not self.pool:
            kinds_offered(FIRST_SIZE, self.topic)

    def choose(
        self, progress: Progress, last: Exercise | None = None, hunt: bool = False
    ) -> Choice:
        """Raises `InputError` if there is no problem that can be set."""
        size, due = self.unknowns or working_size(progress), due_mistake(progress)
        if not hunt and last and (grown := self._stepped_up(last, size)):
            mastered = size_skill(size - 1).name
            return Choice(grown, f"You have mastered {mastered}, so this story has grown by one.")
        groups = self._pooled(progress, size) if self.pool else [self._generated(size, due)]
        exercise = max(self._usable(groups, hunt, due), key=lambda e: _worth(e, progress, due))
        self._remember(exercise.key.problem)
        if due and not hunt and _offers(exercise, due):
            return Choice(exercise, f"A chance to beat an old mistake: {due.mistake}.")
        return Choice(exercise)

    def assign(self, problem: Problem, hunt: bool = False) -> Choice:
        """A problem of the learner's own choosing. Raises `InputError` if it cannot be set."""
        self._remember(problem)
        return Choice(ErrorHunt(problem, self.chance) if hunt else Exercise(problem))

    def _remember(self, problem: Problem) -> None:
        self._set[digest(problem)] = max(self._set.values(), default=0) + 1

    def _stepped_up(self, last: Exercise, size: int) -> Exercise | None:
        if self.pool or not last.is_done or len(last.key.solution) != size - 1:
            return None
        for _ in range(_CANDIDATES if size > FIRST_SIZE and not self.unknowns else 0):
            with suppress(InputError):
                grown = Exercise(step_up(last.key.problem, self.chance.randrange(SEEDS)))
                if grown.marker.slips.are_all_wrong:
                    return grown
        return None

    def _generated(self, size: int, due: Observation | None) -> Iterator[Problem]:
        while size > 1 and self.topic and not self.unknowns and not kinds_offered(size, self.topic):
            size -= 1
        offered = kinds_offered(size, self.topic)
        kind = RelationKind(due.skill.name) if due and due.skill.name in offered else None
        seed = self.chance.randrange(SEEDS)
        return make_problems(size, 10 * _CANDIDATES, seed, topic=self.topic, kind=kind)

    def _pooled(self, progress: Progress, size: int) -> Iterator[Iterable[Problem]]:
        """In groups: those not met yet, by nearness in size, and then those met longest ago."""
        rounds = {each.problem: place for place, each in enumerate(progress.rounds, 1)}

        def distance(problem: Problem) -> tuple[int, int, int]:
            name, own = digest(problem), problem.unknowns or len(problem.equations)
            return self._set.get(name, 0), rounds.get(name, 0), abs(3 * (own - size) - 1)

        wanted = [
            each for each in self.pool if self.topic.casefold() in ("", each.topic.casefold())
        ]
        return (group for _, group in groupby(sorted(wanted, key=distance), key=distance))

    def _usable(
        self, groups: Iterable[Iterable[Problem]], hunt: bool, due: Observation | None
    ) -> list[Exercise]:
        """A few exercises from the first group of problems that gives any."""
        failure = InputError("Nothing to practise", "No problem is of that topic and size.")
        for group in groups:
            found: list[Exercise] = []
            for problem in group:
                try:
                    exercise = (
                        ErrorHunt(problem, self.chance, due.mistake if due else "")
                        if hunt
                        else Exercise(problem)
                    )
                except InputError as error:
                    failure = error
                    continue
                # A teacher's numbers stand, but ours must not let a mistake give the right answer.
                if self.pool or exercise.marker.slips.are_all_wrong:
                    found.append(exercise)
                if len(found) == _CANDIDATES:
                    break
            if found:
                return found
        raise failure


def _offers(exercise: Exercise, due: Observation) -> bool:
    """Whether the exercise gives the chance to make an old mistake again, in the same skill."""
    slips = exercise.marker.slips.all
    return any((s.mistake, exercise.kinds[s.fact]) == (due.mistake, due.skill.name) for s in slips)


def _worth(exercise: Exercise, progress: Progress, due: Observation | None) -> tuple[bool, float]:
    known = [progress.trace(Skill(Area.RELATION, kind)).known for kind in exercise.kinds]
    return bool(due and _offers(exercise, due)), -sum(known) / len(known)
