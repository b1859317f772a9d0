"""The allow-list: every function, module and method that a program can reach."""

import ast
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial, reduce
from typing import Any

import sympy

from core.formulate.programs.values import (
    Array,
    RefusedError,
    array_of,
    calculate,
    fraction_of,
    items_of,
    mathematical,
    matrix_of,
)

MODULES = {"sympy", "numpy", "math", "fractions"}
_SYMBOL_NAMES = re.compile(r"(?:[^\W\d]\w{0,40}(?::\w{1,2})?(?:[\s,]+|$))+")
_FORMAT = re.compile(r"[<>^]?\d{0,2},?(?:\.\d{1,2})?[dfg%]?")
_SYMPY_FUNCTIONS = (
    "Abs Eq Matrix Max Min N S cbrt ceiling cos exp expand factor floor gcd lcm log nsimplify "
    "simplify sin sqrt tan"
)
_SYMPY_METHODS = {"LUsolve", "det", "evalf", "expand", "inv", "n", "simplify", "solve", "subs"}
_SYMPY_FIELDS = {
    "args",
    "is_negative",
    "is_nonnegative",
    "is_number",
    "is_positive",
    "is_real",
    "lhs",
    "rhs",
}
_CONTAINER_METHODS = {
    dict: {"get", "items", "keys", "values"},
    list: {"append", "copy", "count", "index", "pop", "reverse", "sort"},
    tuple: {"count", "index"},
}


@dataclass(frozen=True)
class Module:
    """An imported module. All share one table of names, which cannot tell them apart."""

    names: dict[str, Any]


class Verdict(int):
    """SymPy's `is_integer` is a property and a float's is a method; this serves as either."""

    def __call__(self) -> bool:
        return bool(self)


def attribute(owner: Any, name: str) -> Any:
    """The one way in which a program reads an attribute."""
    if isinstance(owner, Module) and name in owner.names:
        return owner.names[name]
    if name == "is_integer":
        return Verdict(bool(mathematical(owner).is_integer))
    if isinstance(owner, sympy.Basic | sympy.MatrixBase):
        if name in _SYMPY_METHODS:
            return guarded(getattr(owner, name))
        if name in _SYMPY_FIELDS:
            return getattr(owner, name)
    if any(isinstance(owner, kind) and name in names for kind, names in _CONTAINER_METHODS.items()):
        return getattr(owner, name)
    if name in _OWN_METHODS:
        return partial(_OWN_METHODS[name], owner)
    raise RefusedError(f"the attribute {name} is not allowed")


def guarded(function: Callable[..., Any]) -> Callable[..., Any]:
    """A SymPy function that is never given text."""

    def call(*arguments: Any, **options: Any) -> Any:
        checked = {name: mathematical(value) for name, value in options.items()}
        return function(*mathematical(arguments), **checked)

    return call


def text_of(value: Any, specification: str = "") -> str:
    """A value as Python would print it."""
    if not _FORMAT.fullmatch(specification):
        raise RefusedError(f"the format {specification} is not allowed")
    if isinstance(value, Fraction) or (specification and isinstance(value, sympy.Expr)):
        return format(int(value) if specification.endswith("d") else float(value), specification)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(text_of, value))}]"
    return format(value, specification)


def _symbols(names: Any, **assumptions: Any) -> Any:
    names = names if isinstance(names, str) else " ".join(names)
    if not _SYMBOL_NAMES.fullmatch(names.strip()):
        raise RefusedError("a symbol's name must be a single word")
    return sympy.symbols(names, **{name: bool(value) for name, value in assumptions.items()})


def _symbol(name: str, **assumptions: Any) -> Any:
    return _symbols("_".join(name.split()), **assumptions)


def _fraction(numerator: Any, denominator: Any = 1) -> Fraction:
    if isinstance(numerator, str) and "/" in numerator:
        numerator, denominator = numerator.split("/")
    return fraction_of(numerator) / fraction_of(denominator)


def _round(value: Any, digits: int | None = None) -> Any:
    if isinstance(value, Array):
        return value.mapped(partial(_round, digits=digits))
    number = fraction_of(value)
    return round(number) if digits is None else round(number, max(-99, min(digits, 99)))


def _sum(values: Any, start: Any = 0) -> Any:
    return reduce(partial(calculate, ast.Add()), items_of(values), start)


def _format(template: str, *values: Any) -> str:
    """`str.format` with empty fields only, since a named one can read attributes."""
    remaining = iter(values)
    return re.sub(r"\{(?::([^{}]*))?\}", lambda m: text_of(next(remaining), m[1] or ""), template)


def _joined_by(gap: str, left: str, right: str) -> Any:
    return calculate(ast.Add(), calculate(ast.Add(), left, gap), right)


def _listing(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function of collections, which refuses those that are too long."""
    return lambda *collections, **options: function(*map(items_of, collections), **options)


def _extreme(choose: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values, **how: choose(values if values[1:] else items_of(values[0]), **how)


_OWN_METHODS: dict[str, Callable[..., Any]] = {
    "astype": lambda array, kind: array.mapped(kind),
    "dot": partial(calculate, ast.MatMult()),
    "flatten": lambda array: Array(matrix_of(array)),
    "format": _format,
    "item": fraction_of,
    "join": lambda gap, texts: reduce(partial(_joined_by, gap), items_of(texts) or [""]),
    "round": _round,
    "tolist": list,
}

NAMES: dict[str, Any] = {
    **{name: guarded(getattr(sympy, name)) for name in _SYMPY_FUNCTIONS.split()},
    **{f.__name__: _listing(f) for f in (all, any, list, reversed, set, sorted, tuple, zip)},
    **{function.__name__: function for function in (abs, bool, dict, int, len, range)},
    "Fraction": _fraction,
    "Float": lambda value: mathematical(_fraction(value)),
    "Integer": lambda value: mathematical(int(value)),
    "Rational": lambda *parts: mathematical(_fraction(*parts)),
    "Symbol": _symbol,
    "array": lambda items, dtype=None: array_of(items),
    "ceil": guarded(sympy.ceiling),
    # SymPy's own divmod evaluates text.
    "divmod": lambda *pair: (calculate(ast.FloorDiv(), *pair), calculate(ast.Mod(), *pair)),
    "dot": _OWN_METHODS["dot"],
    "enumerate": lambda values, start=0: list(enumerate(items_of(values), start)),
    "float": fraction_of,
    "isclose": lambda *pair, **_: math.isclose(*map(float, pair), abs_tol=1e-9),
    "map": lambda function, values: [function(value) for value in items_of(values)],
    "max": _extreme(max),
    "min": _extreme(min),
    "next": lambda values, *default: next(iter(values), *default),
    "pi": sympy.pi,
    "pow": partial(calculate, ast.Pow()),
    "round": _round,
    "str": text_of,
    "sum": _sum,
    "symbols": _symbols,
}
