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
    r"|(?:and|,) (?:one|1) (?:in|on|at|by)"
)
_ONE_OF_MONEY = whole_words(
    r"pure|penn\w+|ones|singles|(?:an?|one) (?:dollar|euro|pound|cent|rupee)|one-\w+|1p"
    r"|100 ?%|(?<![\d.,])1(?:\.00)?(?![\d%]|[.,]\d)"
    r"|(?:^|(?:,|and|in|of) )(?:dollar|euro|pound) coins|silver dollars"
)
_PERIMETER = whole_words(r"perimeter|all four")
_FENCED = whole_words(r"perimeter|three (?:\w+ )?sides")
_HALF_WAY_ROUND = whole_words(r"sum|add\w*|together|plus|semi\w*|half (?:of )?\w+ perimeter")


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
    if story.count(_ONE_OF_MONEY) and _may_be_worth_one(name, case):
        return ""
    for kind, what in (("money", "a price"), ("percent", "a rate")):
        other = scaled.get(kind)
        if other and other.unknowns != bare.unknowns and other.value * bare.value > 0:
            are_counts = all(case.quantities[each].whole for each in (name, *other.unknowns))
            has_a_rate = "%" in case.quantities[name].meaning
            if are_counts if kind == "money" else has_a_rate:
                return f"{what}, as the other amounts are"
    return ""


def _may_be_worth_one(name: str, case: Case) -> bool:
    """Not if the meanings show that it is another unknown that is."""
    ones = [q.name for q in case.quantities.values() if _ONE_OF_MONEY.search(q.meaning)]
    return name in ones or not ones


def _lost_side(bare: Term, line: Line, case: Case) -> str:
    """A rectangle's perimeter has its length and its width twice; three sides have one twice."""
    sides = {
        name: abs(value)
        for name, value in line.coefficients.items()
        if name in ("length", "width") and value * bare.value > 0
    }
    story = case.story
    if len(sides) != 2 or len(line.coefficients) != 2:
        return ""
    if sorted(sides.values()) == [1, 2]:
        is_short = story.count(_PERIMETER) and "side" not in story.text
    else:
        is_as_stated = len(line.uses) == 1 and any(n.value in line.uses for n in story.numbers)
        is_a_sum = set(sides.values()) == {1} and is_as_stated
        is_short = is_a_sum and story.count(_FENCED) and not story.count(_HALF_WAY_ROUND)
    return "2, as a perimeter needs" if is_short else ""
