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
from core.generate.typed.phrases import phrase_for
from core.generate.typed.source import Source
from core.problems.problem import Quantity

_FURTHER_QUESTION = re.compile(r"(?i),? and (?=how |what |the (?:\w+ )?(?:number|price|cost)s? )")


class Companion(Table):
    when: str = ""
    unless: str = ""
    like: str = ""
    within: float | None = None
    symbol: str
    intro: str
    amount: str
    # Matches the nouns by which a question covers both it and the old unknowns.
    called: str = ""


class Family(Table):
    """A sort of unknown. assets/scenarios/shared/companions.toml explains the fields."""

    name: str
    asks: str = ""
    words: str = ""
    measure: str = ""
    one: str = ""
    several: str = ""
    top: str = ""
    bottom: str = ""
    below: int | None = None
    growth: float = 2
    companions: tuple[Companion, ...] = ()


@dataclass(frozen=True)
class Reference:
    quantity: Quantity
    value: Fraction
    phrase: str
    family: Family


@cache
def families() -> dict[str, Family]:
    return {name: Family(name=name, **table) for name, table in shared("companions").items()}


def references(source: Source) -> list[Reference]:
    """By their meanings if any are known, and otherwise by their rank among the answers."""
    story = read_story(source.problem.problem)
    quantities = (_explained(each, story) for each in source.problem.quantities)
    named = (completed(each, story) for each in quantities if each.meaning.strip())
    found = [Reference(q, source.values[q.name], phrase_for(q), _family_of(q)) for q in named]
    return [each for each in found if _is_typical(each, found)] or _by_rank(source, story)


def _explained(quantity: Quantity, story: Story) -> Quantity:
    """Where a story asks how many and has no units, an unknown called `goats` counts goats."""
    if quantity.meaning or "how many" not in story.text.lower():
        return quantity
    named = completed(quantity.model_copy(update={"meaning": quantity.name}), story)
    is_in_story = whole_words(re.escape(quantity.name)).search(story.text)
    is_a_count = named.whole and quantity.name[1:].endswith("s") and not any(story.units.values())
    return named if is_in_story and is_a_count else quantity


def _is_typical(reference: Reference, others: list[Reference]) -> bool:
    """The least of some speeds may be a current's, which is no measure for a second boat."""
    kin = (each.value for each in others if each.family is reference.family)
    return bool(reference.family.bottom) or reference.value == max(kin)


def _family_of(quantity: Quantity) -> Family:
    measure = measure_of(quantity)
    sort = measure.name if measure else ""
    is_rate = " per " in quantity.unit and sort != "speed"
    if measure and quantity.unit and (is_rate or not measure.units_in(f"1 {quantity.unit}")):
        # A printer's speed in pages a minute is no speed of travel.
        sort = "other"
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
