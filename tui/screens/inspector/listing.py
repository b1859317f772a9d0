"""The list of a run's problems, some of which may be chosen for export."""

from collections.abc import Sequence

from rich.text import Text
from textual.content import Content

from core.evaluate.browsing import Entry, Filter
from core.evaluate.comparison import Change
from core.evaluate.run_index import RunIndex
from core.evaluate.summary import Summary
from core.support.text import printable
from tui.widgets.rows import RowList

_ID_WIDTH = 16


class Listing(RowList):
    def __init__(self, runs: Sequence[RunIndex]) -> None:
        super().__init__(classes="pane")
        self.runs = runs
        self.entries: list[Entry] = []
        self.chosen: dict[tuple[str, str], Entry] = {}
        self._id_width = 0

    @property
    def entry(self) -> Entry | None:
        return self.entries[self.cursor] if self.entries else None

    def narrow(self, choice: Filter) -> None:
        """List what `choice` lets through. The cursor stays on its problem if that is listed."""
        current = self.entry
        self.entries = choice.entries(self.runs)
        ids = [entry.first.id for entry in self.entries]
        self._id_width = min(max(map(len, ids), default=0), _ID_WIDTH)
        row = ids.index(current.first.id) if current and current.first.id in ids else 0
        self.show(len(ids), self._row, row)
        self._entitle()

    def toggle_chosen(self) -> None:
        if (entry := self.entry) is not None:
            if self.chosen.pop(entry.key, None) is None:
                self.chosen[entry.key] = entry
            self._entitle()
            self.action_move(1)

    def _entitle(self) -> None:
        total = max(map(len, self.runs), default=0)
        chosen = f" · {len(self.chosen):,} chosen" if self.chosen else ""
        self.border_title = f"{len(self.entries):,} of {total:,}{chosen}"
        self.border_subtitle = Content(printable(" → ".join(map(_score, self.runs))))

    def _row(self, row: int) -> Text:
        entry = self.entries[row]
        first, last = entry.first, entry.lines[-1] or entry.first
        name = first.id if len(first.id) <= _ID_WIDTH else f"…{first.id[1 - _ID_WIDTH :]}"
        noted = any(run.notes.text_of(first.id) for run in self.runs)
        label = entry.change or last.failure or ""
        return Text.assemble(
            ("●" if entry.key in self.chosen else " ", "cyan"),
            *map(_sign, entry.lines),
            f" {_one_line(name):<{self._id_width}}",
            (f" {first.unknowns or '':>2} ", "dim"),
            (f"{last.outcome:<9}", "bold red" if last.misleads else "dim"),
            (f"{label:<18}", "green" if label is Change.FIXED else "yellow"),
            ("✎ " * noted, "cyan"),
            _one_line(first.reference.problem[:300]),
        )


def _sign(line: Summary | None) -> tuple[str, str]:
    if line is None or line.right is None:
        return ("–" if line is None else "?"), "dim"
    return ("✓", "green") if line.right else ("✗", "red")


def _score(run: RunIndex) -> str:
    marks = [line.right for line in run if line.right is not None]
    return f"{run.path.name} {sum(marks) / len(marks):.1%} right" if marks else run.path.name


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))
