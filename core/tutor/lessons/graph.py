"""The geometry of a system in two unknowns: its lines, where they cross, and a window on them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor, log10
from typing import NamedTuple, Self

from core.algebra.elimination import reduce_rows
from core.algebra.linear import ZERO, Linear, linear_rows
from core.algebra.system import Equation

# A point further out than this, or nearer to 0, does not set the window.
_LARGEST = Fraction(10**15)
_MOST_INTERVALS = 5

Point = tuple[Fraction, Fraction]


class Axis(NamedTuple):
    low: Fraction
    high: Fraction
    step: Fraction

    @classmethod
    def around(cls, values: Iterable[Fraction]) -> Self:
        """Round limits that take in 0, and put the furthest value well inside."""
        usable = [ZERO, *(value for value in values if 1 / _LARGEST < abs(value) < _LARGEST)]
        low, high = (Fraction(8, 5) * end for end in (min(usable), max(usable)))
        if low == high:
            low, high = Fraction(-5), Fraction(5)
        least = (high - low) / _MOST_INTERVALS
        power = Fraction(10) ** floor(log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least)
        return cls(floor(low / step) * step, ceil(high / step) * step, step)

    @property
    def ticks(self) -> list[Fraction]:
        return [
            self.low + self.step * n for n in range(int((self.high - self.low) / self.step) + 1)
        ]

    def holds(self, value: Fraction) -> bool:
        return self.low <= value <= self.high


Window = tuple[Axis, Axis]


@dataclass(frozen=True)
class Graph:
    names: tuple[str, str]
    # One for each equation; None where it is no straight line.
    lines: tuple[Linear | None, ...]
    # The one point on every line, or else the reason that there is none.
    crossing: Point | None
    remark: str

    def window(self, last: Window | None = None) -> Window:
        """The last window while it still shows the crossing, so that lines move and axes stay."""
        points = [self.crossing] if self.crossing else self._intercepts()
        fresh = Axis.around(x for x, _ in points), Axis.around(y for _, y in points)
        if last is None:
            return fresh
        if self.crossing:
            fits = zip(last, fresh, self.crossing, strict=True)
            keep = all(old.holds(at) and old.step <= 5 * new.step for old, new, at in fits)
        else:
            keep = all(self.segment(line, last) for line in self.lines if line)
        return last if keep else fresh

    def segment(self, line: Linear, window: Window) -> tuple[Point, Point] | None:
        """The two ends of what the window shows of a line."""
        (a, b), (across, up) = (line[name] for name in self.names), window
        ends = [(x, -(line.constant + a * x) / b) for x in (across.low, across.high) if b]
        ends += [(-(line.constant + b * y) / a, y) for y in (up.low, up.high) if a]
        inside = [(x, y) for x, y in ends if across.holds(x) and up.holds(y)]
        return (min(inside), max(inside)) if inside else None

    def _intercepts(self) -> list[Point]:
        x, y = self.names
        lines = [line for line in self.lines if line]
        points = [(-line.constant / line[x], ZERO) for line in lines if line[x]]
        return points + [(ZERO, -line.constant / line[y]) for line in lines if line[y]]


def graph_of(equations: Sequence[Equation], names: tuple[str, str]) -> Graph:
    rows = (linear_rows([equation]) for equation in equations)
    lines = tuple(row[0] if row and row[0].coefficients else None for row in rows)
    straight = [line for line in lines if line]
    reduction = reduce_rows(straight, names)
    if values := reduction.values:
        return Graph(names, lines, (values[names[0]], values[names[1]]), "")
    remark = ""
    if reduction.contradictory:
        remark = (
            "Parallel lines never cross." if reduction.rank == 1 else "No point is on them all."
        )
    elif len(straight) > 1:
        remark = "They are the same line."
    return Graph(names, lines, None, remark)
