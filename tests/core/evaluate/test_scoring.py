from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.algebra.solving import solve_text
from core.evaluate.scoring import is_right, unmatched
from core.formulate.attempt import Answer, Attempt
from core.problems.problem import Problem


@pytest.mark.parametrize(
    ("wanted", "answers", "system", "right"),
    [
        ([3, 5], [5, 3], "", True),
        ([1], [1.01], "", True),
        ([1], [1.011], "", False),
        ([0.33], [], "3x = 1", True),
        ([5, 5], [5], "", False),
        ([5, 5], [5], "x = 5; y = 3", False),
        ([5, 5], [5], "x = 5; y = 5", True),
        ([8, 3], [8], "x = 5; y = 3", True),
        ([4], [], "x + y = 4", False),
        ([], [4], "x = 4", None),
    ],
)
def test_each_reference_answer_needs_a_value_of_its_own(wanted, answers, system, right):
    attempt = Attempt(
        problem=Problem(problem="A story.", answers=wanted),
        answers=[Answer(value=value, text="") for value in answers],
        result=solve_text(system) if system else None,
    )
    assert is_right(attempt) is right


def test_a_root_that_the_story_passed_over_does_not_count():
    result = solve_text("x^2 = 9")
    problem = Problem(problem="A story.", answers=[float(result.solutions[0]["x"])])
    assert [is_right(Attempt(problem=problem, result=result, chosen=i)) for i in (0, 1)] == [
        True,
        False,
    ]


CLOSE = st.lists(st.integers(0, 8), min_size=4, max_size=4)


@given(CLOSE, CLOSE)
def test_a_matching_is_found_whenever_there_is_one(wanted, values):
    exists = any(
        all(abs(a - b) <= 2 for a, b in zip(wanted, order, strict=True))
        for order in permutations(values)
    )
    assert (not unmatched([a / 200 for a in wanted], [b / 200 for b in values])) == exists
