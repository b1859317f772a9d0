"""A run of any size, read in constant memory."""

from collections.abc import Iterator
from pathlib import Path

from core.evaluate.notes import Notes
from core.evaluate.run_file import Line, line_at, not_a_run, opened, scan, summary_of
from core.evaluate.summary import RunSettings, Summary
from core.support.disk_map import DiskMap


class RunView:
    """Remembers only where each problem's line is, and that on disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notes = Notes(path)
        self.settings: RunSettings | None = None
        self.damaged = 0
        self._offsets = DiskMap[int]()
        for line in scan(path):
            self._take(line)
        if self.damaged and not self.settings:
            raise not_a_run(path)

    def __len__(self) -> int:
        return len(self._offsets)

    def __iter__(self) -> Iterator[Summary]:
        return (self.notes.applied(summary_of(line)) for line in self.lines())

    def get(self, problem_id: str) -> Summary | None:
        if (offset := self._offsets.get(problem_id)) is None:
            return None
        with opened(self.path) as file:
            return self.notes.applied(summary_of(line_at(file, offset)))

    def lines(self) -> Iterator[bytes]:
        with opened(self.path) as file:
            yield from (line_at(file, offset) for offset in self._offsets.values())

    def _take(self, line: Line) -> None:
        if line.summary:
            self.settings = self.settings or line.summary.settings
            self._offsets[line.summary.id] = line.offset
        elif not line.is_unfinished:
            self.damaged += 1
