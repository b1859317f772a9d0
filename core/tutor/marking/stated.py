"""Reading an answer as people write one: `a = 12 tickets`, `$3.50`, `Ann is 7 and Ben is 2 1/2`."""

import re
from dataclasses import dataclass
from fractions import Fraction

from core.problems.numbers import Kind, StatedNumber, find_numbers
from core.tutor.units import Unit, opening_unit, unit_named

# A rounded decimal stands for a value from this many places on.
FAIR_PLACES = 2
_CLAUSE_END = re.compile(r";|,(?!\d{3}\b)|(?<=[a-z])\.\s|\b(?:and|while|but)\b|&")
# Answers with nothing between them: "17 dimes 13 nickels", or "dimes 17 nickels 13".
_PAIRS = (r"\d+ [^\W\d]{3,}", r"[^\W\d]{3,} \d+")
# The number of "step 2" is no answer.
_PLACE = re.compile(r"(?i)\b(?:step|line|equation|question) \(?$")
_NAMED = re.compile(r"\s*\(?([^\W\d]\w*)\s*[=≈]")


@dataclass(frozen=True)
class Stated:
    """A value, with the name before its equals sign or else the words around it."""

    value: Fraction
    name: str = ""
    words: str = ""
    unit: Unit | None = None
    places: int = 0
    percent: bool = False

    def readings(self, unit: Unit | None) -> list[Fraction]:
        """What the value comes to in `unit`."""
        if self.unit and unit and self.unit.measure == unit.measure:
            return [self.value * self.unit.size / unit.size]
        # The problem may keep cents or dollars, a rate or a percentage, without saying which.
        if self.percent or (self.unit and not unit and self.unit.name == "cents"):
            return [self.value, self.value / 100]
        # Whoever works in thousands may answer either way.
        if unit and unit.multiple > 1:
            return [self.value, self.value / unit.multiple]
        return [self.value]

    def is_near(self, exact: Fraction, unit: Unit | None) -> bool:
        """Whether this is `exact`, rounded or cut off after the places that are written."""
        # A price such as $2.50 needs no rounding, so $2.51 is simply wrong.
        needs_rounding = self.places and (exact * 10**FAIR_PLACES).denominator > 1
        margin = Fraction(1, 10**self.places) if needs_rounding else 0
        return any(each == exact or abs(each - exact) < margin for each in self.readings(unit))

    def equals(self, exact: Fraction, unit: Unit | None) -> bool:
        fair = self.places >= FAIR_PLACES
        return exact in self.readings(unit) or (fair and self.is_near(exact, unit))


def read_values(text: str) -> list[Stated]:
    """One value for each clause of `text` that has a number."""
    numbers = _amounts(text)
    inside = {place for each, _ in numbers for place in range(each.start, each.end)}
    ends = [span for span in _clause_ends(text) if span[0] not in inside]
    clauses = zip([0, *(end for _, end in ends)], [*(s for s, _ in ends), len(text)], strict=True)
    values = []
    for start, end in clauses:
        if own := [pair for pair in numbers if start <= pair[0].start < end]:
            values.append(_stated(text, start, end, *_the_answer(text, own)))
    return values


def _clause_ends(text: str) -> list[tuple[int, int]]:
    for pair in _PAIRS:
        if re.fullmatch(rf"{pair}(?: {pair})+\.?", text) and not _CLAUSE_END.search(text):
            return [(found.end(), found.end()) for found in re.finditer(pair, text)]
    return [found.span() for found in _CLAUSE_END.finditer(text)]


_Amount = tuple[StatedNumber, Unit | None]


def _amounts(text: str) -> list[_Amount]:
    """The numbers with their units; "2 hours and 30 minutes" is one number."""
    amounts: list[_Amount] = []
    for number in find_numbers(text):
        if number.kind in (Kind.ORDINAL, Kind.MULTIPLIER) or _PLACE.search(text[: number.start]):
            continue
        unit = opening_unit(text[number.end :]) or (unit_named("$") if number.money else None)
        last, larger = amounts[-1] if amounts else (number, None)
        joined = re.fullmatch(r"\s*\w+\.?\s*(?:and\s+)?", text[last.end : number.start])
        if joined and unit and larger and unit.measure == larger.measure and unit < larger:
            total = last.value * larger.size / unit.size + number.value
            amounts[-1] = (StatedNumber(total, last.start, number.end), unit)
        else:
            amounts.append((number, unit))
    return amounts


def _the_answer(text: str, amounts: list[_Amount]) -> _Amount:
    """Of a clause's numbers the one that answers; "5%" in "$300 at 5%" only names the account."""

    def rank(amount: _Amount) -> tuple[bool, bool, bool]:
        number = amount[0]
        follows_verb = re.search(r"(?:[=:≈]|\b(?:is|are|was|were))\s*$", text[: number.start])
        return not follows_verb, number.percent, number.in_words

    return min(amounts, key=rank)


def _stated(text: str, start: int, end: int, number: StatedNumber, unit: Unit | None) -> Stated:
    named = _NAMED.match(text[start : number.start])
    decimals = re.search(r"\.(\d+)", text[number.start : number.end])
    return Stated(
        number.value,
        name=named[1] if named else "",
        words=f"{text[start : number.start]} {text[number.end : end]}".strip(),
        unit=unit,
        places=len(decimals[1]) if decimals else 0,
        percent=number.percent,
    )
