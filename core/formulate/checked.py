"""The default method: five steps, story checks and a bounded number of retries."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from core.formulate.assess import assess, not_a_problem
from core.formulate.attempt import OF_THE_SYSTEM, Attempt, DoubtKind, Exchange, Outcome
from core.formulate.calls import Call
from core.formulate.checks.story import read_story
from core.formulate.events import (
    EquationsWritten,
    Event,
    Finished,
    Notice,
    Retrying,
    verdict_events,
)
from core.formulate.prompt import opening_messages, retry_messages
from core.formulate.recording import recorded
from core.formulate.replies.reading import declines, read_reply
from core.models.model import Model
from core.problems.problem import Problem
from core.support.errors import ModelError

METHOD = "checked"
MAX_RETRIES = 2
_BEYOND_A_RETRY = {DoubtKind.NOT_A_PROBLEM, DoubtKind.SOLVER_LIMIT}


async def formulate(
    problem: Problem, model: Model, *, temperature: float = 0.0, shots: int | None = None
) -> AsyncGenerator[Event]:
    """Ends with `Finished`, or raises `ModelError`."""
    if not model.is_builtin:
        stream = recorded(_with_retries(problem, model, temperature, shots), model, METHOD)
    elif read_story(problem.problem).has_quantities:
        from core.formulate.builtin.stream import formulate_builtin

        stream = formulate_builtin(problem, model, METHOD)
    else:
        # The built-in model would write equations for anything, and may need a download first.
        stream = _declined(problem, model)
    async with aclosing(stream) as events:
        async for event in events:
            yield event


def reread(problem: Problem, reply: str) -> Attempt:
    """What a reply comes to, with no model and so no retry."""
    attempt = not_a_problem(problem) if declines(reply) else assess(problem, read_reply(reply))
    return attempt.model_copy(update={"exchanges": (Exchange(reply=reply),), "method": METHOD})


def best_of(attempts: Sequence[Attempt]) -> Attempt:
    """The one with the fewest faults, and of those the first."""
    return min(attempts, key=_faults)


async def _declined(problem: Problem, model: Model) -> AsyncGenerator[Event]:
    attempt = not_a_problem(problem).model_copy(update={"method": METHOD, "model": model.name})
    for event in (*verdict_events(attempt), Finished(attempt)):
        yield event


async def _with_retries(
    problem: Problem, model: Model, temperature: float, shots: int | None
) -> AsyncGenerator[Event]:
    messages = opening = opening_messages(problem.problem, shots)
    attempts: list[Attempt] = []
    exchanges: list[Exchange] = []
    while True:
        call = Call(model, messages, temperature)
        try:
            async with aclosing(call.events(in_steps=True)) as events:
                async for event in events:
                    yield event
        except ModelError as error:
            if not attempts:
                raise
            yield Notice(f"The retry failed. {error}")
            break
        exchanges.append(call.exchange)
        attempt = await asyncio.to_thread(reread, problem, call.exchange.reply)
        attempts.append(attempt)
        for event in (EquationsWritten(attempt.draft), *verdict_events(attempt)):
            yield event
        if not _is_worth_a_retry(attempts):
            break
        yield Retrying(len(attempts), MAX_RETRIES, attempt.doubts[0].message)
        messages = [*opening, *retry_messages(call.exchange.reply, attempt.doubts)]
    best = best_of(attempts)
    if best.equations != attempts[-1].equations:
        yield Notice("The retry did no better, so the earlier draft stands.")
    run = {"exchanges": tuple(exchanges), "retries": len(attempts) - 1}
    yield Finished(best.model_copy(update=run))


def _is_worth_a_retry(attempts: list[Attempt]) -> bool:
    *earlier, last = attempts
    if last.outcome is Outcome.SOLVED or len(earlier) >= MAX_RETRIES:
        return False
    stands_by_it = any(last.equations == attempt.equations for attempt in earlier)
    return not stands_by_it and not any(doubt.kind in _BEYOND_A_RETRY for doubt in last.doubts)


def _faults(attempt: Attempt) -> tuple[bool, int, bool]:
    """A draft that is true to the story beats one that was bent until it had a solution."""
    kinds = [doubt.kind for doubt in attempt.doubts]
    unusable = not attempt.equations or DoubtKind.UNREADABLE in kinds
    return unusable, sum(kind not in OF_THE_SYSTEM for kind in kinds), bool(kinds)
