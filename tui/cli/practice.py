"""`manyx practice`: open the app on the practice screen, or export the learners' progress."""

from pathlib import Path

import click

from core.generate.kinds import MAX_UNKNOWNS
from core.support.errors import InputError
from core.support.text import counted
from tui.cli.app import launch
from tui.cli.exits import tell
from tui.cli.model_options import model_options


@click.command("practice")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--learner", metavar="NAME", help="Whose progress to keep.  [default: the last]")
@click.option("--library", is_flag=True, help="Take problems from the library.")
@click.option("--unknowns", type=click.IntRange(1, MAX_UNKNOWNS), help="Stay at this size.")
@click.option("--topic", default="", help="Stay with this topic.")
@click.option("--find-the-error", "hunt", is_flag=True, help="Spot and mend planted mistakes.")
@click.option("--seed", type=int, help="The same seed gives a new learner the same problems.")
@click.option(
    "--export",
    metavar="FILE.csv",
    type=click.Path(path_type=Path),
    help="Write the progress of --learner, or of all, and open nothing.",
)
@model_options
def command(
    file: Path | None,
    learner: str | None,
    library: bool,
    unknowns: int | None,
    topic: str,
    hunt: bool,
    seed: int | None,
    export: Path | None,
    model_name: str | None,
    base_url: str | None,
) -> None:
    """Write the equations yourself, and have each line marked. No model is used.

    Problems come from the generator, or from FILE, whose problems need their equations.
    """
    from random import Random

    from core.problems.library import load_library
    from core.problems.reading import read_problems
    from core.tutor.coach import Coach
    from core.tutor.progress import learner_name

    learner = "" if learner is None else learner_name(learner)
    if export:
        _export(export, learner)
        return
    pool = read_problems(file) if file else load_library() if library else ()
    coach = Coach(pool, unknowns, topic, Random(seed))
    coach.check()
    launch(
        "practice",
        model_name=model_name,
        base_url=base_url,
        coach=coach,
        learner=learner,
        hunt=hunt,
    )


def _export(path: Path, learner: str) -> None:
    from core.tutor.progress import ProgressStore, export_progress

    if path.suffix.lower() != ".csv":
        raise InputError(
            f"Cannot export to {path}", "Progress is a table.", "End the name with .csv."
        )
    store = ProgressStore()
    names = [name for name in store.learners() if learner.casefold() in ("", name.casefold())]
    if not names:
        raise InputError(
            "Nothing to export",
            f"{learner} has no record." if learner else "Nobody has practised yet.",
        )
    export_progress(map(store.load, names), path)
    tell(f"Wrote the progress of {counted(len(names), 'learner')} to {path}.")
