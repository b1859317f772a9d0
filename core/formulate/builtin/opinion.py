"""A second opinion: with its adapter off, the model reasons in prose and then lists a system.

That takes three times as long as a reading, but its mistakes are seldom the adapter's.
"""

import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from itertools import takewhile

from core.formulate.attempt import Exchange, Message
from core.formulate.builtin import grammar, transcript
from core.formulate.builtin.decoding import LINE_TOKENS, runs_on
from core.formulate.builtin.reading import Line
from core.formulate.checks.story import Story
from core.formulate.draft import Draft
from core.formulate.replies.lines import read_quietly
from core.formulate.replies.unknowns import find_asked, find_quantities, names_in
from core.models.local.builtin import as_chat
from core.models.local.continuation import Request, Writer
from core.problems.problem import Quantity
from core.problems.sentences import split_sentences

NOTES_TOKENS = 400
PHRASE_TOKENS = 16
# Each way of asking leads to other mistakes. The quicker comes first.
TASKS = (
    "Define the unknowns and write the equations. Do not solve them. Be brief.",
    "Define the unknowns. Then explain what each fact means, and write its equation. Do not solve.",
)
_SUMMING_UP = f"\n\nSo the full system, with one equation for each fact, is:\n\n{grammar.FENCE}\n"
# After an equation, such words mean that the model is about to repeat itself or to solve.
_CLOSING = re.compile(
    r"(?s)(?P<notes>[^=]*=.*?\n)(?:(?:Now|So),? we have|We (?:now )?have \w+ equations|These "
    r"|This equation|We can use |So,? the equations|Combin|Simplif|Substitut|However)"
)


@dataclass(frozen=True)
class Opinion:
    story: Story
    task: str
    notes: str = ""
    equations: tuple[Line, ...] = ()
    quantities: tuple[Quantity, ...] = ()
    asked: tuple[str, ...] = ()

    @property
    def question(self) -> str:
        return f"{transcript.plain(self.story.text)}\n\n{self.task}"

    @property
    def reply(self) -> str:
        closed = _CLOSING.match(self.notes)
        notes = closed["notes"] if closed else self.notes
        return notes.rstrip() + _SUMMING_UP + "".join(line.text for line in self.equations)

    @property
    def text(self) -> str:
        return as_chat(self.question) + self.reply

    @property
    def exchange(self) -> Exchange:
        return Exchange(messages=(Message(role="user", content=self.question),), reply=self.reply)

    def as_draft(self) -> Draft:
        equations = tuple(line.text.strip() for line in self.equations)
        return Draft(quantities=self.quantities, equations=equations, asked=self.asked)


async def reasoning(opinion: Opinion, write: Writer) -> AsyncGenerator[Opinion]:
    """The opinion after each further token of its notes."""
    request = Request(as_chat(opinion.question), grammar.NOTES, (), NOTES_TOKENS, adapted=False)
    async with aclosing(write(request)) as tokens:
        async for token in tokens:
            yield (opinion := replace(opinion, notes=opinion.notes + token.text))
            if _CLOSING.match(opinion.notes):
                return


async def summed_up(opinion: Opinion, write: Writer) -> Opinion:
    """With the equations, the meanings and what is asked, which its notes come to."""
    while True:
        ends = ("\n", grammar.FENCE)
        request = Request(opinion.text, grammar.LISTED_EQUATION, ends, LINE_TOKENS, adapted=False)
        line = Line(tuple([token async for token in write(request)]))
        left, _, right = line.text.rstrip().partition(" = ")
        # With `11x = 11x` the 11 would pass for used.
        if right in ("", left) or runs_on([*opinion.equations, line]):
            break
        opinion = replace(opinion, equations=(*opinion.equations, line))
    system = read_quietly(opinion.as_draft().equations)
    if not system or len(system.unknowns) > grammar.MAX_UNKNOWNS:
        return opinion
    declared = _declared_in(opinion.notes)
    for name in system.unknowns:
        if name not in declared:
            meaning = await _afterword(opinion, f"Here, {name} is the", write)
            declared = _declared_in(f"{name} is the {meaning}") | declared
    quantities = tuple(declared.get(name, Quantity(name=name)) for name in system.unknowns)
    sought = await _afterword(opinion, "The question asks for the value(s) of", write)
    return replace(opinion, quantities=quantities, asked=_expressions_in(sought, system.unknowns))


async def _afterword(opinion: Opinion, opening: str, write: Writer) -> str:
    """How the model goes on with a sentence after its system."""
    text = f"{opinion.text}{grammar.FENCE}\n\n{opening}"
    request = Request(text, grammar.PHRASE, (), PHRASE_TOKENS, adapted=False)
    return "".join([token.text async for token in write(request)]).strip()


def _declared_in(notes: str) -> dict[str, Quantity]:
    sentences = "\n".join(sentence.text for sentence in split_sentences(notes))
    return {each.name: each for each in find_quantities(sentences)}


def _expressions_in(sought: str, names: Sequence[str]) -> tuple[str, ...]:
    """Empty if only unknowns are sought, since their meanings tell better which."""
    parts = find_asked(f"Find: {sought}".replace("'", ""))
    asked = tuple(takewhile(lambda part: set() < names_in([part]) <= set(names), parts))
    return () if set(asked) <= set(names) else asked
