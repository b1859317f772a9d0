"""Bayesian knowledge tracing: how likely it is that a learner has a skill.

The model is Corbett and Anderson's. Its four rates are common starting values, not fitted to
learners of manyx; the guess rate is low because an equation cannot be picked from a list.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

KNOWN_AT_FIRST = 0.15
LEARNS = 0.15
SLIPS = 0.10
GUESSES = 0.20
MASTERED = 0.95
# Certainty could never be lost again, however many answers were wrong.
_CEILING = 0.995


class Area(StrEnum):
    SIZE = "size"
    RELATION = "relation"
    METHOD = "method"


class Skill(NamedTuple):
    area: Area
    name: str


def size_skill(unknowns: int) -> Skill:
    return Skill(Area.SIZE, f"{unknowns} unknown{'s' * (unknowns != 1)}")


class Observation(NamedTuple):
    """One chance to show a skill. It is right if done at the first try, with little help."""

    skill: Skill
    right: bool
    mistake: str = ""


def updated(known: float, right: bool) -> float:
    """The chance that the skill is known after one more observation."""
    if_known, if_not = (1 - SLIPS, GUESSES) if right else (SLIPS, 1 - GUESSES)
    was_known = known * if_known / (known * if_known + (1 - known) * if_not)
    return min(was_known + (1 - was_known) * LEARNS, _CEILING)


@dataclass
class Trace:
    """The chance of knowing one skill, after each observation of it."""

    chances: list[float] = field(default_factory=list)
    right: int = 0

    @property
    def known(self) -> float:
        return self.chances[-1] if self.chances else KNOWN_AT_FIRST

    @property
    def mastered(self) -> bool:
        return self.known >= MASTERED

    def observe(self, right: bool) -> None:
        self.chances.append(updated(self.known, right))
        self.right += right


def trace_skills(observations: Iterable[Observation]) -> dict[Skill, Trace]:
    traces: dict[Skill, Trace] = {}
    for skill, right, _ in observations:
        traces.setdefault(skill, Trace()).observe(right)
    return traces
