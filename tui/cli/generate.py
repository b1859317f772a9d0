"""`manyx generate`: new problems from the scenarios, or a file's problems stepped up."""

import sys
from pathlib import Path

import click

from core.generate.kinds import MAX_UNKNOWNS, Flaw, RelationKind, random_seed
from core.support.files import check_apart
from tui.cli.exits import tell
from tui.cli.model_options import model_options
from tui.cli.streams import json_option

MAX_COUNT = 1_000_000
_KINDS = {kind.replace(" ", "-"): kind for kind in RelationKind}


@click.command("generate")
@click.option("--unknowns", type=click.IntRange(1, MAX_UNKNOWNS), metavar="N", help="The size.")
@click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), metavar="K", help="How many: 1, or all of FILE."
)
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same problems.")
@click.option(
    "--from", "file", metavar="FILE", help="Step FILE's problems up to N; - is standard input."
)
@click.option("--topic", default="", metavar="NAME", help="A topic, or one scenario.")
@click.option("--kind", type=click.Choice(list(_KINDS)), help="Include a relation of this kind.")
@click.option("--distractor", is_flag=True, help="Add an irrelevant number.")
@click.option(
    "--flaw",
    type=click.Choice([flaw.value for flaw in Flaw]),
    help="Leave a fact out, or add a false one.",
)
@click.option("--list", "lists", is_flag=True, help="List the topics and their scenarios.")
@click.option(
    "-o", "--out", type=Path, metavar="FILE", help="Save, in the format of FILE's ending."
)
@model_options
@json_option
def command(
    unknowns: int | None,
    count: int | None,
    seed: int | None,
    file: str | None,
    topic: str,
    kind: str | None,
    distractor: bool,
    flaw: str | None,
    lists: bool,
    out: Path | None,
    model_name: str | None,
    base_url: str | None,
    as_json: bool,
) -> None:
    """Write verified problems with N unknowns. New ones need no model.

    Exits with 0 when done, 1 if a problem could not be stepped up, 2 for bad input, and 3 if the
    model could not be used.
    """
    from core.generate.making import make_problems
    from tui.cli import generating

    generating.warn_of_broken_scenarios(unless=topic)
    if lists:
        generating.list_scenarios(as_json)
        return
    if unknowns is None:
        raise click.UsageError("Give the number of unknowns with --unknowns N.")
    if file is not None and (topic or kind or distractor or flaw):
        raise click.UsageError(
            "--topic, --kind, --distractor and --flaw are for new problems, not --from."
        )
    if out and file:
        check_apart([out], Path(file))
    if seed is None:
        seed = random_seed()
        if sys.stderr.isatty():
            tell(f"Seed {seed}")
    output = generating.Output(as_json, out)
    if file is not None:
        sys.exit(
            generating.step_file_up(file, unknowns, count, seed, (model_name, base_url), output)
        )
    problems = make_problems(
        unknowns,
        count or 1,
        seed,
        topic=topic,
        kind=_KINDS.get(kind or ""),
        distractor=distractor,
        flaw=Flaw(flaw) if flaw else None,
    )
    with output:
        for problem in problems:
            output.add(problem)
