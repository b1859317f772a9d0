"""One call to a model, as events."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from core.formulate.attempt import Exchange, Message
from core.formulate.events import Event, Notice, ReasoningWritten, TextWritten
from core.formulate.replies.steps import StepSplitter
from core.models.model import Model
from core.models.pieces import Remark, Reply, Text, Thought


class Call:
    """Iterate over `events` to make the call; `exchange` then holds the whole reply."""

    def __init__(self, model: Model, messages: Sequence[Message], temperature: float = 0.0) -> None:
        self._model = model
        self._temperature = temperature
        self.exchange = Exchange(messages=tuple(messages))

    async def events(self, *, in_steps: bool = False) -> AsyncGenerator[Event]:
        splitter = StepSplitter()
        chat = self._model.chat(self.exchange.messages, temperature=self._temperature)
        async with aclosing(chat) as pieces:
            async for piece in pieces:
                match piece:
                    case Text(text):
                        for event in splitter.feed(text) if in_steps else [TextWritten(text)]:
                            yield event
                    case Thought(text):
                        yield ReasoningWritten(text)
                    case Remark(text):
                        yield Notice(text)
                    case Reply():
                        self._keep(piece)
        for event in splitter.close():
            yield event

    def _keep(self, reply: Reply) -> None:
        self.exchange = Exchange(
            messages=self.exchange.messages,
            reply=reply.text,
            reasoning=reply.reasoning,
            prompt_tokens=reply.prompt_tokens,
            reply_tokens=reply.reply_tokens,
        )
