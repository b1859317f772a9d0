"""Working out the numbers that a corpus problem leaves as `@A`, `@B` and so on."""

import re
from dataclasses import replace
from fractions import Fraction

from core.algebra.arithmetic import evaluate
from core.algebra.numerals import numeral
from core.algebra.reading import read_expression
from tools.training.corpus import PLACEHOLDER, Example, Passage


def filled(example: Example) -> Example:
    """The example with each placeholder set to the number that makes its equation true."""
    numbers: dict[str, Fraction] = {}

    def in_algebra(text: str) -> str:
        return PLACEHOLDER.sub(lambda found: numeral(numbers[found[0]]), text)

    for equation in example.equations:
        for new in set(PLACEHOLDER.findall(equation)) - set(numbers):
            gaps = []
            for numbers[new] in (Fraction(1), Fraction(2)):
                left, right = (value_of(side, example) for side in in_algebra(equation).split("="))
                gaps.append(left - right)
            numbers[new] = 1 + gaps[0] / (gaps[0] - gaps[1])

    def in_words(found: re.Match[str]) -> str:
        return found[1] + _written(numbers[found[2]], is_money=bool(found[1]))

    passages = tuple(
        Passage(
            re.sub(rf"([$£€]?)({PLACEHOLDER.pattern})", in_words, passage.sentence),
            tuple(map(in_algebra, passage.equations)),
        )
        for passage in example.passages
    )
    return replace(example, passages=passages)


def value_of(expression: str, example: Example) -> Fraction:
    return evaluate(read_expression(expression, example.values), example.values)


def _written(value: Fraction, is_money: bool) -> str:
    whole, point, decimals = numeral(value).partition(".")
    if whole.isdigit() and (value >= 10_000 or value.numerator % 3):
        whole = f"{int(whole):,}"
    return whole + point + (decimals.ljust(2, "0") if is_money and point else decimals)
