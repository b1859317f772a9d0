"""Asking the built-in model to continue a text, token by token, with what else it considered."""

import asyncio
import math
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from core.models.endpoint import Endpoint
from core.models.failures import CutShortError, ReplyError
from core.models.local.server import LocalServer

if TYPE_CHECKING:
    from openai import AsyncOpenAI

RIVALS = 4


@dataclass(frozen=True)
class Token:
    text: str
    probability: float
    # The likeliest other tokens in its place, with their probabilities.
    rivals: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Request:
    """For the likeliest tokens that a GBNF `grammar` allows after `text`, up to one of `ends`.

    With no `ends`, the model stops when it likes, or at `max_tokens`.
    """

    text: str
    grammar: str
    ends: tuple[str, ...]
    max_tokens: int
    # Otherwise the base model writes, as it was published.
    adapted: bool = True


Writer = Callable[[Request], AsyncGenerator[Token]]


@asynccontextmanager
async def writer_for(server: LocalServer) -> AsyncIterator[Writer]:
    endpoint = Endpoint(server.base_url, server.key)
    async with await asyncio.to_thread(_connect, endpoint) as sdk:
        yield partial(_write, sdk, endpoint)


def _connect(endpoint: Endpoint) -> "AsyncOpenAI":
    from core.models.connection import connect

    sdk = connect(endpoint)
    # The SDK imports its resources on first use, which would hold up the screen.
    assert sdk.completions
    return sdk


async def _write(sdk: "AsyncOpenAI", endpoint: Endpoint, request: Request) -> AsyncGenerator[Token]:
    from openai import APIError

    from core.models.chunks import RefusedError
    from core.models.connection import translating_errors

    adapters = [{"id": 0, "scale": float(request.adapted)}]
    completion = sdk.completions.create(
        model="",
        prompt=request.text,
        max_tokens=request.max_tokens,
        temperature=0,
        # With `stop`, the model need not spend a pass on saying that it has ended.
        stop=list(request.ends),
        stream=True,
        extra_body={"grammar": request.grammar, "n_probs": RIVALS + 1, "lora": adapters},
    )
    written = ""
    try:
        with translating_errors(endpoint):
            async with await completion as chunks:
                async for chunk in chunks:
                    for token in _tokens_in(chunk.to_dict(warnings=False), request.ends):
                        written += token.text
                        yield token
    except (RefusedError, APIError) as error:
        cause = error.refusal.message if isinstance(error, RefusedError) else error.message
        raise ReplyError("The built-in model failed", cause) from None
    if request.ends and not written.endswith(request.ends):
        cause = "The built-in model lost its way in this problem."
        raise CutShortError("The reply was cut short", cause, "Reword it, or choose another model.")


def _tokens_in(chunk: dict[str, Any], ends: tuple[str, ...]) -> list[Token]:
    end = ends[0] if ends else ""
    reports = (choice["logprobs"] or {} for choice in chunk["choices"])
    return [_token(entry, end) for report in reports for entry in report.get("content", ())]


def _token(entry: dict[str, Any], end: str) -> Token:
    likeliest = {other["id"]: other for other in entry["top_logprobs"]}
    # The token that stops the text is reported without the end, except among the likeliest.
    text = likeliest.pop(entry["id"], entry)["token"] or end
    rivals = {other["token"]: math.exp(other["logprob"]) for other in likeliest.values()}
    return Token(text, math.exp(entry["logprob"]), rivals)
