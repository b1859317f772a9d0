"""What a story offers to be mistaken about."""

import re
from fractions import Fraction

from core.problems.numbers import find_numbers
from core.tutor.units import opening_unit

_WORK = re.compile(r"(?i)\b(?:together|alone|both|own|(?:it|him|her)self)\b")
_LONGEST_UNIT = 24


class Story:
    def __init__(self, text: str) -> None:
        self.text = text
        numbers = find_numbers(text)
        self.numbers = sorted({each.value for each in numbers if not each.percent})
        self.rates = sorted({each.value / 100 for each in numbers if each.percent} - {0, 1})
        # The numbers that come with a unit, by what they measure: "money", "time" and so on.
        self.amounts: dict[str, set[Fraction]] = {}
        for each in numbers:
            unit = opening_unit(text[each.end : each.end + _LONGEST_UNIT])
            if measure := "money" if each.money else unit and unit.measure:
                self.amounts.setdefault(measure, set()).add(each.value)
        self.is_about_work = bool(_WORK.search(text)) and "time" in self.amounts
