"""Testing that a model answers."""

import time
from contextlib import aclosing
from dataclasses import dataclass

from core.models.model import Model
from core.models.pieces import Remark


@dataclass(frozen=True)
class _Greeting:
    role: str = "user"
    content: str = "Reply with the one word: ready"


async def try_model(model: Model) -> str:
    """What happened, in a sentence; or `ModelError`. It starts no download."""
    if model.is_builtin and not model.server.is_downloaded:
        return "The built-in model will be downloaded when you first solve a problem."
    began = time.perf_counter()
    async with aclosing(model.chat([_Greeting()])) as pieces:
        async for piece in pieces:
            if not isinstance(piece, Remark):
                break
    return f"{model.name} began to answer in {time.perf_counter() - began:.1f} s."
