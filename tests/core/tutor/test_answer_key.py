from core.problems.problem import Problem, Quantity
from core.tutor.answer_key import make_key

STORY = "Two numbers add up to 30. One is 4 more than the other. What are they?"
RIGHT = ("a + b = 30", "a = b + 4")
# Right as well, with arithmetic done that the story checks cannot follow.
SHORTENED = ("a + b = 30", "2a = 34 + 0.77 - 0.77")


def test_equations_are_kept_as_read_with_their_sentences():
    key = make_key(Problem(problem=STORY, equations=("1) a+b=30", "", "2) a=b+4")))
    assert (key.problem.equations, key.problem.sources, key.is_solved) == (RIGHT, (0, 1), True)


def test_stated_answers_settle_a_doubt():
    assert not make_key(Problem(problem=STORY, equations=SHORTENED)).is_solved
    assert make_key(Problem(problem=STORY, equations=SHORTENED, answers=(13, 17))).is_solved


def test_stated_answers_that_disagree_raise_one():
    key = make_key(Problem(problem=STORY, equations=RIGHT, answers=(17, 12)))
    assert not key.is_solved
    assert "17 and 12" in key.attempt.doubts[-1].message


def test_other_numbers_must_still_suit_the_story():
    def key(total):
        story = f"Ann and Bo have {total} marbles. Ann has 4 more than Bo. How many has each?"
        counts = [Quantity(name=name, whole=True) for name in ("ann", "bo")]
        equations = (f"ann + bo = {total}", "ann = bo + 4")
        return make_key(Problem(problem=story, equations=equations, quantities=counts), varied=True)

    assert [key(total).is_solved for total in (30, 31, 2)] == [True, False, False]


def test_what_cannot_be_read_has_no_working():
    key = make_key(Problem(problem=STORY, equations=("a + = 3",)))
    assert (key.system, key.working("elimination"), key.is_solved) == (None, [], False)
