"""Writing a new value in each place where a number stands."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, Self

from core.algebra.numerals import CURRENCY_SIGNS, is_tidy, numeral
from core.problems.numbers import Kind, StatedNumber, find_numbers
from core.problems.problem import Problem, Quantity
from core.support.errors import InputError
from core.tutor.variation.links import Link, find_links

MAX_VALUE = 10**12
_MAX_PLACES = 6
# The currency before a number, and the percent sign after it.
_FRAME = re.compile(rf"(?is)([{CURRENCY_SIGNS}]\s?|rs\s?\.?\s?)?.*?(\s?%|[\s-]per\s?cent)?")

Edit = tuple[int, int, str]


class Place(NamedTuple):
    """Characters of an equation, or of the story if `line` is None."""

    line: int | None
    start: int
    end: int


def read_value(typed: str) -> Fraction:
    """The one number in what was typed: 12, 1.5, 3/4, $1,200, 5% or "twelve"."""
    numbers = find_numbers(typed)
    if len(numbers) != 1 or typed[: numbers[0].start].strip() or typed[numbers[0].end :].strip():
        raise InputError("That is not a number", "Type one such as 12, 1.5 or 3/4.")
    value = numbers[0].value
    if not 0 < value <= MAX_VALUE or value.denominator > 10**_MAX_PLACES:
        limits = f"Keep it above 0, up to {MAX_VALUE:,}, with at most {_MAX_PLACES} decimals."
        raise InputError("That number will not do", limits)
    return value


@dataclass(frozen=True)
class Variation:
    """A problem, its numbers that can be changed, and the value that each has now.

    The links stay those of the original, so two numbers that come to be equal remain two.
    """

    original: Problem
    links: tuple[Link, ...]
    values: tuple[Fraction, ...]

    @classmethod
    def of(cls, problem: Problem) -> Self:
        links = tuple(find_links(problem))
        return cls(problem, links, tuple(link.stated.value for link in links))

    def with_value(self, index: int, value: Fraction) -> Self:
        return replace(self, values=(*self.values[:index], value, *self.values[index + 1 :]))

    @cached_property
    def problem(self) -> Problem:
        """Once changed, it has lost the original's id and answers."""
        if not self._edits:
            return self.original
        story, edits = self.original.problem, self._edits
        reworded = {story[start:end]: text for start, end, text in edits[None]}
        lines = enumerate(self.original.equations)
        update = {
            "id": "",
            "answers": (),
            "problem": _edited(story, edits[None]),
            "equations": tuple(_edited(text, edits.get(line, [])) for line, text in lines),
            "quantities": tuple(_restated(each, reworded) for each in self.original.quantities),
        }
        return self.original.model_copy(update=update)

    def places(self, index: int) -> list[Place]:
        """Where a number stands in `problem`."""
        mentions, literals = self.links[index]
        before = [Place(None, number.start, number.end) for number, *_ in mentions]
        before += [Place(line, start, end) for line, start, end, *_ in literals]
        return [
            Place(line, *(_shifted(at, self._edits.get(line, [])) for at in span))
            for line, *span in before
        ]

    @cached_property
    def _edits(self) -> dict[int | None, list[Edit]]:
        """By line of the equations; the story's are under None."""
        edits: dict[int | None, list[Edit]] = {}
        for link, value in zip(self.links, self.values, strict=True):
            if value == link.stated.value:
                continue
            for number, *_ in link.mentions:
                text = _in_story(value, number, self.original.problem[number.start : number.end])
                edits.setdefault(None, []).append((number.start, number.end, text))
            for line, start, end, scale, *_ in link.literals:
                text = _in_equation(value * scale, self.original.equations[line], start, end)
                edits.setdefault(line, []).append((start, end, text))
        return edits


def grain(value: Fraction) -> Fraction:
    """One unit in the last place of `value`: 1 for 250, 0.01 for 1.75, 1/3 for 2/3."""
    text = numeral(value)
    return Fraction(1, value.denominator if "/" in text else 10 ** len(text.partition(".")[2]))


def _in_story(value: Fraction, number: StatedNumber, old: str) -> str:
    frame = _FRAME.fullmatch(old)
    currency, percent = frame.groups("") if frame else ("", "")
    digits = numeral(value)
    if "/" not in digits:
        cents = number.money and is_tidy(value) and value.denominator > 1
        digits = format(Decimal(digits), f"{',' if ',' in old else ''}{'.2' if cents else ''}f")
    if number.kind is Kind.FRACTION and value < 1:
        digits = str(value)
    return f"{currency}{digits}{percent}{' times' if number.kind is Kind.MULTIPLIER else ''}"


def _in_equation(value: Fraction, equation: str, start: int, end: int) -> str:
    text = str(value) if "/" in equation[start:end] else numeral(value)
    binds = equation[:start].rstrip().endswith("/") or re.match(
        r"\s*(?:\^|\*\*|[\w(%])", equation[end:]
    )
    return f"({text})" if "/" in text and binds else text


def _edited(text: str, edits: list[Edit]) -> str:
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


def _shifted(position: int, edits: list[Edit]) -> int:
    return position + sum(
        len(text) - (end - start) for start, end, text in edits if end <= position
    )


def _restated(quantity: Quantity, reworded: Mapping[str, str]) -> Quantity:
    """Keep a meaning such as "money invested at 5%" true."""
    meaning = quantity.meaning
    edits = [
        (number.start, number.end, reworded[old])
        for number in find_numbers(meaning)
        if (number.percent or number.money)
        and (old := meaning[number.start : number.end]) in reworded
    ]
    return quantity.model_copy(update={"meaning": _edited(meaning, edits)})
