"""How far a slow preparation has come."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    """`done` out of `total`, which is 0 when the size of the job is unknown."""

    label: str
    done: int = 0
    total: int = 0
