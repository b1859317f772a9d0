"""`manyx present [FILE]`: open the app on the projector screen."""

from pathlib import Path

import click

from tui.cli.app import launch


@click.command("present")
@click.argument("file", required=False, type=click.Path(path_type=Path))
def command(file: Path | None) -> None:
    """Play FILE, a lesson or any file of problems, a step at a time. No model is needed."""
    from core.tutor.lessons.lesson import open_lesson

    launch("present", file=file, slides=open_lesson(file) if file else ())
