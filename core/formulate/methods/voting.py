"""Choosing among several attempts at one problem by their answers."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from core.formulate.attempt import Attempt, Doubt, DoubtKind, Outcome

_SHOWN_ANSWERS = 4
_BAR_LENGTH = 10
_BEST_FIRST = [Outcome.SOLVED, Outcome.DOUBTFUL, Outcome.UNSOLVED]


class Vote:
    """An attempt with no answer has no vote. `lost` counts replies that never arrived whole."""

    def __init__(self, attempts: Sequence[Attempt], lost: int = 0) -> None:
        self._attempts = attempts
        self._total = len(attempts) + lost
        parties: dict[tuple[float, ...], list[Attempt]] = defaultdict(list)
        for attempt in attempts:
            if attempt.answers:
                parties[tuple(sorted(round(a.value, 2) for a in attempt.answers))].append(attempt)
        self._parties = sorted(parties.values(), key=_standing)
        self.best = min(self._parties[0] if parties else attempts, key=_rank)

    def winner(self) -> Attempt:
        """The best attempt with the commonest answer, with the tally and every exchange."""
        parties, best = self._parties, self.best
        tally = "; ".join(f"{count} for {answer}" for count, answer in self._counts())
        update: dict[str, object] = {
            "notes": (f"Vote of {self._total}: {tally}.", *best.notes),
            "exchanges": tuple(one for attempt in self._attempts for one in attempt.exchanges),
        }
        if parties[1:] and _standing(parties[0]) == _standing(parties[1]):
            tie = Doubt(kind=DoubtKind.UNSURE, message="Another answer has as many votes.")
            update |= {"doubts": (*best.doubts, tie), "outcome": Outcome.DOUBTFUL}
        return best.model_copy(update=update)

    def chart(self) -> str:
        rows = [f"The vote of {self._total} replies"]
        for count, answer in self._counts():
            bar = "█" * math.ceil(_BAR_LENGTH * count / self._total)
            rows.append(f"{bar.ljust(_BAR_LENGTH, '·')} {count:>2}  {answer}")
        return "\n".join(rows)

    def _counts(self) -> Iterator[tuple[int, str]]:
        for party in self._parties[:_SHOWN_ANSWERS]:
            yield len(party), ", ".join(f"{answer.value:.10g}" for answer in party[0].answers)
        if others := sum(map(len, self._parties[_SHOWN_ANSWERS:])):
            yield others, "other answers"
        if failed := self._total - sum(map(len, self._parties)):
            yield failed, "no answer"


def _standing(party: list[Attempt]) -> tuple[int, int]:
    """The story checks break a tie."""
    return -len(party), min(map(_rank, party))


def _rank(attempt: Attempt) -> int:
    return _BEST_FIRST.index(attempt.outcome)
