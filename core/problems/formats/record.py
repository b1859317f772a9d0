"""What a file says of one problem, before its fields are understood."""

from collections.abc import Mapping
from typing import NamedTuple


class Record(NamedTuple):
    place: str  # such as "line 4", for messages
    fields: Mapping[str, object]
    # Spreadsheets that separate cells with semicolons write 2.5 as 2,5.
    decimal_comma: bool = False


class FormatError(Exception):
    """A fault in a file, whose name the reader adds."""

    def __init__(self, cause: str, next_step: str = "") -> None:
        super().__init__(cause, next_step)
        self.cause = cause
        self.next_step = next_step
