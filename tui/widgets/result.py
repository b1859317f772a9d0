"""A box for a result, whose frame tells how far it can be trusted."""

import re
from typing import Literal

from rich.console import Console, Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

Tone = Literal["plain", "good", "doubt", "bad"]
# Leading spaces, with any bullet or number.
_MARGIN = re.compile(r" *(?:[-•✓✗?] |\( ?\d+\) )?")


def hanging(line: Text, width: int, console: Console) -> list[Text]:
    """One line, wrapped so that what runs over stays clear of its margin."""
    if line.cell_len <= width:
        return [line]
    match = _MARGIN.match(line.plain)
    margin = match.end() if match and match.end() < width // 2 else 0
    first, *rest = line[margin:].wrap(console, width - margin)
    return [line[:margin] + first, *(Text(" " * margin) + row for row in rest)]


class ResultView(VerticalScroll):
    """Shows text from `tui.render`. Give it `classes="pane"` for a titled box."""

    DEFAULT_CSS = "ResultView { scrollbar-gutter: stable; }"

    tone: Tone = "plain"
    content: RenderableType = ""
    _width = 0

    def compose(self) -> ComposeResult:
        yield Static(self.content, markup=False)

    def show(self, content: RenderableType, tone: Tone = "plain") -> None:
        """The tone only colours the box: the verdict has to be given in words too."""
        if tone != self.tone:
            self.remove_class(f"-{self.tone}", update=False).add_class(f"-{tone}")
        self.content, self.tone = content, tone
        self._draw()

    def rows_of(self, text: Text) -> list[Text]:
        """`text` as it would be laid out here."""
        lines = text.split(allow_blank=True)
        if not self._width:
            return list(lines)
        return [row for line in lines for row in hanging(line, self._width, self.app.console)]

    def on_resize(self) -> None:
        if self._width != (width := max(0, self.scrollable_content_region.width)):
            self._width = width
            self._draw()

    def _draw(self) -> None:
        for body in self.query(Static):
            body.update(self._laid_out(self.content))

    def _laid_out(self, content: RenderableType) -> RenderableType:
        if isinstance(content, Group):
            return Group(*map(self._laid_out, content.renderables))
        return Text("\n").join(self.rows_of(content)) if isinstance(content, Text) else content
