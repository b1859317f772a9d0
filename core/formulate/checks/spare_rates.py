"""A story may give each thing its price or rate, and then reckon with only some of the things."""

from core.formulate.checks.case import Case, Sources
from core.formulate.checks.claims import compared_numbers
from core.formulate.checks.labels import FOLLOWING
from core.formulate.checks.readings import readings
from core.formulate.checks.story import Story
from core.formulate.checks.terms import Line
from core.problems.numbers import StatedNumber


def is_a_spare_rate(number: StatedNumber, case: Case, sources: Sources) -> bool:
    """Whether the story itself leaves this rate's owner out of each sum of such rates."""
    story = case.story
    comparing = compared_numbers(story)
    if number in comparing or not (kind := _kind(number, story)):
        return False
    _, start, end = story.sentence_at(number.start)
    owners = {m.name for m in case.mentions.within(start, end) if m.start <= number.start < m.end}
    # A rate that is no part of its owner's name must stand in one list with the others.
    nearby = story.numbers if owners else story.numbers_in(start, end)
    others = (n for n in nearby if n not in comparing and _kind(n, story) == kind)
    rates = frozenset().union(*map(readings, others)) - readings(number) - {1}
    lines = [
        line
        for line in case.equations_with(rates)
        if any(term.unknowns and rates.intersection(term.values) for term in line.terms)
    ]
    left_out = (owners or set(case.mentions.names(start, end))).difference(
        *(line.unknowns for line in lines)
    )
    return bool(lines and left_out) and all(_is_complete(line, case, sources) for line in lines)


def _kind(number: StatedNumber, story: Story) -> str:
    """A sign, or the "karat" of "18-karat"; empty for what is no rate."""
    if number.percent or number.money:
        return "%" if number.percent else "$"
    following = FOLLOWING.match(story.text, number.end)
    return following[1] if following and following[0].startswith("-") else ""


def _is_complete(line: Line, case: Case, sources: Sources) -> bool:
    """Whether it has a rate for just the things that its sentence, or the story so far, names."""
    index = sources[line]
    if index is None or any(term.unknowns and not term.values for term in line.terms):
        return False
    _, start, end = case.story.sentences[index]
    return any(line.unknowns == set(case.mentions.names(since, end)) for since in (start, 0))
