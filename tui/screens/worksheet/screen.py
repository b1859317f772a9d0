"""The worksheet screen's keys, its preview and its saving."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from os.path import lexists
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from core.generate.making import topics
from core.problems.library import load_library
from core.problems.problem import Problem
from core.problems.reading import READERS, read_problems
from core.support.errors import ManyxError
from core.support.text import counted, listed, printable
from core.tutor.worksheets.choosing import topics_of
from core.tutor.worksheets.making import make_worksheet
from core.tutor.worksheets.saving import FORMATS, files_for, save_worksheet
from core.tutor.worksheets.sheet import Worksheet
from tui.render.working import render_passage
from tui.screens.base import BaseScreen
from tui.screens.worksheet.form import FILE, LIBRARY, NEW, PlanForm
from tui.widgets.dialog import Confirm
from tui.widgets.files import OpenFile, SaveAs
from tui.widgets.result import ResultView

_PREVIEWED = 20


class WorksheetScreen(BaseScreen):
    HELP = """
    ## Worksheets

    **Tab** moves through the choices, and the preview follows. *Unknowns* is a size or several:
    `3`, `2-5` or `2,4`. A *ladder* is one story that grows an unknown at a time. *Versions* A, B, C
    are the same problems with other numbers.

    **Ctrl+S** saves as `.pdf`, `.md`, `.csv` or Moodle `.xml`. The key, with equations and worked
    steps, is saved beside it as `NAME-key`; Moodle's is inside the one file.
    """
    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = "#sizes"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Save", tooltip="Save the worksheet and its key", id="save"),
        Binding("f5", "reseed", "Other problems", id="reseed"),
        Binding("ctrl+g", "turn_over", "Key", tooltip="Preview the key or the sheet", id="key"),
        Binding("ctrl+o", "open", "Use a file", id="open"),
        Binding("ctrl+l", "library", "Library", id="library"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.form = PlanForm()
        self.preview = ResultView(id="preview", classes="pane")
        self._source = ""
        self._stock: tuple[Problem, ...] | None = None
        self._sheet: Worksheet | None = None
        self._shows_key = False

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self.form, self.preview)

    @on(PlanForm.SourceChosen)
    def _change_source(self) -> None:
        chosen = self.form.source.value
        if chosen == self._source:
            return
        if chosen == FILE:
            self.action_open()
        else:
            self._use(str(chosen), None if chosen == NEW else load_library())

    def _use(self, source: str, stock: tuple[Problem, ...] | None) -> None:
        self._source, self._stock = source, stock
        self.form.source.value = source
        self.form.offer_topics(topics() if stock is None else topics_of(stock))
        self._make_preview()

    @on(PlanForm.Changed)
    def _changed(self) -> None:
        if self._source:
            self._make_preview()

    @work(exclusive=True, group="preview")
    async def _make_preview(self) -> None:
        self._sheet = None
        try:
            plan = self.form.plan(self._stock)
            # Version A is the same however many others there are.
            self._sheet = await asyncio.to_thread(make_worksheet, replace(plan, versions=1))
        except ManyxError as error:
            self.preview.border_subtitle = ""
            self.preview.show(Text(printable(f"✗ {error.detail}"), "red"), "bad")
        else:
            count = counted(len(self._sheet.versions[0].questions), "problem")
            self.preview.border_subtitle = f"{count}, {counted(plan.versions, 'version')}"
        self._draw()

    def _draw(self) -> None:
        self.preview.border_title = "Preview of the key" if self._shows_key else "Preview"
        if self._sheet:
            self.preview.show(Text("\n\n").join(_preview(self._sheet, self._shows_key)))

    def action_reseed(self) -> None:
        self.form.reseed()

    def action_turn_over(self) -> None:
        self._shows_key = not self._shows_key
        self._draw()

    def action_library(self) -> None:
        self.form.source.value = LIBRARY

    @work
    async def action_open(self) -> None:
        with self.reporting():
            if path := await self.app.push_screen_wait(OpenFile("Problems to print", READERS)):
                problems = await asyncio.to_thread(read_problems, path)
                self.form.sizes.value = self.form.count.value = ""
                self._use(FILE, tuple(problems))
        self.form.source.value = self._source

    @work
    async def action_save(self) -> None:
        with self.reporting():
            plan = self.form.plan(self._stock)
            path = await self.app.push_screen_wait(SaveAs("Save", "worksheet.pdf", FORMATS))
            if path and await self._may_replace_key(path):
                self.preview.border_title = "Saving…"
                sheet = await asyncio.to_thread(make_worksheet, plan)
                saved = await asyncio.to_thread(save_worksheet, sheet, path)
                self.notify(
                    " ".join([f"{listed(list(map(str, saved)))}.", *sheet.notes]), title="Saved"
                )
        self._draw()

    async def _may_replace_key(self, path: Path) -> bool:
        """Whoever agreed to replace a worksheet has agreed to replace its key."""
        for key in list(files_for(path))[1:]:
            if lexists(key) and not lexists(path):
                question = Confirm("Replace the key?", f"{key} already exists.", "Replace")
                return bool(await self.app.push_screen_wait(question))
        return True


def _preview(sheet: Worksheet, with_key: bool) -> Iterator[Text]:
    yield Text(sheet.title, "bold")
    yield from (Text(printable(f"! {note}"), "yellow") for note in sheet.notes)
    questions = sheet.versions[0].questions
    for question in questions[:_PREVIEWED]:
        yield Text.assemble((f"{question.number}. ", "bold cyan"), question.story)
        if with_key:
            yield Text("\n".join(map(str, question.answers)), "green")
            yield Text("\n").join(map(render_passage, question.steps))
    if rest := questions[_PREVIEWED:]:
        yield Text(f"… and {len(rest)} more", "dim")
