"""Word problems from files to scored answers, with no model's time counted."""

from collections.abc import Iterator

from tools.benchmark import inputs, replies
from tools.benchmark.bench import Bench
from tools.benchmark.rows import Cost, Row, scales

_ASIDE = "The weather was fine that day, and nobody was in a hurry. "


def measure(bench: Bench) -> Iterator[Row]:
    yield scales("`solve`, 50 problems, replies streamed", "5", _solve(bench, 5), _solve(bench, 50))
    usual, large = _evaluate(bench, 50), _evaluate(bench, 500)
    yield scales("`eval --replies`, 500 problems", "50", usual, large)
    usual, large = _evaluate(bench, 20, length=400), _evaluate(bench, 20, length=4_000)
    yield scales("`eval --replies`, 20 stories of 4,000 characters", "400", usual, large)


def _solve(bench: Bench, count: int) -> Cost:
    problems = inputs.problems(count)
    file = inputs.saved(problems, bench.folder / "problems.txt")
    with replies.served(problems) as options:
        return bench.cost("solve", "-f", file, *options)


def _evaluate(bench: Bench, count: int, length: int = 0) -> Cost:
    problems = []
    for problem in inputs.problems(count):
        asides = _ASIDE * ((length - len(problem.problem)) // len(_ASIDE))
        problems.append(problem.model_copy(update={"problem": asides + problem.problem}))
    file = inputs.saved(problems, bench.folder / "problems.jsonl")
    recorded = bench.file("replies.jsonl", replies.recorded(problems))
    return bench.cost("eval", file, "--replies", recorded, "--out", "run.jsonl")
