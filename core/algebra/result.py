"""What solving gives. Plain data, so that it can be stored as JSON and read back."""

import sys
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from fractions import Fraction

from core.algebra.numerals import numeral, rounded

_LONGEST_SHOWN = 40


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    INFINITE = "infinite"
    NONE = "none"
    UNKNOWN = "unknown"
    ERROR = "error"


@dataclass(frozen=True)
class Value:
    """A real number, such as "7/2" or "1 + sqrt(5)". `float` gives its size."""

    exact: str
    # Thirty digits of an irrational value; empty for a rational one.
    digits: str = ""

    @classmethod
    def of(cls, value: Fraction) -> "Value":
        return cls(str(value))

    @property
    def fraction(self) -> Fraction | None:
        """None for an irrational value."""
        return None if self.digits else Fraction(self.exact)

    @property
    def nearest(self) -> Fraction:
        """The value itself if it is rational, or else its first thirty digits."""
        return Fraction(self.digits or self.exact)

    @property
    def brief(self) -> str:
        """Exact where that is short enough to read, as in "3.5" or "1/3"; else "≈1.1673"."""
        if len(self.exact) > _LONGEST_SHOWN or "RootOf" in self.exact:
            return f"≈{rounded(self.nearest)}"
        return self.exact.replace("**", "^") if self.digits else numeral(self.nearest)

    def __float__(self) -> float:
        largest = Fraction(sys.float_info.max)
        return float(max(-largest, min(largest, self.nearest)))

    def __str__(self) -> str:
        """`brief`, with a decimal beside it where it has none: "1/3 ≈ 0.333333"."""
        brief = self.brief
        if brief[0] == "≈" or not (self.digits or "/" in brief):
            return brief
        return f"{brief} ≈ {rounded(self.nearest)}"


Solution = dict[str, Value]


def assignments(values: Mapping[str, Value | str]) -> str:
    """As in "x = 2, y = 1/3 ≈ 0.333333"."""
    return ", ".join(f"{name} = {value}" for name, value in values.items())


def brief_assignments(solution: Mapping[str, Value]) -> str:
    """As in "x = 2, y = 1/3"."""
    return assignments({name: value.brief for name, value in solution.items()})


def fractions_of(solution: Mapping[str, Value]) -> dict[str, Fraction] | None:
    """The solution as `evaluate` takes it, or None if a value is irrational."""
    if any(value.digits for value in solution.values()):
        return None
    return {name: value.nearest for name, value in solution.items()}


@dataclass(frozen=True)
class Trial:
    """One solution put into one equation, and what each side then comes to."""

    substituted: str
    left: str
    right: str
    ok: bool


@dataclass(frozen=True)
class Check:
    """An equation as read, with a trial for each solution."""

    equation: str
    line: int
    trials: tuple[Trial, ...] = ()

    @property
    def ok(self) -> bool:
        return bool(self.trials) and all(trial.ok for trial in self.trials)


@dataclass(frozen=True)
class Fault:
    """Text that cannot be used. Lines and columns count from 1; `end` is past the last column."""

    message: str
    line: int = 1
    column: int = 1
    end: int = 1

    def __str__(self) -> str:
        return f"Line {self.line}, column {self.column}: {self.message}"


@dataclass(frozen=True)
class Result:
    status: Status
    # The verdict in a sentence or two.
    message: str
    unknowns: tuple[str, ...] = ()
    # Every real solution, for `unique` and `multiple`.
    solutions: tuple[Solution, ...] = ()
    checks: tuple[Check, ...] = ()
    # How the text was read, and which roots were dropped.
    notes: tuple[str, ...] = ()
    # Indices into `checks`: a smallest set that cannot hold, and those that add nothing.
    conflict: tuple[int, ...] = ()
    redundant: tuple[int, ...] = ()
    # For `infinite`: the unknowns that may be chosen, and the others in terms of them.
    free: tuple[str, ...] = ()
    general: dict[str, str] = field(default_factory=dict)
    # For `error`: one for each line that cannot be used.
    faults: tuple[Fault, ...] = ()

    @property
    def equations(self) -> tuple[str, ...]:
        """The system as read."""
        return tuple(check.equation for check in self.checks)

    @property
    def verified(self) -> bool:
        return bool(self.solutions) and all(check.ok for check in self.checks)

    def as_record(self) -> dict[str, object]:
        """What `manyx equations --json` prints."""
        return {
            **asdict(self),
            "equations": self.equations,
            "solutions": [
                {name: value.exact for name, value in solution.items()}
                for solution in self.solutions
            ],
            "checks": [{**asdict(check), "ok": check.ok} for check in self.checks],
        }
