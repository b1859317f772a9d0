"""Reading, solving and scoring a run's replies again, with no model."""

from collections.abc import Callable, Iterator

from core.evaluate.case import Case
from core.evaluate.problem_set import ProblemSet
from core.evaluate.run_log import RunLog
from core.evaluate.summary import Failure
from core.formulate.attempt import Attempt
from core.formulate.methods.catalogue import find_method
from core.formulate.methods.method import Reader
from core.formulate.methods.run import reread
from core.models.progress import Progress
from core.models.providers import BUILTIN
from core.problems.problem import Problem


def rescore(log: RunLog, problems: ProblemSet | None, notify: Callable[[Progress], None]) -> None:
    """Against the references in `problems`, or else the run's own. All lines change or none."""
    total = len(log)

    def lines() -> Iterator[bytes]:
        for done, case in enumerate(map(Case.from_line, log.lines()), 1):
            old = case.problem
            problem = old if problems is None else problems.find(old.id, old.problem)
            yield _rescored(case, problem).as_line()
            notify(Progress("Rescoring", done, total))

    log.rewrite(lines())


def _rescored(case: Case, problem: Problem) -> Case:
    settings = case.summary.settings
    if case.summary.failure is Failure.TRANSPORT:
        attempt = case.attempt.model_copy(update={"problem": problem})
        return Case.unanswered(attempt, settings, case.reason)
    return Case.judged(_again(case, problem), settings)


def _again(case: Case, problem: Problem) -> Attempt:
    old, settings = case.attempt, case.summary.settings
    searched = settings.model == BUILTIN or settings.samples > 1
    if not old.exchanges or (searched and find_method(settings.method).reader is Reader.CHECKED):
        # The replies alone do not tell how a draft was chosen among them, so the choice stands.
        return old.model_copy(update={"problem": problem})
    new = reread(problem, [exchange.reply for exchange in old.exchanges], settings.method)
    kept = ("exchanges", "retries", "seconds", "model")
    return new.model_copy(update={name: getattr(old, name) for name in kept})
