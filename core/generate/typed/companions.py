"""Stepping a typed problem up with no model: the program adds a sentence and extends the question.

The old facts stay word for word, since only a reader could tell which of them would take in a
new unknown. So the new one stands beside the old totals, tied to one of the old unknowns.
"""

import re
from fractions import Fraction
from random import Random

from core.formulate.checks.knowledge import whole_words
from core.generate.kinds import DeclinedError
from core.generate.scenarios.catalogue import shared
from core.generate.scenarios.telling import symbol_for
from core.generate.scenarios.templates import Slots, fill, sentence, verbs
from core.generate.typed.linking import free_link
from core.generate.typed.phrases import phrase_for, things_counted
from core.generate.typed.references import Companion, Reference, references
from core.generate.typed.source import CANNOT, NeedsReadingError, Source
from core.generate.verifier import faults, stated_values
from core.problems.problem import Problem, Quantity
from core.problems.sentences import split_sentences
from core.support.text import listed

_TRIES = 60
_MOST_LISTED = 4
_PAST = whole_words(r"was|were|did|had|sold|bought|spent|paid|made|took")
_PRESENT = whole_words(r"is|are|does|do|has|have|sells|buys|costs|wants|can|should|will")


def add_companion(source: Source, seed: int) -> Problem:
    """Raises `DeclinedError`."""
    options = references(source)
    if not options:
        cause = "It is not known what its unknowns stand for."
        raise NeedsReadingError(CANNOT, cause, "Solve it with a model first.")
    chance = Random(f"{seed} {source.problem.problem}")
    reason = "No relation to its unknowns gives a tidy value."
    for _ in range(_TRIES):
        if problem := _one_try(source, chance.choice(options), chance):
            if not (found := faults(problem, source.leeway, source.values)):
                return problem
            reason = found[0]
    raise DeclinedError(CANNOT, reason)


def tense_of(text: str) -> Slots:
    return verbs(past=len(_PAST.findall(text)) > len(_PRESENT.findall(text)))


def _one_try(source: Source, old: Reference, chance: Random) -> Problem | None:
    text, quantity = source.problem.problem.strip(), old.quantity
    is_bare = quantity.whole or old.family.one == "number"
    link = free_link(old.value, quantity.unit or ("" if is_bare else None), chance)
    if link is None or link.value in source.values.values() or not _suits(link.value, old):
        return None
    companion = _companion(old, text)
    people = [name for names in shared("people").values() for name in names if name not in text]
    slots = {**tense_of(text), "person": chance.choice(people or ["Quinlan"])}
    slots["things"] = things_counted(old.phrase)
    amount = fill(companion.amount, slots)
    name = source.fresh_name(symbol_for(fill(companion.symbol, slots)))
    body, question = _question(source, amount)
    fact = sentence(link.clause(amount, old.phrase, slots, chance))
    body = f"{body} {sentence(fill(companion.intro, slots))} {fact}"
    new = quantity.model_copy(update={"name": name, "meaning": amount})
    equations = [*source.problem.equations, link.equation(name, quantity.name)]
    place = len(split_sentences(body)) - 1
    return source.grown(f"{body} {question}", equations, new, link.value, place)


def _suits(value: Fraction, old: Reference) -> bool:
    """Whether it is of about the old value's size, and whole if that is."""
    family = old.family
    in_scale = old.value <= 0 or old.value / 3 <= value <= old.value * family.growth
    is_as_tidy = value.denominator == 1 or old.value.denominator > 1
    return in_scale and is_as_tidy and (family.below is None or value < family.below)


def _companion(old: Reference, text: str) -> Companion:
    """The first that suits the story and is not in it yet. The last of a family always does."""
    *special, last = old.family.companions
    for each in special:
        if "{things}" in each.amount:
            suits = bool(things_counted(old.phrase))
        else:
            is_new = each.amount.split()[-1] not in text
            suits = is_new and bool(not each.when or whole_words(each.when).search(text))
        if suits:
            return each
    return last


def _question(source: Source, new: str) -> tuple[str, str]:
    """The text to keep, and the question that ends it."""
    problem = source.problem
    *earlier, last = split_sentences(problem.problem)
    known: dict[str, Quantity] = {each.name: each for each in problem.quantities if each.meaning}
    phrases = [phrase_for(known[name]) for name in problem.asked if name in known]
    before = problem.problem[: last.start].strip()
    named = [phrase for phrase in phrases if phrase in last.text]
    for opening in ("Find", "Also find"):
        if earlier and last.text == f"{opening} {listed(named)}.":
            return before, f"{opening} {listed([*named, new])}."
    if earlier and len(phrases) == len(problem.asked) < _MOST_LISTED and _only_asks(source):
        return before, f"Find {listed([*phrases, new])}."
    return sentence(problem.problem.strip()), f"Also find {new}."


def _only_asks(source: Source) -> bool:
    """Whether the last sentence is the only question and states nothing, so that it can go."""
    problem = source.problem
    *earlier, last = split_sentences(problem.problem)
    is_placed = len(problem.sources) == len(problem.equations) and None not in problem.sources
    return (
        is_placed
        and len(earlier) not in problem.sources
        and not any(each.text.endswith("?") for each in earlier)
        and not stated_values(last.text)
        and bool(re.fullmatch(r"(?:How|What|Find)\b(?:(?!\b(?:if|when|given)\b).)*", last.text))
    )
