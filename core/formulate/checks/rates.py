"""In a sum of products, has one term lost its price, its rate or its time?"""

from collections.abc import Iterator
from fractions import Fraction

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.claims import compared_numbers
from core.formulate.checks.knowledge import whole_words
from core.formulate.checks.numbers import Ledger
from core.formulate.checks.readings import unit_of
from core.formulate.checks.terms import Line, Term

_ONE_OF_TIME = whole_words(
    r"(?:one|1|(?:in|for|takes|took|after|and|,) an?|first|next)[ -](?:hour|minute|day|second|week)"
)
_ONE_OF_MONEY = whole_words(
    r"pure|penn\w+|ones|singles|an? (?:dollar|euro|pound|cent|rupee)|one-\w+"
    r"|100 ?%|(?<![\d.,])1(?:\.00)?(?![\d%]|[.,]\d)"
)
_PERIMETER = whole_words(r"perimeter")


def rate_doubts(case: Case, ledger: Ledger) -> Iterator[Doubt]:
    """Only a term with no number at all is suspect, and only beside others of its kind."""
    comparing = compared_numbers(case.story)
    kinds: dict[Fraction, set[str]] = {
        value: {"percent" if n.percent else unit_of(n, case.story)[0] for n in stated - comparing}
        for value, stated in ledger.behind.items()
        if not stated & comparing
    }
    for line in case.equations:
        single = [term for term in line.terms if len(term.unknowns) == 1 and term.is_plain]
        bare = [term for term in single if not term.values]
        scaled = {
            kind: term
            for term in single
            for value in term.values
            for kind in kinds.get(value, ())
            if kind == "time" or len(kinds[value]) == 1
        }
        for term in bare:
            if lost := _lost(term, scaled, line, case) or _lost_side(term, line, case):
                name = term.unknowns[0]
                message = f"In “{line.text}”, {name} is not multiplied by {lost}."
                yield Doubt(kind=DoubtKind.UNITS, message=message, line=line.number, unknown=name)
                break


def _lost(bare: Term, scaled: dict[str, Term], line: Line, case: Case) -> str:
    story, (name,) = case.story, bare.unknowns
    speeds = case.of_measure("speed")
    timed = scaled.get("time")
    if (
        timed
        and {name, *timed.unknowns} <= speeds
        and len(line.terms) > 2
        and not story.count(_ONE_OF_TIME)
    ):
        return "a time, as the other speeds are"
    if story.count(_ONE_OF_MONEY):
        return ""
    for kind, what in (("money", "a price"), ("percent", "a rate")):
        other = scaled.get(kind)
        if other and other.unknowns != bare.unknowns and other.value * bare.value > 0:
            are_counts = all(case.quantities[each].whole for each in (name, *other.unknowns))
            has_a_rate = "%" in case.quantities[name].meaning
            if are_counts if kind == "money" else has_a_rate:
                return f"{what}, as the other amounts are"
    return ""


def _lost_side(bare: Term, line: Line, case: Case) -> str:
    """A rectangle's perimeter has its length and its width equally often."""
    sides = {
        name: abs(value)
        for name, value in line.coefficients.items()
        if name in ("length", "width") and value * bare.value > 0
    }
    is_lopsided = sorted(sides.values()) == [1, 2] and len(line.coefficients) == 2
    is_a_perimeter = case.story.count(_PERIMETER) and "side" not in case.story.text
    return "2, as a perimeter needs" if is_lopsided and is_a_perimeter else ""
