import re

import pytest

from core.generate.kinds import DeclinedError
from core.generate.making import make_problem
from core.generate.stepping import step_up
from core.generate.typed.phrases import phrase_for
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


def typed(text, equations, answers, **meanings):
    quantities = [Quantity(name=name, meaning=meaning) for name, meaning in meanings.items()]
    return Problem(
        problem=text, equations=equations, answers=answers, quantities=quantities, sources=(0, 1)
    )


def test_a_sibling_joins_the_story_and_a_question_that_covers_it_is_kept():
    stepped = step_up(NAMED)
    pattern = (
        r" (\w+)s are on sale too\. The price of the (\w+) [^?]+\. What is the price of each\?"
    )
    found = re.fullmatch(re.escape(FACTS) + pattern, stepped.problem)
    assert found[1].lower() == found[2] in ("plate", "jug", "vase", "teapot")
    assert stepped.sources == (0, 1, 3)
    assert stepped.answers[:2] == (7, 12)
    assert is_sound(stepped)


@pytest.mark.parametrize("seed", range(4))
def test_a_counted_sibling_stays_out_of_the_old_total_and_keeps_the_tense(seed):
    text = "A jar had 30 dimes and quarters. It had 6 more dimes. How many of each did it hold?"
    meanings = {"d": "dimes in the jar", "q": "quarters in the jar"}
    stepped = step_up(typed(text, ("d + q = 30", "d = q + 6"), (18, 12), **meanings), seed)
    assert re.search(r"Later, some (pennies|nickels) turned up as well", stepped.problem)
    assert stepped.quantities[-1].meaning in ("the number of pennies", "the number of nickels")
    assert stepped.problem.endswith(f"and {stepped.quantities[-1].meaning}.")
    assert 6 <= stepped.answers[-1] <= 36


def test_a_person_is_joined_by_a_friend():
    text = "Al and Jo are 30 years old together. Al is 6 years older. How old is each?"
    stepped = step_up(
        typed(text, ("a + j = 30", "a = j + 6"), (18, 12), a="Al's age", j="Jo's age")
    )
    friend = re.search(r"has a friend called (\w+)", stepped.problem)[1]
    assert stepped.quantities[-1].meaning == f"{friend}'s age"


def test_a_story_in_which_nothing_known_belongs_gains_an_estimate():
    text = "There are 30 zorbs and quills. There are 6 more zorbs. How many of each are there?"
    stepped = step_up(typed(text, ("z + q = 30", "z = q + 6"), (18, 12), z="zorbs", q="quills"))
    assert "makes an estimate of the number of" in stepped.problem
    assert stepped.answers[:2] == (18, 12)


@pytest.mark.parametrize("seed", range(6))
def test_bare_letters_are_referred_to_by_the_right_rank(seed):
    stepped = step_up(PRICES, seed)
    rank = "higher" if "y" in stepped.equations[-1] else "lower"
    assert stepped.problem.startswith(PRICES.problem)
    assert f"the {rank} of the two prices just found" in stepped.problem


def test_a_typed_problem_grows_to_the_limit_and_no_further():
    text = "Two numbers add up to 190 and differ by 50. Find the numbers."
    problem = Problem(problem=text, equations=("x + y = 190", "x - y = 50"), answers=(120, 70))
    for _ in range(10):
        problem = step_up(problem)
        assert is_sound(problem)
    assert problem.id == "problem+10"
    assert problem.problem.count("Also find") == 1
    with pytest.raises(DeclinedError, match="stops at 12"):
        step_up(problem)


def test_a_scenario_that_has_run_out_goes_on_as_a_typed_problem():
    coins = make_problem(4, 1, topic="coin-jar")
    assert step_up(coins).answers[:4] == coins.answers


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
        ("angle A", "angle A"),
        ("each equal leg", "each equal leg"),
        ("beetle's speed", "the beetle's speed"),
        ("smaller number", "the smaller number"),
        ("price of a dozen eggs, in dollars", "the price of a dozen eggs"),
    ],
)
def test_a_meaning_becomes_a_noun_phrase(meaning, phrase):
    assert phrase_for(Quantity(name="x", meaning=meaning)) == phrase


def test_what_is_weighed_is_not_counted():
    assert phrase_for(Quantity(name="x", meaning="peanuts", unit="kg")) == "the amount of peanuts"


def test_awkward_answers_are_named_as_the_reason_for_declining():
    text = "Two numbers add up to 11, and one is six times the other. Find the numbers."
    problem = Problem(problem=text, equations=("x + y = 11", "x = 6y"))
    with pytest.raises(DeclinedError, match="awkward, such as 66/7"):
        step_up(problem)
