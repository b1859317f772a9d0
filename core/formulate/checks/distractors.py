"""Telling the numbers that a system needs from those that only set the scene."""

import re
from enum import Enum, auto
from fractions import Fraction

from core.formulate.checks.case import Case
from core.formulate.checks.claims import compared_numbers
from core.formulate.checks.knowledge import MEASURES, whole_words
from core.formulate.checks.readings import unit_of
from core.formulate.checks.story import Story, stem
from core.problems.numbers import Kind, StatedNumber

_REACH = 24
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_BEFORE_A_YEAR = re.compile(
    r"(?i)\b(?:in|since|during|until|year|class of|from|by|the|an?|early|late|fiscal)\s+\Z"
    r"|\d{4}(?:[-–]| to | and )\Z"
)
_LABELLED = re.compile(
    r"(?:(?i:\b(?:account|room|route|plan|type|grade|platform|page|chapter|section|exercise|problem"
    r"|question|no\.|size|level|brand|alloy|solution|machine|pump|day|week|test|option|line|gate"
    r"|floor|row|flight|bib|(?<!the )(?<!a )number|aged|under|over))|(?<=\w )[A-Z]\w+) \Z|#\Z"
)
_ARITHMETIC = whole_words(
    r"times|more|less|fewer|than|as|each|apiece|per|plus|minus|extra|and|or|to|for|in|at|of|a|an"
    r"|on|from|above|below|over|under|short|points|all|total|altogether|together|is|are|was|were"
)
_FOLLOWING = re.compile(r"[ -]([^\W\d]+)(?: ([^\W\d]+))?")
_NOT_ARITHMETIC = re.compile(
    r"(?i)(?:a )?half[- ](?:dollar|time|marathon)|[\w-]+[ -](?:decimal|digit|sided)"
    r"|\d+(?:['’]?s\b|[:)])"
    r"|(?:double|triple)(?:s\b(?! (?:the|his|her|its|it|in)\b)| (?:room|bed|scoop)s?\b)|[mb]illion"
)
_HEADCOUNT = re.compile(
    r"(?i)(?:two|three|four|five|six|[2-6]) (?:(?!times|more|less)\w+ ){0,2}"
    r"(?:numbers?|integers|kinds|types|ages|angles)\b"
)
_DECIMAL = re.compile(r"\.\d")
_AN_AGE = re.compile(r"(?i)[ -](?:year|month|week|day)s?[ -]old")
_ABOUT_TIME = whole_words(r"hourly|weekly|daily|monthly|interest|annual\w*|[ap]\.?m")
# A speed joins a length to a time.
_KIN = {"length": ("speed",), "time": ("speed", "age"), "speed": ("length", "time")}


class Role(Enum):
    # A year, a name such as "Room 12", or a count of the unknowns themselves.
    LABEL = auto()
    # An amount of a kind that nothing else in the story has to do with.
    SCENERY = auto()
    NEEDED = auto()


def is_a_headcount(number: StatedNumber, story: Story) -> bool:
    """Whether it only names or counts the unknowns: "the second", "three odd numbers"."""
    is_a_rank = number.kind is Kind.ORDINAL and not story.text.startswith(" of", number.end)
    return is_a_rank or bool(_HEADCOUNT.match(story.text, number.start))


def role_of(number: StatedNumber, case: Case) -> Role:
    story = case.story
    if _NOT_ARITHMETIC.match(story.text, number.start):
        return Role.LABEL
    if number in compared_numbers(story):
        return Role.NEEDED
    if (
        number.kind in (Kind.ORDINAL, Kind.CLOCK)
        or abs(number.value) in (0, 1)
        or is_a_headcount(number, story)
    ):
        return Role.LABEL
    if number.percent or number.kind is not Kind.CARDINAL:
        return Role.NEEDED
    if measure := "age" if _AN_AGE.match(story.text, number.end) else unit_of(number, story)[0]:
        return Role.NEEDED if _is_measured_elsewhere(measure, case) else Role.SCENERY
    before = story.text[max(number.start - _REACH, 0) : number.start]
    is_a_year = _YEAR.fullmatch(story.text, number.start, number.end)
    if (is_a_year and _BEFORE_A_YEAR.search(before)) or _is_a_name(number, case, before):
        return Role.LABEL
    return _role_of_a_count(number, case, before)


def _is_a_name(number: StatedNumber, case: Case, before: str) -> bool:
    """Not so in "give Tom 5 marbles", where a counted thing follows."""
    following = _FOLLOWING.match(case.story.text, number.end)
    counts = following and following[1].endswith("s") and not _ARITHMETIC.fullmatch(following[1])
    return bool(_LABELLED.search(before)) and not counts


def _is_measured_elsewhere(name: str, case: Case) -> bool:
    story = case.story
    kin = {name, *_KIN.get(name, ())}
    if any(map(case.of_measure, kin)):
        return True
    if name == "age":
        return story.count(MEASURES[name].words) > 1
    if name == "time" and story.count(_ABOUT_TIME):
        return True
    spellings = [pattern for each in kin - {"age"} for pattern in MEASURES[each].units.values()]
    is_priced = name == "money" and (
        story.count(_DECIMAL) or Fraction(1, 100) in story.implied_numbers
    )
    return bool(is_priced) or sum(story.count(unit) for unit in spellings) > 1


def _role_of_a_count(number: StatedNumber, case: Case, before: str) -> Role:
    following = _FOLLOWING.match(case.story.text, number.end)
    terms = max((len(line.terms) for line in case.equations), default=0)
    few = number.value <= max(len(case.quantities), terms - 1, 2)
    if few and re.search(r"(?i)\b(?:the|all|these|those|other|first|last)\s\Z", before):
        return Role.LABEL
    if not following or _ARITHMETIC.fullmatch(following[1]):
        alone = few and number.in_words and (not following or following[1] in ("of", "and", "at"))
        return Role.LABEL if alone else Role.NEEDED
    named = case.mentions.within(number.end, following.end())
    if any(mention.name for mention in named) and len(case.quantities) > 1:
        return Role.NEEDED
    if few:
        return Role.LABEL
    meanings = " ".join(quantity.meaning for quantity in case.quantities.values())
    nouns = {stem(word) for word in following.groups() if word and not _ARITHMETIC.match(word)}
    recurs = any(case.story.vocabulary[noun] > 1 for noun in nouns)
    is_a_total = re.search(r"(?i)\b(?:total|all|altogether|together|each|every)\b", before)
    if not meanings or recurs or is_a_total or any(noun in meanings for noun in nouns):
        return Role.NEEDED
    return Role.SCENERY
