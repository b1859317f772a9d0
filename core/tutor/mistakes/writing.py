"""Mistakes in writing a fact down. Each is a way to spoil the fact's equation.

To add one, write one function here: marking, "find the error" and the check that an exercise is
fair all go through `SPOILERS`. Its advice may speak of an unknown as `{name}`.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from core.algebra.expression import Expression, Name, Negation, Quotient, Sum, names, walk
from core.algebra.linear import Linear, term, total
from core.algebra.numerals import numeral
from core.algebra.system import Equation
from core.support.text import listed
from core.tutor.key import Fact
from core.tutor.mistakes.rewriting import (
    balanced,
    constant,
    each_place,
    every_place,
    half_multiplied,
    half_negated,
    negated,
    replacing,
)
from core.tutor.mistakes.story import Story
from core.tutor.units import conversions

REVERSAL, WRONG_DIRECTION = "reversal", "wrong direction"
# The mistakes that exchanging two letters would undo.
MIRRORED = {REVERSAL, WRONG_DIRECTION}


Spoiled = Iterator[tuple[Equation, str]]
Spoil = Callable[[Fact, Story], Spoiled]


class Spoiler(NamedTuple):
    mistake: str
    spoil: Spoil
    # Mistakes that can give the very same equation, and explain it less well.
    hides: tuple[str, ...]


SPOILERS: list[Spoiler] = []


def spoiler(mistake: str, hides: tuple[str, ...] = ()) -> Callable[[Spoil], Spoil]:
    def register(spoil: Spoil) -> Spoil:
        SPOILERS.append(Spoiler(mistake, spoil, hides))
        return spoil

    return register


def _compared(fact: Fact) -> tuple[list[str], list[str]] | None:
    """The unknowns on the two sides, if the fact weighs some against others."""
    row = fact.form.row
    one, other = ([n for n, v in row.coefficients.items() if v * sign > 0] for sign in (1, -1))
    return (one, other) if one and other and fact.form.is_linear else None


def _spoken(group: list[str]) -> str:
    return " plus ".join(f"{{{name}}}" for name in group)


@spoiler(REVERSAL, hides=("subtraction order",))
def _reversal(fact: Fact, story: Story) -> Spoiled:
    row = fact.form.row
    one, other = _compared(fact) or ([], [])
    sizes = [{abs(row[name]) for name in group} for group in (one, other)]
    if any(len(each) != 1 for each in sizes) or sizes[0] == sizes[1]:
        return
    advice = "the comparison is the wrong way round."
    if len(one) == len(other) == 1:
        yield fact.equation.renamed({one[0]: other[0], other[0]: one[0]}), advice
    moved = dict.fromkeys(one, abs(row[other[0]])) | dict.fromkeys(other, -row[one[0]])
    yield balanced(Linear(moved, row.constant)), advice


@spoiler(WRONG_DIRECTION, hides=("subtraction order",))
def _wrong_direction(fact: Fact, story: Story) -> Spoiled:
    row, sides = fact.form.row, _compared(fact)
    if not (sides and row.constant):
        return
    advice = "you add where the story takes away, or take away where it adds."
    if len({abs(value) for value in row.coefficients.values()}) == 1 and len(shifts_in(fact)) < 2:
        larger = _spoken(sides[row.constant > 0])
        advice = f"the story makes {larger} the larger, but your line makes it the smaller."

    def turned(node: Expression) -> Iterator[Expression]:
        if isinstance(node, Sum) and names(node):
            yield Sum(tuple(part if names(part) else negated(part) for part in node.terms))

    yield every_place(fact.equation, turned), advice
    yield balanced(Linear(row.coefficients, -row.constant)), advice


@spoiler("subtraction order")
def _subtraction_order(fact: Fact, story: Story) -> Spoiled:
    def swapped(node: Expression) -> Iterator[Expression]:
        match node:
            case Sum((first, Negation(second))) if names(node):
                yield Sum((second, Negation(first)))

    advice = (
        "the subtraction is back to front. What you start from comes first: 5 less than 8 is 8 - 5."
    )
    yield from ((each, advice) for each in each_place(fact.equation, swapped))
    row, sides = fact.form.row, _compared(fact)
    if sides and row.constant and len(shifts_in(fact)) < 2:
        # With the constant positive, the row says: smaller + constant = larger.
        row *= 1 if row.constant > 0 else -1
        smaller = Linear({name: value for name, value in row.coefficients.items() if value > 0})
        yield Equation(smaller.as_expression(), (row - smaller).as_expression()), advice


def _renumbered(
    fact: Fact, values: dict[Fraction, Fraction]
) -> Iterator[tuple[Equation, Fraction]]:
    """The fact with other numbers for `values`, in all places and in each; and a number changed."""
    equation, row = fact.equation, fact.form.row
    written = [constant(node) for side in (equation.left, equation.right) for node in walk(side)]
    if present := [value for value in values if value in written]:
        yield every_place(equation, replacing(values)), present[0]
    for value in present:
        yield from (
            (each, value) for each in each_place(equation, replacing({value: values[value]}))
        )
    # A number may show only when like terms are gathered, or the equation is divided by 100.
    for scaled in (row, row * Fraction(1, 100)) if fact.form.is_linear and not present else ():
        old = {n: v for n, v in scaled.coefficients.items() if abs(v) in values}
        if old:
            new = {name: values[abs(v)] * v / abs(v) for name, v in old.items()}
            yield balanced(scaled - Linear(old) + Linear(new)), abs(next(iter(old.values())))


@spoiler("percent as whole", hides=("unit mix",))
def _percent_as_whole(fact: Fact, story: Story) -> Spoiled:
    for scale in (100, 10):
        for each, rate in _renumbered(fact, {rate: rate * scale for rate in story.rates}):
            percent = numeral(rate * 100)
            yield (
                each,
                (
                    f"{percent}% means {percent} out of 100, so it goes into an equation as "
                    f"{numeral(rate)}, not as {numeral(rate * scale)}."
                ),
            )


@spoiler("increase as portion", hides=(REVERSAL,))
def _increase_as_portion(fact: Fact, story: Story) -> Spoiled:
    rates = {1 + sign * rate: rate for rate in story.rates for sign in (-1, 1)}
    wholes = {whole: rate for whole, rate in rates.items() if whole not in story.rates}
    for each, whole in _renumbered(fact, wholes):
        advice = (
            f"your line has only the {numeral(rates[whole] * 100)}% change. Start from the whole "
            f"amount, and {'add the change to' if whole > 1 else 'take the change from'} it."
        )
        yield each, advice


@spoiler("unit mix")
def _unit_mix(fact: Fact, story: Story) -> Spoiled:
    row = fact.form.row
    for factor, (small, large) in conversions(story.text).items():
        written = {abs(row.constant), *(number.value for number in fact.equation.numbers)}
        amounts = story.amounts.get(small.measure, set())
        is_measured = any({each, each * factor, each / factor} & amounts for each in written)
        advice = (
            f"part of your line is in {small.name} and part in {large.name}. "
            f"Choose one for the whole line; the factor between them is {factor}."
        )
        for scale in (factor, 1 / factor):
            unconverted = {number / scale: number for number in story.numbers if number}
            wrong = {old: new for old, new in unconverted.items() if old not in (*story.numbers, 1)}
            yield from ((each, advice) for each, _ in _renumbered(fact, wrong))
            if is_measured and row.constant and fact.form.is_linear:
                yield balanced(Linear(row.coefficients, row.constant * scale)), advice


@spoiler("letter as label")
def _letter_as_label(fact: Fact, story: Story) -> Spoiled:
    row = fact.form.row * (-1 if fact.form.row.constant > 0 else 1)
    sizes = row.coefficients.values()
    if fact.form.is_linear and row.constant and len(set(sizes)) > 1 and min(sizes) > 0:
        first = next(name for name in row.coefficients if row[name] != 1)
        advice = (
            "a letter stands for a number, not for a thing. You add the letters as they are, but "
            f"{{{first}}} has to be multiplied by {numeral(row[first])} to give its share."
        )
        for scale in (1, Fraction(1, 100)) if "money" in story.amounts else (1,):
            ones = dict.fromkeys(row.coefficients, Fraction(1))
            yield balanced(Linear(ones, row.constant * scale)), advice


@spoiler("lost brackets")
def _lost_brackets(fact: Fact, story: Story) -> Spoiled:
    advice = (
        "a whole sum is multiplied or divided here, and your line does that to only a part of it. "
        "Put the sum in brackets."
    )
    yield from ((each, advice) for each in each_place(fact.equation, half_multiplied))


@spoiler("minus distribution")
def _minus_distribution(fact: Fact, story: Story) -> Spoiled:
    advice = "a whole sum is taken away here, and your line takes away only its first part."
    yield from ((each, advice) for each in each_place(fact.equation, half_negated))


def shifts_in(fact: Fact) -> list[Fraction]:
    """The numbers that are added to or taken from an unknown."""
    nodes = (node for side in (fact.equation.left, fact.equation.right) for node in walk(side))
    sums = (node for node in nodes if isinstance(node, Sum) and names(node))
    return [value for node in sums for part in node.terms if (value := constant(part))]


def _one_sided(fact: Fact, shifts: set[Fraction], advice: str) -> Spoiled:
    def dropped(node: Expression) -> Iterator[Expression]:
        for place, part in enumerate(node.terms if isinstance(node, Sum) and names(node) else ()):
            if constant(part) in shifts and isinstance(node, Sum):
                yield total(node.terms[:place] + node.terms[place + 1 :])

    yield from ((each, advice) for each in each_place(fact.equation, dropped))


@spoiler("one-sided ageing", hides=(WRONG_DIRECTION, "lost brackets", REVERSAL))
def _one_sided_ageing(fact: Fact, story: Story) -> Spoiled:
    for shift in (shift for shift, uses in Counter(shifts_in(fact)).items() if uses > 1):
        whom = listed([f"{{{name}}}" for name in fact.form.names])
        verb = "added to" if shift > 0 else "taken from"
        advice = f"the change is the same for all: {numeral(abs(shift))} is {verb} {whom} alike."
        yield from _one_sided(fact, {shift}, advice)


@spoiler("one-sided transfer", hides=(WRONG_DIRECTION, "lost brackets", REVERSAL))
def _one_sided_transfer(fact: Fact, story: Story) -> Spoiled:
    shifts = shifts_in(fact)
    for shift in (shift for shift in shifts if shift > 0 and -shift in shifts):
        advice = (
            f"the {numeral(shift)} counts twice: it is taken from one amount and added to the "
            "other. Your line has only one of those."
        )
        yield from _one_sided(fact, {shift, -shift}, advice)


@spoiler("adding work times", hides=("letter as label",))
def _adding_work_times(fact: Fact, story: Story) -> Spoiled:
    equation = fact.equation
    nodes = [node for side in (equation.left, equation.right) for node in walk(side)]
    shares = [node for node in nodes if isinstance(node, Quotient)]
    if not (story.is_about_work and (len(shares) > 1 or equation.right in shares)):
        return
    advice = (
        "times do not add up, since two together are quicker than either alone. What adds up is "
        "the share of the job that each does in one unit of time: 1 divided by its own time."
    )

    def upright(node: Expression) -> list[Expression]:
        return [node.bottom] if isinstance(node, Quotient) and constant(node.top) == 1 else []

    yield every_place(equation, upright), advice
    if len(equation.names) == 1 and len(shares) > 1:
        times = [share.bottom for share in shares if constant(share.bottom)]
        yield Equation(Name(equation.names[0]), total(times or [term(Fraction(0))])), advice
