"""A finished attempt as the stream that made it, with no model."""

from collections.abc import Iterator

from core.formulate.attempt import Attempt
from core.formulate.draft import STEP_TITLES, Draft
from core.formulate.events import Event, StepBegan, TextWritten, closing_events


def replay(attempt: Attempt) -> Iterator[Event]:
    """The events of the attempt's final draft, a line at a time; the caller sets the pace."""
    if any(attempt.draft.steps):
        yield from step_events(attempt.draft)
    else:
        for exchange in attempt.exchanges:
            yield from _lines(exchange.reply)
    yield from closing_events(attempt)


def step_events(draft: Draft) -> Iterator[Event]:
    for number, (title, text) in enumerate(zip(STEP_TITLES, draft.steps, strict=True), 1):
        yield StepBegan(number, title)
        yield from _lines(text)


def _lines(text: str) -> Iterator[Event]:
    return (TextWritten(f"{line}\n") for line in text.splitlines())
