"""Opening what is large: a problem file, the history and a run."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from core.formulate.assess import assess
from core.formulate.draft import Draft
from core.formulate.history import History
from tools.benchmark import inputs, replies
from tools.benchmark.bench import MANYX, Bench
from tools.benchmark.memory import resident_bytes
from tools.benchmark.rows import Cost, Row, scales, within
from tools.benchmark.terminal import Terminal, control

_USUAL, _LARGE = 1_000, 10_000
_DISTINCT = 20
_OPENING_SECONDS = 0.5


def measure(bench: Bench) -> Iterator[Row]:
    for ending in ("jsonl", "csv", "txt"):
        usual, large = (_problem_file(bench, count, ending) for count in (_USUAL, _LARGE))
        yield scales(f"Start on a `.{ending}` file of 10,000 problems", "1,000", usual, large)

    usual, large = _history(bench, _USUAL), _history(bench, _LARGE)
    yield scales("Ctrl+R on a history of 10,000", "1,000", usual, large)
    yield within("The same", large.seconds, _OPENING_SECONDS)

    records = _run_records(bench)
    single, usual, large = (_inspect(bench, records, count) for count in (10, _USUAL, _LARGE))
    yield scales("`inspect`, start on a run of 10,000", "1,000", usual, large)
    extra = large.seconds - single.seconds
    yield within("The same, less the start on a run of 10", extra, _OPENING_SECONDS)


def _cost(
    bench: Bench,
    timing: Callable[[Terminal], float],
    *arguments: str | Path,
    home: Path | None = None,
) -> Cost:
    timings, peak_bytes = [], 0
    for _ in range(bench.repeats):
        with bench.terminal(MANYX, *arguments, home=home) as app:
            timings.append(timing(app))
            peak_bytes = max(peak_bytes, resident_bytes(app.pid))
    return Cost(median(timings), peak_bytes)


def _problem_file(bench: Bench, count: int, ending: str) -> Cost:
    file = inputs.saved(inputs.problems(count), bench.folder / f"problems.{ending}")
    return _cost(bench, lambda app: app.wait_for(f"1 of {count:,}"), file)


def _fill_history(path: Path, count: int) -> None:
    """Most rows are copied in one transaction, since each `add` waits for the disk."""
    for problem in inputs.problems(_DISTINCT):
        History(path).add(assess(problem, Draft.of(problem)))
    with closing(sqlite3.connect(path)) as store, store:
        for table in ("entries", "attempts"):
            rows = store.execute(f"SELECT * FROM {table}").fetchall()
            numbered = zip(range(_DISTINCT + 1, count + 1), cycle(rows))
            copies = ((number, *row[1:]) for number, row in numbered)
            marks = ", ".join("?" * len(rows[0]))
            store.executemany(f"INSERT INTO {table} VALUES ({marks})", copies)


def _history(bench: Bench, count: int) -> Cost:
    home = bench.new_home()
    _fill_history(home / "data" / "history.sqlite", count)

    def timing(app: Terminal) -> float:
        app.wait_for("F1 Help")
        app.rest()
        return app.press(control("r"), f"1 of {count:,}")

    return _cost(bench, timing, home=home)


def _run_records(bench: Bench) -> list[dict[str, object]]:
    problems = inputs.problems(_DISTINCT)
    file = inputs.saved(problems, bench.folder / "problems.jsonl")
    recorded = bench.file("replies.jsonl", replies.recorded(problems))
    run = bench.folder / "run.jsonl"
    bench.time_command([MANYX, "eval", file, "--replies", recorded, "--out", run])
    return [json.loads(line) for line in run.read_text(encoding="utf-8").splitlines()]


def _inspect(bench: Bench, records: list[dict[str, object]], count: int) -> Cost:
    numbered = enumerate(islice(cycle(records), count))
    lines = (json.dumps(record | {"id": str(number)}) + "\n" for number, record in numbered)
    run = bench.file("run.jsonl", "".join(lines))
    return _cost(bench, lambda app: app.wait_for(rf"\d of {count:,}"), "inspect", run)
