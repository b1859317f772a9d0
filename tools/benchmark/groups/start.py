"""From the command to the help text, and to the app's first frame."""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.benchmark import inputs
from tools.benchmark.bench import MANYX, Bench
from tools.benchmark.rows import Row, duration

_EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Ready")

Empty().run()
"""
_HELP_ALLOWANCE = 0.15


def measure(bench: Bench) -> Iterator[Row]:
    bare = bench.median(lambda: bench.time_command([sys.executable, "-c", "pass"]))
    helped = bench.median(lambda: bench.time_command([MANYX, "--help"]))
    baseline, target = f"`python -c pass`: {duration(bare)}", duration(_HELP_ALLOWANCE)
    met = helped - bare <= _HELP_ALLOWANCE
    yield Row("`manyx --help`", baseline, duration(helped), f"at most {target} more", met)
    yield _first_frame(bench)


def _first_frame(bench: Bench) -> Row:
    (problem,) = inputs.problems(1)
    file = inputs.saved([problem], bench.folder / "problem.txt")
    # The last line is drawn last, so the whole frame is there once it is.
    frame = rf"(?s){problem.problem[:20]}.*F1 Help"
    home = bench.new_home()

    def seconds(pattern: str, *command: str | Path) -> float:
        with bench.terminal(*command, home=home) as terminal:
            return terminal.wait_for(pattern)

    pairs = [
        (seconds("Ready", sys.executable, "-c", _EMPTY_APP), seconds(frame, MANYX, file))
        for _ in range(2 * bench.repeats + 1)
    ]
    empty, ours = map(median, zip(*pairs, strict=True))
    return Row(
        "First frame, with a problem loaded",
        f"An empty Textual app: {duration(empty)}",
        f"{duration(ours)} ({ours / empty:.2f}× its time)",
        "at most 2× its time",
        ours <= 2 * empty,
    )
