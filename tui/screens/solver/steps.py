"""The pane that the five steps stream into."""

from dataclasses import dataclass

from rich.text import Text
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from core.formulate.draft import STEP_TITLES, Draft
from core.support.text import printable
from tui.widgets.result import hanging

_FLUSH_SECONDS = 0.08


@dataclass
class _Paragraph:
    text: str
    style: str
    indent: int = 0


class StepsPane(ScrollView, can_focus=True):
    """Text is appended on a timer, and only the paragraph being written is wrapped again."""

    HELP = """
    ## Steps

    The model works in five steps: what is asked, the facts, a symbol for each unknown, how the
    facts relate, and the equations alone. It does no arithmetic. Retries and votes show here too.
    """

    def __init__(self, *, id: str, classes: str) -> None:
        super().__init__(id=id, classes=classes)
        self._paragraphs: list[_Paragraph] = []
        self._rows: list[Text] = []
        # Paragraphs that are whole and wrapped, and the rows that they fill.
        self._settled = self._settled_rows = 0
        self._open = self._flush_due = False
        self._indent = self._width = 0

    @property
    def text(self) -> str:
        return "\n".join(paragraph.text for paragraph in self._paragraphs)

    def allow_focus(self) -> bool:
        """Tab passes the pane over while it has nothing to scroll."""
        return self.max_scroll_y > 0

    def clear(self) -> None:
        self._paragraphs, self._open, self._indent = [], False, 0
        self._rewrap()

    def show(self, draft: Draft) -> None:
        """A finished draft's steps. Of those that it lacks there is a faint outline."""
        self.clear()
        named = "\n".join(f"{q.name}: {q.meaning}" for q in draft.quantities if q.meaning)
        steps = draft.steps if any(draft.steps) else ("", "", named, "", "")
        for number, (title, text) in enumerate(zip(STEP_TITLES, steps, strict=False), 1):
            if text:
                self.begin(number, title)
                self.write(text)
            else:
                self.note(f"{number} {title}")

    def begin(self, number: int, title: str) -> None:
        self.note(f"{number} {title}", "bold magenta")
        self._indent = 2

    def note(self, text: str, style: str = "dim") -> None:
        """Add lines of manyx's own."""
        self._paragraphs += [_Paragraph(line, style) for line in printable(text).splitlines()]
        self._open = False
        self._flush_soon()

    def write(self, text: str, style: str = "") -> None:
        """Continue the model's text."""
        for number, line in enumerate(printable(text).split("\n")):
            self._open = self._open and not number and self._paragraphs[-1].style == style
            if self._open:
                self._paragraphs[-1].text += line
            elif line.strip():
                self._paragraphs.append(_Paragraph(line.lstrip(), style, self._indent))
                self._open = True
        self._flush_soon()

    def on_resize(self) -> None:
        if self.scrollable_content_region.width != self._width:
            self._rewrap()
        elif self._following:
            self.scroll_end(animate=False)

    def render_line(self, y: int) -> Strip:
        row = self.scroll_offset.y + y
        segments = self._rows[row].render(self.app.console) if row < len(self._rows) else []
        return Strip(segments).extend_cell_length(self._width).apply_style(self.rich_style)

    @property
    def _following(self) -> bool:
        """The newest text stays in view, unless the user has come here and scrolled back."""
        return self.is_vertical_scroll_end or not (self.has_focus or self.mouse_hover)

    def _rewrap(self) -> None:
        self._width = self.scrollable_content_region.width
        self._settled = self._settled_rows = 0
        self._flush_soon()

    def _flush_soon(self) -> None:
        if not self._flush_due:
            self._flush_due = True
            self.set_timer(_FLUSH_SECONDS, self.flush)

    def flush(self) -> None:
        self._flush_due = False
        following = self._following
        del self._rows[self._settled_rows :]
        for index in range(self._settled, len(self._paragraphs)):
            self._settled, self._settled_rows = index, len(self._rows)
            self._rows += self._wrapped(self._paragraphs[index])
        self.virtual_size = Size(0, len(self._rows))
        if following:
            self.scroll_end(animate=False)
        self.refresh()

    def _wrapped(self, paragraph: _Paragraph) -> list[Text]:
        line = Text(" " * paragraph.indent + paragraph.text.expandtabs(4))
        rows = hanging(line, max(8, self._width), self.app.console)
        return [Text.assemble((row.plain, paragraph.style), end="") for row in rows]
