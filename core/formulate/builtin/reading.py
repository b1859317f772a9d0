"""One way in which the built-in model has read a story, and the draft that it comes to."""

import math
import re
from dataclasses import dataclass, replace
from typing import Self

from core.formulate.builtin import transcript
from core.formulate.checks.story import Story
from core.formulate.draft import Draft
from core.models.local.continuation import Token
from core.problems.problem import Quantity


@dataclass(frozen=True)
class Part:
    """What the program wrote, and what the model wrote after it."""

    cue: str
    tokens: tuple[Token, ...]

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens)

    @property
    def probability(self) -> float:
        return math.prod(token.probability for token in self.tokens)

    @property
    def lines(self) -> list[str]:
        """The equations of a sentence's part."""
        marked = self.text.split("\n")[:-1]
        return [as_shown(line.removeprefix(transcript.EQUATION_MARK)) for line in marked]

    @property
    def items(self) -> list[str]:
        """The names or expressions of a part that lists them."""
        return list(dict.fromkeys(as_shown(self.text).strip().split(", ")))


@dataclass(frozen=True)
class Reading:
    story: Story
    unknowns: Part
    meanings: tuple[Part, ...]
    # One for each sentence.
    passages: tuple[Part, ...] = ()
    question: Part | None = None

    @property
    def names(self) -> list[str]:
        return self.unknowns.items

    def text_before(self, sentence: int | None = None) -> str:
        """The transcript up to a sentence's cue, or all of it."""
        later = [self.question] if self.question and sentence is None else []
        head = "".join(part.cue + part.text for part in (self.unknowns, *self.meanings))
        rest = "".join(part.cue + part.text for part in (*self.passages[:sentence], *later))
        return head + transcript.SENTENCE_MARK + rest

    def with_passage(self, sentence: int, part: Part) -> Self:
        before, after = self.passages[:sentence], self.passages[sentence + 1 :]
        return replace(self, passages=(*before, part, *after))

    def as_draft(self) -> Draft:
        quantities = tuple(
            Quantity(name=name, meaning=meaning.text.strip())
            for name, meaning in zip(self.names, self.meanings, strict=True)
        )
        sourced = [(line, index) for index, part in enumerate(self.passages) for line in part.lines]
        equations = tuple(line for line, _ in sourced)
        steps = (
            *opening_steps(self.story),
            "\n".join(f"{quantity.name}: {quantity.meaning}" for quantity in quantities),
            "".join(
                relation_heading(sentence.text) + "".join(map(relation_line, part.lines))
                for sentence, part in zip(self.story.sentences, self.passages, strict=True)
                if part.lines
            ).rstrip(),
            "\n".join(equations),
        )
        return Draft(
            steps=steps,
            quantities=quantities,
            equations=equations,
            sources=tuple(index for _, index in sourced),
            asked=tuple(self.question.items) if self.question else (),
        )


def opening_steps(story: Story) -> tuple[str, str]:
    """What is asked, and the facts. Both are the story's own sentences, and need no model."""
    asking = {story.index_at(start) for start, _ in story.questions} or {len(story.sentences) - 1}
    stating = {story.index_at(number.start) for number in story.numbers}
    sentences = [transcript.plain(sentence.text) for sentence in story.sentences]
    facts = [
        text for index, text in enumerate(sentences) if index in stating or index not in asking
    ]
    question = " ".join(sentences[index] for index in sorted(asking))
    return question, "\n".join(f"- {fact}" for fact in facts or sentences)


def relation_heading(sentence: str) -> str:
    return f"{transcript.plain(sentence)}\n"


def relation_line(equation: str) -> str:
    return f"  → {equation}\n"


def as_shown(algebra: str) -> str:
    return re.sub(r" ([*/]) ", r"\1", algebra)
