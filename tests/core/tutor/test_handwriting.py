"""Work as learners really write it, and what they are told about it."""

import pytest

from core.tutor.marking.marks import Verdict
from tests.core.tutor.stories import PETS, PLAIN_PETS, SNACKS, TICKETS, mark, problem

WEIGHTS = problem(
    "A cat and a dog weigh 15 kg together. The dog weighs 7 kg more than the cat.",
    *("x + y = 15", "y = x + 7"),
)
WALL = problem("A wall of 36 square metres is 5 m wider than it is high.", "x*y = 36", "x = y + 5")
COINS = problem(
    "A jar has 30 coins, all nickels and dimes, worth $2.35. How many of each?",
    *("n + d = 30", "0.05n + 0.1d = 2.35"),
)
PENS = problem(
    "Two pens and three books cost $9.50. A book costs $1.50 more than a pen.",
    *("2x + 3y = 9.5", "y = x + 1.5"),
)
RIDES = problem(
    "Eli rides 3 hours and Lou 4 hours, 128 km in all. Eli is 3 km/h faster.",
    *("3x + 4y = 128", "x = y + 3"),
)
LOANS = problem(
    "Two loans add up to $8,200. One is at 7% and one at 3%. A year's interest is $470.",
    *("x + y = 8200", "0.07x + 0.03y = 470"),
)
COAT = problem(
    "A coat costs 20% more than a jacket. Together they cost $176.",
    *("c = 1.2j", "c + j = 176"),
    sources=(0, 1),
)


@pytest.mark.parametrize(
    ("story", "lines"),
    [
        (WEIGHTS, "cat + dog = 15kg|dog = cat + 7 kg"),
        (WEIGHTS, "c + d = 15 kg|d - c = 7kg|2d = 22 kg"),
        (WEIGHTS, "c + d = 15|d = c + 7|d + 1 kg = 12000 grams"),
        (RIDES, "3e + 4l = 128km|e = l + 3 km/h"),
        (RIDES, "3h + 4m = 128 km|h = m + 3 kph"),
        (WALL, "w = h + 5m|w*h = 36"),
        (COINS, "n + d = 30 coins|5n + 10d = 235 cents"),
        (COINS, "n + d = 30|5¢n + 10¢d = $2.35"),
        (PETS, "c + d = 12 pets|c = 3d"),
    ],
)
def test_a_unit_in_an_equation_is_no_unknown(story, lines):
    assert mark(story, lines).correct


@pytest.mark.parametrize(
    ("story", "lines"),
    [
        (WALL, "k = m + 5|k*m = 36"),
        (RIDES, "4l + 3h = 128|h = l + 3"),
        (PENS, "2 pens + 3 books = 9.5|books = pens + 1.5"),
        (PLAIN_PETS, "c = 3g|4g = 12"),
        (problem("A taxi costs $3 and $2 a km. How far for $15?", "3 + 2x = 15"), "3 + 2km = 15"),
        (PLAIN_PETS, "r + R = 12|R = 3r"),
        (PLAIN_PETS, "x + y = 12|y = 3 x"),
        (PLAIN_PETS, "y = 3 x, x + y = 12"),
        (PLAIN_PETS, "y = 3 x and x + y = 12"),
    ],
)
def test_an_unknown_is_no_unit_nor_sign(story, lines):
    assert mark(story, lines).correct


@pytest.mark.parametrize(
    "lines",
    [
        "cat + dog = 12|Cat = 3Dog",
        "c = cats|d = dogs|C + D = 12|c = 3d",
        "c + d = 12|c = 3 x d",
        "c + d = 12|c = 3 times d",
        "c + d = 12|d = half of (c - d)",
        "c + d = 12 c = 3d",
        "(3) c + d = 12|c = 3d",
        "c + d = 12|c = 3d|3d + d = 12 so 4d = 12 => d = 3",
        "c, d = cats, dogs|c + d = 12|c = 3d",
        "let p and q be the cats and the dogs|p + q = 12|p = 3q",
        "let the dogs and the cats be p and q|p + q = 12|q = 3p",
        "let the numbers be x and y|x + y = 12|x = 3y",
        "dogs: x|cats: 3x|x + 3x = 12",
        "x = dogs|12 - x = the number of cats|12 - x = 3x",
    ],
)
def test_shorthand(lines):
    assert mark(PETS, lines).correct


@pytest.mark.parametrize(
    ("story", "lines"),
    [
        (PETS, "c + d = 12|c = 3d|c=9 d=3"),
        (WEIGHTS, "c + d = 15|d = c + 7|c = 4000g|d = 11kg"),
        (PETS, "c + d = 12|c = 3d|9 cats 3 dogs"),
        (PETS, "c + d = 12|c = 3d|dogs 3 cats 9"),
        (PETS, "c + d = 12|c = 3d|d = 7.5/2.5 = 3|c = 9"),
        (WALL, "w = h + 5|h(h + 5) = 36|h = -9 or h = 4|h = 4m|w = 9"),
        (
            PENS,
            "p = a pen, in cents|b = a book, in cents|2p + 3b = 950|b = p + 150|p = 100|b = $2.50",
        ),
        (PENS, "2p + 3b = 950|b = p + 150|p = 100|b = 250"),
        (SNACKS, "3t + b = 900|t = b + 100|t = 250|b = $1.50"),
        (LOANS, "a = one loan in thousands|a + b = 8.2|7a + 3b = 47|a = 5.6|b = $2,600"),
    ],
)
def test_work_that_ends_in_the_answer(story, lines):
    marking = mark(story, lines)
    assert marking.correct
    assert marking.solved


def test_one_line_in_cents_is_still_a_mix_of_units():
    assert mark(SNACKS, "3t + b = 9|t = b + 100").mistake == "unit mix"


@pytest.mark.parametrize(
    ("story", "lines"),
    [
        (TICKETS, "a + c = 11|4a + 7c = 50"),
        (TICKETS, "adults + children = 11|4adults + 7children = 50"),
        (PETS, "3c = d|c + d = 12|c + 3c = 12"),
        (COINS, "nickels + dimes = 30|10nickels + 5dimes = 235"),
        (COINS, "n + d = 30|5n + 10d = 235|13 dimes and 17 nickels"),
        (
            problem(f"There are x cats and y dogs. {PETS.problem}", *PLAIN_PETS.equations),
            "x + y = 12|y = 3x",
        ),
    ],
)
def test_letters_whose_meaning_shows_cannot_be_exchanged(story, lines):
    assert not mark(story, lines).correct


@pytest.mark.parametrize(
    ("story", "lines", "mistake"),
    [
        (LOANS, "x = the loan at 7%|7x + 3(8200 - x) = 470", "percent as whole"),
        (TICKETS, "4c + 7(11 - c) = 50|4c + 77 - c = 50", "partial distribution"),
        (
            problem("23 cycles, 55 wheels.", "x + y = 23", "2x + 3y = 55"),
            "2x + 3(23 - x) = 55|2x + 69 - x = 55",
            "partial distribution",
        ),
    ],
)
def test_mistakes_are_named_in_work_with_one_letter(story, lines, mistake):
    assert mark(story, lines).mistake == mistake


@pytest.mark.parametrize(
    ("steps", "advice"),
    [
        ("7l + 9 = 128|7l = 137", "changes its sign"),
        ("7l + 9 = 128|7l = 118", "Check the arithmetic"),
        ("7l + 9 = 128|7l = 137|l = 19.57", "from line 4"),
        ("3e - 3l = 9|7l = 137", "lines 1 and 3"),
    ],
)
def test_a_wrong_step_is_told_its_own_cause(steps, advice):
    assert advice in mark(RIDES, f"3e + 4l = 128|e = l + 3|{steps}").lines[-1].message


def test_a_percentage_taken_for_an_amount_points_to_its_sentence():
    assert mark(COAT, "c = j + 20").lines[0].facts == (0,)


def test_multiplying_for_dividing_is_pointed_out():
    story = problem("28 km at 3 and 5 km/h take 8 hours.", "x + y = 28", "x/3 + y/5 = 8")
    assert "or divided by it" in mark(story, "x + y = 28|3x + 5y = 8").lines[-1].message


@pytest.mark.parametrize(
    "remark",
    [
        "multiply the first by 2",
        "now times (1) by 3",
        "Subtract",
        "add 3 to both sides",
        "sub c = 3d into (1)",
        "(1) - (2)",
        "-3 -3",
        "÷ 4",
    ],
)
def test_saying_what_comes_next_is_no_answer(remark):
    marking = mark(PETS, f"c + d = 12 (1)|c = 3d (2)|{remark}")
    assert marking.correct
    assert marking.lines[-1].verdict is Verdict.NOTE


@pytest.mark.parametrize(
    ("step", "verdict"),
    [
        ("2c + 2d = 24 [x2]", Verdict.STEP),
        ("2c + 2d = 24 (1)", Verdict.STEP),
        ("(1)x2: 2c + 2d = 24 (3)", Verdict.STEP),
        ("3d + d = 12 (substituting)", Verdict.STEP),
        ("3d + d = 13 (substituting)", Verdict.WRONG),
        ("sub c = 3d: 4d = 12", Verdict.STEP),
        ("subtracting gives 4d = 13", Verdict.WRONG),
        ("d = 3 ✓", Verdict.ANSWER),
        ("d = 3 (d > 0)", Verdict.ANSWER),
        ("d = 3 dogs, so c = 9", Verdict.ANSWER),
        ("d = 3?", Verdict.ANSWER),
        ("-2(c + d = 12)", Verdict.STEP),
        ("4d = 2 (6)", Verdict.UNREADABLE),
        ("I do not get step 2", Verdict.UNREADABLE),
    ],
)
def test_a_step_is_marked_whatever_stands_beside_it(step, verdict):
    lines = mark(PETS, f"c + d = 12 (1)|c = 3d (2)|{step}").lines
    assert [line.verdict for line in lines] == [Verdict.FACT, Verdict.FACT, verdict]


def test_an_answer_may_begin_like_a_remark():
    rooms = problem("A hotel has 20 rooms, 4 more double than single.", "x + y = 20", "x = y + 4")
    assert mark(rooms, "d + s = 20|d = s + 4|double rooms 12, single rooms 8").solved
    assert mark(LOANS, "x + y = 8200|7x + 3y = 47000|put $5600 into one, $2600 into two").solved
    juice = problem("Water down 2 litres at 40% to 16%.", "0.4*2 = 0.16(2 + x)")
    assert mark(juice, "0.16(2 + w) = 0.8|add 3 litres of water").solved


@pytest.mark.parametrize(
    "step",
    [
        "h2 + 5h - 36 = 0",
        "h = -9, h = 4",
        "h = 4, -9",
        "h1 = -9 and h2 = 4",
        "h = -9 (reject) or 4",
        "h = (-5 ± 13)/2",
    ],
)
def test_working_on_a_quadratic(step):
    marking = mark(WALL, f"h(h + 5) = 36|{step}")
    assert [line.verdict for line in marking.lines] == [Verdict.FACT, Verdict.STEP]


@pytest.mark.parametrize("remark", ["a = 1, b = 5, c = -36", "h = -9 (impossible)"])
def test_remarks_on_a_quadratic_are_no_answers(remark):
    assert mark(WALL, f"h(h + 5) = 36|{remark}").lines[-1].verdict is Verdict.NOTE


def test_numbered_letters_are_no_roots_nor_squares():
    assert mark(WALL, "x1*x2 = 36|x1 = x2 + 5|x1 = 9, x2 = 4").solved


def test_an_x_before_a_number_multiplies():
    assert mark(problem("Add 7 and triple it: 60.", "3(x + 7) = 60"), "(n + 7)x3 = 60").correct


@pytest.mark.parametrize("naming", ["x = $ at 7%", "x = kg of A", "x = ml of 4%"])
def test_a_naming_needs_no_long_word(naming):
    assert mark(LOANS, naming).lines[0].verdict is Verdict.NAMING


def test_a_letter_that_is_taken_keeps_its_meaning():
    marking = mark(SNACKS, "t = tea|t = bun|b = bun|3t + b = 9|t = b + 1")
    assert marking.correct
    assert marking.lines[1].message.startswith("t already stands for the price of a tea")
