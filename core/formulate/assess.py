"""From a draft to an outcome: solve it, hold it against the story, and word the answer."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from core.algebra import verdicts
from core.algebra.arithmetic import NoValueError
from core.algebra.expression import Expression, Name, names
from core.algebra.reading import ReadError, read_expression
from core.algebra.result import Result, Status
from core.algebra.solving import solve_system
from core.algebra.system import System
from core.algebra.worker import WorkerError
from core.formulate.answers import answer_to, fixed_answers
from core.formulate.attempt import Answer, Attempt, Doubt, DoubtKind, Outcome
from core.formulate.checks.brackets import bracket_doubts
from core.formulate.checks.case import Case, Sources
from core.formulate.checks.comparisons import comparison_doubts
from core.formulate.checks.facts import fact_doubts, find_source
from core.formulate.checks.meanings import completed
from core.formulate.checks.mentions import Mentions
from core.formulate.checks.numbers import Ledger, number_doubts, scenery_notes
from core.formulate.checks.omissions import omission_doubts
from core.formulate.checks.pairing import pairing_doubts
from core.formulate.checks.question import infer_asked, question_doubts
from core.formulate.checks.rates import rate_doubts
from core.formulate.checks.shifts import shift_doubts
from core.formulate.checks.solvability import solvability_doubts
from core.formulate.checks.story import Story, read_story
from core.formulate.checks.terms import Line, terms_of
from core.formulate.draft import Draft
from core.formulate.roots import choose_solution
from core.problems.problem import MAX_STORY_LENGTH, Problem, Quantity

MAX_DOUBTS = 12
MAX_NUMBERS = 1_000


def assess(problem: Problem, draft: Draft) -> Attempt:
    """Never raises. With no story, the equations are solved and verified, and that is all.

    The attempt's draft is `draft` with its units, wholeness and sources filled in.
    """
    if not draft.text.strip():
        doubt = Doubt(kind=DoubtKind.NO_EQUATIONS, message="No equations were written.")
        return Attempt(problem=problem, draft=draft, doubts=(doubt,))
    try:
        system = draft.read()
    except ReadError as error:
        result = verdicts.refused(error.readable, error.faults)
        doubts = tuple(solvability_doubts(result))[:MAX_DOUBTS]
        return Attempt(problem=problem, draft=draft, result=result, doubts=doubts)
    attempt = Attempt(problem=problem, draft=draft, result=(result := solve_system(system)))
    if problem.problem.strip() and result.status is not Status.ERROR:
        return _against_the_story(attempt, system, result)
    return _alone(attempt, result)


def not_a_problem(problem: Problem) -> Attempt:
    message = "This is not an algebra word problem: it needs some quantities and a question."
    return Attempt(problem=problem, doubts=(Doubt(kind=DoubtKind.NOT_A_PROBLEM, message=message),))


def _alone(attempt: Attempt, result: Result, *others: Doubt) -> Attempt:
    doubts = [*solvability_doubts(result), *others]
    answers = [
        Answer(value=float(value), text=str(value), label=name, expression=name)
        for solution in result.solutions
        for name, value in solution.items()
    ]
    chosen = 0 if result.status is Status.UNIQUE else None
    return _concluded(attempt, answers, doubts, chosen=chosen)


def _against_the_story(attempt: Attempt, system: System, result: Result) -> Attempt:
    story = read_story(attempt.problem.problem[: MAX_STORY_LENGTH + 1])
    if len(story.numbers) > MAX_NUMBERS or len(story.text) > MAX_STORY_LENGTH:
        message = f"The story is too long to check: the limit is {MAX_NUMBERS:,} numbers."
        return _alone(attempt, result, Doubt(kind=DoubtKind.SOLVER_LIMIT, message=message))
    case, asked = _case_of(story, attempt.draft, system)
    ledger = Ledger(case)
    sources = {line: find_source(line, case, ledger) for line in case.equations}
    doubts = list(islice(_story_doubts(case, ledger, sources), MAX_DOUBTS))
    notes = [*scenery_notes(case, ledger)]
    attempt = attempt.model_copy(update={"draft": _filled_in(attempt.draft, case, sources)})
    if result.status is Status.INFINITE and (fixed := fixed_answers(asked, system, case)):
        notes.append("The facts do not fix every unknown, but they fix what is asked.")
        return _concluded(attempt, fixed, doubts, notes=tuple(notes))
    doubts[:0] = solvability_doubts(result)
    if not result.solutions:
        return _concluded(attempt, [], doubts)
    chosen, objections, remarks = choose_solution(case, result.solutions)
    try:
        answers = [answer_to(part, result.solutions[chosen], case) for part in asked]
    except (NoValueError, WorkerError):
        message = "What is asked for has no value with this solution."
        return _concluded(attempt, [], [Doubt(kind=DoubtKind.QUESTION, message=message), *doubts])
    return _concluded(
        attempt, answers, doubts + objections, chosen=chosen, notes=(*remarks, *notes)
    )


def _story_doubts(case: Case, ledger: Ledger, sources: Sources) -> Iterator[Doubt]:
    yield from comparison_doubts(case, sources)
    yield from bracket_doubts(case)
    yield from shift_doubts(case)
    yield from pairing_doubts(case, ledger, sources)
    yield from number_doubts(case, ledger, sources)
    yield from rate_doubts(case, ledger)
    yield from fact_doubts(case, ledger)
    yield from omission_doubts(case, sources)
    yield from question_doubts(case)


def _case_of(story: Story, draft: Draft, system: System) -> tuple[Case, list[Expression]]:
    declared = {quantity.name: quantity for quantity in draft.quantities}
    declared |= {name: Quantity(name=name) for name in system.unknowns if name not in declared}
    quantities = {name: completed(quantity, story) for name, quantity in declared.items()}
    mentions = Mentions(story, list(quantities.values()))
    unknowns = [name for name in quantities if name in system.unknowns]
    asked = _read_asked(draft.asked, unknowns) or _read_asked(
        infer_asked(story, mentions, [quantities[name] for name in unknowns]), unknowns
    )
    equations = [Line.of(equation) for equation in system.equations]
    lines = [Line(str(part), terms_of(part)) for part in asked]
    return Case(story, quantities, mentions, equations, lines), asked


def _read_asked(texts: tuple[str, ...], unknowns: list[str]) -> list[Expression]:
    """Empty unless each is an expression in the unknowns, which after an edit it may not be."""
    with suppress(ReadError):
        asked = [Name(t) if t in unknowns else read_expression(t, unknowns) for t in texts]
        if all(names(part) and set(names(part)) <= set(unknowns) for part in asked):
            return asked
    return []


def _filled_in(draft: Draft, case: Case, found: Sources) -> Draft:
    """An unknown that was only typed stays undeclared, so that it can be typed away again."""
    quantities = tuple(case.quantities[quantity.name] for quantity in draft.quantities)
    sources = [draft.source_of(number) for number in range(1, draft.text.count("\n") + 2)]
    for line, index in found.items():
        if sources[line.number - 1] is None:
            sources[line.number - 1] = index
    return draft.model_copy(update={"quantities": quantities, "sources": tuple(sources)})


def _concluded(
    attempt: Attempt, answers: list[Answer], doubts: list[Doubt], **found: object
) -> Attempt:
    outcome = Outcome.UNSOLVED if not answers else Outcome.DOUBTFUL if doubts else Outcome.SOLVED
    shown = tuple(dict.fromkeys(doubts))[:MAX_DOUBTS]
    return attempt.model_copy(
        update=found | {"answers": tuple(answers), "doubts": shown, "outcome": outcome}
    )
