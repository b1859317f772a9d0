"""Mistakes in writing down which amount is the larger, and by how much."""

from collections.abc import Iterator

from core.algebra.expression import Expression, Negation, Sum, names
from core.algebra.linear import Linear
from core.algebra.numerals import numeral
from core.algebra.system import Equation
from core.tutor.key import Fact
from core.tutor.mistakes.rewriting import (
    balanced,
    constant,
    each_place,
    every_place,
    negated,
)
from core.tutor.mistakes.spoilers import Catalogue, Spoiled, shifts_in
from core.tutor.mistakes.story import Story

REVERSAL, WRONG_DIRECTION = "reversal", "wrong direction"
# The mistakes that exchanging two letters would undo.
MIRRORED = {REVERSAL, WRONG_DIRECTION}
MISTAKES = Catalogue()


def _compared(fact: Fact) -> tuple[list[str], list[str]] | None:
    """The unknowns on the two sides, if the fact weighs some against others."""
    row = fact.form.row
    one, other = ([n for n, v in row.coefficients.items() if v * sign > 0] for sign in (1, -1))
    return (one, other) if one and other and fact.form.is_linear else None


def _is_weighted(fact: Fact) -> bool:
    return all(abs(value) != 1 for value in fact.form.row.coefficients.values())


def _spoken(group: list[str]) -> str:
    return " plus ".join(f"{{{name}}}" for name in group)


@MISTAKES.add(REVERSAL, hides=("subtraction order",))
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


@MISTAKES.add(WRONG_DIRECTION, hides=("subtraction order",))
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


@MISTAKES.add("subtraction order")
def _subtraction_order(fact: Fact, story: Story) -> Spoiled:
    def swapped(node: Expression) -> Iterator[Expression]:
        match node:
            case Sum((first, Negation(second))) if names(node):
                yield Sum((second, Negation(first)))

    rule = "5 less than 8 is 8 - 5, not 5 - 8."
    row, sides = fact.form.row, _compared(fact)
    # In 5*right - 2*wrong = 137, neither amount is said to be less than the other.
    is_comparison = sides and not (_is_weighted(fact) and constant(fact.equation.right))
    if is_comparison and row.constant and len(shifts_in(fact)) < 2:
        # With the constant positive, the row says: smaller + constant = larger.
        row *= 1 if row.constant > 0 else -1
        smaller = Linear({name: value for name, value in row.coefficients.items() if value > 0})
        advice = (
            f"your line takes an amount away from {numeral(row.constant)}, but it is the "
            f"{numeral(row.constant)} that is taken away: {rule}"
        )
        yield Equation(smaller.as_expression(), (row - smaller).as_expression()), advice
    for each in each_place(fact.equation, swapped):
        yield each, f"the subtraction is back to front: {rule}"
