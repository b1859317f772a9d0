"""The comparisons that a story makes in words: "5 more than", "twice as many as"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from core.formulate.checks.story import Span, Story
from core.problems.numbers import Kind, StatedNumber

_UP = (
    "more|greater|larger|bigger|higher|longer|taller|wider|deeper|heavier|older|faster|quicker"
    "|farther|further|dearer|pricier|richer|warmer|hotter|thicker|stronger"
)
_DOWN = (
    "less|fewer|smaller|lower|shorter|narrower|shallower|lighter|younger|slower|cheaper|poorer"
    "|colder|cooler|thinner|weaker"
)
_JOINS = r"(?!(?:and|but|or|than|while|which|is|are|was|were|times|if|as|when|for|by)\b)"
_UNIT = rf"(?:[\s-]*{_JOINS}(?:[^\W\d]|[/°])+\b\.?){{0,4}}?[\s°]+"
_THINGS = r"(?:\s+(?!(?:than|but|and|while)\b)[\w%$.'’/-]+){0,10}?\s+"
# What follows the number. Each pattern ends where the thing compared with begins.
_DIFFERENCE = re.compile(
    rf"{_UNIT}(?:(?:(?P<up>{_UP})|(?P<down>{_DOWN}))(?! (?:is|are)\b){_THINGS}than"
    r"|(?P<over>above|ahead of|in excess of)|(?P<under>below|behind|short of|shy of))\b"
    r"|\s+(?:is |are )?(?P<taken>subtracted|taken(?: away)?|deducted) from\b",
    re.IGNORECASE,
)
# What comes before the number, back to the start of its clause.
_MARGIN = re.compile(
    rf"\b(?:(?P<up>exceed\w*|outnumber\w*|outweigh\w*|outscor\w*|outsold|beats?|(?:{_UP}) than)"
    rf"|(?P<down>trail\w*|f[ae]lls? short of|(?:{_DOWN}) than))\s(?P<other>(?:(?!\sby\s)[^,;])+)\sby\s+\Z",
    re.IGNORECASE,
)
_OPERATOR = re.compile(
    r"\b(?:(?P<up>plus|increased by)|(?P<down>minus|(?:decreased|diminished|reduced) by))\s+\Z"
)
_MULTIPLE = re.compile(
    r"(?P<times>\s+times)?(?:\s+as\s+(?P<how>\w+)(?:\s+(?!(?:as|but|and)\b)[\w%$.'’/-]+){0,10}?\s+as"
    r"|\s+of\b|(?=\s+(?:the|that|what|h(?:is|er)|its|their|my|an?|[A-Z]\w*)\b)|(?(times)|(?!)))"
)
_CLAUSE_ENDS = re.compile(r"[,;:?]\s|\s(?:and|but|while|whereas|if|when|so|then)\s")
_SECOND_VERB = re.compile(r"\s(?:is|are|was|were|equals?|gives?|plus|minus)\s")
_LONGEST_CLAUSE = 300


@dataclass(frozen=True)
class Claim:
    """`subject` is `number` more (+1) or less (-1) than `other`, or (0) that many times it."""

    number: StatedNumber
    direction: int
    subject: Span
    other: Span
    # The word that compares, such as "faster".
    how: str = ""

    @property
    def span(self) -> Span:
        return min(self.number.start, self.other[0]), max(self.number.end, self.other[1])


@lru_cache(maxsize=16)
def find_claims(story: Story) -> list[Claim]:
    return [claim for number in story.numbers for claim in _claims_of(number, story)]


def _claims_of(number: StatedNumber, story: Story) -> Iterator[Claim]:
    if number.kind in (Kind.ORDINAL, Kind.CLOCK) or number.value <= 0:
        return
    text = story.text
    _, start, end = story.sentence_at(number.start)
    start, end = max(start, number.start - _LONGEST_CLAUSE), min(end, number.end + _LONGEST_CLAUSE)
    opening = max(
        (m.end() for m in _CLAUSE_ENDS.finditer(text, start, number.start)), default=start
    )

    def other(found: re.Match[str]) -> Span:
        closing = _CLAUSE_ENDS.search(text, found.end(), end)
        return found.end(), closing.start() if closing else end

    if number.kind is not Kind.MULTIPLIER and (found := _DIFFERENCE.match(text, number.end, end)):
        direction = 1 if found["up"] or found["over"] else -1
        how = found["up"] or found["down"] or ""
        yield Claim(number, direction, (opening, found.end()), other(found), how.casefold())
    elif found := _MULTIPLE.match(text, number.end, end):
        is_share = number.percent or number.kind in (Kind.MULTIPLIER, Kind.FRACTION)
        if found["times"] or is_share:
            yield Claim(number, 0, (opening, found.end()), other(found), found["how"] or "")
            return
    if found := _MARGIN.search(text, start, number.start):
        yield Claim(number, 1 if found["up"] else -1, (opening, found.start()), found.span("other"))
    elif found := _OPERATOR.search(text, opening, number.start):
        verbs = list(_SECOND_VERB.finditer(text, opening, found.start()))
        if not verbs or "minus" not in verbs[-1][0]:
            first = verbs[-1].end() if verbs else opening
            yield Claim(number, 1 if found["up"] else -1, (first, first), (first, found.start()))
