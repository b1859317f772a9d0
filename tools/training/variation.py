"""Random changes to an example, so that a second pass over the corpus teaches something new.

The model only translates, and never solves. So a changed example need not have a solution, and
those that have none teach it to leave a missing or contradictory fact as it is.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random

from tools.training.corpus import Example, Passage
from tools.training.extensions import extension

# A whole number that stands alone: no part of a name, a decimal, a time or a fraction.
_WHOLE = r"(?<![\w.,:/]){}(?![\w/%:]|[.,]\d)"


def varied(example: Example, random: Random) -> Example:
    for chance, change in _CHANGES:
        if example.unknowns and random.random() < chance:
            example = change(example, random)
    return example


def _extended(example: Example, random: Random) -> Example:
    """With a wordy relation before the question."""
    passage = extension(example.unknowns, random) if len(example.unknowns) > 2 else None
    if passage is None or len(example.passages) < 2:
        return example
    return replace(example, passages=(*example.passages[:-1], passage, example.passages[-1]))


def _plain_facts(example: Example) -> list[int]:
    """Sentences between the first and the last that can go elsewhere without loss of sense."""
    return [
        index
        for index, passage in enumerate(example.passages[1:-1], 1)
        if len(passage.equations) == 1
        and _numbers(passage.sentence) <= _numbers(passage.equations[0])
        and not re.search(r"(?i)\b(?:that|those|it|they|then|rest)\b", passage.sentence)
    ]


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:\.\d+)?", text.replace(",", "")))


def _with_a_fact_missing(example: Example, random: Random) -> Example:
    if not (facts := _plain_facts(example)):
        return example
    gone = random.choice(facts)
    return replace(example, passages=example.passages[:gone] + example.passages[gone + 1 :])


def _reordered(example: Example, random: Random) -> Example:
    facts = _plain_facts(example)
    if not (neighbours := [index for index in facts if index + 1 in facts]):
        return example
    passages, first = list(example.passages), random.choice(neighbours)
    passages[first : first + 2] = passages[first + 1], passages[first]
    return replace(example, passages=tuple(passages))


def _renumbered(example: Example, random: Random) -> Example:
    """With other values for the numbers that are stated once and used once."""
    algebra = " ".join(example.equations)
    labels = " ".join(f"{unknown.name} {unknown.meaning}" for unknown in example.unknowns)
    changes = {}
    for number in sorted(_numbers(example.text) - _numbers(labels + example.asked)):
        pattern = re.compile(_WHOLE.format(re.escape(number)))
        once = len(pattern.findall(example.text)) == len(pattern.findall(algebra)) == 1
        if once and number.isdigit() and int(number) > 12:
            changes[number] = str(round(int(number) * random.uniform(0.7, 1.5)))

    def change(text: str) -> str:
        return re.sub(_WHOLE.format(r"\d+"), lambda found: changes.get(found[0], found[0]), text)

    return _rewritten(example, change, change)


def _with_dollars_spelt(example: Example, random: Random) -> Example:
    def spelt(text: str) -> str:
        return re.sub(r"\$(\d+(?:[.,]\d+)*)(?![\d-]|[.,]\d| [mb]illion)", r"\1 dollars", text)

    return _rewritten(example, spelt, str)


def _in_lower_case(example: Example, random: Random) -> Example:
    return _rewritten(example, str.lower, str)


def _rewritten(
    example: Example, words: Callable[[str], str], algebra: Callable[[str], str]
) -> Example:
    passages = tuple(
        Passage(words(passage.sentence), tuple(map(algebra, passage.equations)))
        for passage in example.passages
    )
    return replace(example, passages=passages)


_CHANGES: tuple[tuple[float, Callable[[Example, Random], Example]], ...] = (
    (0.08, _with_a_fact_missing),
    (0.2, _reordered),
    (0.2, _extended),
    (0.3, _renumbered),
    (0.3, _with_dollars_spelt),
    (0.04, _in_lower_case),
)
