import json
import subprocess
import sys
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from core.algebra.elimination import reduce_rows, smallest_conflict
from core.algebra.linear import Linear
from core.algebra.reading import read_expression, read_system
from core.algebra.result import Result
from core.algebra.solving import solve_text
from core.algebra.values import fixed_value, value_of
from core.algebra.verification import try_values

TYPED = Path(__file__).with_name("typed_systems.jsonl").read_text(encoding="utf-8").splitlines()


def comparable(solutions, values_only=False):
    return {
        frozenset(("" if values_only else name, sympy.sympify(text)) for name, text in each.items())
        for each in solutions
    }


@pytest.mark.parametrize("case", list(map(json.loads, TYPED)), ids=lambda case: case["id"])
def test_systems_as_people_type_them(case):
    result = solve_text(case["input"])
    found, values_only = result.as_record()["solutions"], case.get("values_only")
    assert result.status == case["status"]
    assert comparable(found, values_only) == comparable(case.get("solutions", []), values_only)
    assert result.verified == bool(found)


def test_verification_shows_both_sides():
    trial = solve_text("2(x + 1) = y - 4\nx = -1/3").checks[0].trials[0]
    assert trial.substituted == "2(-1/3 + 1) = 16/3 - 4"
    assert (trial.left, trial.right, trial.ok) == ("4/3", "4/3", True)


def test_verification_fails_wrong_values():
    trials = try_values(read_system("x + 1 = 3\n1/(x - 1) = 1"), {"x": Fraction(1)})
    assert [(trial.left, trial.ok) for trial in trials] == [("2", False), ("undefined", False)]


def test_infinitely_many_names_what_is_free_and_what_repeats():
    result = solve_text("x + y + z = 6\nx - y = 2\n2x + z = 8")
    assert (result.free, result.redundant) == (("z",), (2,))
    assert result.general == {"x": "4 - 0.5z", "y": "2 - 0.5z"}
    assert all(check.ok for check in result.checks)
    assert not result.verified


@pytest.mark.parametrize(("text", "note"), [("X + x = 3", "same case"), ("d = 5m", "unit of 5")])
def test_a_likely_slip_is_named(text, note):
    assert note in solve_text(text).notes[0]


def test_the_false_link_of_a_chain_is_named():
    assert "2 + 3 = 5 + 4, is never true" in solve_text("2 + 3 = 5 + 4 = x").message


def test_a_statement_with_no_unknown_is_checked_only_within_a_system():
    assert [solve_text(text).status for text in ("4 = 4", "4 = 4; x = 1")] == ["error", "unique"]


def test_numbers_that_grow_past_the_limit_are_refused():
    assert "3,000 digits" in solve_text("a = 10^2000; b = 10^2000*a").message


matrices = st.lists(st.lists(st.integers(-2, 2), min_size=5, max_size=5), min_size=1, max_size=7)


@given(matrices)
def test_elimination_agrees_with_sympy_and_finds_a_smallest_conflict(matrix):
    def conflicts(indices):
        chosen = sympy.Matrix([matrix[index] for index in indices]).to_DM()
        return chosen.rank() > chosen[:, :-1].rank()

    rows = [
        Linear({n: Fraction(v, 3) for n, v in zip("abcd", r, strict=False) if v}, Fraction(r[4], 3))
        for r in matrix
    ]
    reduction = reduce_rows(rows, "abcd")
    assert reduction.rank == sympy.Matrix(matrix)[:, :-1].rank()
    assert bool(reduction.contradictory) == conflicts(range(len(rows)))
    if reduction.contradictory:
        conflict = smallest_conflict(rows, reduction)
        smaller = combinations(range(len(rows)), len(conflict) - 1)
        assert conflicts(conflict)
        assert not any(conflicts(subset) for subset in smaller if subset)
    else:
        general = {name: Linear({name: Fraction(1)}) for name in reduction.free} | reduction.solved
        for row in rows:
            put_in = (general[name] * by for name, by in row.coefficients.items())
            assert sum(put_in, Linear({}, row.constant)) == Linear()


@pytest.mark.parametrize("text", ["x = 1/3", "x^2 = 2", "x + y = 1", "x = 1; x = 2", "x ="])
def test_a_result_survives_json(text):
    adapter, result = TypeAdapter(Result), solve_text(text)
    assert adapter.validate_json(adapter.dump_json(result)) == result


@pytest.mark.parametrize(
    ("text", "asked", "exact", "size"),
    [
        ("x = 3; y = 1/2", "x + y", "7/2", 3.5),
        ("x = 2", "sqrt(x)", "sqrt(2)", 1.41421),
        ("x + y = 2; x*y = -4", "x + y", "2", 2),
        ("2^x = 3", "2x", "2(log(3)/log(2))", 3.16993),
    ],
)
def test_the_value_of_what_was_asked(text, asked, exact, size):
    value = value_of(read_expression(asked), solve_text(text).solutions[0])
    assert (value.exact, float(value)) == (exact, pytest.approx(size, abs=1e-5))


def test_too_few_equations_may_still_fix_a_total():
    system = read_system("2a + 2b = 10")
    assert [fixed_value(read_expression(each), system) for each in ("a + b", "a")] == [5, None]


def test_a_linear_system_needs_no_sympy():
    script = (
        "import sys; from core.algebra.solving import solve_text;"
        "print(solve_text('x + y = 3; x = 2y').status, 'sympy' in sys.modules)"
    )
    root = Path(__file__).parents[3]
    output = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=root)
    assert output.split() == ["unique", "False"]
