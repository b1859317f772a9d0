"""Mistakes in writing down what a factor, a minus or a change applies to."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from core.algebra.expression import Expression, Sum, names
from core.algebra.linear import total
from core.algebra.numerals import numeral
from core.support.text import listed
from core.tutor.key import Fact
from core.tutor.mistakes.comparing import REVERSAL, WRONG_DIRECTION
from core.tutor.mistakes.rewriting import (
    constant,
    each_place,
    half_multiplied,
    half_negated,
)
from core.tutor.mistakes.spoilers import Catalogue, Spoiled, shifts_in
from core.tutor.mistakes.story import Story

MISTAKES = Catalogue()


@MISTAKES.add("lost brackets")
def _lost_brackets(fact: Fact, story: Story) -> Spoiled:
    advice = (
        "a whole sum is multiplied or divided here, and your line does that to only a part of it. "
        "Put the sum in brackets."
    )
    yield from ((each, advice) for each in each_place(fact.equation, half_multiplied))


@MISTAKES.add("minus distribution")
def _minus_distribution(fact: Fact, story: Story) -> Spoiled:
    advice = "a whole sum is taken away here, and your line takes away only its first part."
    yield from ((each, advice) for each in each_place(fact.equation, half_negated))


def _one_sided(fact: Fact, shifts: set[Fraction], advice: str) -> Spoiled:
    def dropped(node: Expression) -> Iterator[Expression]:
        for place, part in enumerate(node.terms if isinstance(node, Sum) and names(node) else ()):
            if constant(part) in shifts and isinstance(node, Sum):
                yield total(node.terms[:place] + node.terms[place + 1 :])

    yield from ((each, advice) for each in each_place(fact.equation, dropped))


@MISTAKES.add("one-sided ageing", hides=(WRONG_DIRECTION, "lost brackets", REVERSAL))
def _one_sided_ageing(fact: Fact, story: Story) -> Spoiled:
    for shift in (shift for shift, uses in Counter(shifts_in(fact)).items() if uses > 1):
        whom = listed([f"{{{name}}}" for name in fact.form.names])
        verb = "added to" if shift > 0 else "taken from"
        advice = f"the change is the same for all: {numeral(abs(shift))} is {verb} {whom} alike."
        yield from _one_sided(fact, {shift}, advice)


@MISTAKES.add("one-sided transfer", hides=(WRONG_DIRECTION, "lost brackets", REVERSAL))
def _one_sided_transfer(fact: Fact, story: Story) -> Spoiled:
    shifts = shifts_in(fact)
    for shift in (shift for shift in shifts if shift > 0 and -shift in shifts):
        advice = (
            f"the {numeral(shift)} counts twice: it is taken from one amount and added to the "
            "other. Your line has only one of those."
        )
        yield from _one_sided(fact, {shift, -shift}, advice)
