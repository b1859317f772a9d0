import pytest

from core.algebra.linear import linear_rows
from core.generate.kinds import DeclinedError
from core.generate.making import make_problem
from core.generate.stepping import step_up
from core.generate.typed.phrases import phrase_for
from core.generate.verifier import system_of
from core.problems.library import load_library
from core.problems.problem import Problem, Quantity
from tools.measure.generator import is_sound

FACTS = "A mug and a bowl cost $19. The bowl costs $5 more than the mug."
PRICES = Problem(
    problem=f"{FACTS} What is the price of each?",
    equations=("x + y = 19", "y = x + 5"),
    answers=(7, 12),
)
NAMED = PRICES.model_copy(
    update={
        "quantities": (
            Quantity(name="x", meaning="price of the mug"),
            Quantity(name="y", meaning="price of the bowl"),
        ),
        "sources": (0, 1),
    }
)


def test_known_meanings_give_one_problem_with_one_question():
    stepped = step_up(NAMED)
    assert stepped.problem.startswith(f"{FACTS} A gift set is also on sale.")
    assert stepped.problem.endswith(
        "Find the price of the mug, the price of the bowl and the price of the gift set."
    )
    assert stepped.sources == (0, 1, 3)
    assert stepped.answers[:2] == (7, 12)
    assert is_sound(stepped)


@pytest.mark.parametrize("seed", range(6))
def test_bare_letters_are_referred_to_by_the_right_rank(seed):
    stepped = step_up(PRICES, seed)
    rank = "higher" if "y" in stepped.equations[-1] else "lower"
    assert stepped.problem.startswith(PRICES.problem)
    assert f"the {rank} of the two prices just found" in stepped.problem


@pytest.mark.parametrize("problem", [PRICES, NAMED])
def test_a_typed_problem_grows_to_the_limit_and_no_further(problem):
    for _ in range(10):
        problem = step_up(problem)
        assert is_sound(problem)
    assert problem.id == "problem+10"
    assert problem.problem.lower().count("find ") == 1
    with pytest.raises(DeclinedError, match="stops at 12"):
        step_up(problem)


def test_a_scenario_that_has_run_out_goes_on_as_a_typed_problem():
    coins = make_problem(4, 1, topic="coin-jar")
    assert step_up(coins).answers[:4] == coins.answers


def test_library_problems_step_up_from_their_equations():
    linear = [each for each in load_library()[::4] if linear_rows(system_of(each).equations)]
    assert len(linear) > 10
    for problem in (each for each in linear if len(each.quantities) < 12):
        assert step_up(problem).answers[:-1] == pytest.approx(problem.answers, abs=0.01)


def test_negative_answers_get_a_companion_above_zero():
    text = "Two numbers add up to -90 and differ by 4. Find the numbers."
    problem = Problem(problem=text, equations=("x + y = -90", "x - y = 4"), answers=(-43, -47))
    assert step_up(problem).answers[-1] > 0


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"equations": ()}, "no equations"),
        ({"equations": ("x + y = 19",)}, "no single solution"),
        ({"equations": ("x + y = 19", "y = x + 3"), "answers": ()}, "in doubt"),
        ({"answers": (8, 11)}, "do not follow"),
        ({"flaw": "A fact is missing."}, "flawed"),
        ({"problem": f"{FACTS} How many are there, and how much does a mug cost?"}, "stand for"),
    ],
)
def test_what_cannot_be_stepped_up_soundly_is_declined(changes, words):
    with pytest.raises(DeclinedError, match=words):
        step_up(PRICES.model_copy(update=changes))


@pytest.mark.parametrize(
    ("meaning", "phrase"),
    [
        ("adult tickets sold", "the number of adult tickets sold"),
        ("liters of 20% solution", "the number of liters of 20% solution"),
        ("Speed of the boat (mph)", "the speed of the boat"),
        ("number of dimes", "the number of dimes"),
        ("Mia's age now", "Mia's age now"),
        ("her father's age", "her father's age"),
        ("time the father cycles", "the time the father cycles"),
        ("smaller number", "the smaller number"),
        ("price of a dozen eggs, in dollars", "the price of a dozen eggs"),
    ],
)
def test_a_meaning_becomes_a_noun_phrase(meaning, phrase):
    assert phrase_for(Quantity(name="x", meaning=meaning)) == phrase


def test_what_is_weighed_is_not_counted():
    assert phrase_for(Quantity(name="x", meaning="peanuts", unit="kg")) == "the amount of peanuts"
