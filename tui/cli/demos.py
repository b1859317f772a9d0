"""`manyx demos`: have a model write demonstrations, and keep the set that serves it best."""

import asyncio
import sys
from contextlib import aclosing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from core.support.text import counted
from tui.cli.exits import Exit, tell
from tui.cli.model_options import chosen_model, model_options
from tui.cli.progress import progress_bar
from tui.cli.streams import json_option, show, show_json

if TYPE_CHECKING:
    from core.formulate.methods.building import Contest

_COUNT = click.IntRange(1, 1000)


@click.command("demos")
@click.option("--sets", type=_COUNT, default=10, show_default=True, help="Sets to write.")
@click.option("--shots", type=_COUNT, default=5, show_default=True, help="Size of each set.")
@click.option(
    "--problems", type=_COUNT, default=20, show_default=True, help="How many to score on."
)
@click.option(
    "--from",
    "source",
    type=click.Path(path_type=Path),
    help="Take those problems from this file, and not from the library.",
)
@model_options
@json_option
def command(
    sets: int,
    shots: int,
    problems: int,
    source: Path | None,
    model_name: str | None,
    base_url: str | None,
    as_json: bool,
) -> None:
    """Build and select demonstrations for a model.

    The method formulate-and-solve then shows that model the best set, except on the problems that
    the set was scored on.
    """
    from core.evaluate.scoring import is_right
    from core.formulate.methods.building import METHOD, Contest, trial_problems
    from core.problems.library import load_library
    from core.problems.reading import read_problems

    trials = trial_problems(read_problems(source) if source else load_library(), problems)
    contest = Contest(chosen_model(model_name, base_url), trials, is_right)
    if contest.model.is_builtin:
        tell("The built-in model runs without its adapter here, so expect hours and few good sets.")
    try:
        asyncio.run(_hold(contest, sets, shots))
    finally:
        _report(contest, as_json)
    if contest.best is None:
        tell("No demonstration passed the checks, so nothing has changed. Try a stronger model.")
        sys.exit(Exit.NO_ANSWER)
    tell(f"Kept set {contest.best.number} for --method {METHOD}, in {contest.keep_best()}")


async def _hold(contest: "Contest", sets: int, shots: int) -> None:
    with progress_bar() as advance:
        async with contest.model, aclosing(contest.run(sets, shots)) as stream:
            async for progress in stream:
                advance(progress)


def _report(contest: "Contest", as_json: bool) -> None:
    total = len(contest.trials)
    for scored in contest.sets:
        if as_json:
            show_json(scored.model_dump() | {"problems": total, "best": scored is contest.best})
        else:
            size = counted(len(scored.demonstrations), "demonstration")
            score = f"{scored.right} of {total} right"
            show(f"Set {scored.number}: {size}, {scored.dropped} dropped, {score}")
