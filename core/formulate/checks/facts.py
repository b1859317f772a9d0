"""Does the story stand behind each equation, and which sentence does?"""

from collections import Counter
from collections.abc import Iterator

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.claims import compared_numbers
from core.formulate.checks.numbers import Ledger
from core.formulate.checks.terms import Line
from core.problems.numbers import StatedNumber


def find_source(line: Line, case: Case, ledger: Ledger) -> int | None:
    """The sentence that shares most with an equation. Its constants count most."""
    story = case.story
    evidence: dict[int, float] = {}
    constants = {value for term in line.terms if not term.unknowns for value in term.values}
    for value in line.uses:
        sentences = {story.index_at(number.start) for number in ledger.behind.get(value, ())}
        for index in sentences:
            weight = 0.2 if value == 1 else 8 if value in constants else 1
            evidence[index] = evidence.get(index, 0) + weight / len(sentences)
    if not evidence:
        naming = (
            m.start for m in case.mentions.within(0, len(story.text)) if m.name in line.unknowns
        )
        evidence = dict.fromkeys(map(story.index_at, naming), 0)
        evidence |= dict.fromkeys(+story.implied_facts, 0.5)
    for index in evidence:
        _, start, end = story.sentences[index]
        named = set(case.mentions.names(start, end))
        evidence[index] += 3 * len(named & line.unknowns) / len(named | line.unknowns or {""})
    return max(sorted(evidence), key=evidence.__getitem__, default=None)


def fact_doubts(case: Case, ledger: Ledger) -> Iterator[Doubt]:
    """An equation needs a stated number of its own, or words that state a fact without one."""
    story = case.story
    holders = Counter(value for line in case.equations for value in line.uses)
    comparing = compared_numbers(story)
    allowance = story.implied_facts.total()
    for line in case.equations:
        behind = {value: ledger.behind.get(value, set()) for value in line.uses}
        if any(len(stated) >= holders[value] for value, stated in behind.items()):
            continue
        claimed = comparing & set().union(*behind.values())
        if len(line.unknowns) > 1 and _is_about(line, case, claimed):
            continue
        if _shares_out_a_whole(line, case) or _is_kept_product(line, case):
            continue
        if _is_bookkeeping(line, case) or (len(line.unknowns) > 2 and story.relates):
            continue
        allowance -= 1
        if allowance < 0:
            message = f"Nothing in the story says that {line.text}."
            yield Doubt(kind=DoubtKind.UNSTATED_FACT, message=message, line=line.number)


def _is_about(line: Line, case: Case, numbers: frozenset[StatedNumber]) -> bool:
    """Whether a sentence with one of these numbers names the line's unknowns, if it names any."""
    sentences = (case.story.sentence_at(number.start) for number in numbers)
    named = (set(case.mentions.names(start, end)) for _, start, end in sentences)
    return any(line.unknowns <= names or len(names) < 2 for names in named)


def _shares_out_a_whole(line: Line, case: Case) -> bool:
    """All the unknowns add up to 100 percent, or to the 60 minutes of an hour."""
    is_of_all = line.is_total and len(line.unknowns) > 1 and line.unknowns == case.unknowns
    return is_of_all and line.uses.keys() <= case.story.implied_totals


def _is_kept_product(line: Line, case: Case) -> bool:
    """An area or a bill is stated once, and holds both before and after a change."""
    products = [other for other in case.equations if not other.coefficients]
    return line in products and any(
        line.unknowns == other.unknowns and set() < line.uses.keys() < other.uses.keys()
        for other in products
    )


def _is_bookkeeping(line: Line, case: Case) -> bool:
    """A plain sum whose amounts another equation prices, as in a mixture; or a name for a sum."""
    others = [other for other in case.equations if other is not line]
    if len(line.unknowns) > 2 and line.unknowns.difference(*(each.unknowns for each in others)):
        return True
    is_plain = len(line.coefficients) > 1 and set(line.coefficients.values()) <= {1, -1}
    amounts = {value for term in line.terms for value in term.values}
    return (is_plain and bool(amounts)) and any(
        amounts.intersection(term.values)
        and (line.is_total or (term.values[1:] and not term.unknowns))
        for other in others
        for term in other.terms
    )
