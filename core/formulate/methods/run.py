"""Run any method on a problem, or read again what a method's model once replied."""

from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from functools import partial

from core.formulate import checked, prompt
from core.formulate.attempt import Attempt, Exchange
from core.formulate.events import Event, Notice
from core.formulate.methods.asking import ask
from core.formulate.methods.catalogue import DEFAULT_METHOD, find_method
from core.formulate.methods.demonstrations import Demonstrations, check_shots
from core.formulate.methods.judging import judge
from core.formulate.methods.method import Method, Reader
from core.formulate.methods.sampling import TEMPERATURE, sample_and_vote
from core.formulate.methods.voting import Vote
from core.formulate.recording import recorded
from core.models.model import Model
from core.problems.problem import Problem, check_length
from core.support.errors import InputError
from core.support.settings import MAX_SAMPLES

_SAMPLES_AT_ONCE = 4


async def run_method(
    problem: Problem,
    model: Model,
    method: str = DEFAULT_METHOD,
    *,
    shots: int | None = None,
    samples: int = 1,
) -> AsyncGenerator[Event]:
    """Ends with `Finished`, or raises `InputError` or `ModelError`."""
    chosen = find_method(method)
    _check(problem, samples)
    run = _run_checked if chosen.reader is Reader.CHECKED else _run_declared
    async with aclosing(run(problem, model, chosen, shots, samples)) as events:
        async for event in events:
            yield event


def reread(problem: Problem, replies: str | Sequence[str], method: str = DEFAULT_METHOD) -> Attempt:
    """What recorded replies come to, with no model. Give them in the order of their exchanges."""
    chosen = find_method(method)
    texts = [replies] if isinstance(replies, str) else list(replies) or [""]
    if chosen.reader is Reader.CHECKED:
        attempt = checked.best_of([checked.reread(problem, text) for text in texts])
    else:
        starts = range(0, len(texts), chosen.calls)
        passes = [judge(problem, chosen, texts[start : start + chosen.calls]) for start in starts]
        attempt = Vote(passes).winner() if passes[1:] else passes[0]
    exchanges = tuple(Exchange(reply=text) for text in texts)
    return attempt.model_copy(update={"method": chosen.name, "exchanges": exchanges})


async def _run_checked(
    problem: Problem, model: Model, method: Method, shots: int | None, samples: int
) -> AsyncGenerator[Event]:
    """The default method, which has code of its own."""
    check_shots(method, shots, len(prompt.demonstrations()))
    if samples > 1 and model.is_builtin:
        yield Notice("The built-in model searches for its best draft, so there is no vote.")
        samples = 1
    one_pass = partial(checked.formulate, problem, model, shots=shots)
    stream = one_pass() if samples == 1 else _passes(one_pass, model, method, samples)
    async with aclosing(stream) as events:
        async for event in events:
            yield event


async def _run_declared(
    problem: Problem, model: Model, method: Method, shots: int | None, samples: int
) -> AsyncGenerator[Event]:
    """A method that its file describes in full."""
    if model.is_builtin:
        yield Notice(
            f"{method.name} needs a general model, so the built-in one runs without its adapter"
            " and will often be wrong."
        )
    demonstrations = Demonstrations(model, method, shots)
    async with aclosing(demonstrations.gather(problem.problem)) as events:
        async for event in events:
            yield event
    one_pass = partial(ask, problem, model, method, demonstrations.shown)
    async with aclosing(_passes(one_pass, model, method, samples)) as events:
        async for event in events:
            yield event


def _passes(
    one_pass: Callable[..., AsyncGenerator[Event]], model: Model, method: Method, samples: int
) -> AsyncGenerator[Event]:
    """One pass, or a vote among several."""
    if samples == 1:
        return recorded(one_pass(), model, method.name)
    at_once = 1 if model.is_local else _SAMPLES_AT_ONCE
    vote = sample_and_vote(partial(one_pass, temperature=TEMPERATURE), samples, at_once)
    return recorded(vote, model, method.name)


def _check(problem: Problem, samples: int) -> None:
    check_length(problem.problem)
    if not problem.problem.strip():
        raise InputError("No problem", "The text is empty.", "Type or load a word problem.")
    if samples > MAX_SAMPLES:
        raise InputError("Too many samples", f"The limit is {MAX_SAMPLES}.")
