"""The readings of a story, found by decoding again from where the model was least sure."""

import asyncio
import math
from contextlib import aclosing
from dataclasses import replace

from core.formulate.assess import assess
from core.formulate.attempt import OF_THE_SYSTEM, DoubtKind, Exchange, Outcome
from core.formulate.builtin.decoding import growing
from core.formulate.builtin.evidence import Candidate, Verdict, verdict_on, with_opinion
from core.formulate.builtin.forks import Fork, forks_of
from core.formulate.builtin.opinion import Opinion
from core.formulate.builtin.reading import Reading
from core.formulate.builtin.steps import with_steps
from core.formulate.draft import Draft
from core.models.failures import CutShortError
from core.models.local.continuation import Writer
from core.problems.problem import Problem

MAX_FORKS = 8
# A fork with such odds is always followed, since a reversed comparison gives whole values too.
RIVAL = 0.25
# How much sooner a fork is followed if it could mend what a check has found.
SUSPECT = 5
# The priors of an opinion, and of one that stops short of the question.
OPINION = 1.5
STOPPING_SHORT = 0.01


class Search:
    def __init__(self, problem: Problem, write: Writer) -> None:
        self._problem = problem
        self._write = write
        self._candidates: list[Candidate] = []
        self._forks: list[Fork] = []
        self._forks_left = MAX_FORKS
        self._opinions: list[Candidate] = []

    async def begin(self, first: Reading) -> None:
        await self._add(first, first.up_to(0), 1)

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self._candidates, untried=sum(fork.prior for fork in self._forks))

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        """The best of the adapter's readings, and the opinions."""
        best = self.verdict.best
        kept = (best if isinstance(best.reading, Reading) else self._candidates[0], *self._opinions)
        return tuple(each.reading.exchange for each in kept)

    @property
    def can_improve(self) -> bool:
        verdict = self.verdict
        has_a_rival = any(fork.prior >= RIVAL * verdict.best.prior for fork in self._forks)
        return bool(self._forks and self._forks_left) and (has_a_rival or not verdict.is_settled)

    @property
    def needs_an_opinion(self) -> bool:
        """Not once an opinion has found the story ill-posed, as the first reading did."""
        is_confirmed = any(each.is_ill_posed for each in self._opinions)
        return not (self.verdict.is_sure or (self._candidates[0].is_ill_posed and is_confirmed))

    async def explore(self) -> None:
        """Follow the most promising fork."""
        best = self.verdict.best
        suspects = _suspect_sentences(best)
        is_miscounted = any(doubt.kind in OF_THE_SYSTEM for doubt in best.attempt.doubts)

        def promise(fork: Fork) -> float:
            clues = (fork.sentence in suspects, is_miscounted and fork.changes_the_count)
            return fork.prior * math.pow(SUSPECT, sum(clues))

        fork = max(self._forks, key=promise)
        self._forks.remove(fork)
        self._forks_left -= 1
        try:
            reading = await self._followed(fork)
        except CutShortError:
            return
        await self._add(reading, fork.begun, fork.prior_of(reading))

    async def hear(self, opinion: Opinion) -> None:
        attempt = await asyncio.to_thread(assess, self._problem, opinion.as_draft())
        attempt = attempt.model_copy(update={"draft": with_steps(attempt.draft, opinion.story)})
        first = self._candidates[0]
        prior = STOPPING_SHORT if _stops_short(first.attempt.draft, attempt.draft) else OPINION
        second = Candidate(opinion, attempt, prior)
        self._opinions.append(second)
        if not _leaves_something_out(first, attempt.draft):
            self._candidates = with_opinion(self._candidates, second)

    async def _followed(self, fork: Fork) -> Reading:
        """Once it writes a line that its parent has, the rest is taken from the parent."""
        reading, start = fork.begun, len(fork.begun.lines) - 1
        texts = [line.text for line in fork.parent.lines] if start else []
        async with aclosing(growing(reading, self._write)) as readings:
            async for reading in readings:
                if (last := reading.lines[-1]).is_whole and last.text in texts[start:]:
                    rest = fork.parent.lines[texts.index(last.text, start) + 1 :]
                    return replace(reading, lines=reading.lines + rest)
        return reading

    async def _add(self, reading: Reading, shared: Reading, prior: float) -> None:
        attempt = await asyncio.to_thread(assess, self._problem, reading.as_draft())
        candidate = Candidate(reading, attempt, prior)
        is_garbled = any(doubt.kind is DoubtKind.UNREADABLE for doubt in attempt.doubts)
        if self._candidates and (is_garbled or _bends_the_story(self._candidates[0], candidate)):
            return
        is_new = all(each.attempt.equations != attempt.equations for each in self._candidates)
        self._candidates.append(candidate)
        if is_new:
            self._forks += forks_of(reading, shared, prior)


def _bends_the_story(first: Candidate, other: Candidate) -> bool:
    """Whether it mends an ill-posed problem by leaving something out, or adding a fact."""
    if not first.is_ill_posed or other.attempt.outcome is Outcome.UNSOLVED:
        return False
    old, new = first.attempt.draft, other.attempt.draft
    # Words such as "consecutive" or "triangle" state facts that are easily missed.
    allowed = sum(
        min(max(new.sources.count(sentence) - old.sources.count(sentence), 0), facts)
        for sentence, facts in first.reading.story.implied_facts.items()
    )
    gain = len(new.equations) - len(old.equations)
    return len(new.quantities) != len(old.quantities) or not 0 <= gain <= allowed


def _leaves_something_out(first: Candidate, new: Draft) -> bool:
    """Whether an opinion mends an ill-posed problem by a loss that no story check would see."""
    if not first.is_ill_posed:
        return False
    old = first.attempt.draft
    has_fewer_unknowns = len(new.quantities) < len(old.quantities)
    if first.attempt.doubts[0].kind is DoubtKind.TOO_FEW_FACTS:
        return has_fewer_unknowns
    # A fact that has a number cannot be dropped unseen.
    has_less = has_fewer_unknowns or len(new.equations) < len(old.equations)
    return has_less and bool(first.reading.story.implied_facts)


def _stops_short(first: Draft, new: Draft) -> bool:
    """Whether an opinion finds the unknowns, but not what the question makes of them."""
    asks_for_more = set(first.asked) - {quantity.name for quantity in first.quantities}
    return bool(asks_for_more) and not new.asked and len(new.quantities) <= len(first.quantities)


def _suspect_sentences(candidate: Candidate) -> set[int]:
    story, attempt = candidate.reading.story, candidate.attempt
    places = (
        story.index_at(doubt.span[0]) if doubt.span else attempt.draft.source_of(doubt.line or 0)
        for doubt in attempt.doubts
    )
    return {sentence for sentence in places if sentence is not None}
