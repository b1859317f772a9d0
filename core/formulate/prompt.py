"""Prompts: reading and filling them in, and what the default method says to a general model."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any

from assets import ASSETS
from core.formulate.attempt import Doubt, Message


@cache
def bundled_prompt(name: str) -> dict[str, Any]:
    """A file of `assets/prompts`."""
    return tomllib.loads((ASSETS / "prompts" / f"{name}.toml").read_text(encoding="utf-8"))


def fill(template: str, **values: str) -> str:
    """Unlike `str.format`, this leaves other braces alone, as LaTeX and Python need."""
    return re.sub(r"\{(\w+)\}", lambda field: values.get(field[1], field[0]), template).strip()


def conversation(
    instruction: str, examples: Iterable[tuple[str, str]], question: str
) -> list[Message]:
    """Each example is a question, and the reply that the model is shown for it."""
    turns = [("system", instruction)] if instruction else []
    for asked, reply in examples:
        turns += ("user", asked), ("assistant", reply)
    return [Message(role=role, content=text) for role, text in (*turns, ("user", question))]


def demonstrations() -> list[tuple[str, str]]:
    """Each is a story and its five steps."""
    return [(one["problem"], one["reply"]) for one in bundled_prompt("checked")["demonstrations"]]


def opening_messages(story: str, shots: int | None = None) -> list[Message]:
    return conversation(bundled_prompt("checked")["instruction"], demonstrations()[:shots], story)


def retry_messages(reply: str, doubts: Iterable[Doubt]) -> list[Message]:
    """A reply, and what was wrong with it."""
    found = "\n".join(f"- {doubt.message}" for doubt in doubts)
    complaint = fill(bundled_prompt("checked")["retry"], doubts=found)
    return [Message(role="assistant", content=reply), Message(role="user", content=complaint)]
