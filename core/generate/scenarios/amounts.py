"""Numbers as a scenario allows them ("$2 to $9 by $0.50") and as a story writes them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import Self

from core.algebra.numerals import numeral

_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_SHARES = {3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth"}
_CURRENCIES = frozenset("$€£¥₹")
_NUMBER = r"\$?(\d{1,12}(?:\.\d{1,4}|/[1-9]\d?)?)%?"
_RUN = re.compile(rf"{_NUMBER}(?: to {_NUMBER}(?: by {_NUMBER})?)?")
# The unit of numbers that are written 2/3 and read "two thirds".
FRACTION = "/"


def in_words(count: int) -> str:
    return _WORDS[count] if 0 <= count < len(_WORDS) else f"{count:,}"


@dataclass(frozen=True, slots=True)
class Amount:
    """A number and its unit: "$", "%", `FRACTION`, a plural noun or none. 5% has the value 0.05."""

    value: Fraction
    unit: str = ""

    @property
    def literal(self) -> str:
        """As an equation has it."""
        return str(self.value) if self.unit == FRACTION else numeral(self.value)

    def __str__(self) -> str:
        top, bottom = self.value.as_integer_ratio()
        if self.unit == "%":
            return f"{numeral(self.value * 100)}%"
        if self.unit == FRACTION:
            if bottom not in _SHARES:
                return "half" if (top, bottom) == (1, 2) else self.literal
            return f"{in_words(top)} {_SHARES[bottom]}{'s' * (top > 1)}"
        exact = Decimal(top) / bottom
        if self.unit in _CURRENCIES:
            return f"{self.unit}{exact:,.{0 if bottom == 1 else 2}f}"
        return f"{exact:,f}{'' if self.unit in ('', '°') else ' '}{self.unit}"

    def __getitem__(self, form: str) -> str:
        """The other ways to write it, for slots such as `{k.times}`."""
        top, bottom = self.value.as_integer_ratio()
        match form:
            case "word":
                return in_words(top) if bottom == 1 else str(self)
            case "times":
                return "twice" if self.value == 2 else f"{self['word']} times"
            case "bare":
                return str(Amount(self.value))
            case "top":
                return str(top)
            case "bottom":
                return str(bottom)
        raise KeyError(form)


@dataclass(frozen=True, slots=True)
class Range:
    """The values that a number may take: runs of (first, step, how many)."""

    runs: tuple[tuple[Fraction, Fraction, int], ...]
    unit: str = ""

    @classmethod
    def read(cls, text: object) -> Self:
        """From "12", "2 to 9", "$2 to $9 by $0.50", "5%, 10%, 25%" or "1/2, 2/3"."""
        words = " ".join(str(text).lower().split())
        unit = next((sign for sign in ("$", "%", FRACTION) if sign in words), "")
        scale = Fraction(1, 100) if unit == "%" else 1
        runs = []
        for piece in words.split(", "):
            found = _RUN.fullmatch(piece)
            if not found:
                raise ValueError(f'"{text}" is not a range such as "2 to 9" or "$2 to $9 by $0.50"')
            first, last, step = (
                Fraction(number) * scale
                for number in (found[1], found[2] or found[1], found[3] or 1)
            )
            if not (step and 0 < first <= last):
                raise ValueError(f'"{text}" must start above zero and run upwards')
            runs.append((first, step, (last - first) // step + 1))
        return cls(tuple(runs), unit)

    @property
    def is_whole(self) -> bool:
        return all(first.denominator == step.denominator == 1 for first, step, _ in self.runs)

    def draw(self, chance: Random) -> Amount:
        first, step, count = chance.choice(self.runs)
        return Amount(first + step * chance.randrange(count), self.unit)

    def __contains__(self, value: Fraction) -> bool:
        for first, step, count in self.runs:
            steps, rest = divmod(value - first, step)
            if not rest and 0 <= steps < count:
                return True
        return False
