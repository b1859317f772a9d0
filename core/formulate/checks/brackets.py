"""Does each multiplier reach as far in its equation as it does in the story?"""

import re
from collections.abc import Iterator
from fractions import Fraction

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.claims import Claim, find_claims
from core.formulate.checks.knowledge import whole_words
from core.formulate.checks.meanings import measure_of
from core.formulate.checks.readings import readings, unit_of
from core.formulate.checks.story import Span
from core.formulate.checks.terms import Line

_SUM_FOLLOWS = re.compile(
    r"(?i)\s*(?:of )?(?:the|their) (?:sum|total|difference|combined)\b(?P<parts>[^,;.]*? and [^,;.]*)"
    r"|(?P<joined>[^,;.]* and [^,;.]*?) (?:together|combined)\b"
)
_SUM_ENDS = whole_words(r"is|are|was|were|equals?|gives?|plus|minus|exceeds?|by|makes?")
_LATER = re.compile(r"(?i)\s+years?\s+(?:ago|from now|later|hence|earlier)")
_PRESENT = whole_words(r"now(?<!from now)|today|present\w*|current\w*|is|are")

Fault = tuple[Line, Span, str]


def bracket_doubts(case: Case) -> Iterator[Doubt]:
    faults = [fault for claim in find_claims(case.story) for fault in _claim_faults(claim, case)]
    for line, span, fault in (*faults, *_age_faults(case), *_speed_faults(case)):
        message = f"The story says {case.story.quote(*span)}, but in “{line.text}” {fault}."
        yield Doubt(kind=DoubtKind.BRACKET, message=message, span=span, line=line.number)


def _claim_faults(claim: Claim, case: Case) -> Iterator[Fault]:
    if not claim.direction:
        yield from _sum_not_multiplied(claim, case)
    elif not claim.number.percent:
        yield from _amount_multiplied(claim, case)


def _amount_multiplied(claim: Claim, case: Case) -> Iterator[Fault]:
    """ "5 more than twice x" is not 2(x + 5), and neither is "twice x plus 5"."""
    if _SUM_FOLLOWS.search(case.story.text, claim.subject[0], claim.number.start):
        return
    start, end = claim.other
    inner = [number for number in case.story.numbers if start <= number.start < end]
    factors = frozenset().union(*map(readings, inner)) - {1}
    amount = claim.number.value
    lines = [line for line in case.equations_with(factors) if amount in line.uses]
    constants = [t for line in lines for t in line.terms if not t.unknowns and amount in t.values]
    if constants and all(len(t.values) > 1 and factors.intersection(t.values) for t in constants):
        yield (
            lines[0],
            claim.span,
            f"the {case.story.text[claim.number.start : claim.number.end]} is multiplied too",
        )


def _sum_not_multiplied(claim: Claim, case: Case) -> Iterator[Fault]:
    """ "Twice the sum of x and y" is not 2x + y."""
    story = case.story
    found = _SUM_FOLLOWS.match(story.text, claim.other[0], story.sentence_at(claim.other[0]).end)
    if not found:
        return
    start, end = found.span(found.lastgroup or 0)
    closing = _SUM_ENDS.search(story.text, story.text.index(" and ", start), end)
    end = closing.start() if closing else end
    parts = set(case.mentions.names(start, end))
    factor = readings(claim.number)
    stated = {number.value for number in story.numbers if start <= number.start < end}
    lines = [line for line in case.equations_with(factor) if parts <= line.unknowns]

    def is_covered(line: Line) -> bool:
        terms = [term for term in line.terms if factor.intersection(term.values)]
        return len(terms) > 1 or not any(term.unknowns for term in terms)

    if len(parts) + len(stated) > 1 and parts and lines and not any(map(is_covered, lines)):
        yield lines[0], (claim.number.start, end), "only one part is multiplied"


def _age_faults(case: Case) -> Iterator[Fault]:
    """As years pass they pass for everyone, so each age in the equation must be shifted."""
    story = case.story
    ages = _of_measure(case, "age")
    for number in story.numbers if ages else ():
        _, start, end = story.sentence_at(number.start)
        later = _LATER.match(story.text, number.end)
        ahead = re.search(r"(?i)\b(?:in|after) \Z", story.text[start : number.start])
        if not (later or (ahead and unit_of(number, story)[1] == "years")):
            continue
        lines = [
            line
            for line in case.equations_with(frozenset({number.value}))
            if len(line.coefficients) > 1 and line.unknowns <= ages
        ]
        if _PRESENT.search(story.text, start, end):
            continue
        if lines and not any(_is_shifted(line, number.value) for line in lines):
            yield lines[0], (start, end), "the years do not pass alike for everyone"


def _is_shifted(line: Line, years: Fraction) -> bool:
    shifts = [term.value for term in line.terms if not term.unknowns and years in term.values]
    others = [term.value for term in line.terms if not term.unknowns and years not in term.values]
    due = abs(years * sum(line.coefficients.values()))
    # A model may have opened the brackets, or the same number may also be a difference in age.
    allowed = {due, due + years, abs(due - years)} if len(shifts) > len(line.unknowns) else {due}
    return abs(sum(shifts)) in allowed or any(abs(sum(shifts) + other) == due for other in others)


def _speed_faults(case: Case) -> Iterator[Fault]:
    """A distance is no sum of a distance and a speed: 3(boat + current), not 3*boat + current."""
    story = case.story
    speeds = _of_measure(case, "speed")
    if len(speeds) < 2 or re.search(
        r"(?i)(?<!half )(?<!per )\b(?:one|1|in an|for an|takes an) hour", story.text
    ):
        return
    for number in story.numbers:
        if unit_of(number, story)[0] != "time":
            continue
        for line in case.equations_with(frozenset({number.value})):
            timed = [term for term in line.terms if speeds.intersection(term.unknowns)]
            is_a_trip = any(number.value in term.values for term in timed) and any(
                not term.unknowns and _is_a_distance(term.value, case) for term in line.terms
            )
            if is_a_trip and any(not term.values for term in timed):
                yield line, (number.start, number.end), "a speed is not multiplied by its time"


def _is_a_distance(value: Fraction, case: Case) -> bool:
    stated = (number for number in case.story.numbers if number.value == abs(value))
    return any(unit_of(number, case.story)[0] == "length" for number in stated)


def _of_measure(case: Case, name: str) -> set[str]:
    measures = {unknown: measure_of(quantity) for unknown, quantity in case.quantities.items()}
    return {unknown for unknown, measure in measures.items() if measure and measure.name == name}
