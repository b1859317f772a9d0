import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from core.algebra.limits import MAX_WORKED_SIZE
from core.algebra.linear import linear_row, linear_rows
from core.algebra.reading import read_system
from core.algebra.working.methods import METHODS, work_out
from core.algebra.working.steps import Rule
from core.algebra.working.wording import explain
from core.support.errors import InputError

coefficients = st.sampled_from(["0", "0", "1", "1", "-1", "2", "-3", "6", "0.5", "2/3"])
sides = st.one_of(
    st.sampled_from(["x", "y", "z", "4", "0", "-7"]),
    st.builds("({})x + ({})y - ({})z".format, coefficients, coefficients, coefficients),
    st.builds("({})(y - w + {})".format, coefficients, st.integers(0, 5)),
)
systems = st.lists(st.builds("{} = {}".format, sides, sides), min_size=1, max_size=5)


def solution_set(rows, unknowns):
    """The reduced matrix, by SymPy; None stands for the empty set."""
    entries = [[*(row[name] for name in unknowns), row.constant] for row in rows]
    reduced, pivots = sympy.Matrix(entries or [[0] * (len(unknowns) + 1)]).rref()
    return None if len(unknowns) in pivots else reduced[: len(pivots), :]


@pytest.mark.parametrize("method", METHODS)
@given(systems)
def test_each_step_keeps_the_solution_set(method, lines):
    system = read_system("\n".join([*lines, "v = 1"]))
    working, unknowns = work_out(system, method), system.unknowns
    expected = solution_set(linear_rows(system.equations), unknowns)
    for step in working.steps:
        assert solution_set(step.rows, unknowns) == expected
        # What is written down follows from the system too.
        assert solution_set([*step.rows, *map(linear_row, step.lines)], unknowns) == expected
    if expected is None:
        assert working.steps[-1].rule is Rule.CONTRADICTION
    elif working.steps:
        determined = [
            set(row.coefficients) - set(working.result.free) for row in working.steps[-1].rows
        ]
        assert all(len(names) <= 1 for names in determined)
    assert all(passage.reason.endswith(".") for passage in explain(working))


def written(text, method):
    passages = explain(work_out(read_system(text), method))[1:]
    return [[passage.reason, *(line.strip() for line in passage.lines)] for passage in passages]


def test_elimination_uses_whole_multiples():
    assert written("2x + 3y = 7; 5x - 4y = 6", "elimination") == [
        [
            "Subtract 2 × (2) from 5 × (1) to eliminate x.",
            "10x + 15y = 35",
            "10x - 8y = 12",
            "(3) 23y = 23",
        ],
        ["Solve (3) for y.", "(4) y = 1"],
        ["Put (4) back into (1) to find x.", "2x + 3*1 = 7", "2x = 4", "(5) x = 2"],
        ["The solution.", "x = 2", "y = 1"],
        ["Check it in the original equations.", "(1) 2*2 + 3*1 = 7 ✓", "(2) 5*2 - 4*1 = 6 ✓"],
    ]


@pytest.mark.parametrize(
    ("text", "method", "first"),
    [
        ("3x + 2y = 12; 5x - 2y = 4", "elimination", "Add (1) and (2) to eliminate y."),
        ("0.05n + 0.1d = 2; n + d = 30", "elimination", "Multiply (1) by 20 to get whole numbers."),
        ("3x + 2y = 12; 5x + y = 13", "substitution", "Solve (2) for y."),
        ("x + y = 12; y = 2x", "substitution", "Put (2) into (1)."),
    ],
)
def test_the_easy_move_comes_first(text, method, first):
    assert written(text, method)[0][0] == first


def test_row_reduction_swaps_to_avoid_fractions():
    assert written("3x + 2y = 12; x + y = 5", "matrix")[1:3] == [
        [
            "Swap R1 and R2 to get a good pivot for x.",
            "x  y",
            "R1 [ 1  1 |  5 ]",
            "R2 [ 3  2 | 12 ]",
        ],
        [
            "Make zeros in the column of x: R2 ← R2 - 3R1.",
            "x   y",
            "R1 [ 1   1 |  5 ]",
            "R2 [ 0  -1 | -3 ]",
        ],
    ]


@pytest.mark.parametrize("method", METHODS)
def test_the_telling_line_ends_the_working(method):
    last = written("x + y = 3; 2x + 2y = 11", method)[-1]
    assert last == ["0 = 5 is never true, so there is no solution."]
    *steps, last = written("x + y = 3; 2x + 2y = 6", method)
    assert "0 = 0" in str(steps)
    assert last == ["There are infinitely many solutions: y can be chosen freely.", "x = 3 - y"]


@pytest.mark.parametrize("text", ["x^2 = 4", "x = 1\n" * (MAX_WORKED_SIZE + 1), "4 = 4"])
def test_what_cannot_be_worked_is_refused(text):
    with pytest.raises(InputError, match="No worked steps"):
        work_out(read_system(text))
