"""Progress on standard error: a bar in a terminal, and a line for each tenth in a log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from core.models.progress import Progress
from core.support.text import printable
from tui.cli.exits import tell


@contextmanager
def progress_bar() -> Iterator[Callable[[Progress], None]]:
    """Gives a function to call with each `Progress`. The bar is gone when the block ends."""
    console = Console(stderr=True)
    display = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    )
    task = display.add_task("", total=None)
    label, tenths = "", 0

    def advance(now: Progress) -> None:
        nonlocal label, tenths
        reached = 10 * now.done // now.total if now.total else 0
        if now.label != label:
            display.reset(task, description=printable(now.label))
        display.update(task, completed=now.done, total=now.total or None)
        if display.disable and (now.label, reached) != (label, tenths):
            tell(f"{now.label}: {now.done:,} of {now.total:,}" if now.total else now.label)
        label, tenths = now.label, reached

    with display:
        yield advance
