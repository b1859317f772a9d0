"""A step as a record of what was done. The words for it are in `wording`."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from core.algebra.linear import Linear
from core.algebra.result import Result
from core.algebra.system import Equation, System


class Rule(Enum):
    COLLECT = auto()
    CLEAR_FRACTIONS = auto()
    CANCEL = auto()
    ELIMINATE = auto()
    ISOLATE = auto()
    SUBSTITUTE = auto()
    BACK_SUBSTITUTE = auto()
    IDENTITY = auto()
    CONTRADICTION = auto()
    WRITE_MATRIX = auto()
    SWAP_ROWS = auto()
    CLEAR_COLUMN = auto()
    DIVIDE_ROWS = auto()
    READ_MATRIX = auto()


# Multiples of equations or rows, by their number. The sum takes the place of one of them.
Combination = tuple[tuple[Fraction, int], ...]


@dataclass(frozen=True)
class Step:
    rule: Rule
    # The whole system after this step, each row equal to zero. Its solutions never change.
    rows: tuple[Linear, ...]
    # The numbers of the equations or matrix rows that were used; the one that changes is first.
    sources: tuple[int, ...] = ()
    unknown: str = ""
    combinations: tuple[Combination, ...] = ()
    # What is written down; the last line is the outcome. A step on the matrix has none.
    lines: tuple[Equation, ...] = ()
    # The number by which later steps refer to the outcome.
    number: int | None = None


@dataclass(frozen=True)
class Working:
    method: str
    system: System
    steps: tuple[Step, ...]
    result: Result
