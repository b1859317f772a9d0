"""Learners' own ways through a problem, and what they are told when a step goes wrong."""

import pytest

from core.problems.problem import Quantity
from core.tutor.exercise import Exercise
from core.tutor.marking.marks import Verdict
from tests.core.tutor.stories import PAINTING, PETS, PLAIN_PETS, TICKETS, mark, problem

TREES = problem(
    "A fig tree gives 15 kg and a pear tree 70 kg, 1,740 kg in all. There are 48 fewer pear trees.",
    *("15f + 70p = 1740", "p = f - 48"),
)
SALT = problem(
    "Mix 500 mL of 8% solution from a weak 4% solution and a strong 20% solution.",
    *("x + y = 500", "0.04x + 0.2y = 0.08*500"),
)
CARDS = problem(
    "Hal, Mo and Jo have 263 cards. Jo has 31 fewer than the others together. Hal has 4 for "
    "every 3 of Mo's.",
    *("h + m + j = 263", "j = h + m - 31", "3h = 4m"),
)
COINS = problem("30 nickels and dimes are worth $2.10.", "x + y = 30", "0.05x + 0.1y = 2.1")
BILLS = problem(
    "Twelve $5 and $10 bills make $80.",
    *("fives + tens = 12", "5*fives + 10*tens = 80"),
    quantities=(
        Quantity(name="fives", meaning="number of $5 bills"),
        Quantity(name="tens", meaning="number of $10 bills"),
    ),
)
NUMBERS = problem("Thrice one number and another make 11. They differ by 1.", "3x+y=11", "x-y=1")
AGES = problem("Mia is 4 more than twice Tom's age. Together they are 28.", "m=2t+4", "m+t=28")
BLEND = problem("Mix teas at $18 and $28 into 20 kg at $22.", "x + y = 20", "18x + 28y = 22*20")
QUIZ = problem("40 answers win 5 or lose 2 points: 137.", "x + y = 40", "5x - 2y = 137")
CHASE = problem(
    "Milo walks at 4 km/h. 45 minutes later his father follows at 16 km/h. How many hours on?",
    "16*time = 4*(time + 45/60)",
    quantities=(Quantity(name="time", meaning="time the father takes", unit="hours"),),
)


@pytest.mark.parametrize(
    ("story", "lines"),
    [
        (PETS, "c + d = 12|c = 3xd|c = 9!|d = 3"),
        (PETS, "c + d = 12  (1)|c = 3d   (2)|(1)-(2): 4d = 12|(c, d) = (9, 3)"),
        (PETS, "c + d = 12|c = 3d|(2) into (1) -> 4d = 12|d, c = 3, 9"),
        (PETS, "c=cats d=dogs|c + d = 12|c = 3d|c = 9 cats.|d = 3 dogs in all"),
        (SALT, "x + y = 500ml|4x + 20y = 8(500)|y = 125 mL of strong|375ml"),
        (COINS, "n + d = 30|5n + 10d = 210c|n = 18|d = 12"),
        (BILLS, "a, b = number of 5, 10 dollar bills|a + b = 12|5a + 10b = 80|a = 8|b = 4"),
        (CARDS, "H = 4u and M = 3u|J = 7u - 31|14u - 31 = 263|u = 21|H = 84, M = 63, J = 116"),
        (PAINTING, "t/4 + t/8 = 1|t = 8/3"),
    ],
)
def test_right_work_is_solved_with_no_line_refused(story, lines):
    marking = mark(story, lines)
    assert marking.correct
    assert marking.solved


def test_a_ratio_may_be_written_in_shares_before_anything_else():
    assert all(line.ok for line in mark(CARDS, "H = 4u|M = 3u").lines)


@pytest.mark.parametrize(
    ("story", "lines"),
    [
        (CARDS, "H = 4u|M = 3u|J = 7u - 31|14u - 31 = 263|u = 20"),
        (CARDS, "H = 4J|M = 3J|H + M + J = 263|J = H + M - 31"),
        (PETS, "c + d = 12|c = 3d|(c, d) = (3, 9)"),
        (BILLS, "a, b = number of 5, 10 dollar bills|a + b = 12|10a + 5b = 80"),
    ],
)
def test_wrong_work_in_those_forms_fails(story, lines):
    assert not mark(story, lines).correct


def test_the_answer_to_a_story_of_one_fact_is_a_guess():
    assert mark(PAINTING, "t = 8/3").mistake == "guess"
    assert mark(problem("Three pens cost $12.", "3x = 12"), "x = 12/3").correct


def test_an_early_guess_stays_a_guess_once_the_equations_are_written():
    assert mark(PETS, "d = 1/3|c + d = 12|c = 3d").lines[0].verdict is Verdict.GUESS


@pytest.mark.parametrize(
    ("story", "lines", "mistake"),
    [
        (TREES, "15f + 70p = 1740|p = f - 48|15f + 70f - 48 = 1740", "lost brackets"),
        (NUMBERS, "3x + y = 11|x - y = 1|y = 11 - 3x|x - 11 - 3x = 1", "lost brackets"),
        (NUMBERS, "3x + y = 11|x - y = 1|x - (11 - 3x) = 1|x - 11 - 3x = 1", "minus distribution"),
    ],
)
def test_slips_in_substituting_are_named(story, lines, mistake):
    assert mark(story, lines).mistake == mistake


@pytest.mark.parametrize(
    ("story", "lines", "advice"),
    [
        (PETS, "c + d = 12|c = 3d|d = 4", "line 2 gives c = 12. Then the left side of line 1"),
        (PETS, "c + d = 12|c = 3d|4d = 12|d = 12 - 4", "divide both sides by 4"),
        (PETS, "c + d = 12|c = 3d|d = 3|c = 12 - 3", "work the number out"),
        (AGES, "m = 2(t + 4)", "Your brackets"),
        (SALT, "x + y = 500|0.04x + 0.2y = 0.08", "8% of what?"),
        (BLEND, "a + c = 20|18a + 28c = 22", "22 is for just one"),
        (QUIZ, "r + w = 40|5r + 2w = 137", "which are taken away"),
    ],
)
def test_the_advice_fits_the_line(story, lines, advice):
    assert advice in mark(story, lines).lines[-1].message


def test_a_counterexample_has_no_negative_amount():
    assert "-" not in mark(SALT, "x + y = 500|0.04x + 0.2y = 0.08").lines[-1].message


def test_a_product_with_x_is_left_alone():
    assert not mark(PLAIN_PETS, "x + y = 12|x = 3xy").correct


def test_the_task_asks_for_letters_when_the_file_gives_no_meanings():
    exercise = Exercise(TICKETS)
    exercise.enter("a = adult\nc = child\na + c = 11\n7a + 4c = 50")
    assert exercise.task.endswith("Now find a and c.")


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("4(t + 45) = 16t|t = 15", "right if t is in minutes"),
        ("t = Milo's time|4t = 16(t - 0.75)|t = 1", "is the time the father takes plus 0.75"),
    ],
)
def test_a_line_that_is_right_with_another_meaning_costs_nothing(lines, advice):
    exercise = Exercise(CHASE)
    exercise.enter(lines.replace("|", "\n"))
    assert exercise.is_clean
    assert not exercise.marking.correct
    assert advice in exercise.marks[-1].message


@pytest.mark.parametrize(
    "lines", ["t = time in hours|4(t + 45) = 16t", "t = father's time|4t = 16(t - 0.75)"]
)
def test_it_is_wrong_once_the_learner_has_ruled_that_meaning_out(lines):
    assert mark(CHASE, lines).lines[-1].verdict is Verdict.WRONG


def test_a_second_try_is_no_step_from_the_first():
    assert not mark(QUIZ, "r + w = 40|5r + 2w = 137|50r + 20w = 137").lines[-1].mistake


def test_a_sum_that_is_worked_out_on_its_line_is_not_asked_for():
    assert not any(line.message for line in mark(PETS, "c+d=12|c=3d|c = 12 - 3 = 9").lines[2:])
