"""Which number in the equations is which number of the story.

Equal values in a sentence and its equations belong together. A number is left out when that
cannot be told, as when a 2 may be the story's own or the 2 of a perimeter.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from core.problems.numbers import Kind, StatedNumber, find_numbers
from core.problems.problem import Problem
from core.problems.sentences import split_sentences

# What equations often hold although the story never says it.
_UNSTATED = {1, 2, 3, 4, 10, 12, 32, 60, 90, 100, 180, 360, *(Fraction(1, n) for n in (4, 10, 20))}

_LITERAL = re.compile(
    r"(?<![\w.^])(?<!\*\*)(?<!\^[({])(?:(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)"
)
_DENOMINATOR = re.compile(r"/([1-9]\d*)(?![\d.])")
_FACTOR_FOLLOWS = re.compile(r"\s*[*×·/(]|\s?[^\W\d]")
_TIMES_FOLLOWS = re.compile(r"\s+times\b")
_CENTS_FOLLOW = re.compile(r"(?i)[\s-]?(?:¢|cents?\b|p\b|pence\b)")
_REFERS_BACK = re.compile(r"(?i)\b(?:same|that|those|these)\s\Z")


class Mention(NamedTuple):
    number: StatedNumber
    sentence: int | None
    multiplies: bool


class Literal(NamedTuple):
    """A number in an equation. Its value is the story's times `scale`, as 0.05 is for 5%."""

    line: int
    start: int
    end: int
    scale: Fraction
    sentence: int | None
    multiplies: bool


class Link(NamedTuple):
    """One number, wherever it is written."""

    mentions: list[Mention]
    literals: list[Literal]

    @property
    def stated(self) -> StatedNumber:
        return self.mentions[0].number


def find_links(problem: Problem) -> list[Link]:
    """The numbers that can be changed, in the story's order."""
    placed = any(source is not None for source in problem.sources)
    groups: defaultdict[Fraction, Link] = defaultdict(lambda: Link([], []))
    shares: dict[Fraction, Fraction] = {}
    for mention in _mentions(problem.problem, placed):
        number = mention.number
        groups[number.value].mentions.append(mention)
        if _is_hundredths(number, problem.problem):
            shares[number.value / 100] = number.value
    stated = set(groups)
    fractions = {value for value in stated if value.denominator > 1}
    for value, literal in _literals(problem, fractions, placed):
        if value in shares and not _is_stated_beside(groups[value], literal):
            value, literal = shares[value], literal._replace(scale=Fraction(1, 100))
        groups[value].literals.append(literal)
    links = [
        link
        for value in stated
        for group in _by_scale(groups[value], problem.problem)
        for link in _parted(group, value in _UNSTATED, problem.problem)
    ]
    return sorted(links, key=lambda link: link.stated.start)


def _mentions(story: str, placed: bool) -> Iterator[Mention]:
    starts = [sentence.start for sentence in split_sentences(story)]
    for number in find_numbers(story):
        if number.value > 0 and number.kind not in (Kind.ORDINAL, Kind.CLOCK):
            sentence = bisect_right(starts, number.start) - 1 if placed else None
            times = number.kind is Kind.MULTIPLIER or _TIMES_FOLLOWS.match(story, number.end)
            yield Mention(number, sentence, bool(times))


def _literals(
    problem: Problem, fractions: set[Fraction], placed: bool
) -> Iterator[tuple[Fraction, Literal]]:
    sources = dict(enumerate(problem.sources)) if placed else {}
    for line, equation in enumerate(problem.equations):
        end = 0
        while found := _LITERAL.search(equation, end):
            value, end = Fraction(found[0].replace(",", "")), found.end()
            # In 45/60 the story may have given three quarters, or 45 minutes.
            if (over := _DENOMINATOR.match(equation, end)) and value / int(over[1]) in fractions:
                value, end = value / int(over[1]), over.end()
            before = equation[: found.start()].rstrip()
            factor = before.endswith(tuple("*×·/")) or _FACTOR_FOLLOWS.match(equation, end)
            where = sources.get(line)
            yield value, Literal(line, found.start(), end, Fraction(1), where, bool(factor))


def _is_hundredths(number: StatedNumber, story: str) -> bool:
    return number.percent or bool(_CENTS_FOLLOW.match(story, number.end))


def _is_stated_beside(group: Link, literal: Literal) -> bool:
    return any(mention.sentence == literal.sentence for mention in group.mentions)


def _by_scale(group: Link, story: str) -> list[Link]:
    """20% and 20 litres are two numbers, if the equations hold them as 0.2 and 20."""
    scaled = [literal for literal in group.literals if literal.scale != 1]
    rates = [mention for mention in group.mentions if _is_hundredths(mention.number, story)]
    if not scaled:
        return [group]
    return [Link(rates, scaled), _without(group, Link(rates, scaled))]


def _parted(group: Link, often_unstated: bool, story: str) -> list[Link]:
    """Tell apart the numbers that share a value; failing that, they change together."""
    links = [
        link
        for sentence in dict.fromkeys(mention.sentence for mention in group.mentions)
        for link in _within(group, sentence)
    ]
    loose = _without(group, *links)
    # Away from any equation, "two" or "six" counts the things in the story.
    loose.mentions[:] = [mention for mention in loose.mentions if not mention.number.in_words]
    repeated = any(
        _REFERS_BACK.search(story, max(0, mention.number.start - 8), mention.number.start)
        for mention in group.mentions
    )
    if loose.mentions and loose.literals:
        links.append(loose)
    elif often_unstated and not loose.mentions:
        links = [] if loose.literals else links
    elif loose.mentions or loose.literals or repeated:
        links = [_without(group, Link(_without(group, loose, *links).mentions, []))]
    return [
        link
        for link in links
        if link.mentions and link.literals and not (often_unstated and _is_mixed(link))
    ]


def _within(group: Link, sentence: int | None) -> list[Link]:
    """One sentence's links. In "2 more than twice", each 2 is known by its part."""
    mentions = [mention for mention in group.mentions if mention.sentence == sentence]
    literals = [literal for literal in group.literals if literal.sentence == sentence]
    roles = [
        Link(
            [mention for mention in mentions if mention.multiplies == multiplies],
            [literal for literal in literals if literal.multiplies == multiplies],
        )
        for multiplies in (True, False)
    ]
    if all(mentions and literals for mentions, literals in roles):
        return roles
    return [Link(mentions, literals)] if literals else []


def _is_mixed(link: Link) -> bool:
    """Whether the equations use the number in more ways than the story states it."""
    return len({literal.multiplies for literal in link.literals}) > len(link.mentions)


def _without(group: Link, *parts: Link) -> Link:
    mentions = {mention for part in parts for mention in part.mentions}
    literals = {literal for part in parts for literal in part.literals}
    return Link(
        [mention for mention in group.mentions if mention not in mentions],
        [literal for literal in group.literals if literal not in literals],
    )
