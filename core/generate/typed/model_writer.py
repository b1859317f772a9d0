"""Stepping a typed problem up with a model, which writes the prose and does none of the sums.

Its text is accepted only if a fresh formulation, with no sight of the equations, has the same
solution.
"""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from random import Random

from core.algebra.result import fractions_of
from core.formulate.attempt import Attempt, Message, Outcome
from core.formulate.calls import Call
from core.formulate.checked import formulate
from core.formulate.events import Finished, Notice, ReasoningWritten, Retrying, TextWritten
from core.formulate.prompt import bundled_prompt
from core.generate import stages
from core.generate.kinds import DeclinedError
from core.generate.stages import Event, Stepped, roles
from core.generate.typed.proposal import (
    Plan,
    RejectedError,
    numbered_equations,
    plan_for,
    read_proposal,
)
from core.generate.typed.source import CANNOT, Source
from core.generate.verifier import Leeway, Values, faults, stated_values
from core.models.failures import ReplyError
from core.models.model import Model
from core.models.progress import Progress
from core.problems.problem import MAX_STORY_LENGTH, Problem

MAX_RETRIES = 2
_TEMPERATURE = 0.7
_PROMPTS = "step_up"


class Reading:
    """A formulation of a text alone. Iterate over `events`; `attempt` then holds the result."""

    def __init__(self, text: str, model: Model) -> None:
        self._model = model
        self.attempt = Attempt(problem=Problem(problem=text))

    async def events(self) -> AsyncGenerator[Progress]:
        async with aclosing(formulate(self.attempt.problem, self._model)) as events:
            async for event in events:
                if isinstance(event, Progress):
                    yield event
                elif isinstance(event, Finished):
                    self.attempt = event.attempt

    @property
    def doubt(self) -> str:
        """Empty if the text was solved."""
        if self.attempt.outcome is Outcome.SOLVED:
            return ""
        return next((doubt.message for doubt in self.attempt.doubts), "It was not solved.")

    def agrees_with(self, values: Values) -> bool:
        """Whether the solution has these values. A word names the same thing; a letter may not."""
        result, chosen = self.attempt.result, self.attempt.chosen
        found = fractions_of(result.solutions[chosen]) if result and chosen is not None else None
        if found is None or sorted(found.values()) != sorted(values.values()):
            return False
        return all(found.get(name, value) == value for name, value in values.items() if name[1:])


async def write_with_model(source: Source, model: Model, seed: int) -> AsyncGenerator[Event]:
    """Stages 2 to 5. Ends with `Stepped`, or raises `DeclinedError` or `ModelError`."""
    chance, reason = Random(f"{seed} {source.problem.problem}"), ""
    for retry in range(MAX_RETRIES + 1):
        if retry:
            yield Retrying(retry, MAX_RETRIES, reason)
        try:
            async with aclosing(_Try(source, model).events(reason, chance)) as events:
                async for event in events:
                    yield event
            return
        except (RejectedError, ReplyError) as error:
            reason = str(error)
    raise DeclinedError(CANNOT, f"The model tried {MAX_RETRIES + 1} times. {reason}")


class _Try:
    def __init__(self, source: Source, model: Model) -> None:
        self._source, self._model = source, model
        self._reply = ""

    async def events(self, complaint: str, chance: Random) -> AsyncGenerator[Event]:
        source = self._source
        yield stages.NEW_UNKNOWN
        lines = (f"{n}. {text}" for n, text in enumerate(numbered_equations(source), 1))
        proposing = self._ask(
            "propose",
            equations="\n".join(lines),
            solution=roles(source.problem.quantities, source.values),
            complaint=bundled_prompt(_PROMPTS)["complaint"].format(reason=complaint)
            if complaint
            else "",
        )
        async for event in proposing:
            # The JSON is for the program; the user sees what it comes to.
            if not isinstance(event, TextWritten):
                yield event
        plan = plan_for(read_proposal(self._reply), source, chance)
        values = source.values | {plan.quantity.name: plan.value}
        yield TextWritten(roles((plan.quantity,), values))
        yield stages.NEW_EQUATIONS
        old = numbered_equations(source)
        yield TextWritten("\n".join(text for text in plan.equations if text not in old))
        yield stages.WORDS
        async for event in self._ask("word", meaning=plan.quantity.meaning, fact=plan.fact):
            yield event
        yield stages.POLISH
        async for event in self._ask("polish", changes=_changes(plan, self._reply)):
            yield event
        problem = self._verified(plan)
        yield Notice("Solving the new text afresh, to check it.")
        reading = Reading(problem.problem, self._model)
        async for progress in reading.events():
            yield progress
        if reading.doubt or not reading.agrees_with(values):
            finding = reading.doubt or "It has another solution."
            raise RejectedError(f"The new text was solved afresh. {finding}")
        yield Stepped(problem)

    async def _ask(self, prompt: str, **parts: str) -> AsyncGenerator[Event]:
        request = bundled_prompt(_PROMPTS)[prompt].format(
            story=self._source.problem.problem, **parts
        )
        messages = [
            Message(role="system", content=bundled_prompt(_PROMPTS)["system"]),
            Message(role="user", content=request),
        ]
        call = Call(self._model, messages, _TEMPERATURE)
        async with aclosing(call.events()) as events:
            async for event in events:
                if isinstance(event, TextWritten | ReasoningWritten | Notice):
                    yield event
        self._reply = call.exchange.reply.strip().removeprefix("Problem:").strip()

    def _verified(self, plan: Plan) -> Problem:
        source, text = self._source, self._reply
        if not 0 < len(text) <= MAX_STORY_LENGTH:
            raise RejectedError("The new text is empty or far too long.")
        problem = source.grown(text, plan.equations, plan.quantity, plan.value, None)
        old = source.leeway
        # A total that was replaced must be gone; a count of the kinds ("three kinds") may change.
        implied, unused = old.known - old.spare, old.spare - old.known
        leeway = Leeway(implied, unused | stated_values(f"{len(source.values)} {problem.unknowns}"))
        if found := faults(problem, leeway, source.values):
            raise RejectedError(found[0])
        return problem


def _changes(plan: Plan, fact: str) -> str:
    changes = [
        f"Bring in a new unknown: {plan.quantity.meaning}.",
        f"Add this fact: {fact}",
        *plan.changes,
        "Make the question ask for the new unknown too.",
    ]
    return "\n".join(f"- {change}" for change in changes)
