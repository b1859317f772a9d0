"""The kind of relation that each fact is, which is the skill that it exercises."""

from core.algebra.expression import Quotient, Sum, walk
from core.generate.kinds import RelationKind
from core.generate.making import relation_kinds
from core.tutor.key import Fact, Key
from core.tutor.mistakes.spoilers import shifts_in

PRODUCT, ONE_UNKNOWN = "product or rate", "one unknown"


def kinds_of(key: Key) -> list[str]:
    """A generated problem knows its kinds; for any other they are told by each fact's shape."""
    known = relation_kinds(key.problem)
    return [*map(str, known if len(known) == len(key.facts) else map(_by_shape, key.facts))]


def _by_shape(fact: Fact) -> str:
    row, shifts = fact.form.row, shifts_in(fact)
    values = list(row.coefficients.values())
    sides = (fact.equation.left, fact.equation.right)
    shared = [
        n for s in sides for n in walk(s) if isinstance(n, Quotient) and isinstance(n.top, Sum)
    ]
    is_even = len({abs(value) for value in values}) == 1
    is_total = len({value > 0 for value in values}) == 1
    tests = (
        (PRODUCT, not fact.form.is_linear),
        (RelationKind.PERCENT, "%" in fact.quote and not is_even),
        (RelationKind.TIME_SHIFT, len(set(shifts)) < len(shifts)),
        (RelationKind.TRANSFER, any(-shift in shifts for shift in shifts)),
        (ONE_UNKNOWN, len(values) == 1),
        (RelationKind.AVERAGE, bool(shared)),
        (RelationKind.TOTAL, is_even and (is_total or not row.constant)),
        (RelationKind.WEIGHTED_TOTAL, is_total),
        (RelationKind.DIFFERENCE, is_even),
        (RelationKind.RATIO, "ratio" in fact.quote),
    )
    return next((kind for kind, holds in tests if holds), RelationKind.MULTIPLE)
