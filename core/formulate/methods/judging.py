"""From a method's replies to an attempt. An answer that no solver backs is never `solved`."""

from collections.abc import Iterable, Sequence

from core.formulate.assess import assess
from core.formulate.attempt import Answer, Attempt, Doubt, DoubtKind, Outcome
from core.formulate.draft import Draft
from core.formulate.methods.method import Method, Reader
from core.formulate.methods.readers import read_draft
from core.formulate.methods.stated import stated_answers
from core.formulate.programs.run import run_program
from core.formulate.programs.source import find_program
from core.formulate.replies.unknowns import names_in
from core.problems.problem import ANSWER_TOLERANCE, Problem


def judge(problem: Problem, method: Method, replies: Sequence[str]) -> Attempt:
    """A first reply can be judged alone, as when the second was not recorded."""
    attempt = judge_first(problem, method, replies[0])
    return judge_second(attempt, method, replies[1]) if replies[1:] else attempt


def judge_first(problem: Problem, method: Method, reply: str) -> Attempt:
    if method.reader is Reader.PROGRAM:
        return _by_program(Attempt(problem=problem), reply)
    if method.reader is Reader.ANSWER:
        # The equations are kept to show where the working went wrong, and are not solved.
        worked = Attempt(
            problem=problem, draft=read_draft(reply, Reader.EQUATIONS, problem.problem)
        )
        return _by_statement(worked, reply)
    draft = read_draft(reply, method.reader, problem.problem)
    if not method.solver:
        return _unanswered(Attempt(problem=problem, draft=draft), "The equations were not solved.")
    return assess(problem, draft)


def judge_second(first: Attempt, method: Method, reply: str) -> Attempt:
    if method.follow_up and method.follow_up.reader is Reader.PROGRAM:
        return _by_program(first, reply)
    return _by_statement(first, reply)


def _by_statement(attempt: Attempt, reply: str) -> Attempt:
    if values := stated_answers(reply, attempt.problem.problem):
        return _answered(attempt, values, "model")
    if attempt.answers or attempt.result:
        return attempt
    return _unanswered(attempt, "The reply states no answer.")


def _by_program(attempt: Attempt, reply: str) -> Attempt:
    run = run_program(find_program(reply))
    draft = _with_equations(attempt.draft, run.equations) if run.equations else attempt.draft
    unsolved = Attempt(problem=attempt.problem, draft=draft)
    if run.error:
        return _unanswered(unsolved, run.error)
    if draft.equations:
        attempt = assess(attempt.problem, draft)
    return _answered(attempt, run.values, "program")


def _with_equations(draft: Draft, equations: tuple[str, ...]) -> Draft:
    """A program may choose other letters, and what was said of the old ones then lapses."""
    used = names_in(equations)
    is_renamed = not used <= names_in(draft.equations)
    kept = tuple(each for each in draft.quantities if each.name in used or not is_renamed)
    return draft.model_copy(update={"equations": equations, "sources": (), "quantities": kept})


def _answered(attempt: Attempt, values: Sequence[float], author: str) -> Attempt:
    """The exact answers stand where `values` agree with them; otherwise `values` are doubted."""
    exact = [answer.value for answer in attempt.answers]
    if exact and _among(exact, values):
        ordered = sorted(attempt.answers, key=lambda answer: _place(answer.value, values) or 0)
        return attempt.model_copy(update={"answers": tuple(ordered)})
    if exact and _among(values, [*exact, *_solution_values(attempt)]):
        return attempt
    if exact:
        message = f"The {author}'s answer is not what its equations give."
    else:
        message = f"This is the {author}'s own answer, and it is unverified."
    earlier = attempt.doubts if attempt.result else ()
    doubts = (*earlier, Doubt(kind=DoubtKind.UNVERIFIED, message=message))
    answers = tuple(Answer(value=value, text=f"{value:.10g}") for value in values)
    update = {"answers": answers, "doubts": doubts, "outcome": Outcome.DOUBTFUL}
    return attempt.model_copy(update=update)


def _unanswered(attempt: Attempt, message: str) -> Attempt:
    doubt = Doubt(kind=DoubtKind.UNREADABLE, message=message)
    return attempt.model_copy(update={"doubts": (doubt,), "outcome": Outcome.UNSOLVED})


def _solution_values(attempt: Attempt) -> list[float]:
    if attempt.result is None or attempt.chosen is None:
        return []
    return [float(value) for value in attempt.result.solutions[attempt.chosen].values()]


def _among(values: Iterable[float], known: Sequence[float]) -> bool:
    return all(_place(value, known) is not None for value in values)


def _place(value: float, known: Sequence[float]) -> int | None:
    near = (at for at, other in enumerate(known) if abs(value - other) <= ANSWER_TOLERANCE)
    return next(near, None)
