"""Accuracy by number of unknowns, and failures by class."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from core.evaluate.comparison import Comparison, compare
from core.evaluate.run_index import RunIndex
from core.evaluate.run_view import RunView
from core.evaluate.statistics import wilson_interval
from core.evaluate.summary import VERSION, Failure, RunSettings, Summary
from core.support.spreadsheet import render_csv, write_text


@dataclass
class Tally:
    problems: int = 0
    solved: int = 0
    scored: int = 0
    right: int = 0
    solved_and_right: int = 0
    solved_but_wrong: int = 0
    retries: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    seconds: float = 0.0

    def add(self, line: Summary) -> None:
        self.problems += 1
        self.solved += line.outcome == "solved"
        self.scored += line.right is not None
        self.right += bool(line.right)
        self.solved_and_right += line.outcome == "solved" and bool(line.right)
        self.solved_but_wrong += line.misleads
        self.retries += line.retries
        self.prompt_tokens += line.prompt_tokens
        self.reply_tokens += line.reply_tokens
        self.seconds += line.seconds

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.right, self.scored)

    def as_record(self) -> dict[str, object]:
        shares = (self.right / self.scored, *self.interval) if self.scored else (None,) * 3
        rounded = (share and round(share, 4) for share in shares)
        accuracy = dict(zip(("accuracy", "low", "high"), rounded, strict=True))
        return asdict(self) | {"seconds": round(self.seconds, 2)} | accuracy


class Report:
    def __init__(self, lines: Iterable[Summary] = ()) -> None:
        self.settings: RunSettings | None = None
        self.total = Tally()
        self.failures: Counter[Failure] = Counter()
        self.comparison: Comparison | None = None
        self._by_size: defaultdict[int | None, Tally] = defaultdict(Tally)
        for line in lines:
            self.add(line)

    def add(self, line: Summary) -> None:
        self.settings = line.settings
        self.total.add(line)
        self._by_size[line.unknowns].add(line)
        if line.failure:
            self.failures[line.failure] += 1

    @property
    def by_size(self) -> list[tuple[int | None, Tally]]:
        """From few unknowns to many, then the problems whose number is not known."""
        return sorted(self._by_size.items(), key=lambda item: (item[0] is None, item[0]))

    def as_record(self) -> dict[str, object]:
        return {
            "version": VERSION,
            "settings": self.settings and asdict(self.settings),
            **self.total.as_record(),
            "by_unknowns": [{"unknowns": size, **row.as_record()} for size, row in self.by_size],
            "failures": {failure.value: self.failures[failure] for failure in Failure},
            "comparison": self.comparison and self.comparison.as_record(),
        }

    def save(self, path: Path) -> None:
        """In the format of `path`'s ending, which is one of `FORMATS`."""
        write_text(path, FORMATS[path.suffix.lower()](self))


def report_on(run: RunView | RunIndex, earlier: RunView | RunIndex | None = None) -> Report:
    report = Report(run)
    if earlier is not None:
        report.comparison = compare((line, run.get(line.id)) for line in earlier)
    return report


def _json(report: Report) -> str:
    return json.dumps(report.as_record(), indent=2) + "\n"


def _csv(report: Report) -> str:
    sizes = [*report.by_size, ("all", report.total)]
    rows = ([size, *tally.as_record().values()] for size, tally in sizes)
    return render_csv([["unknowns", *report.total.as_record()], *rows])


FORMATS: dict[str, Callable[[Report], str]] = {".json": _json, ".csv": _csv}
