"""The pane that gives the answer, or says why there is none."""

from typing import TYPE_CHECKING

from rich.text import Text

from core.models.local.builtin import DOWNLOAD_BYTES
from core.problems.problem import Problem
from core.support.errors import ManyxError
from core.support.text import printable
from tui.widgets.result import ResultView, Tone

if TYPE_CHECKING:
    from core.formulate.attempt import Attempt

_TONES: dict[str, Tone] = {"solved": "good", "doubtful": "doubt", "unsolved": "bad"}
_ALONE = ("^N", "clears the problem, for equations alone.")
_FIRST_USE = f"Its first use downloads {DOWNLOAD_BYTES / 1e9:.1f} GB; then it works offline."


class ResultPane(ResultView):
    HELP = """
    ## Result

    **✓ Solved**: the solution is exact, and the equations passed the story checks.
    **? Doubtful**: the equations have a solution, but may not say what the story says.
    **✗ Unsolved**: they have no single solution. Mend them, and the result follows as you type.
    """

    # The part that should be in view without scrolling.
    head = Text()
    _readable = Text()
    _first_use = ""
    _invited: Problem | None = None

    def note_download(self, is_needed: bool) -> None:
        """Say, before F5 is pressed, what the first use of the built-in model takes."""
        self._first_use = _FIRST_USE if is_needed else ""
        if self._invited:
            self.show_invitation(self._invited)

    def forget(self) -> None:
        """The next result is not an edit of the last."""
        self._readable = Text()
        self.scroll_home(animate=False)

    def show_invitation(self, problem: Problem) -> None:
        if not problem.problem.strip():
            self._offer("Type a problem above, or just equations.", ("^L", "opens the library."))
            return
        keys = [("F5", f"has the model write the equations. {self._first_use}")]
        if problem.equations:
            keys.append(("F9", "solves it at once, with the equations that came with it."))
        self._offer("", *keys, ("Tab", "leads to the equations, to write your own."), _ALONE)
        self._invited = problem

    def show_stale(self) -> None:
        self._offer(
            "The problem has changed since the equations were written.",
            ("F5", "in the problem has the model write new ones."),
            ("F5", "in the equations checks them against it."),
        )

    def show_waiting(self, problem: Problem) -> None:
        keys = [("Esc", "stops the model.")]
        if problem.equations:
            keys.append(("F9", "uses the equations that came with the problem."))
        self._offer("The model's equations will be solved here.", *keys)

    def show_solving(self) -> None:
        self._present("Solving…", Text(self._readable.plain, "dim"))

    def show_failure(self, error: ManyxError) -> None:
        parts = (error.title, error.cause, error.next_step)
        text = Text(printable("\n".join(filter(None, parts))))
        text.stylize("bold red", 0, len(error.title))
        self._present("✗ No result", text, "bad")

    def show_attempt(self, attempt: "Attempt") -> None:
        from tui.render.attempt import render_doubts, render_outcome
        from tui.screens.solver.verdict import verdict_parts

        tone = _TONES[attempt.outcome]
        if attempt.result and attempt.result.faults:
            # A line that is being typed cannot be read yet, which is no reason to blank the rest.
            before = self._readable and Text(f"Before this edit:\n{self._readable}", "dim")
            self._present("✗ Not readable", _joined([render_doubts(attempt), before]), tone)
            return
        head, *rest = verdict_parts(attempt)
        self._readable = _joined([head, *rest])
        self._present(render_outcome(attempt.outcome).plain, self._readable, tone, _maker(attempt))
        self.head = head

    def _offer(self, words: str, *keys: tuple[str, str]) -> None:
        offers = [Text.assemble("• ", (key, "bold blue"), f" {job}".rstrip()) for key, job in keys]
        self._present("", _joined([Text(words.strip()), Text("\n").join(offers)]))

    def _present(self, verdict: str, text: Text, tone: Tone = "plain", maker: str = "") -> None:
        self.head, self._invited = Text(), None
        self.border_title = f"Result: {verdict}" if verdict else "Result"
        self.border_subtitle = Text(printable(maker))
        self.show(text, tone)


def _joined(parts: list[Text]) -> Text:
    return Text("\n\n").join(filter(None, parts))


def _maker(attempt: "Attempt") -> str:
    return f"{attempt.model}, {attempt.seconds:.1f} s" if attempt.model else attempt.method
