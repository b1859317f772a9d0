"""What everyone knows: implied numbers and units, from `assets/checks/knowledge.toml`."""

import re
import tomllib
from dataclasses import dataclass
from fractions import Fraction

from assets import ASSETS


def whole_words(pattern: str) -> re.Pattern[str]:
    """A pattern that ignores case and never matches inside a word; it may touch a digit."""
    return re.compile(rf"(?<![^\W\d])(?:{pattern})(?![^\W\d])", re.IGNORECASE)


@dataclass(frozen=True)
class Implication:
    """Words that bring numbers, or whole facts, into a story."""

    words: re.Pattern[str]
    numbers: frozenset[Fraction]
    facts: int
    total: int


@dataclass(frozen=True, eq=False)
class Measure:
    """A kind of amount: the words that name it, and the spellings of its units."""

    name: str
    words: re.Pattern[str]
    units: dict[str, re.Pattern[str]]

    def units_in(self, text: str) -> list[str]:
        return [unit for unit, spellings in self.units.items() if spellings.search(text)]


_KNOWN = tomllib.loads((ASSETS / "checks" / "knowledge.toml").read_text(encoding="utf-8"))

IMPLICATIONS = tuple(
    Implication(
        whole_words(entry["words"]),
        frozenset(map(Fraction, entry.get("numbers", ()))),
        entry.get("facts", 0),
        entry.get("total", 0),
    )
    for entry in _KNOWN["implied"]
)
MEASURES = {
    name: Measure(
        name,
        whole_words(entry["words"]),
        {unit: whole_words(spellings) for unit, spellings in entry["units"].items()},
    )
    for name, entry in _KNOWN["measures"].items()
}


def implied_by(text: str) -> frozenset[Fraction]:
    """The numbers that go without saying, given the words of `text`."""
    return frozenset().union(*(known.numbers for known in IMPLICATIONS if known.words.search(text)))
