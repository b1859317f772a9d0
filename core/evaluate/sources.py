"""Where a run's replies come from: a model, or a file of recorded ones."""

import asyncio
import hashlib
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from pathlib import Path
from typing import Protocol

from pydantic import BaseModel

from core.evaluate.case import Case
from core.evaluate.problem_set import ProblemSet
from core.evaluate.summary import RunSettings
from core.formulate.attempt import Attempt, Exchange
from core.formulate.events import Assessed, Finished, Notice
from core.formulate.methods.catalogue import find_method, fixed_demonstrations
from core.formulate.methods.method import Method, Reader, Selection
from core.formulate.methods.run import reread, run_method
from core.formulate.methods.shelf import kept_set
from core.formulate.prompt import opening_messages
from core.models.failures import ReplyError
from core.models.model import Model
from core.models.progress import Progress
from core.problems.formats.fields import plain_name, read_id
from core.problems.problem import Problem
from core.problems.reading import stream_records, unique_id
from core.support.disk_map import DiskMap
from core.support.errors import InputError

_DIGEST_LENGTH = 12


class Source(Protocol):
    concurrency: int

    async def describe(self) -> RunSettings: ...

    def prepare(self) -> AsyncGenerator[Progress]: ...

    async def attempt(self, problem: Problem, settings: RunSettings) -> Case: ...


class ModelSource:
    """Runs a method through the same stream as `manyx solve` and the app."""

    def __init__(
        self,
        model: Model,
        method: str,
        shots: int | None,
        samples: int,
        concurrency: int,
        notify: Callable[[str], None],
    ) -> None:
        self._notify = notify
        self.concurrency = 1 if model.is_local else concurrency
        self._model, self._method = model, find_method(method)
        self._shots, self._samples = shots, samples

    async def describe(self) -> RunSettings:
        if not self._model.name:
            async for _ in self._model.prepare():
                pass
        return RunSettings(
            method=self._method.name,
            model=self._model.name,
            shots=self._shots,
            samples=self._samples,
            prompt=_prompt_digest(self._method, self._model),
        )

    def prepare(self) -> AsyncGenerator[Progress]:
        return self._model.prepare()

    async def attempt(self, problem: Problem, settings: RunSettings) -> Case:
        """Raises `ModelError` only if the model cannot be used at all."""
        started = time.monotonic()
        attempt = Attempt(problem=problem)
        events = run_method(
            problem, self._model, self._method.name, shots=self._shots, samples=self._samples
        )
        try:
            async with aclosing(events):
                async for event in events:
                    if isinstance(event, Assessed | Finished):
                        attempt = event.attempt
                    elif isinstance(event, Notice):
                        self._notify(event.text)
        except ReplyError as error:
            exchanges = (*attempt.exchanges, Exchange(reply=error.partial))
            failed = Attempt(
                problem=problem, exchanges=exchanges, seconds=time.monotonic() - started
            )
            return Case.unanswered(failed, settings, str(error))
        return await asyncio.to_thread(Case.judged, attempt, settings)


def _prompt_digest(method: Method, model: Model) -> str:
    parts: list[BaseModel | None] = [method, *fixed_demonstrations(method)]
    if method.reader is Reader.CHECKED and not model.is_builtin:
        parts += opening_messages("")
    if method.selection is Selection.BUILT:
        parts.append(kept_set(model.name, Selection.BUILT))
    text = "".join(part.model_dump_json(exclude_defaults=True) for part in parts if part)
    return hashlib.sha256(text.encode()).hexdigest()[:_DIGEST_LENGTH]


class RecordedSource:
    """Reads each reply from a file of `id` and `reply`, as `method` would read it."""

    concurrency = 1

    def __init__(self, path: Path, method: str, problems: ProblemSet) -> None:
        self.path = path
        self._method = find_method(method).name
        self.replies = DiskMap[str]()
        uses = DiskMap[int]()
        digest = hashlib.sha256()
        for position, record in enumerate(stream_records(path), 1):
            fields = {plain_name(name): value for name, value in record.fields.items()}
            reply = fields.get("reply", False)
            if not isinstance(reply, str | None):
                advice = 'Write each line as {"id": ..., "reply": "..."}.'
                raise InputError(f"Cannot read {path}", f"{record.place} has no reply.", advice)
            data = (reply or "").encode(errors="replace")
            problem_id = unique_id(read_id(fields) or str(position), uses)
            self.replies[problem_id] = data.decode()
            digest.update(b"%b\0%b\0" % (problem_id.encode(), data))
        if not any(problem_id in self.replies for problem_id in problems):
            cause = f'The ids in {problems.path} are others, such as "{next(iter(problems))}".'
            raise InputError(f"No usable replies in {path}", cause)
        self._digest = digest.hexdigest()[:_DIGEST_LENGTH]

    async def describe(self) -> RunSettings:
        return RunSettings(method=self._method, replies=self._digest)

    async def prepare(self) -> AsyncGenerator[Progress]:
        yield Progress("Reading the replies")

    async def attempt(self, problem: Problem, settings: RunSettings) -> Case:
        if (reply := self.replies.get(problem.id)) is None:
            reason = f"{self.path.name} has no reply with this id."
            return Case.unanswered(Attempt(problem=problem), settings, reason)
        started = time.monotonic()
        attempt = reread(problem, reply, self._method)
        seconds = time.monotonic() - started
        return Case.judged(attempt.model_copy(update={"seconds": seconds}), settings)
