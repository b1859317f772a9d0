"""What a list or a report needs to know of each line of a run. Nothing here loads the solver."""

from dataclasses import dataclass, fields
from enum import StrEnum

from pydantic import BaseModel, ConfigDict, Field

VERSION = 1


class Failure(StrEnum):
    COUNT = "equation-count"
    EQUATION = "wrong-equation"
    UNREADABLE = "unreadable"
    CALCULATION = "calculation"
    SOLVER = "solver-limit"
    TRANSPORT = "transport"
    REFERENCE = "suspect-reference"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Failure.COUNT: "too few or too many equations (E1)",
    Failure.EQUATION: "a wrong equation (E2)",
    Failure.UNREADABLE: "a reply that cannot be read (E3)",
    Failure.CALCULATION: "a calculation error",
    Failure.SOLVER: "a solver limit",
    Failure.TRANSPORT: "a transport failure",
    Failure.REFERENCE: "a suspect reference",
}


@dataclass(frozen=True, slots=True)
class RunSettings:
    """Whatever could change a reply. All the lines of a run have the same."""

    method: str
    model: str = ""
    shots: int | None = None
    samples: int = 1
    # Digests of the method's prompts, and of the recorded replies that stood in for a model.
    prompt: str = ""
    replies: str = ""

    def __str__(self) -> str:
        parts = [self.method, self.model or "recorded replies"]
        parts += [f"{self.shots} shots"] * (self.shots is not None)
        parts += [f"{self.samples} samples"] * (self.samples > 1)
        return ", ".join(parts)

    def changes_from(self, old: "RunSettings") -> list[str]:
        pairs = ((f.name, getattr(old, f.name), getattr(self, f.name)) for f in fields(self))
        return [
            f"{name} was {_shown(was)} and is now {_shown(now)}"
            for name, was, now in pairs
            if was != now
        ]


def _shown(value: object) -> str:
    return "not set" if value in (None, "") else str(value)


@dataclass(frozen=True, slots=True)
class Story:
    problem: str


class Summary(BaseModel):
    """The fields that a line begins with."""

    model_config = ConfigDict(frozen=True)

    version: int = VERSION
    id: str
    outcome: str
    # None if the problem has no reference answers.
    right: bool | None
    failure: Failure | None = None
    unknowns: int | None = None
    seconds: float = 0.0
    retries: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    settings: RunSettings
    reference: Story = Field(repr=False)

    @property
    def failed(self) -> bool:
        """Scored wrong or, if it cannot be scored, left with no trusted answer."""
        return self.outcome != "solved" if self.right is None else not self.right

    @property
    def misleads(self) -> bool:
        return self.outcome == "solved" and self.right is False
