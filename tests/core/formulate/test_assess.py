import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.formulate.assess import assess
from core.formulate.attempt import Attempt
from core.formulate.draft import Draft
from core.problems.problem import Problem, Quantity


def attempt(story, equations, asked=(), **meanings):
    quantities = tuple(Quantity(name=name, meaning=text) for name, text in meanings.items())
    draft = Draft(quantities=quantities, equations=tuple(equations.split("; ")), asked=asked)
    return assess(Problem(problem=story), draft)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How many figs are there?", "number of figs: 9"),
        ("How many of each are there?", "number of plums: 16; number of figs: 9"),
        ("How many plums and figs are there altogether?", "number of plums and figs together: 25"),
        ("How many more plums than figs?", "number of plums minus number of figs: 7"),
        ("How many fewer figs than plums?", "number of plums minus number of figs: 7"),
    ],
)
def test_only_what_is_asked_is_answered(question, answer):
    story = f"A bowl has 16 plums, and 7 fewer figs than plums. {question}"
    found = attempt(story, "p = 16; f = p - 7", p="number of plums", f="number of figs")
    assert found.answer_text == answer


def test_a_ratio_is_answered_in_the_order_asked():
    story = "A bowl has 16 plums, and 4 fewer figs than plums. What is the ratio of figs to plums?"
    found = attempt(story, "p = 16; f = p - 4", p="number of plums", f="number of figs")
    assert [answer.value for answer in found.answers] == [0.75]


@pytest.mark.parametrize(
    ("story", "meaning", "answer"),
    [
        ("A tram goes 18 km in 4 hours.", "speed of the tram", "speed of the tram: 4.5 km/h"),
        ("4 mugs cost $18.", "price of a mug", "price of a mug: $4.50"),
        ("4 sacks hold 18 pounds.", "pounds of oats", "oats: 4.5 pounds"),
        ("4 ropes measure 18 feet.", "length in feet", "length: 4.5 feet"),
        ("4 meter charges come to 18.", "meter charge", "meter charge: 4.5"),
        ("4 printers do 18 pages a minute.", "pages a minute", "pages a minute: 4.5"),
    ],
)
def test_an_answer_has_a_unit_where_the_story_leaves_no_choice(story, meaning, answer):
    assert attempt(story, "4x = 18", x=meaning).answer_text == answer


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("What is its area?", [40]),
        ("What is the average of the length and the width?", [6.5]),
        ("What is the area of the border?", [8, 5]),
    ],
)
def test_an_area_or_an_average_is_worked_out(question, values):
    story = f"A rectangle is 3 m longer than wide, and its perimeter is 26 m. {question}"
    found = attempt(story, "l = w + 3; 2l + 2w = 26", l="length", w="width")
    assert [answer.value for answer in found.answers] == values


def test_an_unknown_with_no_meaning_is_not_left_out_of_the_answer():
    story = "Of 9 hats, 5 more are red than blue. How many red hats and how many blue hats?"
    found = attempt(story, "r + b = 9; r = b + 5", r="number of red hats")
    assert [answer.value for answer in found.answers] == [7, 2]


def test_the_story_picks_among_roots_and_says_so():
    story = "A rug is 3 m longer than it is wide, and its area is 40 square metres. How wide is it?"
    found = attempt(story, "l = w + 3; l*w = 40", l="length of the rug", w="how wide the rug is")
    assert [answer.value for answer in found.answers] == [5]
    assert found.outcome == "solved"
    assert "cannot be negative" in found.notes[0]


@pytest.mark.parametrize(
    ("story", "equations", "outcome"),
    [
        ("Two numbers have a sum of 10 and a product of 21.", "x + y = 10; x*y = 21", "solved"),
        ("A number's square is 6 more than the number.", "x^2 = x + 6", "doubtful"),
        ("A positive number's square is 6 more than the number.", "x^2 = x + 6", "solved"),
    ],
)
def test_several_solutions_are_one_answer_only_if_the_story_cannot_tell(story, equations, outcome):
    assert attempt(story, equations).outcome == outcome


def test_a_total_may_be_fixed_though_its_parts_are_not():
    story = "3 pens and 6 inks cost $45. What do a pen and 2 inks cost?"
    found = attempt(story, "3p + 6i = 45", ("p + 2*i",), p="price of a pen", i="price of an ink")
    assert found.answer_text == "What do a pen and 2 inks cost: $15"


@pytest.mark.parametrize(
    ("equations", "kind", "line"),
    [
        ("", "no-equations", None),
        ("x + y = 12", "too-few-facts", None),
        ("x + y = 12; ; x + y = 4", "contradiction", 3),
        ("x + y = 12; x - = 4", "unreadable", 2),
    ],
)
def test_an_unsolved_attempt_says_why(equations, kind, line):
    found = attempt("Two numbers total 12 and differ by 4.", equations)
    assert (found.outcome, found.answers) == ("unsolved", ())
    assert (found.doubts[0].kind, found.doubts[0].line) == (kind, line)


def test_a_story_past_the_limit_is_not_checked_and_so_not_trusted():
    found = attempt("7, " * 1001, "x = 7")
    assert (found.outcome, found.doubts[0].kind) == ("doubtful", "solver-limit")


def test_equations_with_no_story_are_only_solved():
    assert attempt("", "2x = -7").answer_text == "x: -3.5"


def test_each_equation_is_traced_to_its_sentence():
    found = attempt("Think of two numbers. They total 12. They differ by 4.", "x-y=4; ; x+y=12")
    assert found.draft.sources == (2, None, 1)


def test_an_equation_with_a_strange_number_is_traced_by_its_unknowns():
    story = "A cat and a dog together weigh 15 kg. The cat and a hen weigh 6 kg."
    found = attempt(story, "c + h = 8", c="cat's weight", d="dog's weight", h="hen's weight")
    assert found.draft.sources == (1,)


WORDS = (
    "0 1 2 5% $3 half twice times more fewer than as many a x y cats dogs Al's gave ago years in "
    "hours cents sum the their and , . ? how for every by exceeds plus 100% -4 3:30 dollar"
)
PIECES = "x y cats 0 1 2 0.05 3 + - * / ( ) ^2 = ; |"


@given(
    st.lists(st.sampled_from(WORDS.split()), max_size=30),
    st.lists(st.sampled_from(["x = y", "x + y = 2", "0*x = 0", "x = 2*(y + 1)", "y = 5/100"])),
    st.lists(st.sampled_from(PIECES.split()), max_size=5),
)
def test_any_story_and_draft_give_an_attempt_that_can_be_stored(words, equations, asked):
    found = attempt(" ".join(words), "; ".join(equations), (" ".join(asked),), x="cats", y="dogs")
    assert Attempt.model_validate_json(found.model_dump_json()) == found
    assert (found.outcome == "solved") == (not found.doubts)
