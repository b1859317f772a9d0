"""Could the story's quantities take these values?"""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from core.algebra.result import Solution, Value
from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.knowledge import whole_words
from core.formulate.checks.meanings import may_be_negative, measure_of
from core.problems.problem import Quantity

_ROUNDING = whole_words(
    r"round(?![- ]trip)\w*|nearest|approximate\w*|decimals?|about how|fractions?"
)
# For each measure, the words that mark the lesser and the greater of two of its kind.
_ORDERS = {
    "": (
        r"(?:small|less)e(?:r|st)\b(?!.* of )|least$",
        r"(?:larg|great|bigg)e(?:r|st)\b(?!.* of )",
    ),
    "angle": (r".*\bsmalle(?:r|st)\b", r".*\blarge(?:r|st)\b"),
    "length": (r".*\bshorte(?:r|st)\b", r".*\blonge(?:r|st)\b"),
    "age": (r".*\byounge(?:r|st)\b", r".*\b[oe]lde(?:r|st)\b"),
    "speed": (r".*\bslowe(?:r|st)\b", r".*\bfaste(?:r|st)\b"),
}
_TIDY = 10**6
# For each kind of figure, how many angles it has and what they come to.
_ANGLE_SUMS = {
    whole_words("complementary"): (2, 90),
    whole_words("supplementary"): (2, 180),
    whole_words("triangle"): (3, 180),
    whole_words("quadrilateral"): (4, 360),
}
_OTHER_ANGLES = whole_words(r"exterior|external|outside|radians?|(?:comp|supp)lements?|triangles")


def value_doubts(case: Case, solution: Solution) -> Iterator[Doubt]:
    """What rules a solution out."""
    for name, value in solution.items():
        quantity = case.quantities[name]
        said = f"{name} = {value.brief}, but {quantity.meaning or 'it'}"
        if value.nearest < 0 and not may_be_negative(quantity, case.story):
            message = f"{said} cannot be negative."
            yield Doubt(kind=DoubtKind.NEGATIVE, message=message, unknown=name)
        elif quantity.whole and value.nearest.denominator != 1:
            message = f"{said} must be a whole number."
            yield Doubt(kind=DoubtKind.FRACTIONAL, message=message, unknown=name)
    yield from _misordered(case, solution)
    yield from _angle_sum(case, solution)


def oddity_doubts(case: Case, solution: Solution) -> Iterator[Doubt]:
    """What a solution may have, but a misread story has far more often."""
    if all(not value.nearest for value in solution.values()):
        yield Doubt(kind=DoubtKind.UNTIDY, message="Every unknown comes to 0.")
    if case.story.count(_ROUNDING) or not all(line.coefficients for line in case.equations):
        return
    for name, value in solution.items():
        if _is_untidy(value, case.quantities[name], len(solution)):
            message = f"{name} = {value}, which is untidy for a story like this."
            yield Doubt(kind=DoubtKind.UNTIDY, message=message, unknown=name)
            return


def _is_untidy(value: Value, quantity: Quantity, unknowns: int) -> bool:
    measure = measure_of(quantity)
    if measure and measure.name in ("money", "age") and unknowns > 1:
        return bool(1000 % value.nearest.denominator)
    return unknowns > 2 and bool(_TIDY * 3 % value.nearest.denominator)


def _angle_sum(case: Case, solution: Solution) -> Iterator[Doubt]:
    """The sum goes unstated, so a system may be solved without it."""
    sums = [each for words, each in _ANGLE_SUMS.items() if case.story.count(words)]
    are_angles = solution.keys() <= set(case.of_measure("angle"))
    if len(sums) == 1 and are_angles and not case.story.count(_OTHER_ANGLES):
        (count, total), found = sums[0], sum(value.nearest for value in solution.values())
        if len(solution) == count and found != total:
            message = f"The angles come to {float(found):g}°, but must add up to {total}°."
            yield Doubt(kind=DoubtKind.CONTRADICTION, message=message)


def _misordered(case: Case, solution: Solution) -> Iterator[Doubt]:
    ranked: dict[tuple[str, int], list[tuple[str, Fraction]]] = {}
    for name, value in solution.items():
        quantity = case.quantities[name]
        measure = measure_of(quantity)
        kind = measure.name if measure else ""
        words = (quantity.meaning or name).casefold().removeprefix("the ")
        is_a_count = not kind and quantity.whole and "integer" not in case.story.text
        for rank, marker in enumerate(() if is_a_count else _ORDERS.get(kind, ())):
            if re.match(marker, words):
                ranked.setdefault((kind, rank), []).append((name, value.nearest))
    for kind in _ORDERS:
        pairs = product(ranked.get((kind, 0), []), ranked.get((kind, 1), []))
        for (lesser, low), (greater, high) in pairs:
            if low > high:
                message = f"{lesser} should be less than {greater}, but it comes out greater."
                yield Doubt(kind=DoubtKind.COMPARISON, message=message, unknown=lesser)
                return
