"""Formulating with the built-in model: a first reading, a bounded search, a second opinion."""

from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing, suppress

from core.formulate.assess import not_a_problem
from core.formulate.attempt import Attempt, Doubt, DoubtKind, Outcome
from core.formulate.builtin.decoding import growing, take_in
from core.formulate.builtin.opinion import TASKS, Opinion, reasoning, summed_up
from core.formulate.builtin.reading import Reading
from core.formulate.builtin.search import Search
from core.formulate.checks.story import read_story
from core.formulate.draft import STEP_TITLES
from core.formulate.events import (
    EquationsWritten,
    Event,
    Finished,
    Notice,
    ReasoningWritten,
    Retrying,
    StepBegan,
    TextWritten,
    verdict_events,
)
from core.formulate.recording import recorded
from core.formulate.replay import step_events
from core.models.failures import CutShortError
from core.models.local.continuation import Writer, writer_for
from core.models.model import Model
from core.problems.problem import Problem
from core.support.errors import InputError, ModelError

# The model holds 4,096 tokens, which must take the story and its equations.
MAX_CHARACTERS = 4000
# One after the search, and one after each opinion.
MAX_REVISIONS = 1 + len(TASKS)


def formulate_builtin(problem: Problem, model: Model, method: str) -> AsyncGenerator[Event]:
    if len(problem.problem) > MAX_CHARACTERS:
        cause = f"It has {len(problem.problem):,} characters, and the limit is {MAX_CHARACTERS:,}."
        title = "The problem is too long for the built-in model"
        raise InputError(title, cause, "Shorten it, or choose another model.")
    return recorded(_connected(problem, model), model, method)


async def read_ahead(text: str, model: Model) -> None:
    """Have the model take in a story that may be asked for next. It keeps what it last read."""
    if len(text) <= MAX_CHARACTERS:
        with suppress(ModelError):
            async with writer_for(model.server) as write:
                await take_in(Reading(read_story(text)), write)


async def _connected(problem: Problem, model: Model) -> AsyncGenerator[Event]:
    async with writer_for(model.server) as write, aclosing(read(problem, write)) as events:
        async for event in events:
            yield event


async def read(problem: Problem, write: Writer) -> AsyncGenerator[Event]:
    first = Reading(read_story(problem.problem))
    for event in _news((), shown := first.steps()):
        yield event
    async with aclosing(growing(first, write)) as readings:
        async for first in readings:
            for event in _news(shown, shown := first.steps()):
                yield event
    yield TextWritten("\n")
    if not first.meanings:
        attempt = not_a_problem(problem)
        for event in (*verdict_events(attempt), Finished(attempt)):
            yield event
        return
    async with aclosing(_second_thoughts(problem, first, write)) as events:
        async for event in events:
            yield event


async def _second_thoughts(
    problem: Problem, first: Reading, write: Writer
) -> AsyncGenerator[Event]:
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
        opinion, told = Opinion(first.story, task), 0
        async with aclosing(reasoning(opinion, write)) as opinions:
            async for opinion in opinions:
                yield ReasoningWritten(opinion.notes[told : (told := len(opinion.notes))])
        yield ReasoningWritten("\n")
        with suppress(CutShortError):
            await search.hear(await summed_up(opinion, write))
        for event in _revision(shown, shown := _concluded(search, shown)):
            yield event
    yield Finished(shown)


def _news(shown: Sequence[str], steps: Sequence[str]) -> Iterator[Event]:
    if shown and (more := steps[len(shown) - 1].removeprefix(shown[-1])):
        yield TextWritten(more)
    for index in range(len(shown), len(steps)):
        if index:
            yield TextWritten("\n")
        yield StepBegan(index + 1, STEP_TITLES[index])
        if steps[index]:
            yield TextWritten(steps[index])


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
