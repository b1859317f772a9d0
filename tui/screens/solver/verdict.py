"""An attempt as the result pane tells it, with what matters most in the first few lines."""

from rich.text import Text

from core.algebra.result import Result
from core.formulate.attempt import Attempt, Outcome
from core.support.text import counted
from tui.render.attempt import render_algebra, render_answers, render_doubts, render_remarks
from tui.render.solution import render_checks, render_notes, render_result, render_solutions


def verdict_parts(attempt: Attempt) -> list[Text]:
    """Paragraphs, some of them empty. The outcome itself is in the pane's title."""
    result, remarks = attempt.result, render_remarks(attempt)
    if result and not attempt.problem.problem.strip():
        return [render_result(result)]
    if result and attempt.outcome is Outcome.SOLVED:
        return [render_answers(attempt), _checks_passed(result), remarks, render_algebra(attempt)]
    head = Text("\n").join(filter(None, [render_answers(attempt), render_doubts(attempt)]))
    if result and len(result.solutions) == 1:
        # Whoever is mending an equation wants to see the values and the doubts change together.
        values = Text(",").join(row[1:] for row in render_solutions(result).split())
        head = Text.assemble("The equations give", values, ", but:\n", head)
        return [head, remarks, render_checks(result), render_notes(result)]
    return [head, remarks, render_algebra(attempt)]


def _checks_passed(result: Result) -> Text:
    verified = counted(len(result.checks), "equation")
    return Text.assemble((f"✓ {verified} verified\n✓ The story checks raise no doubt", "green"))
