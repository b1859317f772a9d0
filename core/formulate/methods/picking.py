"""Which problems make good demonstrations, best first."""

import re
from collections.abc import Iterator, Sequence

from core.problems.problem import Problem


def by_complexity(problems: Sequence[Problem]) -> Iterator[Problem]:
    """Complex-CoT prefers the longest reasoning; here, the most equations."""
    return iter(sorted(problems, key=lambda one: (-len(one.equations), -len(one.problem))))


def by_diversity(problems: Sequence[Problem]) -> Iterator[Problem]:
    """Auto-CoT takes a simple problem from each cluster.

    Here the shortest comes first, and then always the one least like any that was taken, by the
    share of words in common. That spreads them as well, with no model to embed them.
    """
    waiting = sorted(problems, key=lambda one: len(one.problem))
    words = {one: set(re.findall(r"[^\W\d]{4,}", one.problem.casefold())) for one in waiting}
    likeness = dict.fromkeys(waiting, 0.0)
    while likeness:
        taken = min(likeness, key=likeness.__getitem__)
        del likeness[taken]
        yield taken
        for other in likeness:
            shared = len(words[taken] & words[other]) / (len(words[other]) or 1)
            likeness[other] = max(likeness[other], shared)
