"""Choosing among several attempts at one problem by their answers."""

from collections import defaultdict
from collections.abc import Sequence

from core.formulate.attempt import Attempt, Doubt, DoubtKind, Outcome

_SHOWN_ANSWERS = 4
_BEST_FIRST = [Outcome.SOLVED, Outcome.DOUBTFUL, Outcome.UNSOLVED]


def vote(attempts: Sequence[Attempt], lost: int = 0) -> Attempt:
    """The best attempt with the commonest answer, and the tally as its first note.

    Attempts with no answer have no vote; `lost` counts the replies that never arrived whole.
    """
    parties: dict[tuple[float, ...], list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        if attempt.answers:
            parties[tuple(sorted(round(a.value, 2) for a in attempt.answers))].append(attempt)
    ranked = sorted(parties.values(), key=_standing)
    winner = min(ranked[0] if ranked else attempts, key=_rank)
    exchanges = [one for attempt in attempts if attempt is not winner for one in attempt.exchanges]
    update: dict[str, object] = {
        "notes": (_tally(ranked, len(attempts) + lost), *winner.notes),
        "exchanges": (*exchanges, *winner.exchanges),
    }
    if ranked[1:] and _standing(ranked[0]) == _standing(ranked[1]):
        tie = Doubt(kind=DoubtKind.UNSURE, message="Another answer has as many votes.")
        update |= {"doubts": (*winner.doubts, tie), "outcome": Outcome.DOUBTFUL}
    return winner.model_copy(update=update)


def _standing(party: list[Attempt]) -> tuple[int, int]:
    """The story checks break a tie."""
    return -len(party), min(map(_rank, party))


def _rank(attempt: Attempt) -> int:
    return _BEST_FIRST.index(attempt.outcome)


def _tally(ranked: list[list[Attempt]], total: int) -> str:
    counts = [
        f"{len(party)} for {', '.join(f'{answer.value:.10g}' for answer in party[0].answers)}"
        for party in ranked[:_SHOWN_ANSWERS]
    ]
    if others := sum(map(len, ranked[_SHOWN_ANSWERS:])):
        counts.append(f"{others} for other answers")
    if failed := total - sum(map(len, ranked)):
        counts.append(f"{failed} gave no answer")
    return f"Vote of {total}: {'; '.join(counts)}."
