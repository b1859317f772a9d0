"""The chunks of a response, read from its bytes.

The SDK's own reader passes over a web page, a plain JSON body and an `error:` line in silence,
and each of those has something to tell the user.
"""

from collections.abc import AsyncIterator, Mapping

from pydantic import AliasChoices, BaseModel, Field, JsonValue, ValidationError

from core.models.failures import Refusal, broke_off

_MAX_HELD_BYTES = 4_000_000
_IGNORED_LINES = (b":", b"event:", b"id:", b"retry:")


class RefusedError(Exception):
    """The server's words, not yet cleared of the key."""

    def __init__(self, refusal: Refusal, headers: Mapping[str, str]) -> None:
        super().__init__()
        self.refusal = refusal
        self.headers = headers


class Delta(BaseModel):
    content: str | None = None
    refusal: str | None = None
    reasoning: JsonValue = None
    reasoning_content: JsonValue = None
    reasoning_details: list[dict[str, JsonValue]] | None = None

    @property
    def thought(self) -> str:
        """Some servers give the same thinking under two names."""
        details = "".join(
            str(part.get("text") or part.get("summary") or "")
            for part in self.reasoning_details or ()
        )
        given = (self.reasoning, self.reasoning_content)
        return next((text for text in given if text and isinstance(text, str)), details)


class Choice(BaseModel):
    # A server that does not stream sends one whole `message`.
    delta: Delta | None = Field(default=None, validation_alias=AliasChoices("delta", "message"))
    finish_reason: str | None = None


class Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Chunk(BaseModel):
    choices: list[Choice] | None = None
    usage: Usage | None = None
    error: JsonValue = None


async def read_chunks(body: AsyncIterator[bytes]) -> AsyncIterator[Chunk]:
    other = bytearray()
    streamed = False
    async for line in _lines(body):
        if line.startswith(b"data:"):
            streamed, data = True, line.removeprefix(b"data:").strip()
            if data == b"[DONE]":
                return
            if data:
                yield _streamed_chunk(data)
        elif line.startswith(b"error:"):
            raise _refused(0, line.removeprefix(b"error:"))
        elif not line.startswith(_IGNORED_LINES) and len(other) < _MAX_HELD_BYTES:
            other += line
    if other.strip() and not streamed:
        yield _whole_reply(bytes(other))


async def _lines(body: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    held = b""
    async for block in body:
        *lines, held = (held + block).split(b"\n")
        for line in lines:
            yield line
        if len(held) > _MAX_HELD_BYTES:
            raise broke_off("The server sent a line without end.")
    yield held


def _streamed_chunk(data: bytes) -> Chunk:
    try:
        chunk = Chunk.model_validate_json(data)
    except ValidationError:
        raise broke_off("The server sent a piece that cannot be read.") from None
    if chunk.error:
        raise _refused(0, data)
    return chunk


def _whole_reply(body: bytes) -> Chunk:
    try:
        chunk = Chunk.model_validate_json(body)
    except ValidationError:
        chunk = Chunk()
    if chunk.choices:
        return chunk
    is_page = body.lstrip().startswith(b"<")
    raise _refused(200 if chunk.error or is_page else 404, body)


def _refused(status: int, body: bytes) -> RefusedError:
    return RefusedError(Refusal.read(status, body.decode(errors="replace")), {})
