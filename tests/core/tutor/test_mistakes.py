import pytest

from core.tutor.key import Key
from core.tutor.mistakes.slips import Slips
from tests.core.tutor.stories import PAINTING, PETS, SNACKS, TICKETS, mark, problem

BELOW = problem("Al is 5 below Kim. Twice Al's and Kim's make 35.", "a = k - 5", "2a + k = 35")
INTEREST = problem("At 5% interest a deposit earns $60.", "0.05x = 60")
RISE = problem("A price goes up 20%, by $9.", "n = 1.2p", "n - p = 9")
COINS = problem("30 nickels and dimes make $2.35.", "n + d = 30", "0.05n + 0.10d = 2.35")
TWICE = problem("Twice the sum is 30. One is 4 times the other.", "2(x + y) = 30", "x = 4y")
AGES = problem("In 5 years Al is twice Bo. Al is 3 times Bo.", "a + 5 = 2(b + 5)", "a = 3b")
GIFT = problem("If Al gives Bo 4, they are level. 3 Al + Bo = 64.", "a - 4 = b + 4", "3a + b = 64")
BRACKETS = problem("Three times 2 less than it is 12.", "3(x - 2) = 12")
MINUS = problem("9 less 2 more than it is 3.", "9 - (x + 2) = 3")
NEGATIVE = problem("10 less twice it is 16.", "10 - 2x = 16")


@pytest.mark.parametrize(
    ("mistake", "story", "lines"),
    [
        ("reversal", PETS, "c + d = 12|3c = d"),
        ("wrong direction", BELOW, "2a + k = 35|a = k + 5"),
        ("wrong direction", AGES, "a = 3b|a - 5 = 2(b - 5)"),
        ("subtraction order", BELOW, "2a + k = 35|a = 5 - k"),
        ("percent as whole", INTEREST, "5x = 60"),
        ("increase as portion", RISE, "n - p = 9|n = 0.2p"),
        ("percent of the wrong amount", RISE, "n - p = 9|p = 0.8n"),
        ("unit mix", COINS, "n + d = 30|5n + 10d = 2.35"),
        ("letter as label", TICKETS, "a + c = 11|a + c = 50"),
        ("lost brackets", TWICE, "x = 4y|2x + y = 30"),
        ("missing fact", PETS, "c + d = 12|2c + 2d = 24"),
        ("one-sided ageing", AGES, "a = 3b|a + 5 = 2b"),
        ("one-sided transfer", GIFT, "3a + b = 64|a - 4 = b"),
        ("adding work times", PAINTING, "t = 4 + 8"),
        ("partial distribution", BRACKETS, "3(x - 2) = 12|3x - 2 = 12"),
        ("minus distribution", MINUS, "9 - (x + 2) = 3|9 - x + 2 = 3"),
        ("negative divisor", NEGATIVE, "10 - 2x = 16|-2x = 6|x = 3"),
        ("one-sided scaling", PETS, "c + d = 12|c = 3d|2c + 2d = 12"),
        ("elimination sign", SNACKS, "3t + b = 9|t - b = 1|2t = 8"),
        ("circular substitution", PETS, "c + d = 12|d = 12 - c|c + (12 - c) = 12"),
        ("swapped answers", PETS, "c + d = 12|c = 3d|c = 3, d = 9"),
        ("swapped answers", PETS, "c + d = 12|c = 3d|(3, 9)"),
        ("impossible answer", PETS, "c + d = 12|c = 3d|d = 2.5"),
        ("impossible answer", PETS, "c + d = 12|c = 3d|-4 dogs"),
    ],
)
def test_each_mistake_is_named_on_its_own_line(mistake, story, lines):
    marking = mark(story, lines)
    assert not marking.correct
    assert marking.lines[-1].mistake == mistake
    assert all(line.ok for line in marking.lines if line.number < marking.lines[-1].number)


def test_the_advice_is_in_the_story_s_words():
    line = mark(SNACKS, "t = tea|b = bun|t = b - 1").lines[-1]
    assert line.message.startswith("The story makes the price of a tea the larger")


def test_a_system_that_is_only_short_has_a_missing_fact():
    marking = mark(PETS, "c + d = 12")
    assert (marking.correct, marking.mistake, marking.missing) == (False, "missing fact", (1,))


def test_numbers_that_let_a_mistake_come_right_are_unfair():
    lucky = problem("Twice the sum is 8. One is 4 more.", "2(x + y) = 8", "x = y + 4")
    assert not Slips(Key(lucky)).are_all_wrong
    assert Slips(Key(TWICE)).are_all_wrong
