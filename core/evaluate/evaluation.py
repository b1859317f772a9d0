"""Working through a set of problems, several at a time, and carrying on where a run stopped."""

import asyncio
from collections.abc import AsyncGenerator, Container, Iterable, Iterator
from contextlib import aclosing
from itertools import islice

from core.evaluate.case import Case
from core.evaluate.problem_set import ProblemSet
from core.evaluate.run_log import RunLog
from core.evaluate.run_view import RunView
from core.evaluate.sources import ModelSource, Source
from core.evaluate.summary import Failure, RunSettings
from core.models.progress import Progress
from core.support.disk_map import DiskMap
from core.support.errors import InputError, ModelError

# After so many failed calls in a row, the fault is not with the problems.
MAX_UNANSWERED = 20
_ELSEWHERE = "Give --out another name."


async def evaluate(
    problems: ProblemSet,
    source: Source,
    log: RunLog,
    *,
    failures_of: RunView | None = None,
    limit: int | None = None,
    rerun_failures: bool = False,
) -> AsyncGenerator[Progress]:
    """Add to `log` what it lacks of the first `limit` problems (that failed in `failures_of`)."""
    settings = await source.describe()
    if log.settings and (changes := settings.changes_from(log.settings)):
        raise InputError(
            f"{log.path} has other settings", f"Its {'; its '.join(changes)}.", _ELSEWHERE
        )
    finished = _finished(problems, log, rerun_failures)
    wanted = islice(problems if failures_of is None else _failed(problems, failures_of), limit)
    pending = DiskMap[int]()
    pending.update((each, 0) for each in wanted if each not in finished)
    if total := len(pending):
        async for progress in source.prepare():
            yield progress
        yield Progress("Problems", 0, total)
    done = unanswered = 0
    async with aclosing(_cases(problems, pending, source, settings)) as cases:
        async for case in cases:
            log.append(case.summary.id, case.as_line())
            done += 1
            yield Progress("Problems", done, total)
            unanswered = unanswered + 1 if case.summary.failure is Failure.TRANSPORT else 0
            if isinstance(source, ModelSource) and unanswered >= MAX_UNANSWERED:
                cause = f"The last {unanswered} calls failed. {case.reason}"
                raise ModelError("The run has stopped", cause, "The same command carries on.")
    log.tidy(problems)


def _failed(problems: ProblemSet, run: RunView) -> Iterator[str]:
    for line in run:
        problems.find(line.id, line.reference.problem)
        if line.failed:
            yield line.id


def _finished(problems: ProblemSet, log: RunLog, rerun_failures: bool) -> Container[str]:
    """The ids that need no new attempt. A problem that got no reply always needs one."""
    finished = DiskMap[int]()
    for case in map(Case.from_line, log.lines()):
        line = case.summary
        if problems.find(line.id, case.problem.problem).answers != case.problem.answers:
            cause = f"{problems.path} now gives problem {line.id} other answers."
            raise InputError(f"Cannot resume {log.path}", cause, "Run it once with --rescore.")
        if line.failure is not Failure.TRANSPORT and not (rerun_failures and line.failed):
            finished[line.id] = 0
    return finished


async def _cases(
    problems: ProblemSet, ids: Iterable[str], source: Source, settings: RunSettings
) -> AsyncGenerator[Case]:
    """Each case as it ends. A new one starts as soon as there is room, and no sooner."""
    waiting = iter(ids)
    running: set[asyncio.Task[Case]] = set()
    try:
        while True:
            for problem_id in islice(waiting, source.concurrency - len(running)):
                running.add(asyncio.create_task(source.attempt(problems[problem_id], settings)))
            if not running:
                return
            ended, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            # Those that ended well are kept even if another has raised.
            for task in sorted(ended, key=lambda task: task.exception() is not None):
                yield task.result()
    finally:
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
