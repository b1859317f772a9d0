"""Second thoughts: decoding again from the tokens that the model was least sure of."""

import asyncio
import heapq
import math
import re
from dataclasses import dataclass

from core.formulate.assess import assess
from core.formulate.attempt import Outcome
from core.formulate.builtin import grammar, transcript
from core.formulate.builtin.decoding import complete
from core.formulate.builtin.evidence import Candidate, best_of
from core.formulate.builtin.reading import Part, Reading
from core.models.failures import CutShortError
from core.models.local.continuation import Token, Writer
from core.problems.problem import Problem

SURE = 0.85
MAX_FORKS = 6
MIN_FORK_PROBABILITY = 0.02
# A fork this likely is always followed, since a reversed comparison can give tidy values too.
RIVAL = 0.2
MAX_COMBINATIONS = 24
# How much sooner a sentence is decoded again if a story check points at it.
SUSPECT = 5


@dataclass(frozen=True)
class Fork:
    """A sentence's equations, up to and with a token that the model passed over."""

    sentence: int
    begun: Part


class Search:
    def __init__(self, problem: Problem, first: Reading, write: Writer) -> None:
        self._problem = problem
        self._first = first
        self._write = write
        # For each sentence, every way in which it has been read.
        self._options = [[part] for part in first.passages]
        self._forks: list[Fork] = []
        self._candidates: dict[tuple[int, ...], Candidate] = {}
        self._forks_left = MAX_FORKS
        for sentence, part in enumerate(first.passages):
            self._note_forks(sentence, part, 0)

    async def weigh(self) -> tuple[Candidate, float]:
        """The best reading so far, and the chance that it is right."""
        await asyncio.to_thread(self._assess_combinations)
        first, *others = self._candidates.values()
        return best_of([first, *(each for each in others if not _bends_the_story(first, each))])

    def can_improve(self, best: Candidate, confidence: float) -> bool:
        has_a_rival = any(fork.begun.probability >= RIVAL for fork in self._forks)
        is_sure = best.attempt.outcome is Outcome.SOLVED and confidence >= SURE
        is_settled = is_sure and not has_a_rival
        return not is_settled and bool(self._forks and self._forks_left)

    async def explore(self, best: Candidate) -> None:
        """Follow the most promising fork."""
        suspects = _suspect_sentences(best)
        fork = max(
            self._forks,
            key=lambda fork: fork.begun.probability * (SUSPECT if fork.sentence in suspects else 1),
        )
        self._forks.remove(fork)
        self._forks_left -= 1
        before = self._first.text_before(fork.sentence)
        allowed = grammar.rest_of_equations(self._first.names)
        try:
            part = await complete(
                self._write, before, fork.begun, allowed, transcript.SENTENCE_MARK
            )
        except CutShortError:
            return
        options = self._options[fork.sentence]
        if all(part.text != option.text for option in options):
            options.append(part)
            self._note_forks(fork.sentence, part, len(fork.begun.tokens))

    def _note_forks(self, sentence: int, part: Part, start: int) -> None:
        for place in range(start, len(part.tokens)):
            for text, probability in part.tokens[place].rivals.items():
                begun = Part(part.cue, (*part.tokens[:place], Token(text, probability)))
                if begun.probability >= MIN_FORK_PROBABILITY and self._can_go_on(begun.text):
                    self._forks.append(Fork(sentence, begun))

    def _can_go_on(self, text: str) -> bool:
        """Rivals are reported without regard to the grammar."""
        word = re.search(r"[^\W\d]\w*$", text)
        is_a_name = not word or any(name.startswith(word[0]) for name in self._first.names)
        return is_a_name and bool(
            re.fullmatch(r"(- [-+*/=().\w ]+\n)*(>|-( [-+*/=().\w ]*)?)?", text)
        )

    def _assess_combinations(self) -> None:
        likeliest: list[tuple[float, tuple[int, ...]]] = [(1.0, ())]
        for options in self._options:
            longer = (
                (prior * part.probability, (*choice, index))
                for prior, choice in likeliest
                for index, part in enumerate(options)
            )
            likeliest = heapq.nlargest(MAX_COMBINATIONS, longer)
        for prior, choice in likeliest:
            if choice not in self._candidates:
                reading = self._first
                for sentence, index in enumerate(choice):
                    reading = reading.with_passage(sentence, self._options[sentence][index])
                attempt = assess(self._problem, reading.as_draft())
                self._candidates[choice] = Candidate(reading, attempt, prior)


def _bends_the_story(first: Candidate, other: Candidate) -> bool:
    """Whether it mends an ill-posed problem by leaving a fact out, or adding one unprompted."""
    pairs = zip(first.reading.passages, other.reading.passages, strict=True)
    gains = [len(new.lines) - len(old.lines) for old, new in pairs]
    # Words such as "consecutive" or "triangle" state facts that are easily missed.
    implied = first.reading.story.implied_facts
    allowed = sum(min(gain, implied[index]) for index, gain in enumerate(gains) if gain > 0)
    return first.is_ill_posed and not 0 <= sum(gains) <= allowed


def _suspect_sentences(candidate: Candidate) -> set[int | None]:
    story, attempt = candidate.reading.story, candidate.attempt
    return {
        story.index_at(doubt.span[0]) if doubt.span else attempt.draft.source_of(doubt.line or 0)
        for doubt in attempt.doubts
    }


def least_certain_line(reading: Reading) -> int:
    """The line of the draft, counted from 1, to whose tokens the model gave the least chance."""
    chances: list[float] = []
    for part in reading.passages:
        lines: list[list[float]] = [[]]
        for token in part.tokens:
            lines[-1].append(token.probability)
            lines += [[] for _ in range(token.text.count("\n"))]
        chances += map(math.prod, lines[:-1])
    return chances.index(min(chances)) + 1
