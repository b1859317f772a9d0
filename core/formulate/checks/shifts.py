"""Years that pass, and things that change hands, must be applied to both parties."""

import re
from collections.abc import Iterator
from fractions import Fraction

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.knowledge import whole_words
from core.formulate.checks.labels import is_a_headcount
from core.formulate.checks.readings import unit_of
from core.formulate.checks.terms import Line
from core.problems.numbers import StatedNumber

_THEN = re.compile(r"(?i)\s+years?\s+(?:ago|back|from now|later|hence|earlier)")
_PAST = re.compile(r"(?i)\s+years?\s+(?:ago|back|earlier)")
_AHEAD = re.compile(r"(?i)\b(?:in|after) \Z")
_PRESENT = whole_words(r"now(?<!from now)|today|present\w*|current\w*|is|are")
_GIVES = whole_words(r"gives?|gave|hands?|handed|lends?|lent|passe[sd]")


def shift_doubts(case: Case) -> Iterator[Doubt]:
    story = case.story
    for number in story.numbers:
        if number.percent or number.value <= 0:
            continue
        lines = case.equations_with(frozenset({number.value}))
        shifted = [line for line in lines if _shifts(line, number.value)]
        groups = (line for line in shifted if len(line.coefficients) > 2)
        if _is_a_time_shift(number, case) and any(_pass_alike(g, number, case) for g in groups):
            continue
        lines = [line for line in shifted if len(line.coefficients) == 2]
        faults = [_fault(line, number, case) for line in lines]
        if faults and all(faults):
            _, start, end = story.sentence_at(number.start)
            message = (
                f"The story says {story.quote(start, end)}, but in “{lines[0].text}” {faults[0]}."
            )
            span = number.start, number.end
            yield Doubt(kind=DoubtKind.BRACKET, message=message, span=span, line=lines[0].number)


def _shifts(line: Line, amount: Fraction) -> list[Fraction]:
    return [term.value for term in line.terms if not term.unknowns and amount in term.values]


def _fault(line: Line, number: StatedNumber, case: Case) -> str:
    story, amount = case.story, number.value
    _, start, end = story.sentence_at(number.start)
    shifts = _shifts(line, amount)
    due = sorted(abs(value) * amount for value in line.coefficients.values())
    is_stated_once = sum(n.value == amount for n in story.numbers_in(start, end)) == 1
    if not is_stated_once or is_a_headcount(number, story) or line.repeats_an_unknown:
        return ""
    if len(shifts) == 2 and amount in map(abs, shifts) and sorted(map(abs, shifts)) != due:
        return f"the {story.text[number.start : number.end]} is not multiplied with the rest"
    if _is_a_time_shift(number, case) and not _PRESENT.search(story.text, start, end):
        times = sum(_is_a_time_shift(n, case) for n in story.numbers_in(start, end))
        is_right = _pass_alike(line, number, case) or (times > 1 and len(shifts) == 1)
        return "" if is_right else "the years do not pass alike for both"
    if len(shifts) == 2 and (giver := _giver(number, case)) in line.coefficients:
        lost = -sum(due) if line.coefficients[giver] > 0 else sum(due)
        return "" if sum(shifts) == lost else f"{giver} does not lose what the other gains"
    return ""


def _pass_alike(line: Line, number: StatedNumber, case: Case) -> bool:
    years = -number.value if _PAST.match(case.story.text, number.end) else number.value
    constant = sum(term.value for term in line.terms if not term.unknowns)
    return years * sum(line.coefficients.values()) in (sum(_shifts(line, number.value)), constant)


def _is_a_time_shift(number: StatedNumber, case: Case) -> bool:
    text = case.story.text
    is_ahead = _AHEAD.search(text[max(number.start - 8, 0) : number.start])
    is_in_years = unit_of(number, case.story)[1] == "years"
    is_a_shift = _THEN.match(text, number.end) or (is_ahead and is_in_years)
    return bool(is_a_shift and case.of_measure("age"))


def _giver(number: StatedNumber, case: Case) -> str:
    """The one unknown that is named before "gives", where the amount comes after it."""
    story = case.story
    start = story.sentence_at(number.start).start
    verbs = list(_GIVES.finditer(story.text, start, number.start))
    named = case.mentions.names(start, verbs[0].start()) if len(verbs) == 1 else []
    is_a_speech = re.search(r"[\"“]|\b(?:you|me)\b", story.sentence_at(number.start).text)
    is_pronoun = verbs and re.search(
        r"\b(?:he|she|they|I) \Z", story.text[start : verbs[0].start()]
    )
    return named[0] if len(named) == 1 and not (is_a_speech or is_pronoun) else ""
