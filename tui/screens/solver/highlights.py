"""What is highlighted in the solver: the sentence behind an equation, and each doubt's place."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tui.screens.solver.story import StoryEditor
from tui.widgets.editor import MarkedEditor
from tui.widgets.marks import Kind, Mark

if TYPE_CHECKING:
    from core.formulate.attempt import Attempt


def highlight(attempt: "Attempt | None", story: StoryEditor, equations: MarkedEditor) -> None:
    if attempt:
        story.withdraw_offer()
    story.mark(_story_marks(attempt, story, equations) if attempt else ())
    story.reveal_mark()
    equations.mark(_equation_marks(attempt, equations) if attempt else ())


def _story_marks(
    attempt: "Attempt", story: MarkedEditor, equations: MarkedEditor
) -> Iterator[Mark]:
    from tui.widgets.story import sentence_marks

    if equations.has_focus:
        row, _ = equations.cursor_location
        yield from sentence_marks(story.text, [attempt.draft.source_of(row + 1)])
    yield from (Mark(*doubt.span, "doubt") for doubt in attempt.doubts if doubt.span)


def _equation_marks(attempt: "Attempt", equations: MarkedEditor) -> Iterator[Mark]:
    for doubt in attempt.doubts:
        if doubt.line:
            kind: Kind = "error" if doubt.kind == "unreadable" else "doubt"
            yield equations.line_mark(doubt.line - 1, kind)
        elif doubt.unknown:
            yield from equations.name_marks(doubt.unknown, "doubt")
