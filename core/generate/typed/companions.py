"""Stepping a typed problem up with no model: the program adds a newcomer and a fact about it.

The old facts stay word for word, since only a reader could tell which of them would take in a
new unknown. So the new one stands beside the old totals, tied to one of the old unknowns.
"""

import re
from fractions import Fraction
from random import Random

from core.algebra.numerals import is_tidy, numeral
from core.formulate.checks.knowledge import whole_words
from core.generate.kinds import DeclinedError
from core.generate.scenarios.catalogue import shared
from core.generate.scenarios.telling import symbol_for
from core.generate.scenarios.templates import Slots, fill, sentence, verbs, with_article
from core.generate.typed.asking import question_for
from core.generate.typed.linking import free_link
from core.generate.typed.references import Companion, Family, Reference, families, references
from core.generate.typed.siblings import sibling
from core.generate.typed.source import CANNOT, NeedsReadingError, Source
from core.generate.verifier import faults
from core.problems.problem import Problem
from core.problems.sentences import split_sentences

_TRIES = 60
_PAST = whole_words(r"was|were|did|had|sold|bought|spent|paid|made|took")
_PRESENT = whole_words(r"is|are|does|do|has|have|sells|buys|costs|wants|can|should|will")
_MORE_PAST_TENSES = {"arrive": "arrived", "turn": "turned", "joins": "joined"}
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_SUPERLATIVE = re.compile(r"\b(?:larg|small|long|short|old|young|great|bigg)est\b(?!.*just found)")


def add_companion(source: Source, seed: int) -> Problem:
    """A sibling of an old unknown if one has any, or else a companion. Raises `DeclinedError`."""
    olds = references(source)
    if not olds:
        cause = "It is not known what its unknowns stand for."
        raise NeedsReadingError(CANNOT, cause, "Solve it with a model first.")
    text = source.problem.problem
    chance = Random(f"{seed} {text}")
    people = [name for names in shared("people").values() for name in names if name not in text]
    slots = {**tense_of(text), "person": chance.choice(people or ["Quinlan"])}
    best_first = (
        [sibling(old, olds, text, slots, chance) for old in olds],
        [_companion(old, old.family, source, slots) for old in olds],
        [_companion(old, families()["other"], source, slots) for old in olds],
    )
    for newcomers in best_first:
        pairs = [(old, new) for old, new in zip(olds, newcomers, strict=True) if new]
        for old, new in chance.choices(pairs, k=_TRIES) if pairs else ():
            kin = [each.value for each in olds if each.family is old.family]
            problem = _one_try(source, old, new, kin, chance)
            if problem and not faults(problem, source.leeway, source.values):
                return problem
    if not any(is_tidy(old.value) for old in olds):
        cause = f"Its answers are awkward, such as {numeral(olds[0].value)}, so a new one would be."
        raise DeclinedError(CANNOT, cause, "Change a number of the story first.")
    cause = "No relation to its unknowns gives a tidy value."
    raise DeclinedError(CANNOT, cause, "Choose a model that writes prose, in the settings.")


def tense_of(text: str) -> Slots:
    """The tense of the last sentence, or if that shows none, of most of the story."""
    parts = (split_sentences(text)[-1].text, text)
    leads = (len(_PAST.findall(part)) - len(_PRESENT.findall(part)) for part in parts)
    past = next(filter(None, leads), 0) > 0
    return verbs(past=past) | {
        now: then if past else now for now, then in _MORE_PAST_TENSES.items()
    }


def _one_try(
    source: Source, old: Reference, new: Companion, kin: list[Fraction], chance: Random
) -> Problem | None:
    is_bare = old.quantity.whole or old.family.one == "number"
    link = free_link(old.value, old.quantity.unit or ("" if is_bare else None), chance)
    if link is None or link.value in source.values.values() or not _suits(link.value, old, kin):
        return None
    if new.within and not old.value / new.within <= link.value <= old.value * new.within:
        return None
    name = source.fresh_name(symbol_for(new.symbol))
    body, question = question_for(source, new.amount, new.called)
    fact = link.clause(new.amount, old.phrase, tense_of(source.problem.problem), chance)
    body = f"{body} {sentence(new.intro)} {sentence(fact)}"
    quantity = old.quantity.model_copy(update={"name": name, "meaning": new.amount})
    equations = [*source.problem.equations, link.equation(name, old.quantity.name)]
    place = len(split_sentences(body)) - 1
    return source.grown(f"{body} {question}", equations, quantity, link.value, place)


def _suits(value: Fraction, old: Reference, kin: list[Fraction]) -> bool:
    """Whether it is near the old values of its sort, and whole if the old one is."""
    family = old.family
    if _SUPERLATIVE.search(old.phrase):
        is_near = min(kin) < value < max(kin)
    else:
        is_near = old.value <= 0 or min(kin) / 2 <= value <= max(kin) * family.growth
    is_as_tidy = value.denominator == 1 or old.value.denominator > 1
    return is_near and is_as_tidy and (family.below is None or value < family.below)


def _companion(old: Reference, family: Family, source: Source, slots: Slots) -> Companion | None:
    """The first of the family's that suits the story and is not in it yet."""
    text, count = source.problem.problem, len(source.values)
    place = _ORDINALS[count - 1] if count <= len(_ORDINALS) else "last"
    slots = {**slots, "next": place, "a_next": with_article(place)}
    for each in family.companions:
        if not (like := re.search(each.like, old.phrase)):
            continue
        words = {**slots, **like.groupdict(), "old": old.phrase}
        parts = {key: fill(getattr(each, key), words) for key in ("symbol", "intro", "amount")}
        is_new = sentence(parts["intro"]) not in text and parts["amount"] not in text
        is_barred = each.unless and whole_words(each.unless).search(text)
        if is_new and not is_barred and (not each.when or whole_words(each.when).search(text)):
            return each.model_copy(update=parts)
    return None
