"""A relation between a new unknown and an old one, in the scenarios' wordings."""

import re
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from core.generate.scenarios.amounts import FRACTION, Amount
from core.generate.scenarios.catalogue import shared_relations
from core.generate.scenarios.formula import formula, spell_out
from core.generate.scenarios.scenario import Relation
from core.generate.scenarios.templates import Slots, choose, fill

_PLAIN_RELATIONS = ("more", "less", "times", "times_more", "times_less", "half")
_MOST_TIMES = 4
# The words for more, for less and for "as ... as".
_COMPARATIVES = (
    ("more", "less", "much"),
    ("older", "younger", "old"),
    ("longer", "shorter", "long"),
    ("faster", "slower", "fast"),
    ("larger", "smaller", "large"),
    ("higher", "lower", "high"),
    ("heavier", "lighter", "heavy"),
)


@dataclass(frozen=True)
class Link:
    relation: Relation
    numbers: dict[str, Amount]
    # The new unknown's.
    value: Fraction

    def equation(self, new: str, old: str) -> str:
        parts = {name: amount.literal for name, amount in self.numbers.items()}
        return spell_out(self.relation.equation, parts | {"a": new, "b": old})

    def clause(self, new: str, old: str, verbs: Slots, chance: Random) -> str:
        """`new` and `old` are noun phrases."""
        slots = {**verbs, **self.numbers, "a": {"amount": new}, "b": {"amount": old}}
        return fill(choose(self.relation.says, chance), slots)

    def comparatives(self) -> dict[str, str]:
        """Slots such as `older`, for "3 years younger than" or "twice as old as".

        Things that are counted come in between: "{many} pears {than} plums".
        """

        def how(*words: str) -> str:
            slots = dict(zip(("more", "less", "much"), words, strict=True))
            return fill(self.relation.how[0], {**self.numbers, **slots})

        than = "than" if "n" in self.numbers else "as"
        slots = {words[0]: f"{how(*words)} {than}" for words in _COMPARATIVES}
        return slots | {"many": how("more", "fewer", "many"), "than": than}


def free_link(old: Fraction, unit: str | None, chance: Random) -> Link | None:
    """One try at a relation that gives the new unknown a value above zero.

    With no known `unit`, only a multiple can be stated.
    """
    relation, numbers = _draw(chance)
    equation = formula(relation.equation)
    if "n" in equation.names:
        if unit is None:
            return None
        # From below zero, a step must be long enough to end above it.
        steps = chance.randint(2, 12) + max(-old // _step(old), 0)
        numbers["n"] = _amount(_step(old) * steps, unit)
    value = equation.solve_for("a", {"b": old} | {k: each.value for k, each in numbers.items()})
    return Link(relation, numbers, value) if value and value > 0 else None


def link_between(new: Fraction, old: Fraction, unit: str, chance: Random) -> Link:
    """A relation that two given values satisfy."""
    for _ in range(40):
        relation, numbers = _draw(chance)
        equation = formula(relation.equation)
        given = {"a": new, "b": old} | {name: each.value for name, each in numbers.items()}
        if "n" not in equation.names:
            if not equation.excess(given):
                return Link(relation, numbers, new)
        elif (gap := equation.solve_for("n", given) or 0) > 0 and not (
            relation.small and gap > old
        ):
            return Link(relation, numbers | {"n": _amount(Fraction(gap), unit)}, new)
    return comparison(new, old, unit)


def comparison(new: Fraction, old: Fraction, unit: str) -> Link:
    """The plainest relation between two values: a small multiple, a half or a difference."""
    relations = shared_relations()
    if old > 0 and new / old in range(2, _MOST_TIMES + 1):
        return Link(relations["times"], {"k": Amount(new / old)}, new)
    if new * 2 == old:
        return Link(relations["half"], {"f": Amount(Fraction(1, 2), FRACTION)}, new)
    relation = relations["more" if new > old else "less"]
    return Link(relation, {"n": _amount(abs(new - old), unit)}, new)


def _amount(value: Fraction, unit: str) -> Amount:
    if unit == "dollars":
        return Amount(value, "$")
    if unit == "%":
        return Amount(value, "percentage points")
    return Amount(value, re.sub(r"(?<=[a-z]{3})s\b", "", unit, count=1) if value == 1 else unit)


def _draw(chance: Random) -> tuple[Relation, dict[str, Amount]]:
    relations = [shared_relations()[name] for name in _PLAIN_RELATIONS]
    [relation] = chance.choices(relations, [each.weight for each in relations])
    return relation, {name: each.draw(chance) for name, each in relation.numbers.items()}


def _step(value: Fraction) -> Fraction:
    """A round number that is small beside `value`."""
    size = abs(value)
    if size < 5 and value.denominator > 1:
        return Fraction(1, 4) if size > 1 else Fraction(1, 20)
    steps = (each * 10**power for power in range(len(str(int(size)))) for each in (1, 5))
    return Fraction(max((step for step in steps if step * 15 <= size), default=1))
