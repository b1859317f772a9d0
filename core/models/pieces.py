"""What goes to a model, and the pieces in which its reply comes back."""

from dataclasses import dataclass
from typing import Protocol


class Turn(Protocol):
    """One message of a conversation."""

    @property
    def role(self) -> str: ...

    @property
    def content(self) -> str: ...


@dataclass(frozen=True)
class Text:
    """More of the reply, for showing as it comes."""

    text: str


@dataclass(frozen=True)
class Thought:
    """More of a reasoning model's thinking."""

    text: str


@dataclass(frozen=True)
class Remark:
    """Something the user should know about the call, such as why it waits."""

    text: str


@dataclass(frozen=True)
class Reply:
    """The last piece, and the one to read: text can turn out late to have been thinking."""

    text: str
    reasoning: str = ""
    prompt_tokens: int = 0
    reply_tokens: int = 0


Piece = Text | Thought | Remark | Reply
