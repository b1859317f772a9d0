"""Telling a reasoning model's `<think>` block from its reply, as the two stream in together."""

import re
from collections.abc import Iterator

from core.models.pieces import Text, Thought

_OPEN, _CLOSE = "<think>", "</think>"
_TAG = re.compile(f"({_OPEN}|{_CLOSE})")


class ThinkingSplitter:
    def __init__(self) -> None:
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._held = ""
        self._inside = False

    @property
    def text(self) -> str:
        return "".join(self._text)

    @property
    def reasoning(self) -> str:
        return "".join(self._reasoning)

    def think(self, thought: str) -> Thought:
        """Take thinking that the server has already set apart."""
        self._reasoning.append(thought)
        return Thought(thought)

    def feed(self, content: str) -> Iterator[Text | Thought]:
        content, self._held = self._held + content, ""
        start = content.rfind("<")
        if start >= 0 and any(tag[:-1].startswith(content[start:]) for tag in (_OPEN, _CLOSE)):
            content, self._held = content[:start], content[start:]
        for part in _TAG.split(content):
            if part == _CLOSE and not self._inside:
                # The server's template opened the block, so all so far was thinking.
                self._reasoning += self._text
                self._text = []
            if part in (_OPEN, _CLOSE):
                self._inside = part == _OPEN
            else:
                yield from self._write(part)

    def close(self) -> Iterator[Text | Thought]:
        """What was held back in case it began a tag."""
        yield from self._write(self._held)

    def _write(self, part: str) -> Iterator[Text | Thought]:
        if self._inside and part:
            yield self.think(part)
        elif part := part if self._text else part.lstrip():
            self._text.append(part)
            yield Text(part)
