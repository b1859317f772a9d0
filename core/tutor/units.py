"""The units that answers carry, and that stories mix."""

import re
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple


class Unit(NamedTuple):
    """Units of one `measure` convert exactly, by their sizes."""

    measure: str
    size: Fraction
    name: str
    # 1000 for "thousands of dollars".
    multiple: int = 1

    def can_be(self, other: "Unit") -> bool:
        """Pounds may be money, and ounces a volume."""
        return self == other or (self.measure == "weight" != other.measure)


class Change(NamedTuple):
    """Another unit for a quantity: its name, and how many of the old one make it."""

    unit: str
    factor: Fraction


_SPELLINGS: dict[str, dict[str, int]] = {
    "money": {
        "cents cent ¢ pence pennies penny": 1,
        "dollars dollar $ usd bucks euros euro € £ rupees rupee ₹ ¥": 100,
    },
    "time": {
        "seconds second secs sec s": 1,
        "minutes minute mins min": 60,
        "hours hour hrs hr h": 3600,
        "days day": 86_400,
        "weeks week": 604_800,
    },
    "age": {"months month": 1, "years year yrs yr": 12},
    "metric length": {
        "millimetres millimetre millimeters millimeter mm": 1,
        "centimetres centimetre centimeters centimeter cm": 10,
        "metres metre meters meter m": 1000,
        "kilometres kilometre kilometers kilometer km": 1_000_000,
    },
    "length": {"inches inch": 1, "feet foot ft": 12, "yards yard yd": 36, "miles mile mi": 63_360},
    "metric mass": {
        "grams gram g": 1,
        "kilograms kilogram kilos kilo kgs kg": 1000,
        "tonnes tonne": 1_000_000,
    },
    "weight": {"ounces ounce oz": 1, "pounds pound lbs lb": 16},
    "metric volume": {
        "millilitres millilitre milliliters milliliter ml": 1,
        "litres litre liters liter l": 1000,
    },
    "volume": {"pints pint": 1, "quarts quart qt": 2, "gallons gallon gal": 8},
}
_UNITS = {
    spelling: Unit(measure, Fraction(size), spellings.split()[0])
    for measure, sizes in _SPELLINGS.items()
    for spellings, size in sizes.items()
    for spelling in spellings.split()
}
_MULTIPLES = {"hundreds": 100, "thousands": 1000, "millions": 1_000_000}
_WORD = re.compile(r"[$€£¥₹¢]|(?<!['’])[^\W\d]+")
_COINS = re.compile(r"(?i)\b(?:nickel|dime|quarter|coin)s?\b")


def unit_named(word: str) -> Unit | None:
    first, _, rest = word.casefold().partition(" of ")
    if multiple := _MULTIPLES.get(first):
        single = _UNITS.get(rest, Unit("number", Fraction(1), ""))
        return Unit(single.measure, single.size * multiple, word, multiple)
    return _UNITS.get(word.casefold().rstrip("."))


def change_to(word: str, usual: Unit | None) -> Change | None:
    """From `usual` to the unit that `word` names, if that is another one for the same thing."""
    unit = unit_named(word)
    if unit and unit.multiple > 1 and (usual is None or usual.multiple == 1):
        return Change(f"{word} of {usual.name}" if usual else word, Fraction(unit.multiple))
    if unit and usual and unit != usual and unit.measure == usual.measure:
        return Change(unit.name, unit.size / usual.size)
    return None


def opening_unit(text: str) -> Unit | None:
    """The unit that `text` begins with, unless it is the start of a rate such as km/h."""
    found = _WORD.match(text := text.lstrip())
    if found is None or re.match(r"\s*(?:/|per\b|an?\s+hour\b)", text[found.end() :]):
        return None
    return unit_named(found[0])


def conversions(story: str) -> dict[Fraction, tuple[Unit, Unit]]:
    """The factors that a reader of `story` might forget, each with its small and large unit."""
    named = mentioned(story)
    return {
        large.size / small.size: (small, large)
        for small, large in combinations(sorted(named), 2)
        if small.measure == large.measure
    }


def mentioned(text: str) -> set[Unit]:
    # "The second number" names no unit of time.
    words = set(_WORD.findall(text.casefold())) - {"second"}
    named = {_UNITS[word] for word in words if word in _UNITS}
    if _COINS.search(text) or any(unit.measure == "money" for unit in named):
        named |= {_UNITS["cents"], _UNITS["dollars"]}
    return named
