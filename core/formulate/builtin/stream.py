"""Formulating with the built-in model: a first reading, a bounded search and a verdict."""

import time
from collections.abc import AsyncGenerator
from contextlib import aclosing

from core.formulate.assess import not_a_problem
from core.formulate.attempt import Attempt, Doubt, DoubtKind, Exchange, Outcome
from core.formulate.builtin.decoding import FirstReading
from core.formulate.builtin.evidence import Candidate
from core.formulate.builtin.search import SURE, Search, least_certain_line
from core.formulate.checks.story import read_story
from core.formulate.events import (
    EquationsWritten,
    Event,
    Finished,
    Notice,
    Retrying,
    verdict_events,
)
from core.formulate.replay import step_events
from core.models.local.continuation import Writer, writer_for
from core.models.model import Model
from core.problems.problem import Problem
from core.support.errors import InputError

# The story is in the transcript twice, and the model holds 4,096 tokens.
MAX_CHARACTERS = 4000


async def formulate_builtin(problem: Problem, model: Model) -> AsyncGenerator[Event]:
    if len(problem.problem) > MAX_CHARACTERS:
        cause = f"It has {len(problem.problem):,} characters, and the limit is {MAX_CHARACTERS:,}."
        title = "The problem is too long for the built-in model"
        raise InputError(title, cause, "Shorten it, or choose another model.")
    async with aclosing(model.prepare()) as preparation:
        async for progress in preparation:
            yield progress
    began = time.perf_counter()
    async with writer_for(model.server) as write, aclosing(read(problem, write)) as events:
        async for event in events:
            if isinstance(event, Finished):
                made = {"model": model.name, "method": "checked"}
                seconds = {"seconds": time.perf_counter() - began}
                event = Finished(event.attempt.model_copy(update=made | seconds))
            yield event


async def read(problem: Problem, write: Writer) -> AsyncGenerator[Event]:
    first = FirstReading(read_story(problem.problem), write)
    async with aclosing(first.events()) as events:
        async for event in events:
            yield event
    if first.reading is None:
        attempt = not_a_problem(problem)
    else:
        search = Search(problem, first.reading, write)
        best, confidence = await search.weigh()
        draft = best.attempt.draft
        yield EquationsWritten(draft)
        if search.can_improve(best, confidence):
            yield Notice("Reading the least certain lines again.")
        while search.can_improve(best, confidence):
            await search.explore(best)
            best, confidence = await search.weigh()
        attempt = _concluded(best, confidence)
        if attempt.draft.equations != draft.equations:
            attempt = attempt.model_copy(update={"retries": 1})
            yield Retrying(1, 1, "Another reading fits the story better.")
            for event in (*step_events(attempt.draft), EquationsWritten(attempt.draft)):
                yield event
    for event in (*verdict_events(attempt), Finished(attempt)):
        yield event


def _concluded(best: Candidate, confidence: float) -> Attempt:
    attempt, reading = best.attempt, best.reading
    written = sum(len(part.tokens) for part in (*reading.meanings, *reading.passages))
    exchange = Exchange(reply=reading.text_before(), reply_tokens=written)
    found: dict[str, object] = {"exchanges": (exchange,), "confidence": round(confidence, 3)}
    is_unsure = attempt.outcome is Outcome.SOLVED and confidence < SURE
    points_nowhere = attempt.outcome is Outcome.DOUBTFUL and not any(
        doubt.line or doubt.span for doubt in attempt.doubts
    )
    if is_unsure or points_nowhere:
        line = least_certain_line(reading)
        message = f"The model was least sure of {attempt.draft.equations[line - 1]}."
        doubt = Doubt(kind=DoubtKind.UNSURE, message=message, line=line)
        found |= {"outcome": Outcome.DOUBTFUL, "doubts": (*attempt.doubts, doubt)}
    return attempt.model_copy(update=found)
