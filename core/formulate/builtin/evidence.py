"""How far to believe each reading of a story, by Bayes' rule.

The model's probability for a reading is the prior. What the reading comes to is the evidence:
most wrong ones fail a story check or give untidy values, and few right ones do.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.formulate.attempt import OF_THE_SYSTEM, Attempt, Outcome
from core.formulate.builtin.reading import Reading

# How many times likelier each result is from a right reading than from a wrong one.
TIDY = 10.0
UNTIDY = 0.7
DOUBTED = 0.04
# Too few or contradictory facts, and nothing else amiss, may be the story's own fault.
ILL_POSED = 0.2
# The chance that the model is wrong without having thought of the right reading at all.
BLIND_SPOT = 0.1


@dataclass(frozen=True)
class Candidate:
    reading: Reading
    attempt: Attempt
    prior: float

    @property
    def is_ill_posed(self) -> bool:
        kinds = {doubt.kind for doubt in self.attempt.doubts}
        return bool(kinds) and kinds <= OF_THE_SYSTEM

    @property
    def values(self) -> dict[str, Fraction]:
        result, chosen = self.attempt.result, self.attempt.chosen
        solution = result.solutions[chosen] if result and chosen is not None else {}
        return {name: value.nearest for name, value in solution.items()}

    @property
    def weight(self) -> float:
        if self.attempt.outcome is not Outcome.SOLVED:
            return self.prior * (ILL_POSED if self.is_ill_posed else DOUBTED)
        is_tidy = all(100 % value.denominator == 0 for value in self.values.values())
        return self.prior * (TIDY if is_tidy else UNTIDY)

    def agrees_with(self, other: "Candidate") -> bool:
        return (self.attempt.outcome, self.values) == (other.attempt.outcome, other.values)


def best_of(candidates: Sequence[Candidate]) -> tuple[Candidate, float]:
    """The likeliest reading with the best supported solution, and the chance that it is right."""
    groups: list[list[Candidate]] = []
    for candidate in candidates:
        group = next((group for group in groups if candidate.agrees_with(group[0])), None)
        if group is None or candidate.attempt.outcome is not Outcome.SOLVED:
            groups.append([candidate])
        else:
            group.append(candidate)
    weights = [sum(candidate.weight for candidate in group) for group in groups]
    untried = max(1 - sum(candidate.prior for candidate in candidates), 0) + BLIND_SPOT
    best = groups[weights.index(max(weights))]
    return max(best, key=lambda each: each.prior), max(weights) / (sum(weights) + untried)
