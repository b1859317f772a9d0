"""The failures of a run, or two runs side by side."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input

from core.evaluate.browsing import export
from core.evaluate.notes import Note
from core.evaluate.run_index import RunIndex
from core.evaluate.summary import Summary
from core.problems.writing import WRITERS
from core.support.errors import ManyxError
from core.support.text import counted, printable
from tui.messages import OpenInSolver
from tui.screens.base import BaseScreen
from tui.screens.inspector.column import RunColumn
from tui.screens.inspector.filters import FilterBar
from tui.screens.inspector.listing import Listing
from tui.widgets.files import OpenFile, SaveAs
from tui.widgets.rows import RowList
from tui.widgets.story import StoryView

_FOLLOW_SECONDS = 1.0
_ON_A_PROBLEM = {"edit", "rerun", "note", "choose", "export", "reply", "prompt", "solver"}


class InspectorScreen(BaseScreen):
    HELP = """
    ## The inspector

    The list holds a run of `manyx eval`, and grows while that run goes on. Narrow it by outcome,
    class, size and words with the line above it; **Tab** reaches each.

    Under the story, the model's equations stand beside the reference's, whatever their letters,
    order and scale, and ✗ marks one that differs. With two runs, editing, rerunning and notes are
    for the second, unless the focus is in the first.

    **Ctrl+S** saves the problems chosen with **Space**, or else all that are listed.
    """
    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = "Listing"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "reply", "Reply", tooltip="The raw reply, in place of the equations"),
        Binding("e", "edit", "Edit", tooltip="Change the equations and solve them again"),
        Binding("f5", "rerun", "Rerun", tooltip="Ask the model again"),
        Binding("n", "note", "Note", tooltip="Write a note, or change the class"),
        Binding("a", "accuracy", "Accuracy", tooltip="The report, and the comparison of two runs"),
        Binding("ctrl+s", "export", "Export", tooltip="Save the chosen problems as a file"),
        Binding("space", "choose", "Choose", tooltip="Add this problem to those to be exported"),
        Binding("p", "prompt", "Prompt", tooltip="All that the model was sent"),
        Binding("s", "solver", "Solver", tooltip="Open this problem in the solver"),
        Binding("ctrl+o", "open", "Open", tooltip="Open another run"),
        Binding("c", "compare", "Compare", tooltip="Set a later run beside this one"),
        Binding("slash", "search", "Search", show=False, id="search"),
    ]

    def __init__(self, runs: Sequence[RunIndex] = ()) -> None:
        super().__init__()
        self._with_prompts = False
        # The runs' revisions when the list was last drawn up.
        self._listed: list[int] = []
        self._build(runs)

    def _build(self, runs: Sequence[RunIndex]) -> None:
        self.runs = runs
        has_failures = any(line.failed for run in runs for line in run)
        self.filters = FilterBar("failures" if has_failures else "all", compares=len(runs) > 1)
        self.listing = Listing(runs)
        self.story = StoryView(classes="pane")
        self.columns = [RunColumn(run) for run in runs]

    def compose_body(self) -> ComposeResult:
        yield from (self.filters, self.listing, self.story)
        yield Horizontal(*self.columns, id="columns", classes="-one" * (len(self.runs) == 1))

    def on_mount(self) -> None:
        self._opened()
        self.set_interval(_FOLLOW_SECONDS, self.follow)

    def _opened(self) -> None:
        self._list()
        for run in self.runs:
            if run.damaged:
                left_out = counted(run.damaged, "damaged line")
                self.app.notify(f"Left out {left_out} of {run.path.name}.", severity="warning")

    @work(group="follow", exclusive=True)
    async def follow(self) -> None:
        """Take in what a run that is still going has added."""
        for run in self.runs:
            with suppress(ManyxError):  # It may be back in a moment.
                await asyncio.to_thread(run.refresh)
        if self._listed != [run.revision for run in self.runs]:
            self._list()

    def _list(self) -> None:
        self._listed = [run.revision for run in self.runs]
        sizes = {line.unknowns for run in self.runs for line in run}
        self.filters.offer_sizes(sorted(filter(None, sizes)))
        self._narrow()

    @on(FilterBar.Changed)
    def _narrow(self) -> None:
        self.listing.narrow(self.filters.filter)
        self._show()
        self.refresh_bindings()

    @on(RowList.Highlighted)
    def _show(self) -> None:
        entry = self.listing.entry
        nothing = "No problem is listed." if self.runs else "Ctrl+O opens a run of `manyx eval`."
        text = entry.first.reference.problem if entry else nothing
        if text != self.story.text:
            self.story.show(text)
        self.story.border_title = Content(printable(entry.first.id if entry else ""))
        for place, column in enumerate(self.columns):
            absent = "This run does not have the problem." if entry else ""
            column.show(entry.lines[place] if entry else None, self._with_prompts, absent)

    def _meant(self) -> tuple[RunIndex, Summary]:
        """The highlighted problem in the run that has the focus, or else the last that has it."""
        entry = self.listing.entries[self.listing.cursor]
        pairs = zip(self.columns, entry.lines, strict=True)
        filled = [(column, line) for column, line in pairs if line]
        column, line = max(reversed(filled), key=lambda pair: pair[0].has_focus_within)
        return column.run, line

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _ON_A_PROBLEM:
            return self.listing.entry is not None
        return action not in ("accuracy", "compare") or bool(self.runs)

    def action_back(self) -> None:
        if self.listing.has_focus:
            super().action_back()
        self.listing.focus()

    def action_search(self) -> None:
        self.filters.search.focus()

    @on(Input.Submitted)
    def _leave_search(self) -> None:
        self.listing.focus()

    def action_reply(self) -> None:
        self._turn(to_reply=self._with_prompts or not self.has_class("-reply"), prompts=False)

    def action_prompt(self) -> None:
        self._turn(to_reply=not self._with_prompts, prompts=not self._with_prompts)

    def _turn(self, to_reply: bool, prompts: bool) -> None:
        self._with_prompts = prompts
        self.set_class(to_reply, "-reply")
        self.listing.focus()
        self._show()

    def action_choose(self) -> None:
        self.listing.toggle_chosen()

    @on(RowList.Chosen)
    def action_edit(self) -> None:
        self._open_bench(rerun=False)

    def action_rerun(self) -> None:
        self._open_bench(rerun=True)

    def _open_bench(self, rerun: bool) -> None:
        from tui.screens.inspector.bench import Bench

        run, line = self._meant()
        with self.reporting():
            self.app.push_screen(Bench(run.case(line.id), rerun))

    def action_solver(self) -> None:
        run, line = self._meant()
        with self.reporting():
            self.post_message(OpenInSolver(run.case(line.id).attempt.as_problem()))

    def action_note(self) -> None:
        from tui.screens.inspector.note import NoteDialog

        run, line = self._meant()
        self.app.push_screen(NoteDialog(line, run.notes.of(line.id)), partial(self._keep_note, run))

    def _keep_note(self, run: RunIndex, note: Note | None) -> None:
        if note is not None:
            with self.reporting():
                run.notes.save(note)
            self._narrow()

    def action_accuracy(self) -> None:
        from tui.screens.inspector.accuracy import AccuracyDialog

        self.app.push_screen(AccuracyDialog(self.runs))

    @work(group="export")
    async def action_export(self) -> None:
        entries = list(self.listing.chosen.values()) or self.listing.entries
        count = counted(len(entries), "problem")
        if path := await self.app.push_screen_wait(
            SaveAs(f"Export {count}", "cases.jsonl", WRITERS)
        ):
            with self.reporting():
                await asyncio.to_thread(export, entries, self.runs, path)
                self.app.notify(f"Saved {count} in {path}.")

    def action_open(self) -> None:
        self._open("Open a run", [])

    def action_compare(self) -> None:
        self._open("Compare with", self.runs[:1])

    @work(group="open", exclusive=True)
    async def _open(self, title: str, kept: Sequence[RunIndex]) -> None:
        folder = self.runs[0].path.parent if self.runs else None
        if path := await self.app.push_screen_wait(OpenFile(title, [".jsonl"], folder)):
            with self.reporting():
                self._build([*kept, await asyncio.to_thread(RunIndex, path)])
                await self.recompose()
                self._opened()
                self.listing.focus()
