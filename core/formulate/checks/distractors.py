"""Telling the numbers that a system needs from those that only set the scene."""

import re

from core.formulate.checks.case import Case
from core.formulate.checks.knowledge import whole_words
from core.formulate.checks.readings import unit_of
from core.formulate.checks.story import stem
from core.problems.numbers import Kind, StatedNumber

_REACH = 24
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_BEFORE_A_YEAR = re.compile(r"(?i)\b(?:in|since|during|until|year|class of|from)\s+\Z|\A\Z")
_LABELLED = re.compile(
    r"(?:(?i:\b(?:account|room|route|plan|type|grade|platform|page|chapter|section|exercise|problem"
    r"|question|no\.|size|level|brand|alloy|solution|machine|pump|day|week|test|option|line|gate))"
    r" |#)\Z"
)
_ARITHMETIC = whole_words(
    r"times|more|less|fewer|than|as|each|apiece|per|plus|minus|extra|\w+er|and|or|to|for|in|at|of"
    r"|on|from|above|below|over|under|short|points?|all|total|altogether|together|is|are|was|were"
)
_FOLLOWING = re.compile(r"[ -]([^\W\d]+)(?: ([^\W\d]+))?")
_NOT_ARITHMETIC = re.compile(
    r"(?i)half[- ](?:dollar|time|marathon|price)|[\w-]+ decimal|\S+-years?-old"
    r"|(?:double|triple)s?\b(?! (?:the|that|what|h(?:is|er)|its|their|my|of|as)\b)"
)


def is_needed(number: StatedNumber, case: Case) -> bool:
    story = case.story
    before = story.text[max(number.start - _REACH, 0) : number.start]
    if number.kind in (Kind.ORDINAL, Kind.CLOCK) or abs(number.value) in (0, 1):
        return False
    if _NOT_ARITHMETIC.match(story.text, number.start):
        return False
    if number.money or number.percent or number.kind is not Kind.CARDINAL:
        return True
    if _YEAR.fullmatch(story.text, number.start, number.end) and _BEFORE_A_YEAR.search(before):
        return bool(unit_of(number, story)[0])
    if unit_of(number, story)[0]:
        return True
    if _LABELLED.search(before) or story.text.startswith(")", number.end):
        return False
    return _is_an_amount(number, case, before)


def _is_an_amount(number: StatedNumber, case: Case, before: str) -> bool:
    """Not so for "three friends", or for a count of things that the problem is not about."""
    following = _FOLLOWING.match(case.story.text, number.end)
    terms = max((len(line.terms) for line in case.equations), default=0)
    few = number.value <= max(len(case.quantities), terms - 1, 2)
    if few and re.search(r"(?i)\b(?:the|all|these|those|other|first|last)\s\Z", before):
        return bool(following and following[1] == "times")
    if not following or _ARITHMETIC.fullmatch(following[1]):
        return not (few and number.in_words and (not following or following[1] in ("of", "and")))
    if case.mentions.names(number.end, following.end()):
        return True
    if few:
        return False
    if not any(quantity.meaning for quantity in case.quantities.values()):
        return True
    nouns = {stem(word) for word in following.groups() if word and not _ARITHMETIC.match(word)}
    return sum(word.key in nouns for word in case.story.words) > len(nouns) or any(
        noun in quantity.meaning for noun in nouns for quantity in case.quantities.values()
    )
