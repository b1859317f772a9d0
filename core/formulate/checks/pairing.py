"""Is each price or rate set against the right unknown?"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, pairwise

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case, Sources
from core.formulate.checks.knowledge import implied_by, whole_words
from core.formulate.checks.numbers import Ledger
from core.formulate.checks.readings import readings
from core.formulate.checks.terms import Line
from core.problems.numbers import find_numbers

_EXCHANGE = whole_words(
    r"swap\w*|\w+changed?|revers\w+|switch\w*|other way|instead|uphill"
    r"|(?:were|had been) (?:\w+ ){0,4}and (?:\w+ ){1,4}(?:were|had been)"
)
_MOST_PAIRS = 12


def pairing_doubts(case: Case, ledger: Ledger, sources: Sources) -> Iterator[Doubt]:
    if case.story.count(_EXCHANGE):
        return
    labels = {name: _numbers_in(quantity.meaning) for name, quantity in case.quantities.items()}
    for line in case.equations:
        pairs = _pairs(line)
        if crossed := _mislabelled(pairs, labels) or _misordered(
            pairs, sources[line], case, ledger
        ):
            first, second = crossed
            message = f"In “{line.text}”, {first} and {second} seem to have each other's numbers."
            yield Doubt(kind=DoubtKind.PAIRING, message=message, line=line.number, unknown=first)


def _pairs(line: Line) -> dict[str, Fraction]:
    """Each unknown with its one number. A proportion such as 4a = 9b crosses them by right."""
    if len(line.terms) < 3 or line.repeats_an_unknown:
        return {}
    terms = [term for term in line.terms if len(term.unknowns) == len(term.values) == 1]
    unique = [term for term in terms if line.uses[term.values[0]] == 1]
    return {term.unknowns[0]: term.values[0] for term in unique[:_MOST_PAIRS]}


@lru_cache(maxsize=1024)
def _numbers_in(meaning: str) -> frozenset[Fraction]:
    """The 0.07 of "money at 7%", or the 0.1 of "dimes"."""
    priced = (number for number in find_numbers(meaning) if number.percent or number.money)
    coins = {value for value in implied_by(meaning) if value < 1}
    return frozenset().union(*map(readings, priced)) or frozenset(coins)


def _mislabelled(
    pairs: dict[str, Fraction], labels: dict[str, frozenset[Fraction]]
) -> tuple[str, str] | None:
    for first, second in combinations(pairs, 2):
        only_first, only_second = labels[first] - labels[second], labels[second] - labels[first]
        if pairs[first] in only_second and pairs[second] in only_first:
            return first, second
    return None


def _misordered(
    pairs: dict[str, Fraction], source: int | None, case: Case, ledger: Ledger
) -> tuple[str, str] | None:
    """A sentence lists things and their numbers in the same order, whichever it puts first."""
    story = case.story
    places: dict[int, list[tuple[int, int, str]]] = {}
    for name, value in pairs.items():
        stated = ledger.behind.get(value, set())
        stated = {number for number in stated if story.index_at(number.start) == source} or stated
        if len(stated) != 1:
            continue
        (number,) = stated
        _, start, end = story.sentence_at(number.start)
        named = [m.start for m in case.mentions.within(start, end) if m.name == name]
        if len(named) == 1:
            places.setdefault(start, []).append((number.start, named[0], name))
    for listed in places.values():
        for (_, earlier, first), (_, later, second) in pairwise(sorted(listed)):
            if earlier > later:
                return first, second
    return None
