"""What is written on the board and under it."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat

from rich.columns import Columns
from rich.text import Text
from textual.app import App

from core.algebra.result import assignments
from core.support.text import printable
from core.tutor.answer_key import AnswerKey
from core.tutor.lessons.script import Beat
from core.tutor.variation.changing import Place
from tui.render.working import render_passage
from tui.widgets.marks import Mark, marked
from tui.widgets.result import Tone

NO_EQUATIONS = "This problem has no equations yet. Press E to type them, or V and F5 to solve it."


def beat_text(beat: Beat) -> Text:
    if beat.passage is None:
        return Text(printable(beat.text))
    cited = Text("\n").join(Text(f"  {line}", "dim") for line in beat.cited)
    passage = render_passage(beat.passage)
    passage.stylize("bold", len(beat.passage.reason))
    return Text("\n\n").join(filter(None, [cited, passage]))


def equations_text(
    equations: Sequence[str], places: Sequence[Place], samples: Iterable[Text], app: App[object]
) -> Text:
    """The numbered equations, with `places` highlighted and a sample of each one's line."""
    rows = []
    for index, (text, sample) in enumerate(
        zip(equations, chain(samples, repeat(Text())), strict=False)
    ):
        marks = [Mark(start, end) for line, start, end in places if line == index]
        rows.append(
            Text.assemble((f"({index + 1}) ", "dim"), marked(text, marks, app), " ", sample)
        )
    return Text("\n").join(rows)


def answer_text(key: AnswerKey, tell: bool) -> tuple[Text | Columns, Tone]:
    """Only what is solved is called the answer. That a line cannot be read is no secret."""
    attempt, result = key.attempt, key.attempt.result
    if not key.problem.equations:
        return Text(NO_EQUATIONS), "plain"
    if result and result.faults:
        return Text(printable(f"✗ {result.faults[0]}"), "red"), "bad"
    if not tell:
        return Text(), "plain"
    if key.is_solved:
        answers = (
            Text.assemble(printable(f"{each.label}: "), (printable(each.text), "bold green"))
            for each in attempt.answers
        )
        return Columns(answers, padding=(0, 3)), "good"
    reason = printable(attempt.doubts[0].message)
    if not (result and result.solutions):
        return Text(f"✗ {reason}", "red"), "bad"
    values = assignments(result.solutions[attempt.chosen or 0])
    return Text.assemble(
        "The equations give ", (values, "bold"), (f"\n? {reason}", "yellow")
    ), "doubt"
