"""`manyx inspect RUN [RUN]`: open the app on the failures of a run."""

from pathlib import Path

import click

from tui.cli.app import launch
from tui.cli.model_options import model_options


@click.command("inspect")
@click.argument("run", type=click.Path(path_type=Path))
@click.argument("later", metavar="[RUN]", required=False, type=click.Path(path_type=Path))
@model_options
def command(run: Path, later: Path | None, model_name: str | None, base_url: str | None) -> None:
    """Look into the failures of a RUN of `manyx eval`, or set two runs side by side.

    A run that is still going is followed. The model is used only to rerun a problem.
    """
    from core.evaluate.run_index import RunIndex

    runs = [RunIndex(path) for path in (run, later) if path]
    launch("inspector", model_name=model_name, base_url=base_url, runs=runs)
