"""`python -m tools.benchmark [GROUP...]`: print the table of docs/speed.md."""

import os
import platform
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tools.benchmark.bench import Bench
from tools.benchmark.rows import HEADER

USUAL = ("start", "equations", "typing", "solve", "generate", "teach", "browse", "limits")
ON_REQUEST = ("model",)


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice([*USUAL, *ON_REQUEST]))
@click.option("--repeats", default=3, type=click.IntRange(1), help="Timings for each median.")
@click.option("--cpu", is_flag=True, help="Count processor time, for a machine that is busy.")
def main(groups: tuple[str, ...], repeats: int, cpu: bool) -> None:
    """Time the groups named, or all but `model`. Exits with 1 if a target is missed."""
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    clock = "processor time" if cpu else "wall time"
    click.echo(f"{machine}, Python {platform.python_version()}; {clock}, {repeats} repeats.\n")
    click.echo(HEADER)
    missed = False
    for name in groups or USUAL:
        with TemporaryDirectory(prefix="manyx-") as folder:
            group = import_module(f"tools.benchmark.groups.{name}")
            for row in group.measure(Bench(Path(folder), repeats, cpu)):
                click.echo(row)
                missed = missed or not row.met
    sys.exit(missed)


main()
