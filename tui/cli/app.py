"""`manyx [FILE]`: open the app."""

import signal
import sys
from pathlib import Path
from typing import Any

import click

from core.support.errors import InputError
from tui.cli.model_options import model_options


def launch(
    start: str, *, model_name: str | None = None, base_url: str | None = None, **arguments: Any
) -> None:
    """Run the app from the screen of `tui.places` named `start`, built with `arguments`."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()):
        raise InputError(
            "The app needs a terminal",
            "Its input or output is a pipe or a file.",
            "In a script, use `manyx solve` or another command of `manyx --help`.",
        )
    from tui.app import ManyxApp

    app = ManyxApp(start, model_name=model_name, base_url=base_url, **arguments)
    # Unwinding gives the terminal back as it was; the default would leave it in the app's mode.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    app.run()
    sys.exit(app.return_code)


@click.command("app")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@model_options
def command(file: Path | None, model_name: str | None, base_url: str | None) -> None:
    """Open the app, with FILE's problems loaded."""
    problems = []
    if file:
        from core.problems.reading import read_problems

        problems = read_problems(file)
    launch("solver", model_name=model_name, base_url=base_url, file=file, problems=problems)
