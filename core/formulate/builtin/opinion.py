"""A second opinion: with its adapter off, the model reasons in prose and then lists a system.

That takes three times as long as a reading, but its mistakes are seldom the adapter's.
"""

import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace

from core.formulate.attempt import Exchange, Message
from core.formulate.builtin import grammar, transcript
from core.formulate.builtin.decoding import LINE_TOKENS, runs_on
from core.formulate.builtin.reading import Line
from core.formulate.checks.story import Story
from core.formulate.draft import Draft
from core.formulate.replies.lines import read_quietly
from core.formulate.replies.unknowns import find_quantities
from core.models.local.builtin import as_chat
from core.models.local.continuation import Request, Writer
from core.problems.problem import Quantity

NOTES_TOKENS = 400
_TASK = "Define the unknowns and write the equations. Do not solve them. Be brief."
_SUMMING_UP = f"\n\nSo the full system, with one equation for each fact, is:\n\n{grammar.FENCE}\n"
# After an equation, such words mean that the model is about to repeat itself or to solve.
_CLOSING = re.compile(
    r"(?s)(?P<notes>[^=]*=.*?\n)(?:(?:Now|So),? we have|We (?:now )?have \w+ equations|These "
    r"|This equation|We can use |So,? the equations|Combin|Simplif|Substitut|However)"
)


@dataclass(frozen=True)
class Opinion:
    story: Story
    notes: str = ""
    equations: tuple[Line, ...] = ()
    quantities: tuple[Quantity, ...] = ()

    @property
    def exchange(self) -> Exchange:
        reply = self.notes + _SUMMING_UP + "".join(line.text for line in self.equations)
        return Exchange(
            messages=(Message(role="user", content=_question(self.story)),), reply=reply
        )

    @property
    def text(self) -> str:
        return as_chat(_question(self.story)) + self.exchange.reply

    def as_draft(self) -> Draft:
        equations = tuple(line.text.strip() for line in self.equations)
        return Draft(quantities=self.quantities, equations=equations)


async def reasoning(story: Story, write: Writer) -> AsyncGenerator[str]:
    """The model's notes on the story, a token at a time."""
    notes = ""
    request = Request(as_chat(_question(story)), grammar.NOTES, (), NOTES_TOKENS, adapted=False)
    async with aclosing(write(request)) as tokens:
        async for token in tokens:
            yield token.text
            if _CLOSING.match(notes := notes + token.text):
                return


async def summed_up(story: Story, notes: str, write: Writer) -> Opinion:
    closed = _CLOSING.match(notes)
    opinion = Opinion(story, (closed["notes"] if closed else notes).rstrip())
    while True:
        line = await _line(opinion.text, grammar.LISTED_EQUATION, write)
        if "=" not in line.text or runs_on([*opinion.equations, line]):
            return replace(opinion, quantities=await _unknowns_of(opinion, write))
        opinion = replace(opinion, equations=(*opinion.equations, line))


async def _unknowns_of(opinion: Opinion, write: Writer) -> tuple[Quantity, ...]:
    """The model is asked for any meaning that its notes do not plainly give."""
    declared = {each.name: each for each in find_quantities(opinion.notes)}
    system = read_quietly(opinion.as_draft().equations)
    names = system.unknowns[: grammar.MAX_UNKNOWNS] if system else ()
    text = f"{opinion.text}{grammar.FENCE}\n\nwhere:\n"
    for name in names:
        if name not in declared:
            line = await _line(text := f"{text}- {name} is the", grammar.MEANING, write)
            declared[name] = Quantity(name=name, meaning=line.text.strip().rstrip(".,"))
            text += line.text
    return tuple(declared[name] for name in names)


async def _line(text: str, allowed: str, write: Writer) -> Line:
    request = Request(text, allowed, ("\n", grammar.FENCE), LINE_TOKENS, adapted=False)
    return Line(tuple([token async for token in write(request)]))


def _question(story: Story) -> str:
    return f"{transcript.plain(story.text)}\n\n{_TASK}"
