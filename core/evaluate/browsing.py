"""Choosing among the problems of one run, or of two."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from core.evaluate.comparison import Change, change_between, is_pair
from core.evaluate.run_index import RunIndex
from core.evaluate.summary import Failure, Summary
from core.problems.writing import write_problems
from core.support.files import check_apart


class Entry(NamedTuple):
    """One problem, with its line in each run that has it."""

    first: Summary
    lines: tuple[Summary | None, ...]

    @property
    def key(self) -> tuple[str, str]:
        return self.first.id, self.first.reference.problem

    @property
    def change(self) -> Change | None:
        before, after = self.lines[0], self.lines[-1]
        return change_between(before, after) if before and after else None

    def has(self, test: Callable[[Summary], object]) -> bool:
        return any(line and test(line) for line in self.lines)


OUTCOMES: dict[str, Callable[[Entry], bool]] = {
    "failures": lambda entry: entry.has(lambda line: line.failed),
    "all": lambda entry: True,
    "right": lambda entry: entry.has(lambda line: line.right),
    "solved but wrong": lambda entry: entry.has(lambda line: line.misleads),
    "solved": lambda entry: entry.has(lambda line: line.outcome == "solved"),
    "doubtful": lambda entry: entry.has(lambda line: line.outcome == "doubtful"),
    "unsolved": lambda entry: entry.has(lambda line: line.outcome == "unsolved"),
    Change.FIXED.value: lambda entry: entry.change is Change.FIXED,
    Change.BROKEN.value: lambda entry: entry.change is Change.BROKEN,
}


@dataclass(frozen=True)
class Filter:
    outcome: str = "failures"
    failure: Failure | None = None
    unknowns: int | None = None
    # Each of its words must be in the id, the story or a note.
    text: str = ""

    def entries(self, runs: Sequence[RunIndex]) -> list[Entry]:
        words, has_outcome = self.text.casefold().split(), OUTCOMES[self.outcome]
        return [
            entry
            for entry in _entries(runs)
            if self.unknowns in (None, entry.first.unknowns)
            and has_outcome(entry)
            and (not self.failure or entry.has(lambda line: line.failure is self.failure))
            and (not words or _holds(words, entry.first, runs))
        ]


def export(entries: Sequence[Entry], runs: Sequence[RunIndex], path: Path) -> None:
    """Save the problems with their references, as a file that `manyx eval` can run."""
    check_apart([path], *(run.path for run in runs))
    holders = ((runs[entry.lines.index(entry.first)], entry.first.id) for entry in entries)
    write_problems((run.case(problem_id).problem for run, problem_id in holders), path)


def _entries(runs: Sequence[RunIndex]) -> Iterator[Entry]:
    if len(runs) < 2:
        yield from (Entry(line, (line,)) for run in runs for line in run)
        return
    earlier, later = runs
    for line in earlier:
        yield Entry(line, (line, _partner(line, later)))
    yield from (Entry(line, (None, line)) for line in later if not _partner(line, earlier))


def _partner(line: Summary, run: RunIndex) -> Summary | None:
    other = run.get(line.id)
    return other if other and is_pair(line, other) else None


def _holds(words: list[str], line: Summary, runs: Sequence[RunIndex]) -> bool:
    notes = (run.notes.text_of(line.id) for run in runs)
    text = " ".join((line.id, line.reference.problem, *notes)).casefold()
    return all(word in text for word in words)
