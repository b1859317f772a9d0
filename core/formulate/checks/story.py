"""A story taken apart once, for all the checks and for every draft of it."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from core.formulate.checks.knowledge import IMPLICATIONS, MEASURES, implied_by, whole_words
from core.problems.numbers import Kind, StatedNumber, find_numbers
from core.problems.sentences import Sentence, split_sentences

Span = tuple[int, int]

_REACH = 24
_WORD = re.compile(r"[^\W\d_]+")
_IRREGULAR = {"children": "child", "men": "man", "women": "woman", "people": "person"}
_ENDING = re.compile(r"(?<=\w{3})(?:ies|iest|ier|est|ing|e[rd]s?|es|(?<!s)s|e|y)$")
_ASKS = whole_words(
    r"how (?:many|much|\w+ (?:is|are|was|were|do|does|did|will|would|should|must|can|has))"
    r"|what(?= (?:is|are|was|were|do|does|did|will|would)\b)|what['’]s|^what|^which|^when|^who"
    r"|find|determine|calculate|compute|work out|figure out|tell me|ascertain|identify"
)
_CONDITION = whole_words(
    r"if|given|when|such that|so that|whose|assuming|knowing|provided|in order|to (?:get|make)"
)
# The "a" of "a dollar more than".
_A_UNIT_MORE = re.compile(
    r"\ban?(?= (?!lot|bit|little|few|nickel|dime|fiver|tenner)\w+ (?:more|less|fewer|\w+er) than\b)"
)
_SMALL_CHANGE = re.compile(r"(?:(?<=\d)(?:ps?|c)| pence)\b(?!\s*[-+=])")
_CLAUSE = re.compile(r"(?:(?![;:]\s|,\s|\s(?:but|while|so that|such that)\s).)+", re.DOTALL)
# Words that relate unknowns. In a clause that has a number, they only introduce the number.
_RELATES = whole_words(
    r"equal\w*|as \w+(?: \S+){0,8}? as|match\w*|plus|minus|less|exceeds?|averages?"
    r"|for (?:each|every)"
    r"|(?:is|was|are|were|be|gives?|gets?) (?:\w+ ){0,2}?(?:sum|total|difference|product|square)"
    r"|together|combined|add\w*|subtract\w*|difference|mean|rest|remain\w*|mix\w*|blend\w*|by the"
    r"|cancel\w*|for the price of|what(?= \w+ (?:and|\w+ed|had|has|did))"
)


class Word(NamedTuple):
    """A word or a number of the story. `key` is the same for all forms of it."""

    key: str
    start: int
    end: int


def stem(word: str) -> str:
    word = word.casefold()
    return _ENDING.sub("", _IRREGULAR.get(word, word))


def _numbers_of(text: str) -> list[StatedNumber]:
    """In a story, "20p" and "45c" are money too."""
    return [
        replace(number, money=True) if _SMALL_CHANGE.match(text, number.end) else number
        for number in find_numbers(text)
    ]


def words_of(text: str, numbers: list[StatedNumber] | None = None) -> list[Word]:
    """In order. A number is one word, whose key is its value."""
    numbers = _numbers_of(text) if numbers is None else numbers
    inside = {place for number in numbers for place in range(number.start, number.end)}
    words = [Word(stem(w[0]), *w.span()) for w in _WORD.finditer(text) if w.start() not in inside]
    for number in numbers:
        sign = "%" if number.percent else "$" if number.money else ""
        rank = "#" if number.kind is Kind.ORDINAL else ""
        words.append(Word(f"{number.value}{sign}{rank}", number.start, number.end))
    return sorted(words, key=lambda word: word.start)


class Story:
    def __init__(self, text: str) -> None:
        self.text = text
        self.sentences = split_sentences(text)
        stated = _numbers_of(text)
        self.words = words_of(text, stated)
        self.vocabulary = Counter(word.key for word in self.words)
        ends = {number.end for number in stated}
        ones = [
            StatedNumber(Fraction(1), *found.span(), in_words=True)
            for found in _A_UNIT_MORE.finditer(text)
            if not ends.intersection(range(found.start() - 16, found.end() + 12))
        ]
        self.numbers = sorted(stated + ones, key=lambda number: number.start)
        self._counts: dict[re.Pattern[str], int] = {}
        self._starts = [sentence.start for sentence in self.sentences]

    def index_at(self, place: int) -> int:
        """The index of the sentence that holds a place in the text."""
        return max(bisect_right(self._starts, place) - 1, 0)

    def sentence_at(self, place: int) -> Sentence:
        return self.sentences[self.index_at(place)]

    def count(self, pattern: re.Pattern[str]) -> int:
        """How often a pattern matches. The checks ask again and again, so this is remembered."""
        if pattern not in self._counts:
            self._counts[pattern] = len(pattern.findall(self.text))
        return self._counts[pattern]

    def numbers_in(self, start: int, end: int) -> list[StatedNumber]:
        first = bisect_left(self.numbers, start, key=lambda number: number.start)
        return self.numbers[first : bisect_left(self.numbers, end, key=lambda number: number.start)]

    def before(self, number: StatedNumber) -> str:
        """The few words that lead up to a number."""
        return self.text[max(number.start - _REACH, 0) : number.start]

    def quote(self, start: int, end: int) -> str:
        words = self.text[start:end].split()
        return f"“{' '.join(words[:24])}{'…' if words[24:] else ''}”"

    @cached_property
    def questions(self) -> list[Span]:
        """The clauses that ask, without the conditions that hang on them."""
        spans = []
        for text, start, end in self.sentences:
            asking = _ASKS.search(text)
            if asking or text.endswith("?"):
                opening = asking.start() if asking else 0
                condition = _CONDITION.search(text, opening + 1)
                spans.append((start + opening, start + condition.start() if condition else end))
        return spans

    def is_in_question(self, place: int) -> bool:
        return any(start <= place < end for start, end in self.questions)

    @property
    def has_quantities(self) -> bool:
        return bool(self.numbers or self.implied_numbers)

    @cached_property
    def implied_numbers(self) -> frozenset[Fraction]:
        return implied_by(self.text)

    @cached_property
    def implied_totals(self) -> set[int]:
        """What parts may add up to with no number stated: 60 for those of "an hour"."""
        return {known.total for known in IMPLICATIONS if known.total and self.count(known.words)}

    @cached_property
    def implied_facts(self) -> Counter[int]:
        """For each sentence, how many facts it may state with no number."""
        facts: Counter[int] = Counter()
        for known in IMPLICATIONS:
            for found in known.words.finditer(self.text) if known.facts else ():
                facts[self.index_at(found.start())] += known.facts
        for index, (_, start, end) in enumerate(self.sentences):
            for clause in _CLAUSE.finditer(self.text, start, end):
                relates = _RELATES.search(clause[0])
                if relates and not self.is_in_question(clause.start() + relates.start()):
                    facts[index] += not self._has_amounts(*clause.span())
        return facts

    @cached_property
    def relates(self) -> bool:
        """Whether it has words that could state a sum or a difference with no number."""
        return bool(_RELATES.search(self.text) or self.implied_facts.total())

    def _has_amounts(self, start: int, end: int) -> bool:
        """ "The sum of the other two" has none."""
        return any(
            (
                number.kind is not Kind.ORDINAL
                and not (number.in_words and number.kind is Kind.CARDINAL and number.value < 6)
            )
            or self.text.startswith((" times", " more", " less", " fewer"), number.end)
            for number in self.numbers_in(start, end)
        )

    @cached_property
    def units(self) -> dict[str, list[str]]:
        """For each measure, the units of it that the story uses."""
        return {name: measure.units_in(self.text) for name, measure in MEASURES.items()}


@lru_cache(maxsize=16)
def read_story(text: str) -> Story:
    return Story(text)
