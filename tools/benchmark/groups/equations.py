"""Typed systems: read, solved and verified, against SymPy's `parse_expr` and `solve`."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median

from core.algebra.solving import solve_text
from core.algebra.working.methods import METHODS
from tools.benchmark import baseline
from tools.benchmark.bench import MANYX, Bench
from tools.benchmark.inputs import dense_system
from tools.benchmark.rows import KEY_SECONDS, Row, faster, scales, within

_SYSTEMS = 30
_NONLINEAR = "x + y = 17\nx*y = 60"
# Elimination does n³ operations.
_CUBIC = 1_000


def measure(bench: Bench) -> Iterator[Row]:
    yield from _in_process(bench)
    yield from _by_command(bench)
    files = [bench.file(f"{size}.txt", dense_system(size)) for size in (3, 30)]
    for method in METHODS:
        usual, tenfold = (bench.cost("equations", each, "--steps", method) for each in files)
        yield scales(f"`equations --steps {method}`, 30 unknowns", "3", usual, tenfold, _CUBIC)


def _in_process(bench: Bench) -> Iterator[Row]:
    def typical(solve: Callable[[str], object], texts: Sequence[str]) -> float:
        return median(bench.time_call(partial(solve, text)) for text in texts)

    texts = [dense_system(3 + seed % 3, seed) for seed in range(_SYSTEMS * bench.repeats)]
    theirs, ours = typical(baseline.solve_with_sympy, texts), typical(solve_text, texts)
    yield faster("Read, solve and verify 3 to 5 unknowns, in process", theirs, ours, 5)
    texts = [dense_system(12, seed, equations=15) for seed in range(bench.repeats)]
    work = "Find the conflict in 15 equations of 12 unknowns, in process"
    yield within(work, typical(solve_text, texts), KEY_SECONDS)


def _by_command(bench: Bench) -> Iterator[Row]:
    def both(name: str, text: str) -> tuple[float, float]:
        file = bench.file(name, text)
        theirs = bench.time_command([sys.executable, "-P", baseline.__file__, file])
        return theirs, bench.median(lambda: bench.time_command([MANYX, "equations", file]))

    yield faster("`equations`, 4 unknowns", *both("small.txt", dense_system(4)), 2)
    theirs, ours = both("dense.txt", dense_system(100))
    yield faster("`equations`, 100 unknowns, dense", theirs, ours, 10)
    yield within("The same", ours, 1)
    file = bench.file("nonlinear.txt", _NONLINEAR)
    cost = bench.cost("equations", file)
    yield within("`equations`, nonlinear, with its worker's start", cost.seconds, 1)
