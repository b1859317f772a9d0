"""Telling the numbers that a system needs from those that only set the scene."""

import re
from enum import Enum, auto
from fractions import Fraction

from core.formulate.checks.case import Case
from core.formulate.checks.claims import compared_numbers
from core.formulate.checks.knowledge import MEASURES, whole_words
from core.formulate.checks.labels import ARITHMETIC, FOLLOWING, is_a_headcount, is_a_label
from core.formulate.checks.meanings import PLURAL
from core.formulate.checks.readings import unit_of
from core.formulate.checks.story import Story, stem
from core.problems.numbers import Kind, StatedNumber

_NOT_ARITHMETIC = re.compile(
    r"(?i)(?:a )?half[- ](?:dollar|time|marathon)|[\w-]+[ -](?:decimal|digit|sided)"
    r"|\d+(?:['’]?s\b|[:)])"
    r"|(?:double|triple)(?:s\b(?! (?:the|his|her|its|it|in)\b)| (?:room|bed|scoop)s?\b)|[mb]illion"
)
_DECIMAL = re.compile(r"\.\d")
_RESTATING = re.compile(r"(?: of)? an? \w+, (?:or|that is,) \d")
_AN_AGE = re.compile(
    r"(?i)[\w.-]+?[ -](?:year|month|week|day)s?[ -]old|(?:(?<=who is )|(?<=\bage ))\w+[,.)]"
)
_TIME_OF_DAY = re.compile(
    r"(?i)\b(?:\d\d?(?: and | to |[-–]))?(?:\d\d? ?[ap]\.?m\b|\w+ (?:[ap]\.m\b|o['’]clock))"
)
_OTHER_TIME_OF_DAY = whole_words(r"noon|midday|midnight|\d:\d\d(?! ?[ap]\.?m)")
_ARTICLE = re.compile(r"(?i)\b(?:an?|my|our) \Z")
_DESCRIBING = re.compile(r"[- ](?P<noun>[a-z]+) (?P<thing>[a-z]+)(?: of \w+(?: \w+)?)?")
_SIDE = re.compile(r" \w+ (high|tall|deep|wide|thick)\b")
_DIRECTIONS = [
    whole_words(words)
    for words in (r"high\w*|tall\w*|heights?", r"deep\w*|depths?", r"wid[et]\w*", r"thick\w*")
]
_SHAPE = whole_words(r"areas?|volume|perimeter|diagonal|square|cubic")
# Words after which a small number counts things that the story has, and is no factor.
_COUNTING = re.compile(
    r"(?:(?i:\b(?:the|all|these|those|other|first|last))|\bOf"
    r"|\b(?!number|order)\w+e(?:r|st) of)\s\Z"
)
_ABOUT_TIME = whole_words(r"hourly|weekly|daily|monthly|interest|annual\w*|[ap]\.?m")
# A speed joins a length to a time.
_KIN = {"length": ("speed",), "time": ("speed", "age"), "speed": ("length", "time")}


class Role(Enum):
    # A year, a name such as "Room 12", or a count of the unknowns themselves.
    LABEL = auto()
    # An amount of a kind that nothing else in the story has to do with.
    SCENERY = auto()
    NEEDED = auto()


def role_of(number: StatedNumber, case: Case) -> Role:
    story = case.story
    if _NOT_ARITHMETIC.match(story.text, number.start) or _is_restated(number, story):
        return Role.LABEL
    if number in compared_numbers(story):
        return Role.NEEDED
    if (
        number.kind in (Kind.ORDINAL, Kind.CLOCK)
        or abs(number.value) in (0, 1)
        or (number.percent and number.value == 100)
        or is_a_headcount(number, story)
    ):
        return Role.LABEL
    if number.percent or number.kind is not Kind.CARDINAL:
        return Role.NEEDED
    if not number.money and is_a_label(number, case):
        return Role.LABEL
    return _role_of_an_amount(number, case)


def _is_restated(number: StatedNumber, story: Story) -> bool:
    """As is the half of "half a litre, or 500 ml"."""
    return number.kind is Kind.FRACTION and bool(_RESTATING.match(story.text, number.end))


def _role_of_an_amount(number: StatedNumber, case: Case) -> Role:
    story = case.story
    if _TIME_OF_DAY.match(story.text, number.start):
        return Role.NEEDED if _has_a_duration(case) else Role.LABEL
    if len(case.equations) > 1 and (_describes(number, case) or _is_an_idle_side(number, case)):
        return Role.SCENERY
    is_an_age = _AN_AGE.match(story.text, number.start)
    if number.money and all(quantity.meaning for quantity in case.quantities.values()):
        return Role.NEEDED if _is_measured_elsewhere("money", case) else Role.SCENERY
    if measure := "age" if is_an_age else unit_of(number, story)[0]:
        return Role.NEEDED if _is_measured_elsewhere(measure, case) else Role.SCENERY
    return _role_of_a_count(number, case)


def _has_a_duration(case: Case) -> bool:
    """Whether there are two times of day, and a use for the time between them."""
    story = case.story
    is_timed = any(story.units[kind] or case.of_measure(kind) for kind in ("time", "speed"))
    return is_timed and story.count(_TIME_OF_DAY) + story.count(_OTHER_TIME_OF_DAY) > 1


def _describes(number: StatedNumber, case: Case) -> bool:
    """As in "a 110-room motel"; not beside a 60-room one, nor in the unknowns' own measure."""
    story = case.story
    found = _DESCRIBING.match(story.text, number.end)
    article = _ARTICLE.search(story.before(number))
    if not (found and article) or number.money or ARITHMETIC.fullmatch(found["thing"]):
        return False
    if story.count(re.compile(rf"(?i)\w-{found['noun']}\b|\d {found['noun']}\b")) > 1:
        return False
    if any(mention.name for mention in case.mentions.within(number.start, found.end())):
        return False
    meanings = [quantity.meaning for quantity in case.quantities.values()]
    if measure := unit_of(number, story)[0]:
        return all(meanings) and not any(map(case.of_measure, (measure, *_KIN.get(measure, ()))))
    opens = number.start - len(article[0]) == story.sentence_at(number.start).start
    return opens or (all(meanings) and not any(found["noun"] in each for each in meanings))


def _is_an_idle_side(number: StatedNumber, case: Case) -> bool:
    """As in "5 feet high", where nothing else has to do with heights."""
    story = case.story
    found = _SIDE.match(story.text, number.end)
    if not found or story.count(_SHAPE):
        return False
    side = next(words for words in _DIRECTIONS if words.fullmatch(found[1]))
    return story.count(side) == 1 and not any(
        side.search(quantity.meaning) or not quantity.meaning
        for quantity in case.quantities.values()
    )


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


def _role_of_a_count(number: StatedNumber, case: Case) -> Role:
    following, before = FOLLOWING.match(case.story.text, number.end), case.story.before(number)
    terms = max((len(line.terms) for line in case.equations), default=0)
    few = number.value <= max(len(case.quantities), terms - 1, 2)
    if few and _COUNTING.search(before):
        return Role.LABEL
    if not following or ARITHMETIC.fullmatch(following[1]):
        alone = few and number.in_words and (not following or following[1] in ("of", "and", "at"))
        return Role.LABEL if alone else Role.NEEDED
    # What follows a plural is no longer the thing counted: "41 passengers travel".
    last = 1 if PLURAL.fullmatch(following[1]) or not following[2] else 2
    named = case.mentions.within(number.end, following.end(last))
    if any(mention.name for mention in named) and len(case.quantities) > 1:
        return Role.NEEDED
    if few:
        return Role.LABEL
    meanings = " ".join(quantity.meaning for quantity in case.quantities.values())
    nouns = {stem(word) for word in following.groups()[:last] if not ARITHMETIC.match(word)}
    recurs = any(case.story.vocabulary[noun] > 1 for noun in nouns)
    is_a_total = re.search(r"(?i)\b(?:total|all|altogether|together|each|every)\b", before)
    if not meanings or recurs or is_a_total or any(noun in meanings for noun in nouns):
        return Role.NEEDED
    return Role.SCENERY
