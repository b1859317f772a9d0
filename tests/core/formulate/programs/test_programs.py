from contextlib import suppress
from itertools import product

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from core.formulate.programs.execution import execute
from core.formulate.programs.library import NAMES
from core.formulate.programs.run import run_program
from core.formulate.programs.source import find_program

SYSTEM = "x, y = symbols('x y')\ns = solve([Eq(x + y, 10), Eq(0.5*x, y + 0.5)], (x, y))\n"


@pytest.mark.parametrize(
    "source",
    [
        f"from sympy import *\n{SYSTEM}ans = s[x], s[y]",
        f"{SYSTEM}print(s)",
        f"{SYSTEM}print(f'{{s[x]}} cats and {{s[y]:.2f}} dogs')",
        f"{SYSTEM}print(', '.join(str(v) for v in s.values()))",
        f"{SYSTEM}answer: list = [int(v) for v in s.values() if v.is_integer]",
        "import sympy as sp\nx, y = sp.symbols('x y')\nans = sp.linsolve([y - 3, x - 7], x, y)",
        "import numpy as np\nans = np.linalg.solve(np.array([[1, 1], [1, -1]]), np.array([10, 4]))",
        "def find():\n for x in range(9):\n  if x - (10 - x) == 4:\n   return x, 10 - x",
        "x = 0\nwhile x < 7:\n x += 0.1\nans = [x, divmod(x, 4)[1]]",
        "x = symbols('x')\nans = [r for r in solve(x - 7) + [S(3), S(0.5)] if r.is_integer]",
    ],
)
def test_usual_programs_run(source):
    run = execute(source)
    assert (run.error, run.values) == ("", (7, 3))


def test_the_equations_that_a_program_solves_are_kept_with_their_decimals():
    assert execute(f"{SYSTEM}ans = s").equations == ("x + y = 10", "0.5*x = y + 0.5")


def test_the_digits_of_an_unsolved_expression_are_no_answer():
    run = execute("x, y = symbols('x y')\nprint('Result 1:', solve(x + 2*y - 9, x))")
    assert (run.values, run.error) == ((), "The program gave no number.")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import os", "module os is not allowed"),
        ("open('notes.txt')", "name open"),
        ("eval('1')", "name eval"),
        ("().__class__", "attribute __class__"),
        ("import sympy\nsympy.sympify", "attribute sympify"),
        ("solve('x - 1')", "only numbers and symbols"),
        ("symbols('f(1)')", "single word"),
        ("class A: pass", "ClassDef"),
        ("9**9**9", "exponent"),
        ("[0] * 10**9", "grew past"),
        ("sum(range(10**12))", "grew past"),
        ("x = 2\nwhile True:\n x *= x", "too large"),
        ("def f(): return f()\nf()", "recursion"),
        ("1 +", "not valid Python"),
        ("\n1/0", "Line 2"),
    ],
)
def test_a_refusal_or_a_failure_names_its_cause(source, cause):
    assert cause in execute(source).error


def test_no_text_reaches_sympys_parser(monkeypatch):
    parsed = []
    monkeypatch.setattr(sympy.parsing.sympy_parser, "parse_expr", lambda s, **_: parsed.append(s))
    things = [
        "Rational(1, 2)",
        "Symbol('x')",
        "Matrix([1])",
        "linsolve([Symbol('x')], Symbol('x'))",
    ]
    methods = ["subs", "evalf", "solve", "LUsolve", "dot", "round", "astype", "format", "join"]
    for thing, text in product(things, ["'1+2'", "['1+2']"]):
        calls = [f"{name}({a}, {b})" for name in NAMES for a, b in [(thing, text), (text, thing)]]
        calls += [f"{thing} {sign} {text}" for sign in ("+", "*", "**", "%", "==", "<", "in")]
        calls += [f"{thing}.{method}({text})" for method in methods]
        for call in (*calls, f"{thing}[{text}]", f"{text} in {thing}"):
            execute(call)
    assert not [text for text in parsed if "1+2" in text]
    with suppress(Exception):
        sympy.sympify("1+2")
    assert parsed[-1] == "1+2"


@pytest.mark.parametrize(
    "comparison",
    ["x < TEXT", "S(1) == TEXT", "sorted([x, TEXT])", "[S(2)].count(TEXT)", "x > {TEXT[0]: 1}"],
)
def test_text_inside_a_container_is_not_evaluated_by_a_comparison(comparison, monkeypatch):
    evaluated = []
    monkeypatch.setattr("sympy.parsing.sympy_parser.eval_expr", lambda *a: evaluated.append(a))
    run = execute(f"x = symbols('x')\nTEXT = ('6*7',)\nans = {comparison}")
    assert not evaluated
    assert "text cannot be given to SymPy" in run.error


def test_a_program_is_killed_at_its_deadline():
    assert "stopped" in run_program("while True: pass", seconds=0.2).error
    assert run_program("ans = 6 * 7").values == (42,)


@pytest.mark.parametrize(
    "reply",
    [
        "Here it is:\n```python\nans = 4\n```\nIt gives 4.",
        "```\nx + y = 3\n```\nSo:\n```py\nans = 4",
        "The code follows.\n\nans = 4\n\nThat is all there is.",
    ],
)
def test_the_program_is_found_among_prose(reply):
    assert find_program(reply).strip() == "ans = 4"


ATOMS = st.sampled_from(["0", "2.5", "'a'", "Symbol('x')", "[1, 2]", "{1: 2}", "None", "len"])
FORMS = ["({} + {})", "({} / {})", "({} ** {})", "{}[{}]", "max({}, {})", "Eq({}, {})", "{}({})"]


@given(
    st.recursive(
        ATOMS,
        lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
        max_leaves=6,
    )
)
def test_any_program_gives_numbers_or_an_error(expression):
    run = execute(f"ans = {expression}")
    assert bool(run.values) != bool(run.error)
