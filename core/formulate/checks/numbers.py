"""Is each stated number used, and each used number stated or plainly implied?"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, islice

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case, Sources
from core.formulate.checks.claims import compared_numbers
from core.formulate.checks.distractors import Role, role_of
from core.formulate.checks.labels import is_a_headcount
from core.formulate.checks.readings import readings, unit_of
from core.formulate.checks.scales import scale_doubts
from core.formulate.checks.spare_rates import is_a_spare_rate
from core.formulate.checks.story import Story
from core.formulate.checks.terms import Line
from core.problems.numbers import StatedNumber
from core.support.text import listed

_FREE = frozenset({Fraction(0), Fraction(1)})
_PERCENT = frozenset({Fraction(100), Fraction(1, 100)})
# Arithmetic done in the head is looked for among this many stated numbers; more explain anything.
_MOST_OPERANDS = 40
_NEXT_WORD = re.compile(r"\W*(\w*)")


class Ledger:
    """Which stated numbers stand behind each number in the equations."""

    def __init__(self, case: Case) -> None:
        self._case = case
        story = case.story
        self.behind: dict[Fraction, set[StatedNumber]] = defaultdict(set)
        for number in story.numbers:
            if is_a_headcount(number, story):
                continue
            for value in readings(number) & case.uses.keys():
                self.behind[value].add(number)
        self._copied = set(chain.from_iterable(self.behind.values()))
        self._plain = _FREE | story.implied_numbers
        self._plain |= {abs(number.value) for number in story.numbers}
        self._plain |= {part for number in story.numbers for part in number.parts}
        if any(number.percent for number in story.numbers):
            self._plain |= _PERCENT
        self.derived: set[StatedNumber] = set()
        for value in case.uses.keys() - self.behind.keys() - _FREE:
            if operands := self._operands(value):
                self.behind[value] = operands
                self.derived |= operands

    def explains(self, value: Fraction) -> bool:
        return value in self._plain or bool(self.behind.get(value))

    def is_used(self, number: StatedNumber) -> bool:
        return number in self._copied or number in self.derived

    def _operands(self, value: Fraction) -> set[StatedNumber]:
        """Stated numbers that give `value` in one step, as 0.3 and 12 give 3.6."""
        story = self._case.story
        numbers = story.numbers[:_MOST_OPERANDS]
        counts = set(map(Fraction, range(2, len(self._case.quantities) + 1)))
        found: set[StatedNumber] = set()
        for first in numbers:
            if first in self._copied or is_a_headcount(first, story):
                continue
            for one in _operand_forms(first):
                if value in self._plain and first.in_words:
                    continue
                if {value / one, one / value} & (
                    story.implied_numbers | counts
                ) or value * one == 1:
                    found.add(first)
                partners = {value - one, one - value, value + one, value / one, one / value}
                partners.add(value * one)
                for second in numbers:
                    if second is not first and partners & _operand_forms(second):
                        found |= {first, second}
        return found or self._multiplied_out(value, numbers)

    def _multiplied_out(self, value: Fraction, numbers: list[StatedNumber]) -> set[StatedNumber]:
        """Two numbers of one sentence whose product is `value`, as when a bracket was opened."""
        index_at = self._case.story.index_at
        for first in numbers:
            wanted = {value / one for one in _operand_forms(first)}
            for second in numbers:
                near = index_at(first.start) == index_at(second.start) or first.percent
                if near and second is not first and wanted & _operand_forms(second):
                    return {first, second}
        return set()


def _operand_forms(number: StatedNumber) -> set[Fraction]:
    value = abs(number.value)
    return ({value, value / 100} if number.percent or number.money else {value}) - _FREE


def number_doubts(case: Case, ledger: Ledger, sources: Sources) -> Iterator[Doubt]:
    yield from _unused(case, ledger, sources)
    yield from scale_doubts(case)
    for line in case.equations:
        for numeral in dict.fromkeys(line.unexplained(ledger.explains)):
            message = f"{numeral} in “{line.text}” is not in the story."
            yield Doubt(kind=DoubtKind.UNSTATED_NUMBER, message=message, line=line.number)
        yield from _mixed_units(case, ledger, line)


def scenery_notes(case: Case, ledger: Ledger) -> Iterator[str]:
    story = case.story
    idle = [number for number in story.numbers if not ledger.is_used(number)]
    if said := [story.quote(n.start, n.end) for n in idle if role_of(n, case) is Role.SCENERY]:
        yield f"The story's {listed(said[:6])} seems to have no bearing on the question."


def _unused(case: Case, ledger: Ledger, sources: Sources) -> Iterator[Doubt]:
    """A number that is stated for two purposes must be used twice."""
    story = case.story
    stated: dict[Fraction, list[StatedNumber]] = defaultdict(list)
    for number in story.numbers:
        if number not in ledger.derived and role_of(number, case) is Role.NEEDED:
            stated[abs(number.value)].append(number)
    for numbers in stated.values():
        unused = (
            n for n in _left_over(numbers, case, sources) if not is_a_spare_rate(n, case, sources)
        )
        for number in islice(unused, 1):
            said = story.quote(number.start, number.end)
            message = f"No equation uses the story's {said}."
            if ledger.is_used(number):
                sentence = story.sentence_at(number.start)
                message = f"No equation uses the {said} of {story.quote(*sentence[1:])}"
            span = number.start, number.end
            yield Doubt(kind=DoubtKind.UNUSED_NUMBER, message=message, span=span)


def _left_over(numbers: list[StatedNumber], case: Case, sources: Sources) -> list[StatedNumber]:
    """An equation serves the numbers of its own sentence first, and then any others."""
    story = case.story
    forms = frozenset().union(*map(readings, numbers))
    uses: Counter[int | None] = Counter()
    for line in (*case.equations_with(forms), *case.asked):
        uses[sources.get(line)] += line.count(forms)
    if uses.total():
        # Elsewhere it only names an unknown, as in "the 5-cent stamps".
        naming = [number for number in numbers if case.mentions.within(number.start, number.end)]
        numbers = sorted(set(numbers) - set(naming[1:]), key=lambda number: number.start)
    served = set()
    waiting = []
    for number in numbers:
        index, purpose = story.index_at(number.start), _purpose(number, story)
        if uses[index] and (index, purpose) not in served:
            uses[index] -= 1
            served |= {(index, purpose), (None, purpose)}
        else:
            waiting.append(number)
    unserved = {_purpose(n, story): n for n in waiting if (None, _purpose(n, story)) not in served}
    return list(unserved.values())[uses.total() :]


def _purpose(number: StatedNumber, story: Story) -> object:
    """A story may repeat a price or an amount, but each comparison is a fact of its own."""
    if number in compared_numbers(story):
        return number
    if number.percent or number.money:
        return number.percent, number.money
    following = _NEXT_WORD.match(story.text, number.end)
    return following[1].casefold()[:3] if following else ""


def _mixed_units(case: Case, ledger: Ledger, line: Line) -> Iterator[Doubt]:
    """Cents beside dollars, or minutes beside hours, with nothing converted."""
    if line.uses.keys() & {Fraction(60), *_PERCENT}:
        return
    units: dict[str, StatedNumber] = {}
    for value in line.uses:
        stated = [number for number in ledger.behind.get(value, ()) if number.value == value]
        spelt = {unit_of(number, case.story)[1] for number in stated}
        if len(spelt) == 1 and value not in _FREE:
            units[spelt.pop()] = min(stated, key=lambda number: number.start)
    for small, large in (("cents", "$"), ("minutes", "hours")):
        if small in units and large in units:
            number = units[small]
            yield Doubt(
                kind=DoubtKind.UNITS,
                message=f"“{line.text}” mixes {small} with {large.replace('$', 'dollars')}.",
                span=(number.start, number.end),
                line=line.number,
            )
