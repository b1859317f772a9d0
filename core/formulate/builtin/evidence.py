"""How far to believe each reading of a story, by Bayes' rule.

The model's odds for a reading are the prior. What the reading comes to is the evidence: most wrong
ones fail a story check or give untidy values, and few right ones do. So is a second opinion.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from core.formulate.attempt import OF_THE_SYSTEM, Attempt, DoubtKind, Outcome
from core.formulate.builtin.opinion import Opinion
from core.formulate.builtin.reading import Reading

# How many times likelier each result is from a right reading than from a wrong one.
WHOLE = 12.0
TIDY = 4.0
UNTIDY = 1.0
DOUBTED = 0.04
# Too few or contradictory facts, and nothing else amiss, may be the story's own fault.
ILL_POSED = 0.2
# The same, for coming to the values that the second opinion does.
SECONDED = 20.0
# The odds that the model is wrong without having thought of the right reading at all.
BLIND_SPOT = 0.1
# Of the readings not yet tried, the share that are no mere rewording.
NEW_SHARE = 0.5
# The confidence that `solved` needs, and that at which the search stops.
SURE = 0.85
SETTLED = 0.95
# A story may have an untidy answer, so that doubt yields to a second opinion. No other does: both
# ways of reading tend to pass over the same hard fact.
EXCUSED = 0.25

_ANONYMOUS = re.compile(r"(?:the )?(first|second|third|one|other) (?:number|integer|angle)")
_ORDINAL = re.compile(r"(?i)\b(?:first|second|third|1st|2nd|3rd)\b")


@dataclass(frozen=True)
class Candidate:
    reading: Reading | Opinion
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
        mine, theirs = self._answers, other._answers
        return bool(mine and theirs) and (mine <= theirs or theirs <= mine)

    @cached_property
    def _answers(self) -> set[tuple[str, float]]:
        """Which number is called the first makes no difference, unless the story says."""
        has_an_order = _ORDINAL.search(self.reading.story.text)
        return {
            (each.expression, each.value)
            if has_an_order or not _ANONYMOUS.fullmatch(each.label)
            else ("", each.value)
            for each in self.attempt.answers
        }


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


def with_opinion(candidates: Sequence[Candidate], second: Candidate) -> list[Candidate]:
    """The opinion adds weight to the readings that it bears out, or else is a reading itself."""
    if not second.attempt.answers:
        return list(candidates)
    if not any(_bears_out(second, each) for each in candidates):
        return [*candidates, second]
    return [_seconded(each) if _bears_out(second, each) else each for each in candidates]


def _bears_out(second: Candidate, first: Candidate) -> bool:
    """Their letters differ, and either may have unknowns that the other does without."""
    if any(doubt.kind is not DoubtKind.UNTIDY for doubt in first.attempt.doubts):
        return False
    mine, theirs = (Counter(each.value for each in one.attempt.answers) for one in (first, second))
    has_nothing_new = Counter(second.attempt.values) <= Counter(first.attempt.values)
    return bool(mine) and (mine <= theirs or has_nothing_new)


def _seconded(candidate: Candidate) -> Candidate:
    attempt = candidate.attempt
    notes = (*attempt.notes, *(doubt.message for doubt in attempt.doubts))
    excused = attempt.model_copy(update={"outcome": Outcome.SOLVED, "doubts": (), "notes": notes})
    odds = SECONDED * (EXCUSED if attempt.doubts else 1)
    return replace(candidate, attempt=excused, prior=candidate.prior * odds)
