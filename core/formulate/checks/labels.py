"""Numbers that measure nothing: years, names such as "table 12", and counts of the unknowns."""

import re
from bisect import bisect_left
from functools import lru_cache
from itertools import pairwise

from core.formulate.checks.case import Case
from core.formulate.checks.knowledge import MEASURES, whole_words
from core.formulate.checks.meanings import PLURAL
from core.formulate.checks.readings import unit_of
from core.formulate.checks.story import Story, words_of
from core.problems.numbers import Kind, StatedNumber

# Words that follow a number without saying what it counts.
ARITHMETIC = whole_words(
    r"times|more|less|fewer|than|as|each|apiece|per|plus|minus|extra|and|or|to|for|in|at|of|a|an"
    r"|on|from|above|below|over|under|short|points|all|total|altogether|together|is|are|was|were"
)
FOLLOWING = re.compile(r"[ -]([^\W\d]+)(?: ([^\W\d]+))?")

_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_BEFORE_A_YEAR = re.compile(
    r"(?i)\b(?:in|since|during|until|before|after|year|from|by|the|an?|early|late|fiscal"
    r"|(?:class|spring|summer|fall|autumn|winter|start|end|days|weeks|months) of"
    r"|(?-i:[A-Z])\w+ \d\d?(?:st|nd|rd|th)?,)\s+\Z"
)
_YEAR_LIST = re.compile(r"(?:19|20)\d\d(?:, (?:19|20)\d\d)+")
_LIFETIME = 80
_NAMING = re.compile(
    r"(?:(?i:\b(?:account|room|route|plan|type|grade|platform|page|chapter|section|exercise|problem"
    r"|question|no\.|size|level|brand|alloy|solution|machine|pump|day|week|test|option|line|gate"
    r"|floor|row|flight|bib|(?<!the )(?<!a )number|aged|under|over))|(?<=\w )[A-Z]\w+) \Z|#\Z"
)
# Things that are often numbered, and are otherwise seldom without an article.
_NUMBERED = re.compile(
    r"(?i)(?<!the )(?<!\ba )(?<!each )(?<!per )(?<!every )(?<!one )\b(?:stage|leg|lap|phase"
    r"|truck|van|bus|coach|table|lane|bay|dock|shift|team|flat|apartment|court|plot|stall"
    r"|locker|aisle|ward|oven|printer|sample|invoice|channel|zone|site) \Z"
)
_BEFORE_AN_HOUR = re.compile(
    r"(?i)\b(?:open|clos|leav|arriv|meet|ready|due|back|home)\w* (?:at|by) \Z"
)
# A noun with no article, as in "at table 12", can only be part of a name.
_BARE_NOUN = re.compile(
    r"(?i)\b(?:at|on|in|for) (?!(?:\w+ly|\w+ing|just|about|around|least|most|another|every|some|the"
    r"|his|her|its|their|my|y?our|th\w+se|this|that|him|them|me|us|you|it|which|sum) )([a-z]+) \Z"
)
_NUMBERED_THING = re.compile(r"(?i)(?<=number )\d+ (?!\w+ed\b)([a-z]+)")
_LETTERED = re.compile(r"(?<=[a-z] )\d+[A-E]\b(?!\s*[-+=])")
_HEADCOUNT = re.compile(
    r"(?i)(?:two|three|four|five|six|[2-6]) (?:(?!times|more|less)\w+ ){0,2}"
    r"(?:numbers?|integers|kinds|types|ages|angles)\b"
)
_SIDES = re.compile(r"(?i)(?:three|four|[34]) (?:\w+ )?(?:sides|edges)\b")
_MOST_LISTED = 16


def is_a_headcount(number: StatedNumber, story: Story) -> bool:
    """Whether it only names or counts the unknowns: "the second", "three odd numbers"."""
    is_a_rank = number.kind is Kind.ORDINAL and not story.text.startswith(" of", number.end)
    return is_a_rank or bool(_HEADCOUNT.match(story.text, number.start))


def is_a_label(number: StatedNumber, case: Case) -> bool:
    """For a plain number: no fraction, no percentage and no price."""
    story = case.story
    return (
        number in _years(story)
        or _tags_an_unknown(number, case)
        or _counts_the_unknowns(number, case)
        or bool(_SIDES.match(story.text, number.start))
        or (not unit_of(number, story)[0] and _is_a_name(number, story))
    )


@lru_cache(maxsize=16)
def _years(story: Story) -> frozenset[StatedNumber]:
    """Those that their wording shows to be years, and the like numbers that lie near them."""
    likely = [n for n in story.numbers if _YEAR.fullmatch(story.text, n.start, n.end)]
    sure = {
        number.value
        for number in likely
        if not unit_of(number, story)[0]
        and (
            _BEFORE_A_YEAR.search(story.before(number))
            or _YEAR_LIST.match(story.text, number.start)
        )
    }
    return frozenset(
        number
        for number in likely
        if any(abs(number.value - year) < _LIFETIME for year in sure)
        and (number.value % 50 or not unit_of(number, story)[0])
    )


def _is_a_name(number: StatedNumber, story: Story) -> bool:
    """Not so in "give Tom 5 marbles", where a counted thing follows."""
    following = FOLLOWING.match(story.text, number.end)
    word, before = following[1] if following else "", story.before(number)
    if _NUMBERED.search(before) or (number.value <= 12 and _BEFORE_AN_HOUR.search(before)):
        return True
    if PLURAL.fullmatch(word) and not ARITHMETIC.fullmatch(word):
        return False
    if _NAMING.search(before) or _LETTERED.match(story.text, number.start):
        return True
    if thing := _NUMBERED_THING.match(story.text, number.start):
        return not ARITHMETIC.fullmatch(thing[1])
    noun = None if following else _BARE_NOUN.search(before)
    amounts = (ARITHMETIC, PLURAL, *(measure.words for measure in MEASURES.values()))
    return noun is not None and not any(words.fullmatch(noun[1]) for words in amounts)


def _tags_an_unknown(number: StatedNumber, case: Case) -> bool:
    """The 1 and the 2 of "pumps 1 and 2", where the meanings speak of "pump 1" and "pump 2"."""
    words = case.story.words
    place = bisect_left(words, number.start, key=lambda word: word.start)
    earlier = (word.key for word in reversed(words[max(place - _MOST_LISTED, 0) : place]))
    noun = next((key for key in earlier if key != "and" and not key.isdigit()), "")
    return not ARITHMETIC.fullmatch(noun) and any(
        (noun, str(number.value)) in _neighbours(quantity.meaning)
        for quantity in case.quantities.values()
    )


@lru_cache(maxsize=1024)
def _neighbours(meaning: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(word.key for word in words_of(meaning)))


def _counts_the_unknowns(number: StatedNumber, case: Case) -> bool:
    """As "three days" does if three unknowns have a day each, and "two job offers" may."""
    following = FOLLOWING.match(case.story.text, number.end)
    if not (number.in_words and following) or ARITHMETIC.fullmatch(following[1]):
        return False
    if not PLURAL.fullmatch(following[1]):
        return number.value == _alternatives(case) and not unit_of(number, case.story)[0]
    noun = following[1].casefold().removesuffix("s")
    one = re.compile(rf"(?i)(?<!per )(?<!\ba )(?<!\ban )(?<!each )\b\w*{re.escape(noun)}\b")
    return sum(bool(one.search(q.meaning)) for q in case.quantities.values()) >= number.value


def _alternatives(case: Case) -> int:
    """How many equations there are, if each is a formula for the same unknown."""
    sides = {line.text.partition(" = ")[0] for line in case.equations}
    return len(case.equations) if len(sides) == 1 and sides <= case.unknowns else 0
