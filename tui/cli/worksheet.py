"""`manyx worksheet`: write a worksheet and its key."""

from pathlib import Path
from typing import Any

import click

from core.algebra.working.methods import METHODS
from core.generate.kinds import random_seed
from core.problems.library import load_library
from core.problems.reading import read_problems
from core.support.files import check_apart
from core.support.text import counted, listed, printable
from core.tutor.worksheets.plan import (
    DEFAULT_COUNT,
    DEFAULT_TITLE,
    PAPERS,
    Plan,
    read_sizes,
)
from core.tutor.worksheets.saving import FORMATS, files_for, save_worksheet
from tui.cli.exits import tell

_PATH = click.Path(path_type=Path, dir_okay=False)


@click.command("worksheet")
@click.option(
    "-o", "--output", required=True, type=_PATH, help=f"Ends in {listed(list(FORMATS), 'or')}."
)
@click.option("--unknowns", default="", metavar="N", help="Sizes, as in 3, 2-5 or 2,4.")
@click.option("--count", type=int, help=f"Problems (default {DEFAULT_COUNT}), or ladders (1).")
@click.option("--topic", "topics", multiple=True, help="Keep to this topic; may be repeated.")
@click.option("--ladder", is_flag=True, help="Grow one story from 2 unknowns up to N.")
@click.option("--versions", default=1, help="The same problems with other numbers: A, B, C...")
@click.option("--library", is_flag=True, help="Pick from the library instead of writing problems.")
@click.option("--from", "source", type=_PATH, help="Use this file's problems instead.")
@click.option("--seed", type=int, help="The same seed gives the same worksheet.")
@click.option("--title", default=DEFAULT_TITLE)
@click.option(
    "--steps",
    "method",
    type=click.Choice(list(METHODS)),
    default=Plan.method,
    help="How the key works each problem.",
)
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default=Plan.paper)
def command(
    output: Path,
    unknowns: str,
    count: int | None,
    library: bool,
    source: Path | None,
    seed: int | None,
    **choices: Any,
) -> None:
    """Write a worksheet, and beside it NAME-key with the equations and worked steps."""
    from core.tutor.worksheets.making import make_worksheet

    if library and source:
        raise click.UsageError("Give --library or --from, not both.")
    check_apart(files_for(output), source)
    stock = load_library() if library else tuple(read_problems(source)) if source else None
    if library and count is None and not choices["ladder"]:
        count = DEFAULT_COUNT
    seed = random_seed() if seed is None else seed
    sheet = make_worksheet(Plan(read_sizes(unknowns), count, stock=stock, seed=seed, **choices))
    for path in save_worksheet(sheet, output):
        click.echo(printable(str(path)))
    for note in sheet.notes:
        tell(note)
    problems = counted(len(sheet.versions[0].questions), "problem")
    tell(f"Wrote {problems} in {counted(len(sheet.versions), 'version')}, from seed {seed}.")
