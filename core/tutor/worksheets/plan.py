"""What a teacher asks of a worksheet."""

import re
from dataclasses import dataclass

from core.problems.problem import Problem
from core.support.errors import InputError

DEFAULT_TITLE = "Word problems"
DEFAULT_COUNT = 6
DEFAULT_SIZES = (2, 3)
MAX_COUNT = 500
MAX_VERSIONS = 26
MAX_IN_ALL_VERSIONS = 1_500
MAX_TITLE_LENGTH = 200
PAPERS = ("a4", "letter")

_SIZES = re.compile(r"(\d{1,3})(?:\s*(?:-|–|\.\.|to)\s*(\d{1,3}))?")
_REFUSAL = "Cannot make the worksheet"


@dataclass(frozen=True)
class Plan:
    """The same plan always gives the same worksheet."""

    # Numbers of unknowns. Empty means any size for `stock`, and `DEFAULT_SIZES` for new problems.
    sizes: tuple[int, ...] = ()
    # Problems, or ladders. None means `DEFAULT_COUNT` new problems, one ladder, or all of `stock`.
    count: int | None = None
    topics: tuple[str, ...] = ()
    # Whether one story grows, an unknown at a time, up to the largest size.
    ladder: bool = False
    # The problems to choose from; None has the generator write them.
    stock: tuple[Problem, ...] | None = None
    versions: int = 1
    seed: int = 0
    title: str = DEFAULT_TITLE
    method: str = "elimination"
    paper: str = PAPERS[0]

    def __post_init__(self) -> None:
        for what, value, most in (
            ("number of versions", self.versions, MAX_VERSIONS),
            ("number of problems", 1 if self.count is None else self.count, self.most_problems),
            ("length of the title", len(self.title.strip()), MAX_TITLE_LENGTH),
        ):
            if not 1 <= value <= most:
                raise refusal(f"The {what} must be from 1 to {most}.")

    @property
    def most_problems(self) -> int:
        return min(MAX_COUNT, MAX_IN_ALL_VERSIONS // max(1, self.versions))


def refusal(cause: str, next_step: str = "") -> InputError:
    return InputError(_REFUSAL, cause, next_step)


def read_sizes(text: str) -> tuple[int, ...]:
    """Numbers of unknowns, typed as "3", "2-5" or "2, 4"."""
    sizes: set[int] = set()
    for part in filter(None, map(str.strip, text.split(","))):
        found = _SIZES.fullmatch(part)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last:
            raise refusal(f"{part[:20]!r} is no number of unknowns.", "Write 3, 2-5 or 2,4.")
        sizes.update(range(first, last + 1))
    return tuple(sorted(sizes))
