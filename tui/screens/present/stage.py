"""What the class sees: the story, the board or the editor, the plot and the answer."""

from collections.abc import Sequence
from typing import Literal

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from core.algebra.linear import linear_rows
from core.formulate.draft import STEP_TITLES
from core.support.text import printable
from core.tutor.lessons.graph import Graph, graph_of
from core.tutor.lessons.script import Beat, Script
from core.tutor.variation.changing import Place
from tui.screens.present.chalk import answer_text, beat_text, equations_text
from tui.screens.present.plot import PlotView, swatches
from tui.widgets.editor import EquationsEditor
from tui.widgets.marks import Mark
from tui.widgets.result import ResultView
from tui.widgets.story import StoryView, sentence_marks

Mode = Literal["show", "number", "edit"]
_ANSWER_TITLES = {"good": "✓ Answer", "doubt": "Not the story's answer", "bad": "No answer"}


class Stage(Vertical):
    """Set its attributes, then call `draw`. All that it shows comes from one script."""

    def __init__(self) -> None:
        super().__init__()
        self.script: Script | None = None
        self.step = 0
        self.mode: Mode = "show"
        self.tells = self.plots = False
        # Where the number being changed stands, and the sentences that a step up has brought.
        self.places: Sequence[Place] = ()
        self.news: Sequence[int] = ()
        self.story = StoryView(id="story", classes="pane")
        self.board = ResultView(id="board", classes="pane")
        self.editor = EquationsEditor(id="editor", classes="pane")
        self.plot = PlotView(id="plot", classes="pane")
        self.answer = ResultView(id="answer", classes="pane")

    def compose(self) -> ComposeResult:
        self.editor.border_title = "Edit the equations"
        yield self.story
        yield Horizontal(self.board, self.editor, self.plot)
        yield self.answer

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.draw())
        self.draw()

    @property
    def last_step(self) -> int:
        """While the answer is hidden, the working stops short of the first value."""
        if self.script is None:
            return 0
        return (len(self.script.beats) if self.tells else self.script.safe) - 1

    @property
    def names(self) -> tuple[str, ...]:
        """The unknowns, in the order that the story brings them in."""
        if self.script is None or self.script.key.system is None:
            return ()
        used = self.script.key.system.unknowns
        declared = [each.name for each in self.script.key.problem.quantities if each.name in used]
        return tuple(dict.fromkeys([*declared, *used]))

    @property
    def can_plot(self) -> bool:
        system = self.script and self.script.key.system
        return bool(system and len(self.names) == 2 and linear_rows(system.equations))

    def draw(self) -> None:
        editing = self.mode == "edit"
        self.board.display, self.editor.display = not editing, editing
        if self.script is None:
            self.plot.display = self.answer.display = False
            return
        self.step = max(0, min(self.step, self.last_step))
        key, beat = self.script.key, self.script.beats[self.step]
        self.story.show(key.problem.problem, self._story_marks(self.script, beat))
        graph = self._graph(self.script, None if editing or self.tells else beat.equations)
        self.plot.display = self.plots and (editing or graph is not None)
        # Half-typed equations leave the last picture standing.
        if graph or not editing:
            self.plot.show(graph, self._graph(self.script, None), tell=self.tells)
        self._draw_board(self.script, beat, graph)
        text, tone = answer_text(key, self.tells)
        self.answer.display = tone != "plain" or not key.problem.equations
        self.answer.border_title = _ANSWER_TITLES.get(tone, "")
        self.answer.show(text, tone)

    def _story_marks(self, script: Script, beat: Beat) -> list[Mark]:
        story, draft = script.key.problem.problem, script.key.attempt.draft
        if self.mode == "number":
            return [Mark(start, end) for line, start, end in self.places if line is None]
        if self.mode == "edit":
            return sentence_marks(story, [draft.source_of(self.editor.cursor_location[0] + 1)])
        if self.step == 0:
            return sentence_marks(story, self.news, "new")
        return sentence_marks(story, beat.sentences)

    def _graph(self, script: Script, shown: int | None) -> Graph | None:
        if not (self.plots and self.can_plot and script.key.system):
            return None
        across, up = self.names
        return graph_of(script.key.system.equations[:shown], (across, up))

    def _draw_board(self, script: Script, beat: Beat, graph: Graph | None) -> None:
        changing = self.mode == "number" and beat.equations > 0
        self.board.border_title = STEP_TITLES[-1] if changing else beat.title
        if beat.current is None and not changing:
            self.board.show(beat_text(beat))
            self.board.scroll_home(animate=False)
            return
        equations, places = script.key.problem.equations[: beat.equations], self.places
        if not changing:
            places = [Place(beat.current, 0, len(equations[-1]))]
        written = equations_text(equations, places, swatches(graph) if graph else (), self.app)
        unknowns = Text(printable("\n".join(script.key.unknowns)), "dim")
        self.board.show(Text("\n\n").join(filter(None, [unknowns, written])))
        self.board.scroll_end(animate=False)
