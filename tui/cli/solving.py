"""What `manyx solve` does with each problem: run it, show it and keep it."""

from collections.abc import Sequence
from contextlib import aclosing, closing
from dataclasses import dataclass

from rich.text import Text

from core.formulate.attempt import Attempt, Doubt, DoubtKind, Outcome
from core.formulate.events import Finished
from core.formulate.history import History
from core.formulate.methods.run import run_method
from core.models.failures import ReplyError
from core.models.model import Model
from core.problems.problem import Problem
from core.support.errors import StorageError
from core.support.text import printable
from tui.cli.exits import Exit, report, tell
from tui.cli.narrator import Narrator
from tui.cli.streams import show_json
from tui.render.attempt import render_attempt


@dataclass
class Solver:
    model: Model
    method: str
    shots: int | None
    samples: int
    as_json: bool
    _storage_fault: str = ""

    async def solve_all(self, problems: Sequence[Problem]) -> Exit:
        """A reply that fails spoils one problem. Any other failure of the model ends the run."""
        worst = Exit.DONE
        async with self.model:
            with closing(Narrator(quiet=self.as_json)) as narrator:
                for problem in problems:
                    if len(problems) > 1:
                        narrator.paragraph(Text(printable(f"── {problem.id} ──"), "bold"))
                        narrator.paragraph(Text(printable(problem.problem)))
                    worst = max(worst, await self._solve(problem, narrator))
        return worst

    async def _solve(self, problem: Problem, narrator: Narrator) -> Exit:
        try:
            attempt = await self._run(problem, narrator)
        except ReplyError as error:
            narrator.close()
            doubt = Doubt(kind=DoubtKind.NO_EQUATIONS, message=str(error))
            if self.as_json:
                show_json(Attempt(problem=problem, doubts=(doubt,)).as_record())
            return report(error)
        self._keep(attempt)
        narrator.paragraph(render_attempt(attempt))
        if self.as_json:
            show_json(attempt.as_record())
        return Exit.DONE if attempt.outcome is Outcome.SOLVED else Exit.NO_ANSWER

    async def _run(self, problem: Problem, narrator: Narrator) -> Attempt:
        run = run_method(problem, self.model, self.method, shots=self.shots, samples=self.samples)
        async with aclosing(run) as events:
            async for event in events:
                narrator.tell(event)
        assert isinstance(event, Finished)
        return event.attempt

    def _keep(self, attempt: Attempt) -> None:
        """The answer matters more than its record, so a failure is only told, and only once."""
        try:
            History().add(attempt)
        except StorageError as error:
            if error.title != self._storage_fault:
                tell(str(error))
            self._storage_fault = error.title
