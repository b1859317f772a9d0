import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.algebra.nonlinear.solving import solve_nonlinear
from core.algebra.reading import read_system


def solve(text):
    return solve_nonlinear(read_system(text))


def values(result):
    return [", ".join(value.exact for value in each.values()) for each in result.solutions]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x^(1/3) = -2", ["-8"]),
        ("x^(2/3) = 4", ["-8", "8"]),
        ("||x| - 2| = 1", ["-3", "-1", "1", "3"]),
        ("|x| = -x; |x| = x", ["0"]),
        ("x^2 + y^2 = 0", ["0, 0"]),
        ("x^2 + y^2 = 25; x*y = 12", ["-4, -3", "-3, -4", "3, 4", "4, 3"]),
        ("a*b = 6; b*c = 12; a*c = 8", ["-2, -3, -4", "2, 3, 4"]),
        ("36/(b + c) = 2; 36/(b - c) = 3", ["15, 3"]),
        ("1/a + 1/b = 1/2; 1/b + 1/c = 1/3; 1/a + 1/c = 1/4", ["24/5, 24/7, 24"]),
        ("sqrt(x) + sqrt(y) = 5; x - y = 5", ["9, 4"]),
        ("x = (1 + sqrt(5))^2 - 2sqrt(5)", ["6"]),
        ("C = 2πr; r = 3", ["6*pi, 3"]),
        ("x^5 - x - 1 = 0", ["CRootOf(x**5 - x - 1, 0)"]),
        ("4y + 4/x = 52/3; sqrt(y) + y^2 = 18", ["4, 3"]),
        ("2^(x + 1) = 4^x", ["1"]),
        ("1000*1.05^t = 2000", ["log(2)/log(21/20)"]),
    ],
)
def test_every_real_solution_is_found(text, expected):
    result = solve(text)
    assert values(result) == expected
    assert result.verified


@pytest.mark.parametrize(
    ("status", "texts"),
    [
        ("none", ["|x| + |x - 1| = -1", "x^2 + y^2 = -1", "x = sqrt(-4)", "x/(y - y) = 1"]),
        ("none", ["2^x = -1", "sqrt(x) + sqrt(y) = -1", "sqrt(x^2 + 10^-700) = x"]),
        ("infinite", ["|x - 2| + |x + 5| = 7", "x*y = 12", "x/x = 1"]),
        ("infinite", ["(x - 100)^2 + (y - 50)^2 = 1"]),
        # A list that might lack a solution is never given.
        ("unknown", ["2^x = x^2", "x^y = -2; y = 1/3"]),
    ],
)
def test_no_list_of_solutions(status, texts):
    assert [solve(text).status for text in texts] == [status] * len(texts)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("sqrt(x + 11) = x - 1", "extraneous root x = -2: equation 1 then does not hold"),
        ("x/(x - 4) = 4/(x - 4) + 3", "extraneous root x = 4: equation 1 then divides by zero"),
        ("x^3 = 125", "complex roots"),
    ],
)
def test_dropped_roots_are_named(text, note):
    assert note in solve(text).notes[0]


def test_a_conflict_leaves_out_what_it_does_not_need():
    assert solve("x^2 = 4; y = 1; x^2 = 9").conflict == (0, 2)


@settings(max_examples=25)
@given(st.lists(st.integers(-6, 6), min_size=4, max_size=4))
def test_a_planted_solution_is_never_lost(numbers):
    x, y, a, b = numbers
    result = solve(f"x*y + ({a})x = {x * y + a * x}; |x - ({b})| + y = {abs(x - b) + y}")
    assert result.status == "infinite" or f"{x}, {y}" in values(result)
