"""From N unknowns to N+1, by whichever writer suits the problem."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from core.algebra.reading import ReadError
from core.formulate.events import Notice, TextWritten
from core.generate.kinds import DeclinedError
from core.generate.making import grown
from core.generate.scenarios.writer import UnwrittenError
from core.generate.stages import UNDERSTAND, Event, Stepped, roles, stages_of
from core.generate.typed.companions import add_companion
from core.generate.typed.model_writer import Reading, write_with_model
from core.generate.typed.references import references
from core.generate.typed.sequels import add_sequel
from core.generate.typed.source import CANNOT, NeedsReadingError, Source, source_of
from core.generate.verifier import system_of
from core.models.model import Model
from core.problems.problem import Problem
from core.support.text import counted


def step_up(problem: Problem, seed: int = 0) -> Problem:
    """With no model, from the problem's own equations. Raises `DeclinedError`."""
    return _within_its_scenario(problem, seed) or _by_the_program(source_of(problem), seed)


async def stream_step_up(problem: Problem, model: Model, seed: int = 0) -> AsyncGenerator[Event]:
    """The five stages, ending with `Stepped`. Raises `InputError` or `ModelError`.

    The model is used only where it is needed. The built-in one reads, and writes no prose.
    """
    if stepped := _within_its_scenario(problem, seed):
        for event in stages_of(problem, stepped):
            yield event
        return
    source = await asyncio.to_thread(_known, problem, needs_meanings=model.is_builtin)
    if source is None:
        yield Notice("Solving the problem first, to learn its unknowns.")
        reading = Reading(problem.problem, model)
        async for progress in reading.events():
            yield progress
        source = _as_read(problem, reading)
    if model.is_builtin:
        stepped = await asyncio.to_thread(_by_the_program, source, seed)
        for event in stages_of(source.problem, stepped):
            yield event
        return
    yield UNDERSTAND
    yield TextWritten(roles(source.problem.quantities, source.values))
    async with aclosing(write_with_model(source, model, seed)) as events:
        async for event in events:
            yield event


async def stream_growth(
    problem: Problem, unknowns: int, model: Model, seed: int = 0
) -> AsyncGenerator[Event]:
    """Steps up until there are `unknowns`. There is no `Stepped` if there already are."""
    size = _size(problem)
    while size is None or size < unknowns:
        async with aclosing(stream_step_up(problem, model, seed)) as events:
            async for event in events:
                if isinstance(event, Stepped):
                    problem, size = event.problem, _size(event.problem)
                    # Only now is the size of a problem that came without equations known.
                    _refuse_larger((size or 0) - 1, unknowns - 1)
                yield event
    _refuse_larger(size, unknowns)


def _size(problem: Problem) -> int | None:
    with suppress(ReadError):
        return len(system_of(problem).unknowns)
    return None


def _refuse_larger(size: int, most: int) -> None:
    if size > most:
        raise DeclinedError(CANNOT, f"It already has {counted(size, 'unknown')}.")


def _within_its_scenario(problem: Problem, seed: int) -> Problem | None:
    with suppress(UnwrittenError):
        return grown(problem, seed)
    return None


def _by_the_program(source: Source, seed: int) -> Problem:
    return add_sequel(source, seed) or add_companion(source, seed)


def _known(problem: Problem, *, needs_meanings: bool) -> Source | None:
    with suppress(NeedsReadingError):
        source = source_of(problem)
        return source if not needs_meanings or references(source) else None
    return None


def _as_read(problem: Problem, reading: Reading) -> Source:
    """The model's formulation, which must agree with whatever was known of the problem."""
    if reading.doubt:
        advice = "Mend its equations in the solver, and step it up from there."
        raise DeclinedError(CANNOT, f"The model could not solve it. {reading.doubt}", advice)
    if problem.equations and not reading.agrees_with(source_of(problem).values):
        raise DeclinedError(CANNOT, "The model's reading of it disagrees with its equations.")
    read = reading.attempt.as_problem()
    kept = {"id": problem.id, "topic": problem.topic, "answers": problem.answers or read.answers}
    return source_of(read.model_copy(update=kept))
