"""The demonstrations that a method shows: fixed, built by `manyx demos`, or the model's own."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from itertools import islice
from weakref import WeakKeyDictionary

from core.formulate.events import Event, Notice, outcome_of
from core.formulate.methods.asking import ask
from core.formulate.methods.catalogue import find_method, fixed_demonstrations
from core.formulate.methods.method import Demonstration, Method, Reader, Selection
from core.formulate.methods.picking import by_complexity, by_diversity
from core.formulate.methods.shelf import KeptSet, keep_set, kept_set
from core.models.failures import CutShortError
from core.models.model import Model
from core.models.progress import Progress
from core.problems.library import load_library
from core.support.errors import InputError, StorageError
from core.support.text import counted

# What fits in the built-in model's context beside the problem and the reply.
_BUILTIN_CHARACTERS = 7_000
TRIES_FOR_EACH = 2
_ORDERS = {Selection.DIVERSE: by_diversity, Selection.COMPLEX: by_complexity}
# Problems that run side by side wait for one set, and do not each make their own.
_making: WeakKeyDictionary[Model, asyncio.Lock] = WeakKeyDictionary()


class Demonstrations:
    """Iterate over `gather`; `shown` then holds them. None is ever the story itself."""

    def __init__(self, model: Model, method: Method, shots: int | None) -> None:
        self._model = model
        self._method = method
        self._asked_for = shots
        self._shots = method.shots if shots is None else shots
        self.shown: list[Demonstration] = []

    async def gather(self, story: str) -> AsyncGenerator[Event]:
        if self._shots == 0:
            return
        # Sets are kept by the model's name, which only its server may know.
        async with aclosing(self._model.prepare()) as preparation:
            async for progress in preparation:
                yield progress
        if self._method.answers_its_own:
            lock = _making.setdefault(self._model, asyncio.Lock())
            async with lock, aclosing(self._answer_own()) as events:
                async for event in events:
                    yield event
        else:
            self.shown = list(self._ready_made(story))
        self.shown = [one for one in self.shown if one.problem != story][: self._shots]
        if self._model.is_builtin and len(fitting := _fitting(self.shown)) < len(self.shown):
            self.shown = fitting
            yield Notice(f"The context has room for {counted(len(fitting), 'demonstration')}.")

    def _ready_made(self, story: str) -> tuple[Demonstration, ...]:
        ready = fixed_demonstrations(self._method)
        if self._method.selection is Selection.BUILT:
            built = kept_set(self._model.name, Selection.BUILT)
            enough = built and len(built.demonstrations) >= (self._asked_for or 0)
            if built and enough and story not in built.selected_on:
                ready = built.demonstrations
        check_shots(self._method, self._asked_for, len(ready))
        return ready

    async def _answer_own(self) -> AsyncGenerator[Event]:
        shots, answerer = self._shots or 0, find_method(self._method.answered_by)
        purpose = f"{shots} {self._method.selection}, by {answerer.model_dump_json()}"
        if kept := kept_set(self._model.name, purpose):
            self.shown = list(kept.demonstrations)
            return
        examples = fixed_demonstrations(answerer)[: answerer.shots]
        candidates = _ORDERS[self._method.selection](load_library())
        for problem in islice(candidates, shots * TRIES_FOR_EACH):
            yield Progress("The model writes its demonstrations, once", len(self.shown), shots)
            with suppress(CutShortError):
                attempt = await outcome_of(ask(problem, self._model, answerer, examples))
                if attempt.answers:
                    reply = attempt.exchanges[0].reply
                    if self._method.reader is Reader.DOLLARS:
                        reply += "".join(f"\n$${equation}$$" for equation in attempt.equations)
                    self.shown.append(Demonstration(problem=problem.problem, reply=reply))
            if len(self.shown) == shots:
                break
        else:
            yield Notice(f"The model answered only {len(self.shown)} of {shots} demonstrations.")
        try:
            made = tuple(self.shown)
            keep_set(KeptSet(model=self._model.name, purpose=purpose, demonstrations=made))
        except StorageError as error:
            yield Notice(str(error))


def check_shots(method: Method, shots: int | None, available: int) -> None:
    if shots is not None and shots > available:
        cause = f"{method.name} has {counted(available, 'demonstration')}."
        raise InputError("Too many shots", cause, f"Give --shots {available} or fewer.")


def _fitting(shown: list[Demonstration]) -> list[Demonstration]:
    while sum(len(one.problem) + len(one.reply) for one in shown) > _BUILTIN_CHARACTERS:
        shown = shown[:-1]
    return shown
