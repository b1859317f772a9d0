"""Having a model invent one demonstration."""

import asyncio
import re
from collections.abc import Sequence

from core.formulate.attempt import Message, Outcome
from core.formulate.calls import Call
from core.formulate.events import StepBegan
from core.formulate.methods.judging import judge_first
from core.formulate.methods.method import Demonstration, Method
from core.formulate.methods.sampling import TEMPERATURE
from core.formulate.prompt import bundled_prompt, conversation, fill
from core.formulate.replies.steps import StepSplitter
from core.models.model import Model
from core.problems.problem import Problem

_UNKNOWNS = (2, 3, 3, 4, 5)
_STORY_LABEL = re.compile(r"(?im)^[#* ]*(?:word )?problem[* ]*(?::|$)[\s*]*")


async def invent(
    model: Model, method: Method, earlier: Sequence[Demonstration]
) -> Demonstration | None:
    """None if what the model writes repeats an earlier one, or fails the checks."""
    call = Call(model, _request(method, earlier), TEMPERATURE)
    async for _ in call.events():
        pass
    story, steps = _story_and_steps(call.exchange.reply)
    if not story or any(story == one.problem for one in earlier):
        return None
    attempt = await asyncio.to_thread(judge_first, Problem(problem=story), method, steps)
    return Demonstration(problem=story, reply=steps) if attempt.outcome is Outcome.SOLVED else None


def _request(method: Method, earlier: Sequence[Demonstration]) -> list[Message]:
    texts = bundled_prompt("invention")
    shown = "\n\n".join(f"Problem: {one.problem}\n{one.reply}" for one in earlier)
    task = fill(
        texts["prompt"],
        earlier=shown and fill(texts["earlier"], demonstrations=shown),
        unknowns=str(_UNKNOWNS[len(earlier) % len(_UNKNOWNS)]),
    )
    return conversation(method.instruction, (), task)


def _story_and_steps(reply: str) -> tuple[str, str]:
    """The story runs from its label to the first step's heading."""
    lines = _STORY_LABEL.split(reply, maxsplit=1)[-1].splitlines()
    splitter = StepSplitter()
    for index, line in enumerate(lines):
        if any(isinstance(event, StepBegan) for event in splitter.feed(f"{line}\n")):
            return " ".join(" ".join(lines[:index]).split()), "\n".join(lines[index:])
    return "", reply
