"""A run that is open for writing. A kill at any moment loses no finished line."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

from filelock import FileLock, Timeout

from core.evaluate.run_file import Line, is_whole, scan, summary_of
from core.evaluate.run_view import RunView
from core.support.disk_map import DiskMap
from core.support.errors import InputError, StorageError
from core.support.files import replacing, write_file


class RunLog(RunView):
    """Use `open_run` to get one. Damaged lines are copied to `damaged_path` and then dropped."""

    def __init__(self, path: Path) -> None:
        self.damaged_path = path.with_name(f"{path.name}.damaged")
        # Whether the file holds anything besides each problem's one whole line.
        self._has_litter = False
        super().__init__(path)
        if self.damaged:
            with _saving(self.damaged_path), self.damaged_path.open("ab") as kept:
                kept.writelines(line.data for line in scan(path) if not is_whole(line))
        self.tidy()

    def append(self, problem_id: str, line: bytes) -> None:
        """Add a line, which supersedes any earlier one of that problem."""
        with _saving(self.path), self.path.open("ab") as file:
            offset = file.tell()
            file.write(line)
        self._has_litter = self._has_litter or problem_id in self._offsets
        self._offsets[problem_id] = offset

    def tidy(self, order: Iterable[str] = ()) -> None:
        """Leave one whole line for each problem and nothing else, with those of `order` first."""
        places = DiskMap[int]()
        last, in_order = -1, True
        for problem_id in chain(order, self._offsets):
            if problem_id not in places and (offset := self._offsets.get(problem_id)) is not None:
                places[problem_id] = offset
                last, in_order = offset, in_order and offset > last
        if self._has_litter or not in_order:
            self._offsets = places
            self.rewrite(self.lines())

    def rewrite(self, lines: Iterable[bytes]) -> None:
        """Put other lines in the run's place, all or none."""
        offsets = DiskMap[int]()
        with replacing(self.path) as scratch, scratch.open("wb") as file:
            for line in lines:
                offsets[summary_of(line).id] = file.tell()
                file.write(line.rstrip() + b"\n")
        self._offsets, self._has_litter = offsets, False

    def _take(self, line: Line) -> None:
        summary = line.summary if is_whole(line) else None
        if not summary or summary.id in self._offsets or not line.data.endswith(b"\n"):
            self._has_litter = True
        super()._take(line._replace(summary=summary))


@contextmanager
def open_run(path: Path) -> Iterator[RunLog]:
    """The run at `path`, which no other copy of manyx can write until the block ends."""
    if path.exists() and not path.is_file():
        raise InputError(f"Cannot keep a run in {path}", "It is not a file.", "Name a file.")
    path = path.resolve() if path.is_symlink() else path
    lock_path = path.with_name(f".{path.name}.lock")
    lock = FileLock(lock_path)
    with _saving(path):
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            cause = "Another `manyx eval` is writing it."
            raise InputError(
                f"{path} is in use", cause, "`manyx inspect` can follow it."
            ) from error
    is_new = not path.exists()
    try:
        if is_new:
            write_file(path, "")
        yield RunLog(path)
    except BaseException:
        with suppress(OSError):
            if is_new and not path.stat().st_size:
                path.unlink()
        raise
    finally:
        with suppress(OSError):
            lock_path.unlink()
        lock.release()


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = "What is finished is kept, and the same command carries on."
        raise StorageError(f"Cannot save {path}", f"{error.strerror}.", advice) from error
