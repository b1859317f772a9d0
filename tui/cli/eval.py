"""`manyx eval FILE --out RUN`: run and score a set of problems."""

import asyncio
from contextlib import AsyncExitStack, aclosing
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import click

from core.evaluate.evaluation import evaluate
from core.evaluate.problem_set import ProblemSet
from core.evaluate.report import FORMATS, report_on
from core.evaluate.rescoring import rescore
from core.evaluate.run_log import RunLog, open_run
from core.evaluate.run_view import RunView
from core.evaluate.sources import ModelSource, RecordedSource, Source
from core.support.errors import InputError
from core.support.files import check_apart
from core.support.text import counted, listed
from tui.cli.exits import tell
from tui.cli.model_options import chosen_model, method_options, model_options
from tui.cli.progress import progress_bar
from tui.cli.streams import show, show_json
from tui.render.report import render_report

_PATH = click.Path(path_type=Path)


@dataclass(frozen=True)
class Options:
    file: Path | None
    out: Path
    model_name: str | None
    base_url: str | None
    method: str
    shots: int | None
    samples: int
    replies: Path | None
    limit: int | None
    concurrency: int
    rerun_failures: bool
    failures_of: Path | None
    rescore: bool
    compare: Path | None
    reports: tuple[Path, ...]
    as_json: bool


@click.command("eval")
@click.argument("file", required=False, type=_PATH)
@click.option("--out", required=True, type=_PATH, metavar="RUN", help="The run to start or resume.")
@model_options
@method_options
@click.option("--replies", type=_PATH, metavar="FILE", help="Read recorded replies; call no model.")
@click.option("--limit", type=click.IntRange(min=1), metavar="K", help="Only the first K problems.")
@click.option(
    "--concurrency",
    type=click.IntRange(1, 1000),
    default=4,
    metavar="N",
    help="Send an endpoint N problems at once (4 by default).",
)
@click.option("--rerun-failures", is_flag=True, help="Try RUN's failures again, in place.")
@click.option(
    "--failures-of", type=_PATH, metavar="OLD", help="Run only the failures of OLD, and compare."
)
@click.option("--rescore", is_flag=True, help="Read and score RUN's replies again; call no model.")
@click.option("--compare", type=_PATH, metavar="OLD", help="Tell what RUN fixed and broke.")
@click.option(
    "--report", "reports", type=_PATH, multiple=True, help="Save the report as .json or .csv."
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as one JSON object.")
def command(**given: Any) -> None:
    """Run and score FILE's problems, adding a line for each to RUN.

    The same command resumes a run that was stopped. With no FILE, RUN is only reported on.
    """
    options = Options(**given)
    _check(options)
    old = options.compare or options.failures_of
    earlier = None if old is None else RunView(old)
    if options.file or options.rescore:
        problems = None if options.file is None else ProblemSet(options.file)
        with open_run(options.out) as log:
            if log.damaged:
                tell(f"Moved {counted(log.damaged, 'damaged line')} to {log.damaged_path}.")
            if problems is None or options.rescore:
                with progress_bar() as advance:
                    rescore(log, problems, advance)
            else:
                asyncio.run(_run(options, problems, log))
    report = report_on(RunView(options.out), earlier)
    if options.as_json:
        show_json(report.as_record())
    else:
        show(render_report(report))
    for path in options.reports:
        report.save(path)


def _check(options: Options) -> None:
    inputs = (options.file, options.out, options.replies, options.compare, options.failures_of)
    check_apart(options.reports, *inputs)
    for path in options.reports:
        if path.suffix.lower() not in FORMATS:
            raise click.UsageError(f"--report must end in {listed(list(FORMATS), 'or')}.")
    if options.replies and options.samples > 1:
        raise click.UsageError("--replies holds one reply a problem, so --samples cannot vote.")
    runs_again = options.rerun_failures or options.failures_of
    if runs_again and (options.rescore or not options.file):
        raise click.UsageError("To run failures again, give FILE and leave out --rescore.")
    if options.rescore and not options.out.exists():
        raise InputError("Nothing to rescore", f"{options.out} does not exist.")
    if not (options.file or options.out.exists()):
        cause = f"{options.out} does not exist."
        raise InputError("Nothing to report on", cause, "To start a run, give a FILE of problems.")


async def _run(options: Options, problems: ProblemSet, log: RunLog) -> None:
    failures_of = None if options.failures_of is None else RunView(options.failures_of)
    async with AsyncExitStack() as stack:
        source: Source
        if options.replies:
            source = RecordedSource(options.replies, options.method, problems)
        else:
            model = chosen_model(options.model_name, options.base_url)
            source = ModelSource(
                await stack.enter_async_context(model),
                options.method,
                options.shots,
                options.samples,
                options.concurrency,
                notify=lru_cache(tell),  # Each notice is told once.
            )
        if len(log):
            tell(f"{log.path} already has {counted(len(log), 'problem')}.")
        steps = evaluate(
            problems,
            source,
            log,
            failures_of=failures_of,
            limit=options.limit,
            rerun_failures=options.rerun_failures,
        )
        advance = stack.enter_context(progress_bar())
        async for progress in await stack.enter_async_context(aclosing(steps)):
            advance(progress)
