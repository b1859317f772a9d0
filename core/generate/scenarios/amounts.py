"""Numbers as a scenario allows them ("$2 to $9 by $0.50") and as a story writes them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import lcm
from random import Random
from typing import Self

from core.algebra.numerals import numeral

_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_SHARES = {3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth"}
_CURRENCIES = ("$", "€", "£", "¥", "₹")
_NUMBER = r"[$€£¥₹]?(\d{1,12}(?:\.\d{1,4}|/[1-9]\d?)?)%?"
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
    """The values that a number may take, as runs of whole multiples of 1/`denominator`."""

    runs: tuple[range, ...]
    denominator: int
    unit: str

    @classmethod
    def read(cls, text: object) -> Self:
        """From "12", "2 to 9", "$2 to $9 by $0.50", "5%, 10%, 25%" or "1/2, 2/3"."""
        words = " ".join(str(text).lower().split())
        unit = next((sign for sign in (*_CURRENCIES, "%", FRACTION) if sign in words), "")
        runs = [_run(piece, 100 if unit == "%" else 1) for piece in words.split(", ")]
        scale = lcm(*(number.denominator for run in runs for number in run))
        wholes = ([int(number * scale) for number in run] for run in runs)
        return cls(tuple(range(first, last + 1, step) for first, last, step in wholes), scale, unit)

    @property
    def is_whole(self) -> bool:
        return self.denominator == 1

    @property
    def step(self) -> Fraction:
        return Fraction(self.runs[0].step, self.denominator)

    def draw(self, chance: Random) -> Amount:
        run = chance.choice(self.runs)
        return Amount(Fraction(chance.choice(run), self.denominator), self.unit)

    def __contains__(self, value: Fraction) -> bool:
        whole, rest = divmod(value.numerator * self.denominator, value.denominator)
        return not rest and any(whole in run for run in self.runs)


def _run(text: str, divisor: int) -> tuple[Fraction, Fraction, Fraction]:
    """The first value, the last and the step."""
    found = _RUN.fullmatch(text)
    if not found:
        raise ValueError(f'"{text}" is not a range such as "2 to 9" or "$2 to $9 by $0.50"')
    first, last, step = (found[1], found[2] or found[1], found[3] or 1)
    if not (Fraction(step) and 0 < Fraction(first) <= Fraction(last)):
        raise ValueError(f'"{text}" must start above zero and run upwards')
    return Fraction(first) / divisor, Fraction(last) / divisor, Fraction(step) / divisor
