"""Asking for several replies, each in a request of its own, since many servers ignore `n`."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from itertools import takewhile

from core.formulate.attempt import Attempt
from core.formulate.events import EquationsWritten, Event, Notice, closing_events, outcome_of
from core.formulate.methods.voting import Vote
from core.formulate.replay import replay
from core.models.failures import ReplyError
from core.models.progress import Progress

TEMPERATURE = 0.8


async def sample_and_vote(
    one_pass: Callable[[], AsyncGenerator[Event]], samples: int, at_once: int
) -> AsyncGenerator[Event]:
    """Progress while the replies come in; then the winner, as if it had been the only one."""
    turn = asyncio.Semaphore(at_once)

    async def sample() -> Attempt | ReplyError:
        async with turn:
            try:
                return await outcome_of(one_pass())
            except ReplyError as error:
                return error

    tasks = [asyncio.create_task(sample()) for _ in range(samples)]
    try:
        for done, task in enumerate(tasks):
            yield Progress("Collecting replies to vote on", done, samples)
            await task
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    results = [task.result() for task in tasks]
    lost = [result for result in results if isinstance(result, ReplyError)]
    if len(lost) == samples:
        raise lost[0]
    vote = Vote([result for result in results if isinstance(result, Attempt)], len(lost))
    writing = takewhile(lambda event: not isinstance(event, EquationsWritten), replay(vote.best))
    for event in (*writing, Notice(vote.chart()), *closing_events(vote.winner())):
        yield event
