"""The ways in which a stated number can stand in an equation."""

import re
from fractions import Fraction
from functools import lru_cache

from core.formulate.checks.knowledge import MEASURES
from core.formulate.checks.story import Story
from core.problems.numbers import Kind, StatedNumber

SCALES = (10**3, 10**6, 10**9)
_UNIT_REACH = 24
_BEFORE_THE_UNIT = re.compile(r"[\s-]*(?:(?:of )?an? |more |fewer |extra |square |cubic )?")


@lru_cache(maxsize=4096)
def readings(number: StatedNumber) -> frozenset[Fraction]:
    """15% may be 15, 0.15, 1.15 or 0.85; a third may be the 3 that divides. Signs are left out."""
    value = abs(number.value)
    forms = {value}
    if number.percent:
        share = value / 100
        forms |= {share, 1 + share, abs(1 - share), 100 + value, abs(100 - value)}
    elif number.kind is Kind.FRACTION and value:
        forms |= {1 / value} if value > 1 else {1 / value, 1 + value, 1 - value, *number.parts[-1:]}
    elif number.money:
        forms |= {value * 100, value / 100} if value < 100 else {value / 100}
    else:
        forms |= set(number.parts[:1])
    if is_in_bulk(number):
        forms |= {value / scale for scale in SCALES}
    return frozenset(forms)


def is_in_bulk(number: StatedNumber) -> bool:
    """Whether it is told in thousands or more: "$2.5 million", "eight thousand"."""
    if number.parts:
        return number.parts[-1] in SCALES and number.kind is not Kind.CLOCK and number.value > 1
    return number.in_words and number.value > min(SCALES) and not number.value % min(SCALES)


@lru_cache(maxsize=4096)
def unit_of(number: StatedNumber, story: Story) -> tuple[str, str]:
    """The measure and the unit that follow a number, or two empty texts."""
    gap = _BEFORE_THE_UNIT.match(story.text, number.end)
    start = gap.end() if gap else number.end
    for measure in MEASURES.values():
        for unit, spellings in measure.units.items():
            if measure.name != "age" and spellings.match(story.text, start, start + _UNIT_REACH):
                return measure.name, unit
    return ("money", "$") if number.money else ("", "")
