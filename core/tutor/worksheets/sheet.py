"""What a worksheet holds, as plain text that any format can set."""

from dataclasses import dataclass

from core.algebra.working.wording import Passage
from core.formulate.attempt import Answer


@dataclass(frozen=True)
class Question:
    """A story, and all that the key says about it."""

    number: int
    story: str
    topic: str
    # Each unknown's name and meaning, such as "cat: the cat's weight (kg)".
    unknowns: tuple[str, ...]
    equations: tuple[str, ...]
    # The equations and then the working, which only a linear system has.
    steps: tuple[Passage, ...]
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Version:
    """`name` is a letter, or empty where there is only one version."""

    name: str
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Worksheet:
    title: str
    versions: tuple[Version, ...]
    paper: str = "a4"
    # What the teacher should know, such as a problem that is the same in every version.
    notes: tuple[str, ...] = ()

    def heading(self, version: Version) -> str:
        return f"{self.title}, version {version.name}" if version.name else self.title
