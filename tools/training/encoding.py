"""An example as the tokens of its transcript, each with the weight of its loss."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from tokenizers import Tokenizer

from core.formulate.builtin import transcript
from tools.training.corpus import Example

GIVEN = 0.0
# Many names and meanings would do, but only one equation.
MEANING = 0.15
NAME = 0.3
DECISION = 0.9
EQUATIONS = 1.0


@dataclass(frozen=True)
class Encoded:
    tokens: list[int]
    weights: list[float]
    # For each token, the number of the transcript's part that holds it.
    parts: list[int]


def transcript_parts(example: Example) -> Iterator[tuple[str, float]]:
    yield transcript.opening(passage.sentence for passage in example.passages), GIVEN
    if not example.unknowns:
        yield f" {transcript.NO_UNKNOWNS}\n", DECISION
        return
    for unknown in example.unknowns:
        yield f" {unknown.name}", NAME
        yield transcript.MEANS + unknown.meaning.replace(transcript.BETWEEN_UNKNOWNS, ","), MEANING
        yield "\n" if unknown is example.unknowns[-1] else transcript.BETWEEN_UNKNOWNS, DECISION
    for index, passage in enumerate(example.passages):
        for equation in passage.equations:
            yield f"{transcript.label(index)}{transcript.as_written(equation)}\n", EQUATIONS
    if sorted(example.asked.split(", ")) != sorted(example.values):
        yield f"{transcript.FIND}{transcript.as_written(example.asked)}\n", EQUATIONS
    else:
        yield transcript.END, EQUATIONS


def encode(example: Example, tokenizer: Tokenizer) -> Encoded:
    texts, weights = zip(*transcript_parts(example), strict=True)
    encoding = tokenizer.encode("".join(texts))
    ends = list(accumulate(map(len, texts)))
    parts = [bisect_right(ends, end - 1) for _, end in encoding.offsets]
    return Encoded(encoding.ids, [weights[part] for part in parts], parts)
