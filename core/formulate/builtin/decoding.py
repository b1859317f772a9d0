"""Having the built-in model go on with a reading, a line at a time, under the grammar."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

from core.formulate.builtin import grammar, transcript
from core.formulate.builtin.reading import Line, Reading
from core.models.local.continuation import Request, Token, Writer

MAX_EQUATIONS = 2 * grammar.MAX_UNKNOWNS
UNKNOWNS_TOKENS = 500
LINE_TOKENS = 200
_END = Line((Token(transcript.END, 1),))


async def growing(reading: Reading, write: Writer) -> AsyncGenerator[Reading]:
    """The reading after each further token, until it is whole."""
    while not reading.is_whole:
        if not reading.lines or reading.lines[-1].is_whole:
            if runs_on(reading.equations):
                yield reading.with_line(_END)
                return
            reading = reading.with_line(Line())
        async with aclosing(write(_request(reading))) as tokens:
            async for token in tokens:
                reading = reading.up_to(-1).with_line(reading.lines[-1].with_token(token))
                yield reading


async def take_in(reading: Reading, write: Writer) -> None:
    """Read the story, and write no more than a token."""
    async with aclosing(write(Request(reading.text, "", ("\n",), max_tokens=1))) as tokens:
        await anext(tokens, None)


def runs_on(equations: Sequence[Line]) -> bool:
    """A model that has repeated a line once would do so for ever."""
    texts = [line.text for line in equations]
    return len(texts) >= MAX_EQUATIONS or len(set(texts)) < len(texts)


def _request(reading: Reading) -> Request:
    """For the rest of the reading's last line."""
    if len(reading.lines) == 1:
        return Request(reading.text, grammar.UNKNOWNS, ("\n",), UNKNOWNS_TOKENS)
    names, sentences = list(reading.meanings), len(reading.story.sentences)
    if (begun := reading.lines[-1].text).isdigit():
        allowed = grammar.rest_of_equation(begun, names, sentences)
    else:
        allowed = grammar.rest_of_line(names) if begun else grammar.line(names, sentences)
    return Request(reading.text, allowed, transcript.LINE_ENDS, LINE_TOKENS)
