"""Small changes to an equation as it was written."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction

from core.algebra.arithmetic import evaluate
from core.algebra.expression import (
    Expression,
    Negation,
    Product,
    Quotient,
    Sum,
    children,
    names,
    with_children,
)
from core.algebra.linear import Linear, term, total
from core.algebra.system import Equation

# What may stand in a node's place; nothing, if the rule does not apply to it.
Rule = Callable[[Expression], Iterable[Expression]]


def each_place(equation: Equation, rule: Rule) -> Iterator[Equation]:
    """The equation with `rule` applied once, for each place where it applies."""
    yield from (Equation(left, equation.right) for left in _variants(equation.left, rule))
    yield from (Equation(equation.left, right) for right in _variants(equation.right, rule))


def every_place(equation: Equation, rule: Rule) -> Equation:
    """The equation with `rule` applied wherever it applies, outermost first."""

    def changed(node: Expression) -> Expression:
        for replacement in rule(node):
            return replacement
        return with_children(node, tuple(map(changed, children(node))))

    return Equation(changed(equation.left), changed(equation.right))


def _variants(node: Expression, rule: Rule) -> Iterator[Expression]:
    yield from rule(node)
    parts = children(node)
    for place, part in enumerate(parts):
        for variant in _variants(part, rule):
            # A sum that takes a term's place joins the sum around it, with no brackets.
            joins = isinstance(node, Sum) and isinstance(variant, Sum) and not isinstance(part, Sum)
            new = children(variant) if joins else (variant,)
            yield with_children(node, (*parts[:place], *new, *parts[place + 1 :]))


def constant(node: Expression) -> Fraction | None:
    """The value of a part that has no unknown in it."""
    try:
        return None if names(node) else evaluate(node)
    except ArithmeticError:
        return None


def negated(node: Expression) -> Expression:
    return node.operand if isinstance(node, Negation) else Negation(node)


def replacing(values: Mapping[Fraction, Fraction]) -> Rule:
    """The rule that writes other numbers for these."""

    def rule(node: Expression) -> list[Expression]:
        value = constant(node)
        return [term(values[value])] if value is not None and value in values else []

    return rule


def balanced(row: Linear) -> Equation:
    """`row = 0`, with each unknown on the side where it is positive."""
    if all(value < 0 for value in row.coefficients.values()):
        row *= -1
    left = Linear({name: value for name, value in row.coefficients.items() if value > 0})
    return Equation(left.as_expression(), (left - row).as_expression())


def half_multiplied(node: Expression) -> Iterator[Expression]:
    """`3(x - 2)` as `3x - 2`, and `(x + y)/2` as `x + y/2`: the factor misses a term."""
    match node:
        case Product((*outside, Sum(terms))) | Product((Sum(terms), *outside)) if _varies(terms):
            for reached in _some(len(terms)):
                yield total(
                    [_times(outside, t) if i in reached else t for i, t in enumerate(terms)]
                )
        case Quotient(Sum((*first, last)), bottom) if _varies((*first, last)):
            yield Sum((*first, Quotient(last, bottom)))
        case Negation(Product((*outside, Sum((first, *rest))))) if _varies((first, *rest)):
            yield Sum((negated(_times(outside, first)), *rest))


def half_negated(node: Expression) -> Iterator[Expression]:
    """`-(x + 2)` as `-x + 2`: the minus reaches only the first term."""
    match node:
        case Negation(Sum((first, *rest))):
            yield Sum((negated(first), *rest))
        case Negation(Product((*outside, Sum((first, *rest))))):
            yield Sum((negated(_times(outside, first)), *(_times(outside, t) for t in rest)))
        case Product((Negation(size), Sum(terms))):
            yield from half_negated(Negation(Product((size, Sum(terms)))))


def _some(count: int) -> Iterator[set[int]]:
    """The first term alone, then all but one."""
    yield {0}
    yield from (
        set(range(count)) - {missed} for missed in range(count) if (count, missed) != (2, 1)
    )


def _varies(terms: tuple[Expression, ...]) -> bool:
    return bool(names(Sum(terms)))


def _times(factors: list[Expression], node: Expression) -> Expression:
    if isinstance(node, Negation):
        return Negation(_times(factors, node.operand))
    return Product((*factors, node))
