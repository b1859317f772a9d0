import pytest

from core.algebra.linear import linear_rows
from core.generate.stepping import step_up
from core.generate.typed.sequels import add_sequel
from core.generate.typed.source import source_of
from core.generate.verifier import system_of
from core.problems.library import first_problem, load_library
from core.problems.problem import Problem

PETS = first_problem()


def test_every_linear_library_problem_has_two_sequels():
    linear = [each for each in load_library() if linear_rows(system_of(each).equations)]
    assert len(linear) > 50
    for problem in linear:
        once = add_sequel(source_of(problem), 0)
        assert once, problem.id
        twice = add_sequel(source_of(once), 0)
        assert twice, problem.id
        assert twice.answers[:-2] == pytest.approx(problem.answers, abs=0.01)


def test_the_pets_are_joined_by_a_puppy_and_keep_their_question():
    stepped = step_up(PETS)
    assert "a puppy, which weighs" in stepped.problem
    assert stepped.problem.endswith("the cat. How much does each pet weigh?")
    assert stepped.equations[-1].startswith("puppy = ")
    assert stepped.sources[-1] == 4


def test_the_story_is_known_by_its_words_whatever_its_letters():
    equations = ("x + y = 15", "y + z = 13", "x + z = 6")
    stepped = step_up(Problem(problem=PETS.problem, equations=equations, answers=(4, 11, 2)))
    assert "puppy" in stepped.problem
    assert "x" in stepped.equations[-1]


def test_an_edited_question_gets_no_sequel():
    edited = PETS.model_copy(update={"problem": PETS.problem.replace("each pet", "each of them")})
    assert add_sequel(source_of(edited), 0) is None


def test_after_its_sequels_a_problem_goes_on_with_siblings():
    stepped = step_up(step_up(step_up(PETS)))
    assert stepped.quantities[-1].meaning == "the kitten's weight"
    assert stepped.problem.endswith("How much does each pet weigh?")
