"""From the first reading to the verdict: a search, and opinions for as long as doubt remains."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, suppress

from core.formulate.attempt import Attempt, Doubt, DoubtKind, Outcome
from core.formulate.builtin.opinion import TASKS, Opinion, reasoning, summed_up
from core.formulate.builtin.reading import Reading
from core.formulate.builtin.search import Search
from core.formulate.events import (
    EquationsWritten,
    Event,
    Finished,
    Notice,
    ReasoningWritten,
    Retrying,
    verdict_events,
)
from core.formulate.replay import step_events
from core.models.failures import CutShortError
from core.models.local.continuation import Writer
from core.problems.problem import Problem

# One after the search, and one after each opinion.
MAX_REVISIONS = 1 + len(TASKS)


async def second_thoughts(problem: Problem, first: Reading, write: Writer) -> AsyncGenerator[Event]:
    search = Search(problem, write)
    await search.begin(first)
    shown = search.verdict.best.attempt
    yield EquationsWritten(shown.draft)
    if search.can_improve:
        yield Notice("Reading the least certain lines again.")
    while search.can_improve:
        await search.explore()
    for event in _revision(shown, shown := _concluded(search, shown)):
        yield event
    for task in TASKS:
        if not search.needs_an_opinion:
            break
        yield Notice("Thinking it over in words, for another opinion.")
        opinion = Opinion(first.story, task)
        async with aclosing(reasoning(opinion, write)) as opinions:
            async for longer in opinions:
                yield ReasoningWritten(longer.notes.removeprefix(opinion.notes))
                opinion = longer
        yield ReasoningWritten("\n")
        with suppress(CutShortError):
            await search.hear(await summed_up(opinion, write))
        for event in _revision(shown, shown := _concluded(search, shown)):
            yield event
    yield Finished(shown)


def _revision(shown: Attempt, attempt: Attempt) -> Iterator[Event]:
    if attempt.retries > shown.retries:
        yield Retrying(attempt.retries, MAX_REVISIONS, "Another reading fits the story better.")
        yield from step_events(attempt.draft)
        yield EquationsWritten(attempt.draft)
    yield from verdict_events(attempt)


def _concluded(search: Search, shown: Attempt) -> Attempt:
    verdict = search.verdict
    attempt = verdict.best.attempt
    found: dict[str, object] = {
        "exchanges": search.exchanges,
        "confidence": round(verdict.confidence, 3),
        "retries": shown.retries + (attempt.draft != shown.draft),
    }
    points_somewhere = any(doubt.line or doubt.span for doubt in attempt.doubts)
    if attempt.answers and not verdict.is_sure and not points_somewhere:
        chances = [line.probability for line in verdict.best.reading.equations]
        index = chances.index(min(chances))
        message = f"The model was least sure of {attempt.equations[index]}."
        doubt = Doubt(kind=DoubtKind.UNSURE, message=message, line=index + 1)
        found |= {"outcome": Outcome.DOUBTFUL, "doubts": (*attempt.doubts, doubt)}
    return attempt.model_copy(update=found)
