"""Mistakes in writing down percentages, units, prices and rates."""

from collections.abc import Iterator
from fractions import Fraction

from core.algebra.expression import Expression, Name, Quotient, walk
from core.algebra.linear import Linear, term, total
from core.algebra.numerals import numeral
from core.algebra.system import Equation
from core.tutor.key import Fact
from core.tutor.mistakes.comparing import REVERSAL
from core.tutor.mistakes.rewriting import (
    balanced,
    constant,
    each_place,
    every_place,
    replacing,
)
from core.tutor.mistakes.spoilers import Catalogue, Spoiled
from core.tutor.mistakes.story import Story
from core.tutor.units import conversions

UNIT_MIX = "unit mix"
MISTAKES = Catalogue()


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


@MISTAKES.add("percent as whole", hides=(UNIT_MIX,))
def _percent_as_whole(fact: Fact, story: Story) -> Spoiled:
    for scale in (100, 10):
        for each, rate in _renumbered(fact, {rate: rate * scale for rate in story.rates}):
            percent = numeral(rate * 100)
            advice = (
                f"{percent}% means {percent} out of 100, so it goes into an equation as "
                f"{numeral(rate)}, not as {numeral(rate * scale)}."
            )
            yield each, advice


@MISTAKES.add("percent of the wrong amount")
def _percent_of_the_wrong_amount(fact: Fact, story: Story) -> Spoiled:
    row, names = fact.form.row, fact.form.names
    for part, base in (names, names[::-1]) if len(row.coefficients) == len(names) == 2 else ():
        change = -row[base] / row[part] - 1 if row[part] and not row.constant else Fraction(0)
        if abs(change) in story.rates and abs(change) < 1:
            advice = (
                f"the {numeral(abs(change) * 100)}% is a share of {{{base}}}. You have taken it "
                f"of {{{part}}}, which comes to something else."
            )
            yield Equation(Name(base), term(1 - change, Name(part))), advice


@MISTAKES.add("increase as portion", hides=(REVERSAL,))
def _increase_as_portion(fact: Fact, story: Story) -> Spoiled:
    rates = {1 + sign * rate: rate for rate in story.rates for sign in (-1, 1)}
    wholes = {whole: rate for whole, rate in rates.items() if whole not in story.rates}
    for each, whole in _renumbered(fact, wholes):
        advice = (
            f"your line has only the {numeral(rates[whole] * 100)}% change. Start from the whole "
            f"amount, and {'add the change to' if whole > 1 else 'take the change from'} it."
        )
        yield each, advice


@MISTAKES.add(UNIT_MIX)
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


@MISTAKES.add("letter as label")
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


@MISTAKES.add("adding work times", hides=("letter as label",))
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
