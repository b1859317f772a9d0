"""Does each comparison in the story run the same way in its equation?"""

import re
from collections.abc import Iterator
from fractions import Fraction

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case, Sources
from core.formulate.checks.claims import Claim, compared_numbers, find_claims
from core.formulate.checks.mentions import Mention
from core.formulate.checks.readings import readings, unit_of
from core.formulate.checks.terms import Line

_OF_SPEED = {"faster", "quicker", "slower", "fast", "quickly", "slow"}
# After these, the first unknown that is named is not the one compared with.
_VAGUE = re.compile(r"\b(?:minus|plus|negative|less|difference|who|which|own)\b")
# In "and twice that amount at 9%", what is named last is the thing compared.
_REFERS_BACK = re.compile(
    r"\s*(?:it|th(?:at|is)(?: amount| sum| much| many)?) (?:at|in|into|on|to|for)\b"
    r"|\s*(?:my|his|her|their) \w+ on\b"
)
_IS = re.compile(r"\b(?:is|are|was|were|be)\b")
_DIFFERENCE_OF = re.compile(r"difference (?:between|of|in) (?:(?! (?:is|was) )[^,;.])* and \Z")
_POSSESSIVE = re.compile(r"['’]s?\s+")


def comparison_doubts(case: Case, sources: Sources) -> Iterator[Doubt]:
    """A claim is doubted if every equation that could state it runs the other way."""
    for claim in find_claims(case.story):
        subject, other = parties(claim, case)
        if not (subject or other) or _is_of_another_kind(claim, case, other or subject):
            continue
        lines = [
            line
            for line in case.equations_with(readings(claim.number))
            if {subject, other} - {""} <= line.coefficients.keys()
        ]
        index = case.story.index_at(claim.number.start)
        own = [line for line in lines if sources[line] == index]
        verdicts = {_agrees(claim, line, subject, other): line for line in own or lines}
        if True not in verdicts and (line := verdicts.get(False)) and (own or None not in verdicts):
            yield _doubt(claim, case, line, "has it the other way round")
        elif subject and other and (line := _astray(claim, case, sources, {subject, other})):
            yield _doubt(claim, case, line, f"does not compare {subject} with {other}")


def _doubt(claim: Claim, case: Case, line: Line, fault: str) -> Doubt:
    message = f"The story says {case.story.quote(*claim.span)}, but “{line.text}” {fault}."
    return Doubt(kind=DoubtKind.COMPARISON, message=message, span=claim.span, line=line.number)


def _astray(claim: Claim, case: Case, sources: Sources, both: set[str]) -> Line | None:
    """A short equation from the claim's sentence, if none has the number and both parties."""
    lines = case.equations_with(readings(claim.number))
    if any(both <= line.unknowns for line in lines) or not both <= case.unknowns:
        return None
    index = case.story.index_at(claim.number.start)
    return next((line for line in lines if sources[line] == index and not line.terms[3:]), None)


def parties(claim: Claim, case: Case) -> tuple[str, str]:
    """The unknown that is compared and the one it is compared with; each is empty if unclear."""
    story = case.story
    comparing = compared_numbers(story) | {claim.number}
    amounts = [number for number in story.numbers_in(*claim.subject) if number in comparing]
    subjects = {
        mention.name
        for mention in _heads(case, *claim.subject)
        if not any(number.start <= mention.start < number.end for number in amounts)
    }
    opening = story.sentence_at(claim.number.start).start
    if _DIFFERENCE_OF.search(story.text, opening, claim.subject[0]):
        subjects = set()
    others = _heads(case, *claim.other)
    if claim.how == "plus":
        return "", others[-1].name if others else ""
    back = _REFERS_BACK.match(story.text, claim.other[0])
    # Not so in "it is twice that in the bank".
    if back and not subjects and not _IS.search(story.text, *claim.subject):
        named = case.mentions.names(back.end(), claim.other[1])
        referred = set(case.mentions.names(*back.span())).difference(named)
        return named[0] if named else "", min(referred, default="")
    is_vague = others and _VAGUE.search(story.text, claim.other[0], others[0].start)
    other = others[0].name if others and not is_vague else ""
    if claim.how == "for each" and not (subjects and other):
        return "", ""
    if other in subjects and len(others) > 1:
        other = ""
    if subjects == {other}:
        return "", ""
    if not other and claim.number.start == claim.subject[0]:
        return "", ""
    subjects -= {other, ""}
    return subjects.pop() if len(subjects) == 1 else "", other


def _heads(case: Case, start: int, end: int) -> list[Mention]:
    """The mentions in a span, without the owner in "Mia's father"."""
    found = case.mentions.within(start, end)
    return [
        mention
        for mention, after in zip(found, [*found[1:], None], strict=False)
        if not (after and _POSSESSIVE.fullmatch(case.story.text, mention.end, after.start))
    ]


def _is_of_another_kind(claim: Claim, case: Case, name: str) -> bool:
    """Whoever is faster takes less time, and whoever is 2 km ahead need not be faster."""
    if not claim.how and unit_of(claim.number, case.story)[0] == "length":
        return name in case.of_measure("speed")
    return claim.how in (*_OF_SPEED, "better", "worse") and name in case.of_measure("time")


def _agrees(claim: Claim, line: Line, subject: str, other: str) -> bool | None:
    """None if the equation is not in a form that shows."""
    coefficients = line.coefficients
    if sum((other or subject) in term.unknowns for term in line.terms) > 1:
        return None
    # The side of the equation, +1 or -1, on which the thing compared with stands.
    side = _sign(coefficients[other]) if other else -_sign(coefficients[subject])
    if not other and all(_sign(value) != side for value in coefficients.values()):
        return None
    if not claim.direction:
        return _in_ratio(line, side, other, claim.factor)
    if claim.number.percent:
        return _by_percent(line, side, other, claim.direction * claim.factor)
    amounts = [
        term
        for term in line.terms
        if not term.unknowns and readings(claim.number).intersection(term.values)
    ]
    if not amounts:
        return None
    return any(_sign(term.value) == side * claim.direction for term in amounts)


def _ratios(line: Line, side: int, other: str) -> set[Fraction]:
    """The multiples of the thing compared with that the other side's unknowns are equal to."""
    items = line.coefficients.items()
    ours = [value for name, value in items if name == other or (not other and value * side > 0)]
    return {-own / value for own in ours for _, value in items if value * side < 0}


def _in_ratio(line: Line, side: int, other: str, factor: Fraction) -> bool | None:
    ratios = _ratios(line, side, other)
    if factor in ratios or abs(line.coefficients.get(other, 0)) == factor:
        return True
    return False if 1 / factor in ratios else None


def _by_percent(line: Line, side: int, other: str, change: Fraction) -> bool | None:
    ratios = _ratios(line, side, other)
    if 1 + change in ratios or abs(change) == 1:
        return True
    mistaken = {1 - change, 1 / (1 + change), 1 / (1 - change), abs(change)}
    return False if ratios & mistaken else None


def _sign(value: Fraction) -> int:
    return (value > 0) - (value < 0)
