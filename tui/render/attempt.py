"""An attempt as text. Only a solved one has an answer; the others say what is wrong."""

from rich.text import Text

from core.formulate.attempt import Attempt, DoubtKind, Outcome
from core.support.text import printable
from tui.render.solution import render_checks, render_faults, render_notes, render_solutions

_OUTCOMES = {
    Outcome.SOLVED: ("✓ Solved", "green"),
    Outcome.DOUBTFUL: ("? Doubtful", "yellow"),
    Outcome.UNSOLVED: ("✗ Unsolved", "red"),
}


def render_attempt(attempt: Attempt) -> Text:
    """The verdict first, so that it is in view in a small pane."""
    head = [render_outcome(attempt.outcome), render_answers(attempt), render_doubts(attempt)]
    return _joined(
        "\n\n", [_joined("\n", [*head, render_remarks(attempt)]), render_algebra(attempt)]
    )


def render_outcome(outcome: Outcome) -> Text:
    words, colour = _OUTCOMES[outcome]
    return Text(words, f"bold {colour}")


def render_answers(attempt: Attempt) -> Text:
    """Empty unless the attempt is solved."""
    rows = [
        Text.assemble(
            f"  {printable(answer.label)}: " if answer.label else "  ",
            (printable(answer.text), "bold"),
        )
        for answer in attempt.answers
        if attempt.outcome is Outcome.SOLVED
    ]
    return _joined("\n", rows)


def render_doubts(attempt: Attempt) -> Text:
    """Each doubt, and any answer that rests on the model's word alone."""
    faults = attempt.result.faults if attempt.result else ()
    rows = [
        Text.assemble(("  • ", _OUTCOMES[attempt.outcome][1]), printable(doubt.message))
        for doubt in attempt.doubts
        if not (faults and doubt.kind is DoubtKind.UNREADABLE)
    ]
    if attempt.answers and any(doubt.kind is DoubtKind.UNVERIFIED for doubt in attempt.doubts):
        values = ", ".join(answer.text for answer in attempt.answers)
        rows.append(Text.assemble(("  Unverified: ", "yellow"), printable(values)))
    return _joined("\n", [render_faults(faults, attempt.draft.text), *rows])


def render_remarks(attempt: Attempt) -> Text:
    rows = [Text.assemble(("Note: ", "cyan"), printable(note)) for note in attempt.notes]
    return _joined("\n", rows)


def render_algebra(attempt: Attempt) -> Text:
    """The solution and its verification, which speak for the equations and not for the story."""
    result = attempt.result
    if result is None or result.faults:
        return Text()
    solutions = render_solutions(result)
    heading = Text("The equations give" if solutions else "", "bold")
    parts = [_joined("\n", [heading, solutions]), render_checks(result), render_notes(result)]
    return _joined("\n\n", parts)


def _joined(gap: str, parts: list[Text]) -> Text:
    return Text(gap).join(filter(None, parts))
