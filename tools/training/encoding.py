"""An example as the tokens of its transcript, each with the weight of its loss."""

from collections.abc import Iterator
from dataclasses import dataclass

from tokenizers import Tokenizer

from core.formulate.builtin import transcript
from tools.training.corpus import Example

GIVEN = 0.0
# Many names and meanings would do, but only one equation.
MEANING = 0.2
NAMES = 0.6
EQUATIONS = 1.0


@dataclass(frozen=True)
class Encoded:
    tokens: list[int]
    weights: list[float]
    # For each token, the number of the transcript's part that holds it.
    parts: list[int]


def transcript_parts(example: Example) -> Iterator[tuple[str, float]]:
    yield transcript.opening(passage.sentence for passage in example.passages), GIVEN
    names = ", ".join(unknown.name for unknown in example.unknowns)
    yield f" {names or transcript.NO_UNKNOWNS}\n", NAMES
    if not names:
        return
    for unknown in example.unknowns:
        yield transcript.meaning_cue(unknown.name), GIVEN
        yield f" {unknown.meaning}\n", MEANING
    yield transcript.SENTENCE_MARK, GIVEN
    for passage in example.passages:
        yield transcript.sentence_cue(passage.sentence), GIVEN
        lines = [f"{transcript.EQUATION_MARK}{line}\n" for line in passage.equations]
        yield transcript.spaced("".join(lines)) + transcript.SENTENCE_MARK, EQUATIONS
    yield transcript.QUESTION_CUE, GIVEN
    yield f" {transcript.spaced(example.asked)}\n", NAMES


def encode(example: Example, tokenizer: Tokenizer) -> Encoded:
    encoded = Encoded([], [], [])
    for number, (text, weight) in enumerate(transcript_parts(example)):
        tokens = tokenizer.encode(text).ids
        encoded.tokens.extend(tokens)
        encoded.weights.extend([weight] * len(tokens))
        encoded.parts.extend([number] * len(tokens))
    return encoded
