"""Noting in an attempt which model and method made it, and how long they took."""

import time
from collections.abc import AsyncGenerator
from contextlib import aclosing

from core.formulate.events import Event, Finished
from core.models.model import Model


async def recorded(
    stream: AsyncGenerator[Event], model: Model, method: str
) -> AsyncGenerator[Event]:
    """The stream, once the model is ready. A download or a start is no part of the time."""
    async with aclosing(stream) as events:
        async with aclosing(model.prepare()) as preparation:
            async for progress in preparation:
                yield progress
        began = time.perf_counter()
        async for event in events:
            if isinstance(event, Finished):
                run = {"method": method, "model": model.name}
                seconds = {"seconds": time.perf_counter() - began}
                event = Finished(event.attempt.model_copy(update=run | seconds))
            yield event
