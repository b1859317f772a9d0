import pytest

from tests.core.tutor.stories import PAINTING, PETS, PLAIN_PETS, SNACKS, mark, problem

WORK = {
    PETS: "c + d = 12|c = 3d",
    PLAIN_PETS: "x + y = 12|x = 3y",
    SNACKS: "3t + b = 9|t - b = 1",
    PAINTING: "t/4 + t/8 = 1",
}


@pytest.mark.parametrize(
    ("story", "answer"),
    [
        (PETS, "c = 9|d = 3"),
        (PETS, "c = 9, d = 3"),
        (PETS, "d = 3 dogs and c = 9 cats"),
        (PETS, "There are three dogs and nine cats."),
        (PETS, "Answer: 9 cats, 3 dogs"),
        (PETS, "c is 9|3 = d"),
        (PETS, "d = 12/4 = 3|c = 12 - 3 = 9"),
        (PETS, "(9, 3)"),
        (PLAIN_PETS, "9 cats and 3 dogs"),
        (SNACKS, "t = $2.50|b = 3/2"),
        (SNACKS, "A tea is 2 1/2 dollars and a bun is 150 cents"),
        (PAINTING, "t = 8/3"),
        (PAINTING, "2 2/3 hours"),
        (PAINTING, "t = 2.67 h"),
        (PAINTING, "t ≈ 2.667"),
        (PAINTING, "2 hours and 40 minutes"),
        (PAINTING, "t = 160 min"),
    ],
)
def test_ways_of_giving_the_answer(story, answer):
    marking = mark(story, f"{WORK[story]}|{answer}")
    assert marking.solved
    assert marking.correct


@pytest.mark.parametrize(
    ("story", "answer", "verdict", "advice"),
    [
        (PAINTING, "t = 2.7", "unclear", "close"),
        (PAINTING, "t = 8/3 minutes", "unclear", "measured in hours"),
        (PAINTING, "t = 2.65", "wrong", "left side of line 1"),
        (PETS, "9", "unclear", "Say which"),
        (PETS, "3, 9", "unclear", "Say which"),
        (PETS, "8 cats and 3 dogs", "wrong", "Not yet"),
    ],
)
def test_answers_that_fall_short(story, answer, verdict, advice):
    marking = mark(story, f"{WORK[story]}|{answer}")
    assert not marking.solved
    assert marking.lines[-1].verdict == verdict
    assert advice in marking.lines[-1].message


@pytest.mark.parametrize("answer", ["x + 2y = 15", "15", "total = 15", "The total is 15"])
def test_a_question_that_asks_for_a_sum(answer):
    story = problem("How many in all?", *PLAIN_PETS.equations, asked=("x + 2y",))
    assert not mark(story, "x + y = 12|x = 3y|x = 9|y = 3").solved
    assert mark(story, f"x + y = 12|x = 3y|{answer}").solved


def test_a_file_s_answers_say_what_is_asked():
    story = problem("How many dogs?", *PLAIN_PETS.equations, answers=(3,))
    assert mark(story, "p + q = 12|p = 3q|q = 3").solved
