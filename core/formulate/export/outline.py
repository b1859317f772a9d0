"""What an exported attempt says, whatever the format."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from core.algebra.reading import ReadError
from core.algebra.result import Result, assignments
from core.algebra.system import Equation
from core.formulate.attempt import Attempt, Outcome
from core.formulate.draft import STEP_TITLES
from core.support.text import printable


@dataclass(frozen=True)
class Section:
    title: str
    text: str = ""
    items: list[str] = field(default_factory=list)
    equations: tuple[Equation, ...] = ()


def sections(attempt: Attempt) -> list[Section]:
    return [
        Section(part.title, printable(part.text), list(map(printable, part.items)), part.equations)
        for part in _parts(attempt)
        if part.text.strip() or part.items or part.equations
    ]


def _parts(attempt: Attempt) -> Iterator[Section]:
    yield Section("Problem", attempt.problem.problem)
    if attempt.outcome is Outcome.SOLVED:
        yield Section("Answer", items=list(map(str, attempt.answers)))
    else:
        doubts = [doubt.message for doubt in attempt.doubts]
        yield Section(f"No answer: {attempt.outcome}", items=doubts)
    yield from map(Section, STEP_TITLES[:-1], attempt.draft.steps)
    if not any(attempt.draft.steps):
        meanings = [f"{q.name}: {q.meaning}" for q in attempt.draft.quantities if q.meaning]
        yield Section(STEP_TITLES[2], items=meanings)
    try:
        yield Section(STEP_TITLES[-1], equations=attempt.draft.read().equations)
    except ReadError:
        yield Section(STEP_TITLES[-1], items=list(attempt.equations))
    if attempt.result:
        yield from _solution(attempt.result)
    yield Section("Notes", items=list(attempt.notes))


def _solution(result: Result) -> Iterator[Section]:
    solutions = [assignments(result.general)] if result.general else []
    solutions += map(assignments, result.solutions)
    yield Section("Solution of the equations", result.message, [*solutions, *result.notes])
    trials = [
        f"{trial.substituted} gives {trial.left} and {trial.right}: "
        f"{'it holds' if trial.ok else 'it fails'}"
        for check in result.checks
        for trial in check.trials
    ]
    yield Section("Verification", items=trials)
