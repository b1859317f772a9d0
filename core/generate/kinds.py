"""The words that the generator shares with those who ask it for problems."""

import secrets
from enum import StrEnum

from core.support.errors import InputError

MAX_UNKNOWNS = 12
# A seed that manyx picks is below this, so that it is easy to note down.
SEEDS = 10**6


class RelationKind(StrEnum):
    TOTAL = "total"
    WEIGHTED_TOTAL = "weighted total"
    DIFFERENCE = "difference"
    MULTIPLE = "multiple"
    RATIO = "ratio"
    PERCENT = "percent"
    TRANSFER = "transfer"
    TIME_SHIFT = "time shift"
    AVERAGE = "average"


class Flaw(StrEnum):
    """A way to spoil a problem on purpose."""

    MISSING = "missing"
    CONTRADICTORY = "contradictory"


class DeclinedError(InputError):
    """The generator cannot do this soundly, and says why."""


def random_seed() -> int:
    return secrets.randbelow(SEEDS)
