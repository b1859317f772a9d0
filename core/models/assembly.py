"""Putting chunks together, and deciding whether they make a whole reply."""

from collections.abc import Iterator

from core.models.chunks import Chunk, Usage
from core.models.failures import CutShortError, ReplyError, broke_off
from core.models.pieces import Piece, Remark, Reply
from core.models.thinking import ThinkingSplitter

MAX_REPLY_LENGTH = 400_000
# English with figures has about four characters to a token, and never as many as this.
_MOST_CHARACTERS_A_TOKEN = 6
_SMALLEST_CONTEXT = 256
_AT_LIMIT = {"length", "max_tokens", "model_length", "model_context_window_exceeded"}
_FILTERED = {"content_filter", "safety", "recitation", "refusal"}
_FAILED = {"error", "abort", "aborted", "cancelled", "insufficient_system_resource"}


class Assembly:
    def __init__(self, prompt_length: int) -> None:
        self._prompt_length = prompt_length
        self._splitter = ThinkingSplitter()
        self._usage = Usage()
        self._finish = ""
        self.length = 0

    @property
    def text(self) -> str:
        return self._splitter.text

    def feed(self, chunk: Chunk) -> Iterator[Piece]:
        self._usage = chunk.usage or self._usage
        for choice in (chunk.choices or [])[:1]:
            self._finish = (choice.finish_reason or self._finish).casefold()
            if delta := choice.delta:
                thought, content = delta.thought, delta.content or delta.refusal or ""
                self.length += len(thought) + len(content)
                if thought:
                    yield self._splitter.think(thought)
                yield from self._splitter.feed(content)
        if self.length > MAX_REPLY_LENGTH:
            raise _cut_short(f"The model wrote {MAX_REPLY_LENGTH:,} characters without ending.")

    def close(self) -> Iterator[Piece]:
        yield from self._splitter.close()
        self._check_whole()
        read, written = self._usage.prompt_tokens or 0, self._usage.completion_tokens or 0
        if _SMALLEST_CONTEXT <= read < self._prompt_length / _MOST_CHARACTERS_A_TOKEN:
            yield Remark(
                f"The server read only {read:,} tokens, so it may have dropped part of the prompt."
                " Give the model a larger context; in Ollama, set OLLAMA_CONTEXT_LENGTH."
            )
        yield Reply(self.text, self._splitter.reasoning, read, written)

    def _check_whole(self) -> None:
        if self._finish in _AT_LIMIT:
            doing = "writing" if self.text else "thinking"
            raise _cut_short(f"The model reached its token limit while still {doing}.")
        if self._finish in _FILTERED:
            cause = "The provider stopped the model."
            raise ReplyError("The content filter blocked the reply", cause, "Reword the problem.")
        if self._finish in _FAILED or (self.length and not self._finish):
            raise broke_off("The server stopped before the model had finished.")
        if not self.text:
            cause = "Some servers do that when the prompt overflows the model's context."
            next_step = "Try again, or give the model a larger context."
            raise ReplyError("The reply was empty", cause, next_step)


def _cut_short(cause: str) -> CutShortError:
    next_step = "Nothing was solved. Try again, or use another model or a larger context."
    return CutShortError("The reply was cut short", cause, next_step)
