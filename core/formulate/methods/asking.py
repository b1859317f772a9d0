"""One pass of a method: the prompt, the reply and, if the method has one, the second call."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from core.formulate.attempt import Attempt, Message
from core.formulate.calls import Call
from core.formulate.events import (
    EquationsWritten,
    Event,
    Finished,
    Notice,
    TextWritten,
    verdict_events,
)
from core.formulate.methods.judging import judge_first, judge_second
from core.formulate.methods.method import Demonstration, FollowUp, Method, Reader, fill
from core.models.model import Model
from core.problems.problem import Problem


async def ask(
    problem: Problem,
    model: Model,
    method: Method,
    shown: Sequence[Demonstration],
    temperature: float = 0.0,
) -> AsyncGenerator[Event]:
    call = Call(model, opening_messages(method, shown, problem.problem), temperature)
    async with aclosing(call.events(in_steps=method.reader is Reader.STEPS)) as events:
        async for event in events:
            yield event
    exchanges = [call.exchange]
    attempt = await asyncio.to_thread(judge_first, problem, method, call.exchange.reply)
    if method.follow_up:
        yield TextWritten("\n")
        yield Notice(f"A second call asks for the {method.follow_up.reader}.")
        call = Call(model, [_follow_up(method.follow_up, attempt, call.exchange.reply)])
        async with aclosing(call.events()) as events:
            async for event in events:
                yield event
        exchanges.append(call.exchange)
        attempt = await asyncio.to_thread(judge_second, attempt, method, call.exchange.reply)
    for event in closing_events(attempt.model_copy(update={"exchanges": tuple(exchanges)})):
        yield event


def closing_events(attempt: Attempt) -> list[Event]:
    return [EquationsWritten(attempt.draft), *verdict_events(attempt), Finished(attempt)]


async def outcome_of(stream: AsyncGenerator[Event]) -> Attempt:
    """The attempt that a stream ends with, when nobody is watching it."""
    async with aclosing(stream) as events:
        (attempt,) = [event.attempt async for event in events if isinstance(event, Finished)]
    return attempt


def opening_messages(method: Method, shown: Sequence[Demonstration], story: str) -> list[Message]:
    turns = [("system", method.instruction.strip())] if method.instruction.strip() else []
    for one in shown:
        turns += ("user", fill(method.question, problem=one.problem)), ("assistant", one.reply)
    turns.append(("user", fill(method.question, problem=story)))
    return [Message(role=role, content=content) for role, content in turns]


def _follow_up(follow_up: FollowUp, attempt: Attempt, reply: str) -> Message:
    prompt = fill(
        follow_up.prompt,
        problem=attempt.problem.problem,
        reply=reply,
        equations="\n".join(attempt.equations) or reply,
        solution=_solver_report(attempt),
    )
    return Message(role="user", content=prompt)


def _solver_report(attempt: Attempt) -> str:
    solutions = attempt.result.solutions if attempt.result else ()
    reports = (", ".join(f"{name} = {value}" for name, value in one.items()) for one in solutions)
    return "; or ".join(reports) or "it could not solve them."
