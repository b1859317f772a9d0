"""What the default method says to a general model."""

import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any

from assets import ASSETS
from core.formulate.attempt import Doubt, Message


def instruction() -> str:
    return str(_prompt()["instruction"])


def demonstrations() -> tuple[tuple[str, str], ...]:
    """Each is a story and its five steps."""
    return tuple((shown["problem"], shown["reply"]) for shown in _prompt()["demonstrations"])


def opening_messages(story: str, shots: int | None = None) -> list[Message]:
    messages = [Message(role="system", content=instruction())]
    for problem, reply in demonstrations()[:shots]:
        messages += Message(role="user", content=problem), Message(role="assistant", content=reply)
    return [*messages, Message(role="user", content=story)]


def retry_messages(reply: str, doubts: Iterable[Doubt]) -> list[Message]:
    """A reply, and what was wrong with it."""
    complaint = _prompt()["retry"].format(doubts="\n".join(f"- {d.message}" for d in doubts))
    return [Message(role="assistant", content=reply), Message(role="user", content=complaint)]


@cache
def _prompt() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "prompts" / "checked.toml").read_text(encoding="utf-8"))
