"""A run that is open for browsing, and that may still be growing."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from core.evaluate.notes import Notes
from core.evaluate.run_file import line_at, not_a_run, opened, scan
from core.evaluate.summary import RunSettings, Summary
from core.support.errors import InputError

if TYPE_CHECKING:
    from core.evaluate.case import Case


class RunIndex:
    """Holds each line's summary, and reads the rest of a line when it is asked for."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notes = Notes(path)
        self.damaged = 0
        # Grows whenever the lines change.
        self.revision = 0
        self._lines: dict[str, tuple[Summary, int]] = {}
        self._read_to = 0
        self._identity = 0
        self._lock = Lock()
        self.refresh()
        if self.damaged and not self._lines:
            raise not_a_run(path)

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[Summary]:
        return (self.notes.applied(summary) for summary, _ in self._lines.values())

    @property
    def settings(self) -> RunSettings | None:
        return next((line.settings for line in self), None)

    def get(self, problem_id: str) -> Summary | None:
        found = self._lines.get(problem_id)
        return self.notes.applied(found[0]) if found else None

    def refresh(self) -> None:
        """Take in what was written since last time."""
        with self._lock:
            with opened(self.path) as file:
                status = os.fstat(file.fileno())
            replaced = status.st_ino != self._identity or status.st_size < self._read_to
            if not replaced and status.st_size == self._read_to:
                return
            # A copy, since another thread may be going through the old one.
            lines = {} if replaced else dict(self._lines)
            start = end = 0 if replaced else self._read_to
            damaged = 0 if replaced else self.damaged
            for line in scan(self.path, start):
                if line.is_unfinished:
                    break
                end = line.offset + len(line.data)
                if line.summary:
                    lines[line.summary.id] = (line.summary, line.offset)
                else:
                    damaged += 1
            self._lines, self.damaged = lines, damaged
            self._identity, self._read_to = status.st_ino, end
            self.revision += replaced or end != start

    def case(self, problem_id: str) -> "Case":
        from core.evaluate.case import Case

        self.refresh()
        if problem_id not in self._lines:
            raise InputError("Cannot open the problem", f"It is no longer in {self.path}.")
        with opened(self.path) as file:
            case = Case.from_line(line_at(file, self._lines[problem_id][1]))
        return replace(case, summary=self.notes.applied(case.summary))
