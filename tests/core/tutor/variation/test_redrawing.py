import pytest

from core.problems.library import load_library
from core.tutor.answer_key import make_key
from core.tutor.variation.redrawing import redraw_numbers

LIBRARY = {problem.id: problem for problem in load_library()}


@pytest.mark.parametrize("name", ["three-pets", "planetarium", "breakfast-tea", "final-grade"])
@pytest.mark.parametrize("seed", range(3))
def test_whole_answers_stay_whole_and_positive(name, seed):
    key = make_key(redraw_numbers(LIBRARY[name], seed))
    answers = tuple(answer.value for answer in key.attempt.answers)
    assert key.is_solved
    assert answers != LIBRARY[name].answers
    assert all(0 < answer <= 100 and answer.is_integer() for answer in answers)


@pytest.mark.parametrize("name", ["mural", "oven-dial"])
def test_a_nonlinear_problem_and_a_fact_of_the_world_are_left_alone(name):
    assert redraw_numbers(LIBRARY[name], 0) is None
