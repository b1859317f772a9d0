"""How far to believe each reading of a story, by Bayes' rule.

The model's odds for a reading are the prior. What the reading comes to is the evidence: most wrong
ones fail a story check or give untidy values, and few right ones do.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.formulate.attempt import OF_THE_SYSTEM, Attempt, Outcome
from core.formulate.builtin.reading import Reading

# How many times likelier each result is from a right reading than from a wrong one.
WHOLE = 12.0
TIDY = 4.0
UNTIDY = 1.0
DOUBTED = 0.04
# Too few or contradictory facts, and nothing else amiss, may be the story's own fault.
ILL_POSED = 0.2
# The odds that the model is wrong without having thought of the right reading at all.
BLIND_SPOT = 0.1
# Of the readings not yet tried, the share that are no mere rewording.
NEW_SHARE = 0.5
# The confidence that `solved` needs, and that at which the search stops.
SURE = 0.85
SETTLED = 0.95


@dataclass(frozen=True)
class Candidate:
    reading: Reading
    attempt: Attempt
    # How likely the model finds it, if the first reading's likelihood is 1.
    prior: float

    @property
    def is_ill_posed(self) -> bool:
        kinds = {doubt.kind for doubt in self.attempt.doubts}
        return bool(kinds) and kinds <= OF_THE_SYSTEM

    @property
    def values(self) -> list[Fraction]:
        result, chosen = self.attempt.result, self.attempt.chosen
        solution = result.solutions[chosen] if result and chosen is not None else {}
        return [value.nearest for value in solution.values()]

    @property
    def weight(self) -> float:
        if self.attempt.outcome is not Outcome.SOLVED:
            return self.prior * (ILL_POSED if self.is_ill_posed else DOUBTED)
        parts = math.lcm(*(value.denominator for value in self.values))
        return self.prior * (WHOLE if parts == 1 else TIDY if 100 % parts == 0 else UNTIDY)

    def agrees_with(self, other: "Candidate") -> bool:
        """Whether one gives all the answers that the other does."""
        mine, theirs = (
            {(each.expression, each.value) for each in one.attempt.answers} for one in (self, other)
        )
        return bool(mine and theirs) and (mine <= theirs or theirs <= mine)


@dataclass(frozen=True)
class Verdict:
    best: Candidate
    # The chance that its answer is right.
    confidence: float

    @property
    def is_sure(self) -> bool:
        return self.best.attempt.outcome is Outcome.SOLVED and self.confidence >= SURE

    @property
    def is_settled(self) -> bool:
        return self.is_sure and self.confidence >= SETTLED


def verdict_on(candidates: Sequence[Candidate], untried: float) -> Verdict:
    """`untried` is the summed prior of the readings that have not been followed."""

    def support(one: Candidate) -> float:
        return sum(each.weight for each in candidates if each is one or each.agrees_with(one))

    best = max(candidates, key=lambda each: (support(each), each.weight))
    total = sum(each.weight for each in candidates) + NEW_SHARE * untried + BLIND_SPOT
    return Verdict(best, support(best) / total)
