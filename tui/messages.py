"""What a screen asks of the app. Send one with `post_message`."""

from dataclasses import dataclass

from textual.message import Message

from core.problems.problem import Problem


@dataclass
class OpenScreen(Message):
    """Go to a screen of `tui.places`: as it was left, or afresh on `problem`."""

    name: str
    problem: Problem | None = None


@dataclass
class OpenInSolver(Message):
    """Put a problem, and its equations if it has them, in the solver."""

    problem: Problem
