"""The plain way to solve typed equations with SymPy. As a script, it solves the file named."""

import sys
from pathlib import Path

from sympy import Eq, parse_expr, solve


def solve_with_sympy(text: str) -> object:
    """`parse_expr` evaluates its text, so this is only for the benchmark's own systems."""
    equations = [Eq(*map(parse_expr, line.split("="))) for line in text.splitlines()]
    return solve(equations, dict=True)


if __name__ == "__main__":
    print(solve_with_sympy(Path(sys.argv[1]).read_text(encoding="utf-8")))
