"""How many numbers of a story can be changed, and whether story and equations still agree.

Usage: python -m tools.measure.variation

Each number on offer is changed in turn. The story checks, which do not use the links,
then look for a number that is stated and unused, or used and unstated.
"""

from collections import Counter
from collections.abc import Iterable

from core.formulate.attempt import DoubtKind
from core.generate.making import make_problems
from core.problems.library import load_library
from core.problems.numbers import find_numbers
from core.problems.problem import Problem
from core.tutor.answer_key import make_key
from core.tutor.variation.changing import Variation
from core.tutor.variation.redrawing import redraw_numbers

_DISAGREEMENTS = {DoubtKind.UNUSED_NUMBER, DoubtKind.UNSTATED_NUMBER}
_CHANGE = 7


def measure(problems: Iterable[Problem]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for problem in problems:
        variation = Variation.of(make_key(problem).problem)
        linked = {mention.number for link in variation.links for mention in link.mentions}
        digits = [number for number in find_numbers(problem.problem) if not number.in_words]
        counts["problems"] += 1
        counts["problems redrawn"] += redraw_numbers(variation.original, 0) is not None
        counts["numbers in digits"] += len(digits)
        counts["numbers in digits offered"] += len(linked.intersection(digits))
        for index, value in enumerate(variation.values):
            changed = variation.with_value(index, value + _CHANGE).problem
            doubts = make_key(changed).attempt.doubts
            counts["changes"] += 1
            counts["changes that disagree"] += any(each.kind in _DISAGREEMENTS for each in doubts)
    return counts


if __name__ == "__main__":
    generated = (problem for size in range(2, 9) for problem in make_problems(size, 30, seed=0))
    print("library", dict(measure(load_library())))
    print("generated", dict(measure(generated)))
