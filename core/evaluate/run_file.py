"""Reading a run: a JSON object a line, of which the last for each id counts."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pydantic import ValidationError

from core.evaluate.summary import VERSION, Summary
from core.support.errors import InputError, check_version

# The summary's fields stand before this one, so that a list need not parse prompts and replies.
FIRST_DETAIL = "steps"
MAX_LINE_BYTES = 64_000_000
_OPENING = b'{"version": %d, "id": ' % VERSION
_DETAILS = f', "{FIRST_DETAIL}": '.encode()
_VERSION = re.compile(rb'\{\s*"version":\s*(\d{1,9})\s*,\s*"id"')
_BYTE_ORDER_MARK = "\ufeff".encode()


class Line(NamedTuple):
    offset: int
    data: bytes
    # None if the line is damaged.
    summary: Summary | None

    @property
    def is_unfinished(self) -> bool:
        """Whether its writer is still at it, or was killed."""
        could_be_ours = self.offset > 0 or _OPENING.startswith(self.data[: len(_OPENING)])
        return self.summary is None and not self.data.endswith(b"\n") and could_be_ours


def scan(path: Path, offset: int = 0) -> Iterator[Line]:
    """The lines from `offset` on, but for empty ones."""
    with opened(path) as file:
        file.seek(offset)
        while data := file.readline(MAX_LINE_BYTES):
            start, offset = offset, offset + len(data)
            if not data.isspace():
                yield Line(start, data, _summary(data.removeprefix(_BYTE_ORDER_MARK), path))


def line_at(file: BinaryIO, offset: int) -> bytes:
    file.seek(offset)
    return file.readline(MAX_LINE_BYTES).removeprefix(_BYTE_ORDER_MARK)


def summary_of(data: bytes) -> Summary:
    """Raises `ValidationError` unless `data` is a line of a run."""
    details = data.find(_DETAILS)
    if details > 0 and data.endswith((b"}\n", b"}\r\n")):
        try:
            return Summary.model_validate_json(data[:details] + b"}")
        except ValidationError:
            pass  # Another program has put the fields in another order.
    return Summary.model_validate_json(data)


def is_whole(line: Line) -> bool:
    """Whether the part that `scan` passes over is sound too."""
    try:
        return line.summary is not None and bool(json.loads(line.data))
    except (ValueError, RecursionError):
        return False


def not_a_run(path: Path) -> InputError:
    return InputError(
        f"{path} is not a run", "`manyx eval` did not write it.", "Name another file."
    )


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    try:
        file = path.open("rb", buffering=1 << 16)
    except OSError as error:
        raise InputError(f"Cannot read {path}", f"{error.strerror}.") from error
    with file:
        yield file


def _summary(data: bytes, path: Path) -> Summary | None:
    try:
        summary = summary_of(data)
        version = summary.version
    except ValidationError:
        summary, version = None, int(found[1]) if (found := _VERSION.match(data)) else VERSION
    check_version(version, VERSION, path)
    return summary
