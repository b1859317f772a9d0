"""Choosing a new unknown's value, and computing the constants of the facts from the values."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from random import Random

from core.algebra.arithmetic import evaluate
from core.algebra.numerals import is_tidy
from core.generate.scenarios.amounts import Amount, Range
from core.generate.scenarios.formula import formula
from core.generate.scenarios.story import Fact, Story, Unknown


def fit(story: Story, new_facts: list[Fact], chance: Random) -> Story | None:
    """One try at the story with its next unknown and `new_facts`; None if a number is untidy."""
    item = story.items[len(story.unknowns)]
    fresh = [replace(f, numbers=_drawn(f, chance)) if f.relation.numbers else f for f in new_facts]
    allowed = story.range_of(item)
    values = [unknown.value for unknown in story.unknowns]
    value = _forced_value(fresh, values) or allowed.draw(chance).value
    # Equal values would let a learner who mixes up two unknowns get the right answer.
    if value not in allowed or value in values:
        return None
    # Most tries fail on a comparison, which costs far less to fit than a total does.
    bare = (*story.unknowns, Unknown(item, value, {}))
    linked = _fitted(fresh, bare, story, totals=False)
    if linked is None:
        return None
    numbers = {
        name: _unlike([each.numbers.get(name) for each in story.unknowns], allowed, chance)
        for name, allowed in (story.scenario.each | item.numbers).items()
    }
    unknowns = (*story.unknowns, Unknown(item, value, numbers))
    facts = _fitted([*story.facts, *linked], unknowns, story, totals=True)
    return None if facts is None else replace(story, unknowns=unknowns, facts=tuple(facts))


def with_constant(fact: Fact, unknowns: tuple[Unknown, ...], story: Story) -> Fact | None:
    """The fact with the `n` that makes it true, if that is a number to put in a story."""
    relation = fact.relation
    equation = formula(relation.equation)
    members = [unknowns[index].value for index in fact.members]
    given = _values(fact.numbers) | dict(zip(equation.roles, members, strict=True))
    if fact.is_total:
        given |= _sums(fact, unknowns)
    if "n" not in equation.names:
        return fact if equation.equation.holds(given) else None
    constant = equation.solve_for("n", given)
    unit = story.scenario.value_unit if relation.unit is None else relation.unit
    if constant is None or not _is_tidy(Amount(constant, unit), fact, story):
        return None
    small = (given | {"n": constant}).get(relation.small)
    if small and small >= min(members or (each.value for each in unknowns)):
        return None
    return replace(fact, numbers=fact.numbers | {"n": Amount(constant, unit)})


def _fitted(
    facts: list[Fact], unknowns: tuple[Unknown, ...], story: Story, *, totals: bool
) -> list[Fact] | None:
    """The facts, with new constants for either the totals or the others."""
    done = []
    for fact in facts:
        fitted = with_constant(fact, unknowns, story) if fact.is_total is totals else fact
        if fitted is None:
            return None
        done.append(fitted)
    return done


def _drawn(fact: Fact, chance: Random) -> dict[str, Amount]:
    numbers: dict[str, Amount] = {}
    for name, allowed in fact.relation.numbers.items():
        if name != "n":
            numbers[name] = _unlike(numbers.values(), allowed, chance)
    return numbers


def _unlike(taken: Collection[Amount | None], allowed: Range, chance: Random) -> Amount:
    """Equal prices make a dull problem, but a narrow range may leave no choice."""
    for _ in range(5):
        if (amount := allowed.draw(chance)) not in taken:
            break
    return amount


def _values(numbers: dict[str, Amount]) -> dict[str, Fraction]:
    return {name: amount.value for name, amount in numbers.items()}


def _forced_value(facts: list[Fact], values: list[Fraction]) -> Fraction | None:
    """A fact with no constant to compute, such as "twice as many", leaves no choice of value."""
    for fact in facts:
        equation = formula(fact.relation.equation)
        if "n" not in equation.names and len(values) in fact.members:
            roles = dict(zip(fact.members, equation.roles, strict=True))
            new = roles.pop(len(values))
            old = {role: values[index] for index, role in roles.items()}
            return equation.solve_for(new, _values(fact.numbers) | old)
    return None


def _sums(fact: Fact, unknowns: tuple[Unknown, ...]) -> dict[str, Fraction]:
    plain = sum((each.value for each in unknowns), Fraction())
    terms = plain
    if fact.relation.term != "x":
        term, shared = formula(f"{fact.relation.term} = 0").equation.left, _values(fact.numbers)
        parts = (evaluate(term, shared | _values(u.numbers) | {"x": u.value}) for u in unknowns)
        terms = sum(parts, Fraction())
    return {"terms": terms, "sum": plain, "count": Fraction(len(unknowns))}


def _is_tidy(amount: Amount, fact: Fact, story: Story) -> bool:
    value, limit = amount.value, fact.relation.numbers.get("n")
    if limit is not None:
        return value in limit
    if fact.relation.unit is None and story.scenario.values.is_whole and value.denominator > 1:
        return False
    # One of anything would need the singular. With no unit, it is `compare` that brings the noun.
    has_noun = amount.unit[0].isalpha() if amount.unit else bool(story.scenario.compare)
    return value > 0 and is_tidy(value) and not (value == 1 and has_noun)
