"""The worksheet formats, and saving a worksheet with its key beside it."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from core.support.errors import InputError
from core.support.files import replacing
from core.support.text import listed
from core.tutor.worksheets.formats import markdown, moodle, pdf, table
from core.tutor.worksheets.sheet import Worksheet

Renderer = Callable[[Worksheet], bytes]


class Format(NamedTuple):
    name: str
    questions: Renderer
    # None where the key is part of the questions' file.
    key: Renderer | None = None


FORMATS = {
    ".pdf": Format("PDF", pdf.questions, pdf.key),
    ".md": Format("Markdown", markdown.questions, markdown.key),
    ".csv": Format("CSV", table.questions, table.key),
    ".xml": Format("Moodle XML", moodle.quiz),
}


def files_for(path: Path) -> dict[Path, Renderer]:
    """The files that saving as `path` writes: that one, then any key."""
    if (chosen := FORMATS.get(path.suffix.lower())) is None:
        endings = listed([f"{ending} ({each.name})" for ending, each in FORMATS.items()], "or")
        cause = "Its ending names no worksheet format."
        raise InputError(f"Cannot save {path}", cause, f"End it with {endings}.")
    files = {path: chosen.questions}
    if chosen.key:
        files[path.with_stem(f"{path.stem}-key")] = chosen.key
    return files


def save_worksheet(sheet: Worksheet, path: Path) -> list[Path]:
    """Both files are written before either takes its place, so a full disk leaves a true pair."""
    files = files_for(path)
    with ExitStack() as stack:
        for target, render in reversed(files.items()):
            stack.enter_context(replacing(target)).write_bytes(render(sheet))
    return list(files)
