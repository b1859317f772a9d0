"""Is each price or rate set against the right unknown?"""

from collections.abc import Iterator
from itertools import pairwise

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.knowledge import whole_words
from core.formulate.checks.numbers import Ledger
from core.formulate.checks.terms import Line

_EXCHANGE = whole_words(r"swap\w*|\w+changed?|revers\w+|switch\w*|other way|instead|uphill")


def pairing_doubts(case: Case, ledger: Ledger) -> Iterator[Doubt]:
    if _EXCHANGE.search(case.story.text):
        return
    for line in case.equations:
        if crossed := _crossed(line, case, ledger):
            first, second = crossed
            message = f"In “{line.text}”, {first} and {second} seem to have each other's numbers."
            yield Doubt(kind=DoubtKind.PAIRING, message=message, line=line.number, unknown=first)


def _crossed(line: Line, case: Case, ledger: Ledger) -> tuple[str, str] | None:
    """A sentence lists things and their numbers in the same order, whichever it puts first."""
    story = case.story
    places: dict[int, list[tuple[int, int, str]]] = {}
    # A proportion such as 4*boys = 9*girls crosses its numbers by right.
    for term in line.terms if line.terms[2:] else ():
        if len(term.unknowns) != 1 or len(term.values) != 1 or line.uses[term.values[0]] > 1:
            continue
        stated = ledger.behind.get(term.values[0], set())
        if len(stated) != 1:
            continue
        (number,), (name,) = stated, term.unknowns
        _, start, end = story.sentence_at(number.start)
        named = [m.start for m in case.mentions.within(start, end) if m.name == name]
        if len(named) == 1:
            places.setdefault(start, []).append((number.start, named[0], name))
    for listed in places.values():
        listed.sort()
        for (_, earlier, first), (_, later, second) in pairwise(listed):
            if earlier > later:
                return first, second
    return None
