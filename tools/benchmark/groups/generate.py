"""New problems, and typed ones stepped up."""

from collections.abc import Iterator

from tools.benchmark import inputs
from tools.benchmark.bench import Bench
from tools.benchmark.rows import Cost, Row, scales

_LEAST_A_SECOND = 200
_COUNT = 1_000


def measure(bench: Bench) -> Iterator[Row]:
    def generate(unknowns: int, *options: str) -> Cost:
        seed = ["--seed", str(inputs.SEED)]
        return bench.cost("generate", "--unknowns", str(unknowns), "--json", *seed, *options)

    def step_up(count: int) -> Cost:
        file = inputs.saved(inputs.problems(count), bench.folder / "problems.jsonl")
        return generate(4, "--from", str(file))

    usual, large = (generate(5, "--count", str(count)) for count in (_COUNT // 10, _COUNT))
    yield scales(f"`generate`, {_COUNT:,} problems of 5 unknowns", f"{_COUNT // 10}", usual, large)
    rate = _COUNT / large.seconds
    target = f"{_LEAST_A_SECOND} a second"
    yield Row(
        "The same, start included", "", f"{rate:.0f} a second", target, rate >= _LEAST_A_SECOND
    )
    yield scales("`generate --from`, 50 problems from 3 to 4", "5", step_up(5), step_up(50))
