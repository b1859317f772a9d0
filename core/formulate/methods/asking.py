"""One pass of a method: the prompt, the reply and, if the method has one, the second call."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from core.algebra.result import assignments
from core.formulate.attempt import Attempt, Message
from core.formulate.calls import Call
from core.formulate.events import Event, Notice, TextWritten, closing_events
from core.formulate.methods.judging import judge_first, judge_second
from core.formulate.methods.method import Demonstration, FollowUp, Method, Reader
from core.formulate.prompt import conversation, fill
from core.models.model import Model
from core.problems.problem import Problem


async def ask(
    problem: Problem,
    model: Model,
    method: Method,
    shown: Sequence[Demonstration],
    temperature: float = 0.0,
) -> AsyncGenerator[Event]:
    call = Call(model, _opening(method, shown, problem.problem), temperature)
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


def _opening(method: Method, shown: Sequence[Demonstration], story: str) -> list[Message]:
    examples = [(fill(method.question, problem=one.problem), one.reply) for one in shown]
    return conversation(method.instruction.strip(), examples, fill(method.question, problem=story))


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
    return "; or ".join(map(assignments, solutions)) or "it could not solve them."
