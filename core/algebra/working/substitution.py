"""Substitution: solve one equation for an unknown, and put that into the others."""

from core.algebra.working.sheet import Sheet
from core.algebra.working.steps import Step


def substitute(sheet: Sheet) -> list[Step]:
    while sheet.has_work():
        sheet.substitute(*min(sheet.choices(), key=lambda choice: _effort(sheet, *choice)))
    sheet.substitute_back()
    return sheet.steps


def _effort(sheet: Sheet, number: int, unknown: str) -> tuple[bool, int, bool, int, bool]:
    """A known value is easiest; then no fractions, no rearranging, few terms and no minus."""
    row = sheet.rows[number]
    terms = len(row.coefficients)
    denominator = abs(row[unknown] / row.common_factor).numerator
    return terms > 1, denominator, not sheet.is_isolated(number, unknown), terms, row[unknown] < 0
