"""The record of one word problem."""

from pydantic import BaseModel, ConfigDict

from core.support.errors import InputError

MAX_STORY_LENGTH = 50_000
# Answers are often given to two decimals, so a value this near to one is taken for it.
ANSWER_TOLERANCE = 0.01


class Quantity(BaseModel):
    """What an unknown stands for in the story."""

    model_config = ConfigDict(frozen=True)

    name: str
    meaning: str = ""
    unit: str = ""
    whole: bool = False


class Problem(BaseModel):
    """A story, and whatever is known of its mathematics. Only `problem` is required."""

    model_config = ConfigDict(frozen=True)

    problem: str
    id: str = ""
    equations: tuple[str, ...] = ()
    answers: tuple[float, ...] = ()
    unknowns: int | None = None
    topic: str = ""
    quantities: tuple[Quantity, ...] = ()
    # For each equation, the index of the sentence that states it; None for an unstated fact.
    sources: tuple[int | None, ...] = ()
    # What the question asks for, as names or expressions.
    asked: tuple[str, ...] = ()
    # Why the problem has no single right answer, if it has none.
    flaw: str = ""


def problem_record(problem: Problem) -> dict[str, object]:
    """The problem as a JSON object, without its empty fields."""
    return problem.model_dump(mode="json", exclude_defaults=True)


def check_length(story: str, name: str = "The problem") -> None:
    if len(story) > MAX_STORY_LENGTH:
        cause = f"It has {len(story):,} characters, and the limit is {MAX_STORY_LENGTH:,}."
        raise InputError(f"{name} is too long", cause, "Shorten it, or split it into problems.")
