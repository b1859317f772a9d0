"""The generator's panes, and how a rung and its stages are shown in them."""

from fractions import Fraction

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from core.algebra.numerals import rounded
from core.formulate.events import Notice, ReasoningWritten, Retrying, StepBegan, TextWritten
from core.generate.stages import STAGES, Event
from core.models.progress import Progress
from core.problems.problem import Problem
from core.support.text import printable
from tui.screens.generator.changes import changes
from tui.screens.generator.ladder import Ladder
from tui.screens.solver.steps import StepsPane
from tui.widgets.bars import KeyLine
from tui.widgets.story import StoryView


class StagesPane(StepsPane):
    HELP = """
    ## Stages

    A step up has five stages: understand the old unknowns, choose a new one, write the new
    equations, put the new fact in words, and polish the whole. A program computes every constant.
    """

    def tell(self, event: Event) -> None:
        match event:
            case StepBegan(number, title):
                self.begin(number, title)
            case TextWritten(text):
                self.write(text)
            case ReasoningWritten(text):
                self.write(text, "dim italic")
            case Retrying(number, limit, reason):
                self.note(f"↻ Retry {number} of {limit}: {reason}", "yellow")
            case Notice(text):
                self.note(text)


class Board(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._sizes = KeyLine(id="sizes")
        self._activity = KeyLine(id="activity")
        self.story = StoryView(id="story", classes="pane")
        self.stages = StagesPane(id="stages", classes="pane")
        self.equations = StoryView(id="equations", classes="pane")

    def compose(self) -> ComposeResult:
        self.stages.border_title, self.equations.border_title = "Stages", "Equations"
        yield Horizontal(self._sizes, self._activity, id="ladder")
        yield self.story
        yield Horizontal(self.stages, self.equations, id="panes")

    def show(self, ladder: Ladder) -> None:
        problem, below = ladder.current.problem, ladder.below
        self._sizes.show(ladder.line())
        self.story.border_title = Content(
            printable(" · ".join(filter(None, ["Problem", problem.topic])))
        )
        self.story.show(problem.problem, changes(below.problem, problem.problem))
        lines = "\n".join(problem.equations)
        marks = changes("\n".join(below.equations), lines)
        self.equations.show(f"{lines}\n\n{_answers(problem)}" if lines else "None yet.", marks)
        self.stages.clear()
        for event in ladder.current.events:
            self.stages.tell(event)
        if not ladder.current.events:
            outline = (f"{number} {title}" for number, title in enumerate(STAGES, 1))
            first = (
                "→ adds an unknown" if lines else "→ has the model solve it, then adds an unknown"
            )
            self.stages.note("\n".join([f"{first}:", *outline]))

    def show_activity(self, activity: Progress | str) -> None:
        if isinstance(activity, Progress):
            share = f" {activity.done / activity.total:.0%}" if activity.total else ""
            activity = f"{activity.label}{share}"
        self._activity.show(Content.styled(activity and f"● {printable(activity)}", "$secondary"))


def _answers(problem: Problem) -> str:
    values = [rounded(Fraction(answer), 12) for answer in problem.answers]
    if len(problem.asked) == len(values):
        values = [f"{name} = {value}" for name, value in zip(problem.asked, values, strict=True)]
    return "\n  ".join(["Answers", *values]) if values else problem.flaw
