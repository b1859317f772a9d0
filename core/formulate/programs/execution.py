"""One program from source to answer. This is what the worker runs: it has no clock of its own."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import Any, NoReturn

import sympy

# `solve` loads this on first use, and loading it needs the evaluator that programs run without.
import sympy.physics.units
from sympy.parsing import sympy_parser

from core.formulate.programs.library import NAMES
from core.formulate.programs.outcome import ProgramRun
from core.formulate.programs.source import parse
from core.formulate.programs.statements import Interpreter
from core.formulate.programs.transcript import Transcript
from core.formulate.programs.values import RefusedError, items_of
from core.problems.numbers import find_numbers

_ANSWER_NAMES = ("ans", "answer", "answers", "final_answer", "result", "results")
_COLLECTIONS = (list, tuple, set, sympy.FiniteSet, sympy.Tuple, sympy.MatrixBase)
_DICTIONARY_VALUES: type[Any] = type({}.values())


def execute(source: str) -> ProgramRun:
    transcript = Transcript()
    interpreter = Interpreter(NAMES | transcript.names())
    values: tuple[float, ...] = ()
    try:
        with _text_never_evaluated():
            interpreter.run(parse(source).body)
            values = _answer(interpreter, transcript)
        error = "" if values else "The program gave no number."
    except SyntaxError as fault:
        error = f"The program is not valid Python: {fault.msg}."
    except Exception as fault:  # Whatever a program raises is its result, not a fault of ours.
        cause = f"{fault} is no key" if isinstance(fault, KeyError) else str(fault).strip()
        error = f"Line {interpreter.line} of the program failed: {cause[:200] or repr(fault)}."
    return ProgramRun(values, transcript.equations, transcript.printed, error)


@contextmanager
def _text_never_evaluated() -> Iterator[None]:
    """Turns off the one function through which SymPy runs text as code.

    Guarding calls is not enough: SymPy converts whatever it is compared with, and Python compares
    in many places, as in `sorted([x, ("text",)])`.
    """

    def refuse(*_: object) -> NoReturn:
        raise RefusedError("text cannot be given to SymPy")

    original, sympy_parser.eval_expr = sympy_parser.eval_expr, refuse
    try:
        yield
    finally:
        sympy_parser.eval_expr = original


def _answer(interpreter: Interpreter, transcript: Transcript) -> tuple[float, ...]:
    for name in _ANSWER_NAMES:
        if name in interpreter.scope:
            return _numbers(interpreter.scope[name])
    shown = [value for value in transcript.shown if not isinstance(value, str)]
    if shown or transcript.printed:
        return _numbers(shown or transcript.printed)
    if callable(interpreter.last_value):
        return _numbers(interpreter.last_value())
    return _numbers(interpreter.last_value)


def _numbers(value: Any) -> tuple[float, ...]:
    return tuple(filter(math.isfinite, items_of(_flattened(value))))


def _flattened(value: Any) -> Iterator[float]:
    if isinstance(value, dict):
        value = value.values()
    if isinstance(value, (*_COLLECTIONS, _DICTIONARY_VALUES)):
        for item in value:
            yield from _flattened(item)
    elif isinstance(value, str):
        yield from (float(number.value) for number in find_numbers(value) if not number.in_words)
    elif isinstance(value, int | Fraction | sympy.Expr) and not isinstance(value, bool):
        # An expression that still has symbols, or is complex, is no answer.
        with suppress(TypeError):
            yield float(value)
