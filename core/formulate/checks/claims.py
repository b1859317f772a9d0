"""The comparisons that a story makes in words: "5 more than", "twice as many as"."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from core.formulate.checks.story import Span, Story
from core.problems.numbers import Kind, StatedNumber

_UP = (
    "more|greater|larger|bigger|higher|longer|taller|wider|deeper|heavier|older|faster|quicker"
    "|better|farther|further|dearer|pricier|richer|warmer|hotter|thicker|stronger"
)
_DOWN = (
    "less|fewer|smaller|lower|shorter|narrower|shallower|lighter|younger|slower|cheaper|poorer"
    "|worse|colder|cooler|thinner|weaker"
)
_JOINS = r"(?!(?:and|but|or|than|while|which|is|are|was|were|times|if|as|when|for|by)\b)"
_UNIT = rf"(?:[\s-]*{_JOINS}(?:[^\W\d]|[/°])++\.?){{0,4}}?[\s°]+"
_THINGS = r"(?:\s+(?!(?:than|as|but|while)\b)[\w%$.'’/-]++){0,10}?\s+"
# What follows the number. Each pattern ends where the thing compared with begins.
_DIFFERENCE = re.compile(
    rf"{_UNIT}(?:(?:(?P<up>{_UP})|(?P<down>{_DOWN}))"
    rf"(?! (?:is|are|and|slowly|cheaply)\b){_THINGS}than"
    r"|(?P<over>above|ahead of|in excess of|on top of)"
    r"|below|(?-i:under(?= [A-Z]| the sum))|behind|short of|shy of)\b"
    r"|\s+(?:is |are )?(?:subtracted|taken(?: away)?|deducted) from\b",
    re.IGNORECASE,
)
_MULTIPLE = re.compile(
    rf"(?P<times>\s+times)?(?:\s+as\s+(?P<how>\w+){_THINGS}as\b"
    r"|(?!\s+(?:as|that m\w+|in|less|fewer|smaller|it|dollars?)\b)"
    r"(?:\s+of\b|(?(times)|(?=\s+(?!and\b|or\b)\w))))"
)
_COMPARED_WITH = re.compile(
    r"(?P<times>\s+times)?(?:\s+[\w%$.'’/-]++){0,14}?,?\s+(?:as )?compared (?:to|with)\b"
)
_FOR_EACH = re.compile(r"(?: [^\W\d]+){1,3} (?:for|to) (?:every|each)\b")
_COUNTED = re.compile(r"(?: [^\W\d]+){1,2}(?=[.,;]|\Z)")
# What comes before the number.
_MARGIN = re.compile(
    rf"\b(?:(?P<up>exceed\w*|out(?:numb|weigh|scor|sol|sel|earn)\w*|beats?|surpass\w*"
    rf"|top(?:s|ped)|(?:{_UP}) than)"
    rf"|trail\w*|lag\w*|f[ae]lls? short of|(?:{_DOWN}) than)"
    r"\s(?!by\s)(?P<other>(?:(?!\sby\s)[^,;])+)\sby\s+\Z",
    re.IGNORECASE,
)
_EACH_HAS = re.compile(
    r"(?i)\bfor (?:every|each)(?P<other>(?: [^\W\d]+){1,3}),? there (?:are|were) \Z"
)
_OPERATOR = re.compile(
    r"\b(?:(?P<up>plus|increased by)|minus|less|(?:decreased|diminished|reduced) by)\s+\Z"
)
_TAKING_AWAY = re.compile(r"\b(?:minus|less|difference|negative|subtract\w*|decreased)\b")
_CLAUSE_ENDS = re.compile(r"[,;:?]\W?\s|\s(?:and|but|while|whereas|if|when|so|then)\s")
_VERB = re.compile(r"\s(?:is|are|was|were|be|equals?|gives?|goes|makes|comes|exceeds)\s")
_LONGEST_CLAUSE = 300


@dataclass(frozen=True)
class Claim:
    """`subject` is `number` more (+1) or less (-1) than `other`, or (0) that many times it."""

    number: StatedNumber
    direction: int
    subject: Span
    other: Span
    # The word that compares, such as "faster"; or "plus" where the number is tacked on at the end.
    how: str = ""

    @property
    def factor(self) -> Fraction:
        return self.number.value / (100 if self.number.percent else 1)

    @property
    def span(self) -> Span:
        return min(self.number.start, self.other[0]), max(self.number.end, self.other[1])


@lru_cache(maxsize=16)
def find_claims(story: Story) -> list[Claim]:
    """From the last to the first, since in "5 more than twice as many" one rests on the next."""
    claims: list[Claim] = []
    for number in reversed(story.numbers):
        if number.kind in (Kind.ORDINAL, Kind.CLOCK) or number.value <= 0:
            continue
        _, start, end = story.sentence_at(number.start)
        reach = max(start, number.start - _LONGEST_CLAUSE), min(end, number.end + _LONGEST_CLAUSE)
        following = claims[-1] if claims else None
        if claim := _claim_of(number, story.text, reach, following):
            claims.append(claim)
    return claims[::-1]


@lru_cache(maxsize=16)
def compared_numbers(story: Story) -> frozenset[StatedNumber]:
    """Without the one of "one for every", which no equation need write."""
    claims = find_claims(story)
    return frozenset(claim.number for claim in claims if claim.direction or claim.factor != 1)


def _claim_of(number: StatedNumber, text: str, reach: Span, inner: Claim | None) -> Claim | None:
    start, end = reach
    opening = _after_the_last(_CLAUSE_ENDS, text, start, number.start)
    if number.kind is not Kind.MULTIPLIER and (found := _DIFFERENCE.match(text, number.end, end)):
        if inner and inner.direction and inner.number.start < found.end():
            # In "line two made 40 more than", the comparison belongs to the 40.
            return None
        direction = 1 if found["up"] or found["over"] else -1
        how = (found["up"] or found["down"] or "").casefold()
        if inner and not inner.direction and inner.number.start == found.end() + 1:
            return Claim(number, direction, (opening, inner.subject[1]), inner.other, how)
        return Claim(number, direction, (opening, found.end()), _phrase(text, found, end), how)
    found = _COMPARED_WITH.match(text, number.end, end)
    if found and (found["times"] or number.kind is Kind.MULTIPLIER):
        return Claim(number, 0, (opening, found.end()), _phrase(text, found, end))
    if found := _MULTIPLE.match(text, number.end, end):
        is_a_share = found[0] if number.percent else number.kind is Kind.FRACTION
        if found["times"] or is_a_share or number.kind is Kind.MULTIPLIER:
            subject = opening, found.end()
            return Claim(number, 0, subject, _phrase(text, found, end), found["how"] or "")
    if found := _FOR_EACH.match(text, number.end, end):
        subject = number.end, found.end()
        return Claim(number, 0, subject, _phrase(text, found, end), "for each")
    if (found := _EACH_HAS.search(text, start, number.start)) and (
        counted := _COUNTED.match(text, number.end, end)
    ):
        return Claim(number, 0, counted.span(), found.span("other"), "for each")
    if found := _MARGIN.search(text, start, number.start):
        subject = min(opening, found.start()), found.start()
        return Claim(number, 1 if found["up"] else -1, subject, found.span("other"))
    # "Minus 1 for a miss" is a rate, and one that no equation need write.
    is_a_unit_rate = number.value == 1 and text.startswith(" for ", number.end)
    if not is_a_unit_rate and (found := _OPERATOR.search(text, opening, number.start)):
        first = _after_the_last(_VERB, text, start, found.start())
        if not _TAKING_AWAY.search(text, first, found.start()):
            other = max(first, opening), found.start()
            return Claim(number, 1 if found["up"] else -1, (first, first), other, "plus")
    return None


def _after_the_last(pattern: re.Pattern[str], text: str, start: int, end: int) -> int:
    return max((found.end() for found in pattern.finditer(text, start, end)), default=start)


def _phrase(text: str, before: re.Match[str], end: int) -> Span:
    """What follows a match, up to the end of its clause or the next verb."""
    stops = [pattern.search(text, before.end() + 1, end) for pattern in (_CLAUSE_ENDS, _VERB)]
    return before.end(), min((stop.start() for stop in stops if stop), default=end)
