"""The dialog in which a problem's equations are edited, or its model is asked again."""

import asyncio
from contextlib import aclosing
from typing import TYPE_CHECKING, ClassVar, cast

from rich.console import Group, RenderableType
from rich.text import Text
from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import TextArea

from core.evaluate.case import Case
from core.evaluate.sources import ModelSource
from core.formulate.assess import assess
from core.support.errors import ManyxError
from core.support.text import printable
from tui.render.case import render_case, render_exchanges
from tui.widgets.bars import KeyLine, key_label
from tui.widgets.dialog import Dialog
from tui.widgets.editor import EquationsEditor
from tui.widgets.result import ResultView
from tui.widgets.story import StoryView

if TYPE_CHECKING:
    from tui.app import ManyxApp

# A thread cannot be stopped, so fast typing must not start one for each key.
_PAUSE_SECONDS = 0.03


class Bench(Dialog[None]):
    HELP = """
    ## Trying a problem again

    The equations are solved and scored as you type. **F5** asks the app's model again, with the
    run's method and today's prompts. Nothing here changes the run: for that, use
    `manyx eval --rerun-failures` or `--failures-of`.
    """
    AUTO_FOCUS = "EquationsEditor"
    HINT = "The run is not changed · Esc closes"
    DEFAULT_CSS = """
    Bench > #dialog.pane { width: 100%; max-width: 150; height: 100%; padding: 0; }
    Bench StoryView { height: auto; max-height: 25%; padding: 0 1; }
    Bench Horizontal { height: 1fr; }
    Bench EquationsEditor, Bench ResultView { width: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f5", "rerun", "Rerun", id="rerun")]

    def __init__(self, case: Case, rerun: bool) -> None:
        super().__init__(case.summary.id)
        self.case = self._origin = case
        self._starts_with_rerun = rerun
        self._editor = EquationsEditor(case.attempt.draft.text, classes="pane")
        self._verdict = ResultView(classes="pane")
        self._wanted = self._editor.text

    def compose_body(self) -> ComposeResult:
        story, keys = StoryView(), KeyLine()
        story.show(self.case.problem.problem)
        keys.show(Content(" ") + key_label("f5", "F5", "Ask the model again"))
        self._editor.border_title = "Equations"
        yield story
        yield Horizontal(self._editor, self._verdict)
        yield keys

    def on_mount(self) -> None:
        if self._starts_with_rerun:
            self.action_rerun()
        else:
            self._verdict.show(Text("Solving…", "dim"))
            self._solve(self._wanted)

    def action_rerun(self) -> None:
        self._rerun()

    @on(TextArea.Changed)
    def _edited(self) -> None:
        if self._editor.text != self._wanted:
            self._wanted = self._editor.text
            self._solve(self._wanted)

    @work(exclusive=True)
    async def _solve(self, text: str) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        self._show(*await asyncio.to_thread(self._judge, text), "Result")

    def _judge(self, text: str) -> tuple[Case, RenderableType]:
        origin = self._origin
        attempt = assess(origin.problem, origin.attempt.draft.edited(text))
        case = Case.judged(attempt, origin.summary.settings)
        return case, render_case(case)

    @work(exclusive=True)
    async def _rerun(self) -> None:
        old = self._origin.summary.settings
        try:
            model = cast("ManyxApp", self.app).model
            source = ModelSource(model, old.method, old.shots, old.samples, 1, self.app.notify)
            async with aclosing(source.prepare()) as stages:
                async for stage in stages:
                    share = f" {stage.done / stage.total:.0%}" if stage.total else ""
                    self._verdict.show(Text(f"{stage.label}{share}"))
            settings = await source.describe()
            self._verdict.show(Text(printable(f"Asking again: {settings} …")))
            case = await source.attempt(self._origin.problem, settings)
        except ManyxError as error:
            self._verdict.show(Text(printable(str(error))), "bad")
            return
        verdict = await asyncio.to_thread(render_case, case)
        self._origin = case
        self._editor.rewrite(case.attempt.draft.text)
        self._wanted = self._editor.text
        reply = render_exchanges(case.attempt, with_prompts=False)
        self._show(case, Group(verdict, "", reply), f"Rerun: {settings}")

    def _show(self, case: Case, content: RenderableType, title: str) -> None:
        self.case = case
        self._verdict.border_title = Content(printable(title))
        self._verdict.show(content, "bad" if case.summary.failed else "good")
