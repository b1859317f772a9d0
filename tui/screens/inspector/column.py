"""What one run made of the highlighted problem."""

import asyncio

from rich.console import RenderableType
from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from core.evaluate.run_index import RunIndex
from core.evaluate.summary import Summary
from core.support.errors import ManyxError
from core.support.text import printable
from tui.widgets.result import ResultView, Tone


class RunColumn(Container):
    def __init__(self, run: RunIndex) -> None:
        super().__init__()
        self.run = run
        self._shown: tuple[Summary | None, str, bool] | None = None
        self._verdict = ResultView(classes="pane verdict")
        self._reply = ResultView(classes="pane reply")

    def compose(self) -> ComposeResult:
        yield from (self._verdict, self._reply)

    def show(self, line: Summary | None, with_prompts: bool, absent: str) -> None:
        """`absent` is what to say if there is no line."""
        wanted = (line, self.run.notes.text_of(line.id) if line else absent, with_prompts)
        if wanted == self._shown:
            return
        self._shown = wanted
        name = printable(self.run.path.name)
        self._verdict.border_title = Content(name)
        self._verdict.border_subtitle = Content(printable(str(self.run.settings or "")))
        self._reply.border_title = Content(f"{'Prompt' if with_prompts else 'Reply'} · {name}")
        if line is None:
            self.workers.cancel_node(self)
            self._fill(Text(absent, "dim"), Text(absent, "dim"))
        else:
            self._load(line, with_prompts)

    @work(exclusive=True)
    async def _load(self, line: Summary, with_prompts: bool) -> None:
        try:
            verdict, reply = await asyncio.to_thread(self._read, line, with_prompts)
        except ManyxError as error:
            self._fill(Text(printable(str(error))), "", "bad")
        else:
            self._fill(verdict, reply, "bad" if line.failed else "good")

    def _read(self, line: Summary, with_prompts: bool) -> tuple[RenderableType, Text]:
        # Imported here, off the first frame.
        from tui.render.case import render_case, render_exchanges

        case = self.run.case(line.id)
        verdict = render_case(case, self.run.notes.text_of(line.id))
        return verdict, render_exchanges(case.attempt, with_prompts)

    def _fill(self, verdict: RenderableType, reply: RenderableType, tone: Tone = "plain") -> None:
        self._verdict.show(verdict, tone)
        self._reply.show(reply)
        for view in (self._verdict, self._reply):
            view.scroll_home(animate=False)
