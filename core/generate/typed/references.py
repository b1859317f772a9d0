"""Words for an old unknown, so that a new sentence can refer to it."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from core.algebra.linear import linear_rows
from core.formulate.checks.knowledge import MEASURES, whole_words
from core.formulate.checks.meanings import completed, measure_of
from core.formulate.checks.story import Story, read_story
from core.generate.scenarios.amounts import in_words
from core.generate.scenarios.catalogue import shared
from core.generate.scenarios.scenario import Table
from core.generate.typed.source import Source
from core.problems.problem import Quantity

_DEFINITE = re.compile(r"(?i)(?:the|his|her|their|its|my|our|your)\s|[\w-]+['’]s?\s")
_PLURAL_HEAD = re.compile(
    r"(?:(?!(?:of|in|on|at|for|to|by|from)\s)\S+\s){0,3}?"
    r"(?:[a-z-]{2,}[^\Wsui\d]s|children|people|(?:wo)?men|geese|sheep|feet)(?:\s|$)"
)
_UNIT_AFTER = re.compile(r"\s*\([^)]*\)$|,\s*in [^,]*$")
_FURTHER_QUESTION = re.compile(r"(?i),? and (?=how |what |the (?:\w+ )?(?:number|price|cost)s? )")


class Companion(Table):
    when: str = ""
    symbol: str
    intro: str
    amount: str


class Family(Table):
    """A sort of unknown. assets/scenarios/shared/companions.toml explains the fields."""

    asks: str = ""
    words: str = ""
    measure: str = ""
    one: str = ""
    several: str = ""
    top: str = ""
    bottom: str = ""
    below: int | None = None
    growth: float = 3
    companions: tuple[Companion, ...]


@dataclass(frozen=True)
class Reference:
    quantity: Quantity
    value: Fraction
    phrase: str
    family: Family


@cache
def families() -> dict[str, Family]:
    return {name: Family(**table) for name, table in shared("companions").items()}


def references(source: Source) -> list[Reference]:
    """By their meanings if any are known, and otherwise by their rank among the answers."""
    story = read_story(source.problem.problem)
    named = (completed(each, story) for each in source.problem.quantities if each.meaning.strip())
    return [
        Reference(each, source.values[each.name], phrase_for(each.meaning), _family_of(each))
        for each in named
    ] or _by_rank(source, story)


def phrase_for(meaning: str) -> str:
    """A meaning as a noun phrase: "adult tickets sold" is "the number of adult tickets sold"."""
    words = re.sub(r"(?i)^how many ", "number of ", _UNIT_AFTER.sub("", meaning).strip(" ."))
    if _DEFINITE.match(words):
        return words
    words = re.sub(r"^(?:an?|one) (?=\w+ (?:number|angle|integer)|number|angle)", "", words)
    if words[1:].islower() and measure_of(Quantity(name="", meaning=words.split()[0])):
        words = words.lower()
    is_count = _PLURAL_HEAD.match(words) and not re.match(r"savings|earnings|sales|wages", words)
    return f"the number of {words}" if is_count else f"the {words}"


def _family_of(quantity: Quantity) -> Family:
    measure = measure_of(quantity)
    sort = measure.name if measure else ""
    for family in families().values():
        named = family.words and whole_words(family.words).search(quantity.meaning)
        if named and family.measure == sort:
            return family
    return families().get(sort or ("count" if quantity.whole else "other"), families()["other"])


def _by_rank(source: Source, story: Story) -> list[Reference]:
    """Which letter is which is not known, but "the higher of the two prices" is still exact."""
    asked = {name: source.values.get(name) for name in source.problem.asked}
    values = {name: value for name, value in asked.items() if value is not None}
    questions = [story.text[start:end] for start, end in story.questions]
    found = [_asked_about(part) for text in questions for part in _FURTHER_QUESTION.split(text)]
    if not any(found) and _are_added_up(source):
        found = [("other", "")]
    sorts = {each[0] for each in found if each}
    # "Just found" must point at the question, and at answers of one sort.
    is_last = bool(questions) and story.questions[-1][0] >= story.sentences[-1].start
    if len(sorts) != 1 or values != asked or not is_last:
        return []
    sort, words = next(filter(None, found))
    family = families()[sort]
    unit = _unit(sort, words, story)
    ranks = [(max(values.values()), family.top), (min(values.values()), family.bottom)]
    phrases = {
        name: _ranked(adjective, family, len(values))
        for extreme, adjective in ranks
        for name, value in values.items()
        if adjective and value == extreme and list(values.values()).count(value) == 1
    }
    whole = sort == "count"
    return [
        Reference(Quantity(name=name, unit=unit, whole=whole), values[name], phrase, family)
        for name, phrase in phrases.items()
    ]


def _are_added_up(source: Source) -> bool:
    """Whether an equation is the plain sum of the unknowns, which must then be of one sort."""
    rows = linear_rows(source.system.equations) or []
    return any(list(row.coefficients.values()) == [1] * len(source.values) for row in rows)


def _asked_about(question: str) -> tuple[str, str] | None:
    """The family that is named first in the question, and the words that name it."""
    patterns = ((name, whole_words(each.asks)) for name, each in families().items() if each.asks)
    found = [(name, match) for name, pattern in patterns if (match := pattern.search(question))]
    first = min(found, key=lambda pair: pair[1].start(), default=None)
    return (first[0], first[1][0]) if first else None


def _unit(sort: str, words: str, story: Story) -> str:
    """The unit that the question names, or the only one of its measure in the story."""
    measure = families()[sort].measure or sort
    if measure not in MEASURES:
        return ""
    meaning = next(iter(MEASURES[measure].units_in(words)), None) or measure
    return completed(Quantity(name="", meaning=meaning), story).unit


def _ranked(adjective: str, family: Family, count: int) -> str:
    if count == 1:
        return f"the {family.one} just found"
    degree = adjective.removesuffix("e") + ("er" if count == 2 else "est")
    return f"the {degree} of the {in_words(count)} {family.several} just found"
