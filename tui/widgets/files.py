"""Dialogs that ask for a file to open, and for a name to save under."""

# The os.path tests answer False where those of pathlib raise, as in a folder that is locked.
# ruff: noqa: PTH112, PTH113

from collections.abc import Collection
from os.path import expanduser, isdir, isfile, lexists
from pathlib import Path

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.widgets import Input, Static

from core.support.text import listed, printable
from tui.widgets.dialog import Confirm, Dialog
from tui.widgets.picker import ListDialog
from tui.widgets.rows import RowList


def _typed_path(text: str, folder: Path) -> Path:
    """A typed or pasted path. File managers put quotes around those they copy."""
    return folder / expanduser(text.strip().strip("'\""))  # noqa: PTH111 - never raises


def _working_folder() -> Path:
    """The current folder, or the home if that has gone, as when a memory stick is pulled out."""
    try:
        Path.cwd()
    except OSError:
        return Path.home()
    return Path()


class OpenFile(ListDialog[Path]):
    """Lists folders, and files with one of `suffixes`. Any file's path can be typed."""

    HELP = """
    ## Opening a file

    Type part of a name to narrow the list, or type or paste a whole path. **Enter** opens the
    highlighted file or folder; `..` is the folder above.
    """
    HINT = "Enter opens · Esc closes"

    def __init__(self, title: str, suffixes: Collection[str], folder: Path | None = None) -> None:
        super().__init__(title)
        self._suffixes = suffixes
        self._folder = _working_folder() / (folder or "")
        self._paths: list[Path] = []

    def compose_body(self) -> ComposeResult:
        yield Static(id="folder", classes="faint", markup=False)
        yield Input(placeholder=f"A name or a path ({' '.join(self._suffixes)})", compact=True)
        yield RowList()

    def on_mount(self) -> None:
        self.rows.can_focus = False
        self._list()

    @on(Input.Changed)
    def _list(self) -> None:
        typed = self.query_one(Input).value
        path = _typed_path(typed, self._folder)
        folder, part = (path, "") if isdir(path) else (path.parent, path.name.casefold())
        try:
            folder = folder.resolve()
            found = [each for each in folder.iterdir() if self._offers(each, part)]
            heading = str(folder)
        except (OSError, ValueError) as error:
            found, heading = [], f"{folder}: {getattr(error, 'strerror', error)}"
        found.sort(key=lambda each: (each.name.casefold() != part, isfile(each), each.name.lower()))
        self._paths = found if part else [folder / "..", *found]
        self.query_one("#folder", Static).update(printable(heading))
        self.rows.show(len(self._paths), self._draw, cursor=0 if part else 1)

    def _offers(self, path: Path, part: str) -> bool:
        name = path.name.casefold()
        if name == part:
            return True
        hidden = name.startswith(".") and not part.startswith(".")
        return (
            part in name and not hidden and (path.suffix.lower() in self._suffixes or isdir(path))
        )

    def _draw(self, row: int) -> Text:
        path = self._paths[row]
        name = printable(path.name).replace("\n", " ")
        return Text.assemble((f"{name}/", "blue") if isdir(path) else name)

    @on(Input.Submitted)
    @on(RowList.Chosen)
    def _choose(self) -> None:
        if not self._paths:
            return
        path = self._paths[self.rows.cursor]
        if isdir(path):
            self._folder = path.resolve()
            self.query_one(Input).clear()
            self._list()
        else:
            self.dismiss(path)


class SaveAs(Dialog[Path]):
    """Answers with a path that has one of `suffixes`, having asked before any is overwritten."""

    HINT = "Enter saves · Esc closes"
    AUTO_FOCUS = "Input"

    def __init__(self, title: str, name: str, suffixes: Collection[str]) -> None:
        super().__init__(title)
        self._suggested, self._suffixes = name, suffixes

    def compose_body(self) -> ComposeResult:
        yield Input(self._suggested, compact=True)
        yield Static(
            f"\nThe ending chooses the format: {self._endings}.", id="advice", markup=False
        )
        yield Static(printable(f"In {_working_folder().resolve()}"), classes="faint", markup=False)

    @property
    def _endings(self) -> str:
        return listed(list(self._suffixes), "or")

    @on(Input.Submitted)
    def _submit(self, event: Input.Submitted) -> None:
        path = _typed_path(event.value, _working_folder())
        if not path.name or isdir(path):
            self._refuse("Give the file a name.")
            return
        if not path.suffix:
            path = path.with_suffix(Path(self._suggested).suffix)
        if path.suffix.lower() not in self._suffixes:
            self._refuse(f"End the name with {self._endings}.")
        elif lexists(path):
            question = Confirm("Replace the file?", f"{path} already exists.", "Replace")
            self.app.push_screen(question, lambda yes: self._replace(path, yes))
        else:
            self.dismiss(path)

    def _replace(self, path: Path, agreed: bool | None) -> None:
        if agreed:
            self.dismiss(path)

    def _refuse(self, reason: str) -> None:
        self.query_one("#advice", Static).update(Text(f"\n✗ {reason}", "red"))
