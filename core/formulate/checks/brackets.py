"""Does each multiplier reach as far in its equation as it does in the story?"""

import re
from collections.abc import Iterator
from fractions import Fraction

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.claims import Claim, find_claims
from core.formulate.checks.comparisons import parties
from core.formulate.checks.readings import readings
from core.formulate.checks.terms import Line

_SUM_FOLLOWS = re.compile(
    r"(?i)\s*(?:of )?(?:the|their) (?:sum|difference|total of|amount by which)\b"
    r"|(?:(?!\s(?:is|are|was|were|equals?|exceed\w*)\s)[^,;.])*"
    r" (?:together|combined)\b(?! with)"
)
_MULTIPLIED_SUM = re.compile(
    r"(?i)(?:times|twice|double|triple|half|of) (?:the|their) (?:sum|diff|quant)"
)
_CONVERSIONS = {1, 12, 60, 100, 1000, Fraction(1, 100)}


def bracket_doubts(case: Case) -> Iterator[Doubt]:
    for claim in find_claims(case.story):
        if claim.direction:
            line, fault = _with_amount_multiplied(claim, case), "that amount is multiplied too"
        else:
            line, fault = _with_sum_split(claim, case), "only one part is multiplied"
        if line:
            message = (
                f"The story says {case.story.quote(*claim.span)}, but in “{line.text}” {fault}."
            )
            yield Doubt(kind=DoubtKind.BRACKET, message=message, span=claim.span, line=line.number)


def _with_amount_multiplied(claim: Claim, case: Case) -> Line | None:
    """Neither "5 more than twice x" nor "twice x plus 5" is 2(x + 5)."""
    story, amount = case.story, claim.number.value
    opening = story.sentence_at(claim.number.start).start
    if claim.number.percent or _MULTIPLIED_SUM.search(story.text, opening, claim.number.start):
        return None
    inner = [number for number in story.numbers_in(*claim.span) if number != claim.number]
    factors = frozenset().union(*map(readings, inner)) - {1}
    both = set(parties(claim, case))
    suspect = None
    for line in case.equations_with(frozenset({amount})):
        # A model may put "x + 5" in for the other party, and multiply that; not if both are there.
        wrong = line.uses.keys() - _CONVERSIONS if both <= line.unknowns else factors
        for term in line.terms:
            if not term.unknowns and amount in term.values:
                rest = list(term.values)
                rest.remove(amount)
                if not rest:
                    return None
                suspect = suspect or (line if wrong & set(rest) else None)
    return suspect


def _with_sum_split(claim: Claim, case: Case) -> Line | None:
    """Twice the sum of x and y is not 2x + y."""
    story = case.story
    found = _SUM_FOLLOWS.match(story.text, claim.other[0], story.sentence_at(claim.other[0]).end)
    if (
        not found
        or claim.how == "for each"
        or case.mentions.names(found.end() - 3, found.end() + 1)
    ):
        return None
    factor = readings(claim.number)
    lines = case.equations_with(factor)
    scaled = [[term for term in line.terms if factor.intersection(term.values)] for line in lines]
    # Dividing the other side instead says the same.
    if any(terms[1:] or any(abs(t.value) * claim.factor == 1 for t in terms) for terms in scaled):
        return None
    suspects = (
        line for line, terms in zip(lines, scaled, strict=True) if terms and terms[0].unknowns
    )
    return next((line for line in suspects if line.terms[2:]), None)
