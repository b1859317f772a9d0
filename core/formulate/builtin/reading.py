"""One way in which the built-in model has read a story, and the draft that it comes to."""

import math
import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from core.formulate.attempt import Exchange
from core.formulate.builtin import transcript
from core.formulate.builtin.steps import opening_steps, relations_step
from core.formulate.checks.story import Story
from core.formulate.draft import Draft
from core.models.local.continuation import Token
from core.problems.problem import Quantity

_LABEL = re.compile(rf"(\d+){re.escape(transcript.AFTER_NUMBER)}")


@dataclass(frozen=True)
class Line:
    """A line of the transcript, which may be unfinished."""

    tokens: tuple[Token, ...] = ()

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens)

    @property
    def probability(self) -> float:
        return math.prod(token.probability for token in self.tokens)

    @property
    def is_whole(self) -> bool:
        return self.text.endswith(transcript.LINE_ENDS)

    @property
    def sentence(self) -> int | None:
        """The index of the sentence that an equation comes from; None for any other line."""
        label = _LABEL.match(self.text)
        return int(label[1]) - 1 if label else None

    @property
    def algebra(self) -> str:
        written = _LABEL.sub("", self.text, 1) if self.sentence is not None else self.text
        return transcript.as_shown(written.removeprefix(transcript.FIND)).rstrip()

    def with_token(self, token: Token) -> Self:
        return replace(self, tokens=(*self.tokens, token))


@dataclass(frozen=True)
class Reading:
    """Its first line declares the unknowns. Its last line may be unfinished."""

    story: Story
    lines: tuple[Line, ...] = ()

    @property
    def text(self) -> str:
        opening = transcript.opening(sentence.text for sentence in self.story.sentences)
        unknowns = transcript.BETWEEN_UNKNOWNS.join(self._declarations)
        return opening + unknowns + "".join(line.text for line in self.lines[1:])

    @property
    def probability(self) -> float:
        """Given its unknowns, which many other names and meanings would serve as well."""
        return math.prod(line.probability for line in self.lines[1:])

    @property
    def exchange(self) -> Exchange:
        return Exchange(reply=self.text, reply_tokens=sum(len(line.tokens) for line in self.lines))

    @property
    def meanings(self) -> dict[str, str]:
        """By name. Empty if the story has nothing unknown."""
        parts = (entry.partition(transcript.MEANS) for entry in self._declarations)
        return {name.strip(): meaning.strip() for name, means, meaning in parts if means}

    @property
    def equations(self) -> list[Line]:
        return [line for line in self.lines[1:] if line.sentence is not None]

    @property
    def is_whole(self) -> bool:
        if not self.lines or not (last := self.lines[-1]).is_whole:
            return False
        return last.sentence is None if self.lines[1:] else not self.meanings

    def with_line(self, line: Line) -> Self:
        return replace(self, lines=(*self.lines, line))

    def up_to(self, line: int) -> Self:
        return replace(self, lines=self.lines[:line])

    def steps(self) -> tuple[str, ...]:
        """The steps begun so far. As the reading grows, they only grow."""
        unknowns = (entry.strip().replace(" =", ":", 1) for entry in self._declarations)
        steps = [*opening_steps(self.story), "\n".join(filter(None, unknowns))]
        if self.lines[1:]:
            sourced = ((line.sentence, line.algebra) for line in self.equations)
            steps.append(relations_step(self.story, sourced))
        if self.lines[1:] and self.is_whole:
            steps.append("\n".join(line.algebra for line in self.equations))
        return tuple(steps)

    def as_draft(self) -> Draft:
        return Draft(
            steps=self.steps(),
            quantities=tuple(Quantity(name=n, meaning=m) for n, m in self.meanings.items()),
            equations=tuple(line.algebra for line in self.equations),
            sources=tuple(line.sentence for line in self.equations),
            asked=tuple(dict.fromkeys(self._asked)),
        )

    @property
    def _asked(self) -> list[str]:
        """Every unknown, unless the model names something for each of the story's questions."""
        last = self.lines[-1]
        named = last.algebra.split(", ") if last.text.startswith(transcript.FIND) else []
        if named and len(named) >= len(self.story.questions):
            return named
        return [*self.meanings, *named]

    @property
    def _declarations(self) -> list[str]:
        """A name that the model gives twice is numbered, so that it can tell the two apart."""
        entries, uses = [], Counter[str]()
        for entry in self.lines[0].text.split(transcript.BETWEEN_UNKNOWNS) if self.lines else ():
            name, means, meaning = entry.partition(transcript.MEANS.rstrip())
            uses[name] += 1
            suffix = f"_{uses[name]}" if means and uses[name] > 1 else ""
            entries.append(name + suffix + means + meaning)
        return entries
