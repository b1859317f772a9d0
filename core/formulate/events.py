"""What happens while a problem is formulated: the one stream that every front end consumes."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from dataclasses import dataclass

from core.formulate.attempt import Attempt, Doubt
from core.formulate.draft import Draft
from core.models.progress import Progress


@dataclass(frozen=True)
class StepBegan:
    """The text that follows belongs to this step, counted from 1."""

    number: int
    title: str


@dataclass(frozen=True)
class TextWritten:
    """More text, to be appended to what came before."""

    text: str


@dataclass(frozen=True)
class ReasoningWritten:
    """More of a reasoning model's thinking, which is no part of any step."""

    text: str


@dataclass(frozen=True)
class EquationsWritten:
    """A draft is complete and about to be solved."""

    draft: Draft


@dataclass(frozen=True)
class Assessed:
    """A draft was solved and checked. A retry may still follow."""

    attempt: Attempt


@dataclass(frozen=True)
class DoubtRaised:
    doubt: Doubt


@dataclass(frozen=True)
class Retrying:
    """The steps begin again, for the `number`th time out of at most `limit`."""

    number: int
    limit: int
    reason: str


@dataclass(frozen=True)
class Notice:
    """Something the user should know about the run itself."""

    text: str


@dataclass(frozen=True)
class Finished:
    """The last event of every stream that does not raise."""

    attempt: Attempt


Event = (
    Progress
    | StepBegan
    | TextWritten
    | ReasoningWritten
    | EquationsWritten
    | Assessed
    | DoubtRaised
    | Retrying
    | Notice
    | Finished
)


def verdict_events(attempt: Attempt) -> Iterator[Event]:
    """The events that announce an assessed draft."""
    yield Assessed(attempt)
    yield from map(DoubtRaised, attempt.doubts)


def closing_events(attempt: Attempt) -> list[Event]:
    """The end of a stream whose last draft is the one that stands."""
    return [EquationsWritten(attempt.draft), *verdict_events(attempt), Finished(attempt)]


async def outcome_of(stream: AsyncGenerator[Event]) -> Attempt:
    """The attempt that a stream ends with, when nobody is watching it."""
    async with aclosing(stream) as events:
        (attempt,) = [event.attempt async for event in events if isinstance(event, Finished)]
    return attempt
