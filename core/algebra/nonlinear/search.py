"""The real solutions of a nonlinear system: candidates are found, and then each one is tried."""

from collections.abc import Iterator
from itertools import islice, pairwise

import sympy

from core.algebra.arithmetic import UndefinedError
from core.algebra.nonlinear.branches import Branch, Splitter
from core.algebra.nonlinear.reals import approximate, real_value, sign, tidied
from core.algebra.nonlinear.relaxing import Relaxation
from core.algebra.system import System

Point = dict[str, sympy.Expr]

# Too odd a value to be a lone solution by chance: a solution found here has neighbours.
_ODD = sympy.Rational(4142, 9973)
_SAMPLES = [side * _ODD * scale for scale in (1, 10, 1000) for side in (1, -1)]
_MOST_SAMPLES = 200


class Search:
    """Raises `UndefinedError` if a constant in the system has no real value."""

    def __init__(self, system: System) -> None:
        self._system = system
        self._relaxed = relaxed = Relaxation(system)
        self._splitter = Splitter([*relaxed.helpers, *relaxed.unknowns.values()])
        self.solutions: list[Point] = []
        # Each with the index of the first equation that it fails, and how.
        self.extraneous: list[tuple[Point, int, str]] = []
        # If there are infinitely many solutions, the unknowns that vary among them.
        self.varying: tuple[str, ...] = ()
        self.is_complete = True
        for branch in list(self._splitter.split(Branch({}, tuple(relaxed.zeros)))):
            if not self.varying:
                self._explore(branch)

    @property
    def met_complex(self) -> bool:
        return self._splitter.met_complex and not self._relaxed.helpers

    @property
    def is_empty(self) -> bool:
        return self.is_complete and not self.solutions and not self.varying

    def _free(self, branch: Branch) -> list[sympy.Expr]:
        return [symbol for symbol in self._splitter.symbols if symbol not in branch.values]

    def _point(self, branch: Branch) -> Point:
        unknowns = self._relaxed.unknowns
        return {name: tidied(branch.values[symbol]) for name, symbol in unknowns.items()}

    def _explore(self, branch: Branch) -> None:
        free = self._free(branch)
        if not free:
            self._consider(self._point(branch))
        elif any(sympy.expand(d.xreplace(branch.values)) == 0 for d in self._relaxed.divisors):
            return
        elif any(len(zero.free_symbols) == 1 for zero in branch.zeros):
            self.is_complete = False
        elif any(not self._failure(point) for point in islice(self._sample(branch), _MOST_SAMPLES)):
            unknowns = self._relaxed.unknowns.items()
            varying = [n for n, s in unknowns if branch.values.get(s, s).free_symbols]
            self.varying = tuple(varying[-max(1, len(free) - len(branch.zeros)) :])
        elif len(free) == 1 and (edges := self._edges(branch, free[0])) is not None:
            # Nothing between the edges is a solution, so only the edges themselves can be.
            for edge in edges:
                self._consider(self._point(branch.given(free[0], edge)), quietly=True)
        else:
            self.is_complete = False

    def _consider(self, point: Point, quietly: bool = False) -> None:
        seen = [*self.solutions, *(other for other, _, _ in self.extraneous)]
        if any(all(sign(point[name] - other[name]) == 0 for name in point) for other in seen):
            return
        if not (failure := self._failure(point)):
            self.solutions.append(point)
        elif not quietly:
            self.extraneous.append((point, *failure))

    def _failure(self, point: Point) -> tuple[int, str] | None:
        for index, equation in enumerate(self._system.equations):
            try:
                if sign(real_value(equation.left, point) - real_value(equation.right, point)):
                    return index, "does not hold"
            except UndefinedError as error:
                return index, str(error)
        return None

    def _sample(self, branch: Branch) -> Iterator[Point]:
        """Points of a branch that leaves some symbols free."""
        free = self._free(branch)
        if not free:
            yield self._point(branch)
            return
        if any(len(zero.free_symbols) == 1 for zero in branch.zeros):
            return
        edges = self._edges(branch, free[-1]) or []
        bounds = [sympy.Rational(approximate(edge)) for edge in edges]
        if bounds:
            bounds = [bounds[0] - 1, *bounds, bounds[-1] + 1]
        between = [low + (high - low) * _ODD for low, high in pairwise(bounds)]
        for value in (*between, *_SAMPLES):
            for case in self._splitter.split(branch.given(free[-1], value)):
                yield from self._sample(case)

    def _edges(self, branch: Branch, symbol: sympy.Expr) -> list[sympy.Expr] | None:
        """Where a root or a divisor changes sign, or a curve turns back; None if not known."""
        relaxed = self._relaxed
        turning = [
            sympy.discriminant(zero, other)
            for zero in branch.zeros
            if len(zero.free_symbols) == 2 and zero.is_polynomial()
            for other in zero.free_symbols - {symbol}
        ]
        edges: set[sympy.Expr] = set()
        for form in (*relaxed.helpers, *relaxed.divisors, *turning):
            form = sympy.expand(form.xreplace(branch.values))
            if form.free_symbols == {symbol}:
                if (roots := Splitter([symbol]).real_roots(form)) is None:
                    return None
                edges.update(roots)
        return sorted(edges, key=approximate)
