"""Talking to one endpoint: its list of models, and a chat that survives what can be survived."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing
from typing import Any

import httpx2

from core.models.assembly import Assembly
from core.models.backoff import Backoff
from core.models.chunks import RefusedError, read_chunks
from core.models.connection import connect, timed_out, translating_errors
from core.models.dialect import Dialect
from core.models.endpoint import Endpoint
from core.models.failures import (
    BusyError,
    CutShortError,
    Refusal,
    ReplyError,
    explain,
    not_an_api,
)
from core.models.pieces import Piece, Remark, Turn
from core.models.providers import AZURE, OPENAI, PROVIDERS
from core.support.errors import ModelError

DEADLINE_SECONDS = 1200.0
LISTING_SECONDS = 15


class Client:
    """Making one imports the SDK and loads certificates, so it is best done in a thread."""

    def __init__(self, endpoint: Endpoint, token_limit: int) -> None:
        self.endpoint = endpoint
        sdk = connect(endpoint)
        self._completions = sdk.chat.completions
        self._get = sdk.get
        self.close = sdk.close
        is_openai = endpoint.provider in (PROVIDERS[OPENAI], PROVIDERS[AZURE])
        self._dialect = Dialect(token_limit, is_openai=is_openai and not endpoint.is_local)
        self._backoff = Backoff()

    async def list_models(self) -> list[str]:
        try:
            with translating_errors(self.endpoint):
                async with asyncio.timeout(LISTING_SECONDS):
                    body = (await self._get("/models", cast_to=httpx2.Response)).text
            return sorted({str(model["id"]) for model in json.loads(body)["data"] or ()})
        except RefusedError as error:
            raise explain(error.refusal, self.endpoint, "") from None
        except TimeoutError:
            raise timed_out(f"{self.endpoint.host} did not list its models.") from None
        except (ValueError, LookupError, TypeError):
            if (refusal := Refusal.read(200, body)).is_page:
                raise explain(refusal, self.endpoint, "") from None
            raise not_an_api(self.endpoint) from None

    async def chat(
        self, model: str, messages: Sequence[Turn], temperature: float
    ) -> AsyncGenerator[Piece]:
        """Only a request that has shown no text is ever sent again."""
        turns = [{"role": turn.role, "content": turn.content} for turn in messages]
        retries = 0
        while True:
            await self._backoff.wait()
            sent = self._dialect.parameters(temperature)
            assembly = Assembly(sum(len(turn.content) for turn in messages))
            failure: ModelError
            try:
                request = {"model": model, "messages": turns, **sent}
                async with aclosing(self._request(request, assembly)) as pieces:
                    async for piece in pieces:
                        yield piece
                return
            except RefusedError as error:
                if not assembly.length and self._dialect.learn(error.refusal, sent):
                    continue
                failure = explain(error.refusal, self.endpoint, model)
                status, headers = error.refusal.status, error.headers
            except ReplyError as error:
                failure, status, headers = error, 0, {}
            if isinstance(failure, ReplyError):
                failure.partial = assembly.text
            if _only_thought(failure) and self._dialect.lift_limit(sent):
                yield Remark("The model was still thinking at its limit, so it starts without one.")
                continue
            busy = isinstance(failure, BusyError) and not assembly.length
            if not busy or (pause := self._backoff.pause(retries, status, headers)) is None:
                raise failure
            retries += 1
            yield Remark(f"{failure.title}. Trying again in {max(1, round(pause))} s.")

    async def _request(self, request: dict[str, Any], assembly: Assembly) -> AsyncGenerator[Piece]:
        with translating_errors(self.endpoint):
            async with await self._completions.create(stream=True, **request) as stream:
                async for chunk in read_chunks(_until_deadline(stream.response.aiter_bytes())):
                    for piece in assembly.feed(chunk):
                        yield piece
        for piece in assembly.close():
            yield piece


def _only_thought(failure: ModelError) -> bool:
    return isinstance(failure, CutShortError) and not failure.partial


async def _until_deadline(body: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Keep-alive comments reset the timeout of each read, so the whole reply needs its own."""
    deadline = time.monotonic() + DEADLINE_SECONDS
    async for block in body:
        if time.monotonic() >= deadline:
            raise timed_out(f"Its reply had not ended after {DEADLINE_SECONDS / 60:g} minutes.")
        yield block
