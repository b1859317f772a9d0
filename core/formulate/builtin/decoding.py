"""The built-in model's first reading of a story, with the five steps as it goes."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace

from core.formulate.builtin import grammar, transcript
from core.formulate.builtin.reading import (
    Part,
    Reading,
    opening_steps,
    relation_heading,
    relation_line,
)
from core.formulate.checks.story import Story
from core.formulate.draft import STEP_TITLES
from core.formulate.events import Event, StepBegan, TextWritten
from core.models.local.continuation import Token, Writer

LINE_TOKENS = 120
PASSAGE_TOKENS = 400


class FirstReading:
    """Iterate over `events`; `reading` then holds the result, or None if nothing is unknown."""

    def __init__(self, story: Story, write: Writer) -> None:
        self.reading: Reading | None = None
        self._story = story
        self._write = write

    async def events(self) -> AsyncGenerator[Event]:
        for number, text in enumerate(opening_steps(self._story), 1):
            yield _step(number)
            yield TextWritten(f"{text}\n")
        yield _step(3)
        opening = transcript.opening(sentence.text for sentence in self._story.sentences)
        unknowns = await complete(self._write, "", Part(opening, ()), grammar.NAMES, "\n")
        if unknowns.items == [transcript.NO_UNKNOWNS]:
            return
        reading = Reading(self._story, unknowns, ())
        for name in reading.names:
            yield TextWritten(f"{name}:")
            cue, tokens = transcript.meaning_cue(name), list[Token]()
            before = reading.text_before().removesuffix(transcript.SENTENCE_MARK)
            async with aclosing(
                self._write(before + cue, grammar.MEANING, "\n", LINE_TOKENS)
            ) as new:
                async for token in new:
                    tokens.append(token)
                    yield TextWritten(token.text)
            reading = replace(reading, meanings=(*reading.meanings, Part(cue, tuple(tokens))))
        self.reading = reading
        async with aclosing(self._relations(reading)) as events:
            async for event in events:
                yield event

    async def _relations(self, reading: Reading) -> AsyncGenerator[Event]:
        yield _step(4)
        allowed = grammar.equations(reading.names)
        for index, sentence in enumerate(self._story.sentences):
            part = Part(transcript.sentence_cue(sentence.text), ())
            text = reading.text_before() + part.cue
            shown = ""
            stream = self._write(text, allowed, transcript.SENTENCE_MARK, PASSAGE_TOKENS)
            async with aclosing(stream) as tokens:
                async for token in tokens:
                    part = Part(part.cue, (*part.tokens, token))
                    if fresh := _shown_so_far(sentence.text, part).removeprefix(shown):
                        shown += fresh
                        yield TextWritten(fresh)
            reading = reading.with_passage(index, part)
        yield _step(5)
        yield TextWritten("".join(f"{line}\n" for line in reading.as_draft().equations))
        cue, allowed = Part(transcript.QUESTION_CUE, ()), grammar.asked(reading.names)
        question = await complete(self._write, reading.text_before(), cue, allowed, "\n")
        self.reading = replace(reading, question=question)


async def complete(write: Writer, before: str, begun: Part, allowed: str, last: str) -> Part:
    """A part written to its end, which is the token that holds `last`."""
    if last in begun.text:
        return begun
    stream = write(before + begun.cue + begun.text, allowed, last, PASSAGE_TOKENS)
    async with aclosing(stream) as tokens:
        return Part(begun.cue, (*begun.tokens, *[token async for token in tokens]))


def _step(number: int) -> StepBegan:
    return StepBegan(number, STEP_TITLES[number - 1])


def _shown_so_far(sentence: str, part: Part) -> str:
    """Step four's text for a part that may be unfinished. It only ever grows."""
    # A last space or product sign is held back, since the spaces around the sign are not shown.
    settled = part.text.removesuffix(transcript.SENTENCE_MARK).rstrip(" */")
    if settled.rpartition("\n")[2] == transcript.EQUATION_MARK.strip():
        settled = settled[:-1]
    if not settled:
        return ""
    is_open = not settled.endswith("\n")
    lines = Part("", (Token(settled + "\n" * is_open, 1),)).lines
    text = relation_heading(sentence) + "".join(map(relation_line, lines))
    return text.removesuffix("\n") if is_open else text
