"""Formulating with the built-in model, whose first reading is shown as it is written."""

from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing, suppress

from core.formulate.assess import not_a_problem
from core.formulate.builtin.decoding import growing, take_in
from core.formulate.builtin.reading import Reading
from core.formulate.builtin.second_thoughts import second_thoughts
from core.formulate.checks.story import read_story
from core.formulate.draft import STEP_TITLES
from core.formulate.events import (
    Event,
    Finished,
    StepBegan,
    TextWritten,
    verdict_events,
)
from core.formulate.recording import recorded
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
        for event in (*verdict_events(attempt), Finished(attempt)):
            yield event
        return
    async with aclosing(second_thoughts(problem, first, write)) as events:
        async for event in events:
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
