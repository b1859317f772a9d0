"""The learner's marked lines, and the box in which they write the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.events import Paste
from textual.geometry import Region
from textual.message import Message
from textual.widgets import Input, Static

from core.support.text import printable
from tui.render.marking import explanation, render_mark, render_message
from tui.widgets.result import ResultView

if TYPE_CHECKING:
    from core.tutor.exercise import Exercise
    from core.tutor.hints import Hint


class LineInput(Input):
    """Several lines that are pasted at once are entered, where `Input` would keep the first."""

    def _on_paste(self, event: Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.prevent_default()
            event.stop()
            self.post_message(self.Submitted(self, self.value + event.text))


class Notebook(Vertical):
    """One line's message is shown: that of the line picked with the arrows, or else the newest."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "pick(-1)", "Pick an earlier line to change", show=False, id="pick-line"),
        Binding("down", "pick(1)", show=False),
        Binding("escape", "drop", "Leave the line as it is", show=False, id="drop-line"),
    ]

    @dataclass
    class Entered(Message):
        """`place` is the line to replace, counted from 0, or None for a new one."""

        text: str
        place: int | None

    @dataclass
    class Looked(Message):
        """The sentences that the message in view is about."""

        sentences: list[int | None]

    exercise: "Exercise | None" = None
    _picked: int | None = None
    _newest: int | None = None
    _hints: Sequence["Hint"] = ()
    _notice = ""
    _draft = ""

    def compose(self) -> ComposeResult:
        page = ResultView(id="page")
        page.can_focus = False
        yield page
        yield Static(id="task", markup=False)
        with Horizontal(id="writing"):
            yield Static("›", id="prompt")
            yield LineInput(compact=True, select_on_focus=False)

    @property
    def box(self) -> Input:
        return self.query_one(Input)

    def open(self, exercise: "Exercise", notice: str = "") -> None:
        self.exercise, self._draft = exercise, ""
        self.show_line(None, notice)

    def show_line(self, place: int | None, notice: str = "") -> None:
        """Show the marks as they now are, with the message of the line at `place`."""
        self._picked, self._newest, self._hints, self._notice = None, place, (), notice
        self._write(self._draft)
        self._draft = ""
        self._draw()

    def show_hints(self, hints: Sequence["Hint"]) -> None:
        self._hints, self._newest = hints, None
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drop" or self._picked is not None

    def action_pick(self, step: int) -> None:
        count = len(self.exercise.lines) if self.exercise else 0
        place = max(0, (count if self._picked is None else self._picked) + step)
        if self.exercise and place < count:
            if self._picked is None:
                self._draft = self.box.value
            self._picked = place
            self._write(self.exercise.lines[place])
            self._draw()
        elif self._picked is not None:
            self.action_drop()

    def action_drop(self) -> None:
        self.show_line(self._newest)

    @on(Input.Submitted)
    def _submit(self, event: Input.Submitted) -> None:
        event.stop()
        self.post_message(self.Entered(event.value, self._picked))

    def _write(self, text: str) -> None:
        self.box.value = printable(text)
        self.box.cursor_position = len(text)

    def _draw(self) -> None:
        if (exercise := self.exercise) is None:
            return
        place = self._newest if self._picked is None else self._picked
        rows = [Text(printable(self._notice), "italic")] if self._notice else []
        sentences: list[int | None] = []
        in_view = range(len(rows))
        for mark in exercise.marks:
            rows.append(render_mark(mark, selected=mark.number - 1 == self._picked))
            if mark.number - 1 == place:
                first = len(rows) - 1
                if message := explanation(mark, exercise.key):
                    rows.append(render_message(message, "dim" if mark.ok else ""))
                sentences += [exercise.key.facts[fact].sentence for fact in mark.facts]
                in_view = range(first, len(rows))
        for grade, hint in enumerate(self._hints, 1):
            first_line, _, rest = hint.text.partition("\n")
            rows.append(
                Text.assemble(
                    ("    - ", "cyan"), (f"Hint {grade}: ", "bold cyan"), printable(first_line)
                )
            )
            rows += [render_message(rest)] if rest else []
            if self._picked is None:
                sentences, in_view = [hint.sentence], range(len(rows) - 1 - bool(rest), len(rows))
        self._show(rows, in_view or range(len(rows) - 1, len(rows)))
        self._guide(exercise)
        self.post_message(self.Looked(sentences))

    def _show(self, rows: list[Text], in_view: range) -> None:
        page = self.query_one(ResultView)
        page.show(Text("\n").join(rows))
        heights = [len(page.rows_of(row)) for row in rows]
        top, height = sum(heights[: in_view.start]), sum(heights[in_view.start : in_view.stop])
        region = Region(0, top, 1, height)
        self.call_after_refresh(lambda: page.scroll_to_region(region, animate=False))

    def _guide(self, exercise: "Exercise") -> None:
        task = self.query_one("#task", Static)
        task.update(printable(exercise.task) + " Enter brings the next." * exercise.is_done)
        task.set_class(exercise.is_done, "-done")
        self.set_class(exercise.is_done, "-done")
        is_new = self._picked is None
        self.query_one("#prompt", Static).update(
            "›" if self._picked is None else f"{self._picked + 1}›"
        )
        self.box.placeholder = (
            "Type a line and press Enter" * (not exercise.is_done)
            if is_new
            else "Enter deletes the line"
        )
        self.refresh_bindings()
