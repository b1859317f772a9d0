"""Marking and worksheets."""

import re
from collections.abc import Iterator

from core.problems.problem import Problem
from tools.benchmark import inputs
from tools.benchmark.bench import MANYX, Bench
from tools.benchmark.rows import KEY_SECONDS, Cost, Row, scales, within
from tools.benchmark.terminal import ENTER, pasted


def measure(bench: Bench) -> Iterator[Row]:
    yield scales("`mark`, 12 unknowns", "2", _mark(bench, 2), _mark(bench, 12))
    seconds = bench.median(lambda: _slowest_line(bench))
    yield within("Enter to mark in practice, slowest line, 5 unknowns", seconds, KEY_SECONDS)

    def worksheet(count: int, versions: int) -> Cost:
        options = f"--unknowns 3 --count {count} --versions {versions} --seed {inputs.SEED}"
        return bench.cost("worksheet", *options.split(), "-o", "sheet.pdf")

    usual = worksheet(6, 1)
    yield scales("`worksheet` as PDF, 60 problems", "6", usual, worksheet(60, 1))
    yield scales("`worksheet` as PDF, 6 problems in 10 versions", "1", usual, worksheet(6, 10))


def _in_other_letters(problem: Problem) -> list[str]:
    """The equations as a learner has them, so that the marker must work out which is which."""
    pairs = zip(problem.quantities, "zywvutsrqpnm", strict=False)
    letters = {quantity.name: letter for quantity, letter in pairs}
    return [re.sub(r"\w+", lambda w: letters.get(w[0], w[0]), line) for line in problem.equations]


def _mark(bench: Bench, unknowns: int) -> Cost:
    (problem,) = inputs.problems(1, unknowns)
    file = inputs.saved([problem], bench.folder / "problem.json")
    return bench.cost("mark", file, bench.file("work.txt", "\n".join(_in_other_letters(problem))))


def _slowest_line(bench: Bench) -> float:
    """The last line is wrong, and has its mistake looked for."""
    (problem,) = inputs.problems(1, 5)
    file = inputs.saved([problem], bench.folder / "problem.json")
    *right, last = _in_other_letters(problem)
    timings = []
    with bench.terminal(MANYX, "practice", file) as app:
        app.wait_for("Type a line")
        for number, line in enumerate([*right, f"{last} + 7"], 1):
            app.send(pasted(line))
            app.rest()
            timings.append(app.press(ENTER, rf" {number} \S {re.escape(line[:20])}"))
    return max(timings)
