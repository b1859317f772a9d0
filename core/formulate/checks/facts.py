"""Does the story stand behind each equation, and which sentence does?"""

from collections import Counter
from collections.abc import Iterator

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.numbers import Ledger
from core.formulate.checks.terms import Line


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
        evidence = dict.fromkeys(story.implied_facts, 0)
    for index in evidence:
        _, start, end = story.sentences[index]
        named = set(case.mentions.names(start, end))
        evidence[index] += len(named & line.unknowns) / len(named | line.unknowns or {""})
    return max(sorted(evidence), key=evidence.__getitem__, default=None)


def fact_doubts(case: Case, ledger: Ledger) -> Iterator[Doubt]:
    """An equation needs a stated number of its own, or words that state a fact without one."""
    holders = Counter(value for line in case.equations for value in line.uses)
    allowance = case.story.implied_facts.total()
    for line in case.equations:
        if _has_own_number(line, holders, ledger) or _is_total(line) or _defines(line, case):
            continue
        allowance -= 1
        if allowance < 0:
            message = f"Nothing in the story says that {line.text}."
            yield Doubt(kind=DoubtKind.UNSTATED_FACT, message=message, line=line.number)


def unknown_doubts(case: Case) -> Iterator[Doubt]:
    used = {name for line in case.equations for name in line.unknowns}
    for name, quantity in case.quantities.items():
        if name not in used:
            meaning = f" ({quantity.meaning})" if quantity.meaning else ""
            message = f"{name}{meaning} is in no equation."
            yield Doubt(kind=DoubtKind.UNUSED_UNKNOWN, message=message, unknown=name)


def _has_own_number(line: Line, holders: Counter[object], ledger: Ledger) -> bool:
    return any(len(ledger.behind.get(value, ())) >= holders[value] for value in line.uses)


def _is_total(line: Line) -> bool:
    """A plain sum, whose total the other equations may well use again, as a mixture's do."""
    coefficients = set(line.coefficients.values())
    return len(line.coefficients) > 1 and len(coefficients) == 1 and bool(line.uses)


def _defines(line: Line, case: Case) -> bool:
    """Whether it only names a sum or a product that no other equation speaks of."""
    elsewhere = {name for other in case.equations if other is not line for name in other.unknowns}
    return len(line.unknowns) > 2 and bool(line.unknowns - elsewhere)
