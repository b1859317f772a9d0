"""Formulating with the built-in model: a first reading, a bounded search and a verdict."""

from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing, suppress

from core.formulate.assess import not_a_problem
from core.formulate.attempt import Attempt, Doubt, DoubtKind, Exchange, Outcome
from core.formulate.builtin.decoding import growing, take_in
from core.formulate.builtin.evidence import Verdict
from core.formulate.builtin.reading import Reading
from core.formulate.builtin.search import Search
from core.formulate.checks.story import read_story
from core.formulate.draft import STEP_TITLES
from core.formulate.events import (
    EquationsWritten,
    Event,
    Finished,
    Notice,
    Retrying,
    StepBegan,
    TextWritten,
    verdict_events,
)
from core.formulate.recording import recorded
from core.formulate.replay import step_events
from core.models.local.continuation import Writer, writer_for
from core.models.model import Model
from core.problems.problem import Problem
from core.support.errors import InputError, ModelError

# The model holds 4,096 tokens, which must take the story and its equations.
MAX_CHARACTERS = 4000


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
    else:
        search = Search(problem, write)
        await search.begin(first)
        yield EquationsWritten(draft := search.verdict.best.attempt.draft)
        if search.can_improve:
            yield Notice("Reading the least certain lines again.")
        while search.can_improve:
            await search.explore()
        attempt = _concluded(search.verdict)
        if attempt.draft != draft:
            attempt = attempt.model_copy(update={"retries": 1})
            yield Retrying(1, 1, "Another reading fits the story better.")
            for event in (*step_events(attempt.draft), EquationsWritten(attempt.draft)):
                yield event
    for event in (*verdict_events(attempt), Finished(attempt)):
        yield event


def _news(shown: Sequence[str], steps: Sequence[str]) -> Iterator[Event]:
    if shown and (more := steps[len(shown) - 1].removeprefix(shown[-1])):
        yield TextWritten(more)
    for index in range(len(shown), len(steps)):
        if index:
            yield TextWritten("\n")
        yield StepBegan(index + 1, STEP_TITLES[index])
        if steps[index]:
            yield TextWritten(steps[index])


def _concluded(verdict: Verdict) -> Attempt:
    attempt, reading = verdict.best.attempt, verdict.best.reading
    written = sum(len(line.tokens) for line in reading.lines)
    exchanges = (Exchange(reply=reading.text, reply_tokens=written),)
    found: dict[str, object] = {"exchanges": exchanges, "confidence": round(verdict.confidence, 3)}
    points_somewhere = any(doubt.line or doubt.span for doubt in attempt.doubts)
    if attempt.answers and not verdict.is_sure and not points_somewhere:
        number, line = min(enumerate(reading.equations, 1), key=lambda pair: pair[1].probability)
        message = f"The model was least sure of {line.algebra}."
        doubt = Doubt(kind=DoubtKind.UNSURE, message=message, line=number)
        found |= {"outcome": Outcome.DOUBTFUL, "doubts": (*attempt.doubts, doubt)}
    return attempt.model_copy(update=found)
