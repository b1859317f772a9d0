"""The functions whose calls are recorded: those that print, and those that solve."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import sympy

from core.formulate.programs.library import Module, guarded, text_of
from core.formulate.programs.values import MAX_ITEMS, Array, RefusedError, array_of, matrix_of


@dataclass
class Transcript:
    """What a program has printed, and the fullest system that it has solved."""

    printed: str = ""
    shown: list[Any] = field(default_factory=list)
    equations: tuple[str, ...] = ()

    def names(self) -> dict[str, Any]:
        linalg = {"solve": self._solve_arrays, "inv": lambda rows: array_of(matrix_of(rows).inv())}
        return {
            "print": self._print,
            "solve": self._recording(sympy.solve),
            "linsolve": self._recording(sympy.linsolve),
            "nonlinsolve": self._recording(sympy.nonlinsolve),
            "solveset": self._recording(sympy.solveset),
            "linalg": Module(linalg),
        }

    def _print(self, *values: Any, sep: str = " ", end: str = "\n") -> None:
        self.printed += sep.join(map(text_of, values)) + end
        self.shown.extend(values)
        if len(self.printed) > MAX_ITEMS:
            raise RefusedError("the program printed too much")

    def _recording(self, solver: Callable[..., Any]) -> Callable[..., Any]:
        def solve(system: Any, *unknowns: Any, **options: Any) -> Any:
            self._record(list(system) if isinstance(system, list | tuple) else [system])
            return solver(system, *unknowns, **options)

        return guarded(solve)

    def _solve_arrays(self, coefficients: Any, constants: Any) -> Array:
        matrix, totals = matrix_of(coefficients), matrix_of(constants)
        sides = matrix * sympy.Matrix(sympy.symbols(f"x1:{matrix.cols + 1}"))
        self._record([sympy.Eq(*pair) for pair in zip(sides, totals, strict=True)])
        if not matrix.is_square or matrix.rank() < matrix.cols:
            raise ValueError("the matrix is singular or not square")
        return array_of(matrix.LUsolve(totals))

    def _record(self, system: list[Any]) -> None:
        equations = [sympy.Eq(e, 0) if isinstance(e, sympy.Expr) else e for e in system]
        written = [
            f"{_written(e.lhs)} = {_written(e.rhs)}" for e in equations if isinstance(e, sympy.Eq)
        ]
        if len(written) >= len(self.equations):
            self.equations = tuple(written)


def _written(expression: Any) -> str:
    """An expression with its decimals back, as the story has them: 0.16*a, not 4*a/25."""
    decimals = {
        number: sympy.Float(number)
        for number in expression.atoms(sympy.Rational)
        if number.q > 1 and 10**4 % number.q == 0 and abs(number) < 10**10
    }
    return str(sympy.sstr(expression.xreplace(decimals), full_prec=False)).replace("**", "^")
