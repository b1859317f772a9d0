"""Elimination: add whole multiples of equations, so that an unknown drops out."""

from collections import Counter
from fractions import Fraction
from heapq import nsmallest

from core.algebra.linear import Linear
from core.algebra.working.sheet import Sheet
from core.algebra.working.steps import Rule, Step

_PIVOTS_WEIGHED = 25


def eliminate(sheet: Sheet) -> list[Step]:
    for number in sheet.open.copy():
        sheet.make_whole(sheet.collect(number))
    while sheet.has_work():
        pivot, unknown = _easiest(sheet)
        if len(sheet.rows[pivot].coefficients) == 1:
            sheet.substitute(pivot, unknown)
            continue
        for other in sheet.others_with(unknown, pivot):
            sheet.cancel(_combine(sheet, other, pivot, unknown))
        sheet.keep(pivot, unknown)
    sheet.substitute_back()
    return sheet.steps


def cancelling_multiples(row: Linear, pivot: Linear, unknown: str) -> tuple[Fraction, Fraction]:
    """The smallest whole multiples of the two whose sum lacks `unknown`; the first is positive."""
    ratio = -row[unknown] / pivot[unknown]
    return Fraction(ratio.denominator), Fraction(ratio.numerator)


def _easiest(sheet: Sheet) -> tuple[int, str]:
    uses = Counter(unknown for _, unknown in sheet.choices())

    def rough_effort(choice: tuple[int, str]) -> tuple[bool, int, Fraction]:
        row, unknown = sheet.rows[choice[0]], choice[1]
        return len(row.coefficients) > 1, uses[unknown], abs(row[unknown])

    promising = nsmallest(_PIVOTS_WEIGHED, sheet.choices(), key=rough_effort)
    return min(promising, key=lambda choice: _effort(sheet, *choice))


def _effort(sheet: Sheet, pivot: int, unknown: str) -> tuple[bool, int, Fraction, int]:
    """A known value is easiest; then the fewest lines to write, and the smallest multiples."""
    row = sheet.rows[pivot]
    multiples = [
        abs(multiple)
        for other in sheet.others_with(unknown, pivot)
        for multiple in cancelling_multiples(sheet.rows[other], row, unknown)
    ]
    lines = len(multiples) + sum(multiple != 1 for multiple in multiples)
    return (
        len(row.coefficients) > 1,
        lines,
        sum(multiples, abs(row[unknown])),
        len(row.coefficients),
    )


def _combine(sheet: Sheet, other: int, pivot: int, unknown: str) -> int:
    row, pivot_row = sheet.rows[other], sheet.rows[pivot]
    own, by = cancelling_multiples(row, pivot_row, unknown)
    result = (row * own + pivot_row * by).ordered(sheet.unknowns)
    combination = ((own, other), (by, pivot))
    # Subtracting the other way round saves a minus sign.
    if by < 0 and next(iter(result.coefficients.values()), -result.constant) < 0:
        combination, result = ((-by, pivot), (-own, other)), result * -1
    elif by > 0 and pivot < other:
        combination = ((by, pivot), (own, other))
    is_scaled = any(abs(multiple) != 1 for multiple, _ in combination)
    scaled = [(sheet.rows[n] * abs(multiple)).as_equation() for multiple, n in combination]
    lines = [*(scaled if is_scaled else []), result.as_equation()]
    return sheet.replace(Rule.ELIMINATE, (other, pivot), lines, unknown, combination)
