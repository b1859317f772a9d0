"""Having a model write sets of demonstrations, and finding the set that serves it best."""

import asyncio
import re
import tomllib
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from assets import ASSETS
from core.formulate.attempt import Attempt, Message, Outcome
from core.formulate.calls import Call
from core.formulate.events import TextWritten
from core.formulate.methods.asking import ask, outcome_of
from core.formulate.methods.catalogue import find_method
from core.formulate.methods.judging import judge_first
from core.formulate.methods.method import Demonstration, Method, fill
from core.formulate.methods.sampling import TEMPERATURE
from core.formulate.replies.steps import StepSplitter
from core.models.failures import CutShortError
from core.models.model import Model
from core.models.progress import Progress
from core.problems.problem import Problem
from core.support.files import read_text

METHOD = "formulate-and-solve"
_UNKNOWNS = (2, 3, 3, 4, 5)
_TRIES_FOR_EACH = 2
_STORY_LABEL = re.compile(r"(?im)^[^\w\n]*(?:word )?problem[^\w\n]*?(?::|$)[\s*]*")


@dataclass(frozen=True)
class ScoredSet:
    demonstrations: tuple[Demonstration, ...]
    # How many more were written, and failed the checks.
    dropped: int
    right: int


async def build_sets(
    model: Model,
    sets: int,
    shots: int,
    problems: Sequence[Problem],
    is_right: Callable[[Attempt], bool],
) -> AsyncGenerator[Progress | ScoredSet]:
    """Each set as soon as it has been scored on `problems`. An empty one is not scored."""
    method = find_method(METHOD)
    # The second call only words the answer, which tells nothing about the demonstrations.
    first_call = method.model_copy(update={"follow_up": None})
    for number in range(1, sets + 1):
        kept: list[Demonstration] = []
        tries = right = 0
        while len(kept) < shots and tries < shots * _TRIES_FOR_EACH:
            yield Progress(f"Writing set {number} of {sets}", len(kept), shots)
            tries += 1
            with suppress(CutShortError):
                kept += await _write_one(model, method, kept)
        for done, problem in enumerate(problems if kept else ()):
            yield Progress(f"Scoring set {number} of {sets}", done, len(problems))
            with suppress(CutShortError):
                right += is_right(await outcome_of(ask(problem, model, first_call, kept)))
        yield ScoredSet(tuple(kept), tries - len(kept), right)


async def _write_one(
    model: Model, method: Method, earlier: Sequence[Demonstration]
) -> list[Demonstration]:
    """One new demonstration, or none if it repeats another or fails the checks."""
    call = Call(model, _request(method, earlier), TEMPERATURE)
    async for _ in call.events():
        pass
    story, steps = _story_and_steps(call.exchange.reply)
    if not story or any(story == one.problem for one in earlier):
        return []
    attempt = await asyncio.to_thread(judge_first, Problem(problem=story), method, steps)
    return [Demonstration(problem=story, reply=steps)] if attempt.outcome is Outcome.SOLVED else []


def _request(method: Method, earlier: Sequence[Demonstration]) -> list[Message]:
    texts = tomllib.loads(read_text(ASSETS / "prompts" / "invention.toml"))
    shown = "\n\n".join(f"Problem: {one.problem}\n{one.reply}" for one in earlier)
    prompt = fill(
        texts["prompt"],
        earlier=shown and fill(texts["earlier"], demonstrations=shown),
        unknowns=str(_UNKNOWNS[len(earlier) % len(_UNKNOWNS)]),
    )
    return [
        Message(role="system", content=method.instruction),
        Message(role="user", content=prompt),
    ]


def _story_and_steps(reply: str) -> tuple[str, str]:
    """The story runs from its label to the first step's heading."""
    lines = _STORY_LABEL.split(reply, maxsplit=1)[-1].splitlines()
    splitter = StepSplitter()
    for index, line in enumerate(lines):
        if not all(isinstance(event, TextWritten) for event in splitter.feed(f"{line}\n")):
            return " ".join(" ".join(lines[:index]).split()), "\n".join(lines[index:])
    return "", reply
