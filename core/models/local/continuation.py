"""Asking the built-in model to continue a text, token by token, with what else it considered."""

import asyncio
import math
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from core.models.endpoint import Endpoint
from core.models.failures import CutShortError, ReplyError
from core.models.local.server import LocalServer

if TYPE_CHECKING:
    from openai import AsyncOpenAI

RIVALS = 4
_WITH_ADAPTER = [{"id": 0, "scale": 1.0}]


@dataclass(frozen=True)
class Token:
    text: str
    probability: float
    # The likeliest other tokens in its place, with their probabilities.
    rivals: dict[str, float] = field(default_factory=dict)


class Writer(Protocol):
    def __call__(self, text: str, grammar: str, last: str, limit: int) -> AsyncGenerator[Token]:
        """The likeliest tokens that a GBNF `grammar` allows after `text`, up to one with `last`."""


@asynccontextmanager
async def writer_for(server: LocalServer) -> AsyncIterator[Writer]:
    endpoint = Endpoint(server.base_url, server.key)
    async with await asyncio.to_thread(_connect, endpoint) as sdk:
        yield lambda *request: _write(sdk, endpoint, *request)


def _connect(endpoint: Endpoint) -> "AsyncOpenAI":
    from core.models.connection import connect

    sdk = connect(endpoint)
    # The SDK imports its resources on first use, which would hold up the screen.
    assert sdk.completions
    return sdk


async def _write(
    sdk: "AsyncOpenAI", endpoint: Endpoint, text: str, grammar: str, last: str, limit: int
) -> AsyncGenerator[Token]:
    from openai import APIError

    from core.models.chunks import RefusedError
    from core.models.connection import translating_errors

    # With `stop`, the model need not spend a pass on saying that it has ended.
    options = {"grammar": grammar, "n_probs": RIVALS + 1, "lora": _WITH_ADAPTER, "stop": [last]}
    request = sdk.completions.create(
        model="", prompt=text, max_tokens=limit, temperature=0, stream=True, extra_body=options
    )
    written = ""
    try:
        with translating_errors(endpoint):
            async with await request as chunks:
                async for chunk in chunks:
                    for token in _tokens_in(chunk.to_dict(warnings=False), last):
                        written += token.text
                        yield token
    except (RefusedError, APIError) as error:
        cause = error.refusal.message if isinstance(error, RefusedError) else error.message
        raise ReplyError("The built-in model failed", cause) from None
    if last not in written:
        cause = "The built-in model lost its way in this problem."
        raise CutShortError("The reply was cut short", cause, "Reword it, or choose another model.")


def _tokens_in(chunk: dict[str, Any], last: str) -> list[Token]:
    reports = (choice["logprobs"] or {} for choice in chunk["choices"])
    return [_token(entry, last) for report in reports for entry in report.get("content", ())]


def _token(entry: dict[str, Any], last: str) -> Token:
    others = (other for other in entry["top_logprobs"] if other["id"] != entry["id"])
    rivals = {other["token"]: math.exp(other["logprob"]) for other in others}
    # The token that stops the text is reported with its probability alone.
    return Token(entry["token"] or last, math.exp(entry["logprob"]), rivals)
