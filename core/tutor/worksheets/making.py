"""From a plan to a worksheet: its problems, their other versions, and the key to each."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from string import ascii_uppercase

from core.algebra.working.wording import Passage
from core.generate.kinds import DeclinedError
from core.generate.making import with_other_numbers
from core.support.text import printable
from core.tutor.answer_key import AnswerKey, make_key
from core.tutor.variation.redrawing import redraw_numbers
from core.tutor.worksheets.choosing import choose_problems
from core.tutor.worksheets.plan import Plan
from core.tutor.worksheets.sheet import Question, Version, Worksheet

_TRIES = 8


def make_worksheet(plan: Plan) -> Worksheet:
    random = Random(plan.seed)
    keys, notes = choose_problems(plan, random)
    rows = []
    for number, key in enumerate(keys, 1):
        alike = _versions(key, plan.versions, random)
        if len(alike) < plan.versions:
            notes.append(f"Problem {number} has the same numbers in more than one version.")
        questions = [_question(number, each, plan.method) for each in alike]
        rows.append([questions[index % len(alike)] for index in range(plan.versions)])
    names = ascii_uppercase if plan.versions > 1 else [""]
    versions = tuple(map(Version, names, zip(*rows, strict=True)))
    title = printable(" ".join(plan.title.split()))
    return Worksheet(title, versions, plan.paper, tuple(notes))


def _versions(key: AnswerKey, count: int, random: Random) -> list[AnswerKey]:
    """Up to `count`, no two with the same answers, so that a neighbour's are of no use."""
    found = {_answers(key): key}
    others = _others(key, random)
    for _ in range(_TRIES * count):
        if len(found) == count or (other := next(others, None)) is None:
            break
        if other.is_solved:
            found.setdefault(_answers(other), other)
    return list(found.values())


def _others(key: AnswerKey, random: Random) -> Iterator[AnswerKey]:
    with suppress(DeclinedError):
        while True:
            yield make_key(with_other_numbers(key.attempt.problem, random.getrandbits(32)))
    while problem := redraw_numbers(key.problem, random.getrandbits(32)):
        yield make_key(problem, varied=True)


def _answers(key: AnswerKey) -> tuple[float, ...]:
    return tuple(answer.value for answer in key.attempt.answers)


def _question(number: int, key: AnswerKey, method: str) -> Question:
    answers = [
        answer.model_copy(update={"label": printable(answer.label), "text": printable(answer.text)})
        for answer in key.attempt.answers
    ]
    return Question(
        number,
        printable(key.problem.problem),
        printable(key.problem.topic),
        tuple(map(printable, key.unknowns)),
        key.problem.equations,
        tuple(key.working(method) or [Passage("The equations.", key.problem.equations)]),
        tuple(answers),
    )
