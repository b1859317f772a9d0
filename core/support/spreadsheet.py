"""Tables that a spreadsheet opens as they were meant, and in which no text runs as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from core.support.files import write_file

# What a spreadsheet would run as a formula, unless an apostrophe comes first.
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def render_csv(rows: Iterable[Sequence[object]], delimiter: str = ",") -> str:
    output = io.StringIO()
    csv.writer(output, delimiter=delimiter).writerows(map(_guarded, row) for row in rows)
    return output.getvalue()


def write_text(path: Path, text: str) -> None:
    """Without a byte order mark, Excel takes a table for the local code page."""
    is_table = path.suffix.lower() in {".csv", ".tsv"}
    write_file(path, text.encode("utf-8-sig" if is_table else "utf-8"))


def unguarded(cell: str) -> str:
    """The cell without the apostrophe that `render_csv` may have put before it."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_SIGNS) else cell


def _guarded(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_formula else cell
