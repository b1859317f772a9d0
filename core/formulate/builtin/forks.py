"""The places at which a reading might have gone another way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from core.formulate.builtin import transcript
from core.formulate.builtin.reading import Line, Reading
from core.models.local.continuation import Token

MIN_ODDS = 0.002
_NEVER = 1e-300
_BEGUN_LINE = re.compile(
    rf"{transcript.END}|(?P<label>\d+)(\)[-+*/=().\w ]*\n?)?|{transcript.FIND}[-+*/(),.\w ]*\n?",
    re.ASCII,
)


@dataclass(frozen=True)
class Fork:
    """The start of another reading, which leaves `parent` on its own last line."""

    parent: Reading
    begun: Reading
    # How likely it is, if the parent's likelihood is 1.
    odds: float
    parent_prior: float

    @property
    def prior(self) -> float:
        return self.parent_prior * self.odds

    def prior_of(self, reading: Reading) -> float:
        """The prior of the whole reading that it led to."""
        of_its_unknowns = self.prior if len(self.begun.lines) == 1 else self.parent_prior
        return of_its_unknowns * reading.probability / max(self.parent.probability, _NEVER)

    @property
    def sentence(self) -> int | None:
        """The sentence whose equation it changes or adds."""
        begun = self.begun.lines[-1]
        if begun.text.isdigit():
            return int(begun.text) - 1
        return self.parent.lines[len(self.begun.lines) - 1].sentence

    @property
    def changes_the_count(self) -> bool:
        """Whether it adds or drops an equation or an unknown."""
        return len(self.begun.lines) == 1 or len(self.begun.lines[-1].tokens) == 1


def forks_of(reading: Reading, shared: Reading, prior: float) -> Iterator[Fork]:
    """Those after `shared`, the start that the reading has from another."""
    if not shared.lines:
        yield from _other_unknowns(reading, prior)
    last = len(shared.lines) - 1
    for index in range(max(last, 1), len(reading.lines)):
        line = reading.lines[index]
        for place in range(len(shared.lines[-1].tokens) if index == last else 0, len(line.tokens)):
            for rival, odds in _rivals(line.tokens[place]):
                begun = reading.up_to(index).with_line(Line((*line.tokens[:place], rival)))
                if _is_allowed(begun):
                    yield Fork(reading, begun, odds, prior)


def _rivals(token: Token) -> Iterator[tuple[Token, float]]:
    for text, probability in token.rivals.items():
        if (odds := probability / max(token.probability, probability)) >= MIN_ODDS:
            yield Token(text, probability), odds


def _other_unknowns(reading: Reading, prior: float) -> Iterator[Fork]:
    """With one unknown more, or with the last ones left out."""
    tokens = reading.lines[0].tokens
    swapped = {transcript.BETWEEN_UNKNOWNS: "\n", "\n": transcript.BETWEEN_UNKNOWNS}
    for place, token in enumerate(tokens):
        for rival, odds in _rivals(token):
            if rival.text == swapped.get(token.text):
                begun = reading.up_to(0).with_line(Line((*tokens[:place], rival)))
                yield Fork(reading, begun, odds, prior)


def _is_allowed(begun: Reading) -> bool:
    """Rivals are reported without regard to the grammar."""
    text = begun.lines[-1].text
    if not (form := _BEGUN_LINE.fullmatch(text)):
        return False
    if form["label"] and not 0 < int(form["label"]) <= len(begun.story.sentences):
        return False
    word = re.search(r"\b[a-z]\w*\Z", text)
    return not word or any(name.startswith(word[0]) for name in begun.meanings)
