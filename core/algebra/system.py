"""Equations and systems of them, as read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from core.algebra.arithmetic import UndefinedError, evaluate
from core.algebra.expression import Expression, Name, Number, names, numbers, substitute


@dataclass(frozen=True)
class Equation:
    left: Expression
    right: Expression
    # The line it was read from, counted from 1. The links of a chain share one.
    line: int = field(default=0, compare=False)

    def __str__(self) -> str:
        return f"{self.left} = {self.right}"

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(names(self.left) + names(self.right)))

    @property
    def numbers(self) -> tuple[Number, ...]:
        return (*numbers(self.left), *numbers(self.right))

    def holds(self, values: Mapping[str, Fraction]) -> bool:
        """False where a side is undefined; the other errors of `evaluate` pass through."""
        try:
            return evaluate(self.left, values) == evaluate(self.right, values)
        except UndefinedError:
            return False

    def substituted(self, values: Mapping[str, Expression]) -> "Equation":
        return Equation(substitute(self.left, values), substitute(self.right, values), self.line)

    def renamed(self, new_names: Mapping[str, str]) -> "Equation":
        return self.substituted({old: Name(new) for old, new in new_names.items()})


@dataclass(frozen=True)
class System:
    equations: tuple[Equation, ...]
    # How text with two readings was taken.
    notes: tuple[str, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return "\n".join(map(str, self.equations))

    @cached_property
    def unknowns(self) -> tuple[str, ...]:
        """In order of appearance."""
        return tuple(dict.fromkeys(name for each in self.equations for name in each.names))
