from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.algebra.reading import read_system
from core.problems.library import load_library
from core.problems.problem import Problem, Quantity
from core.support.errors import InputError
from core.tutor.variation.changing import Variation, read_value


def vary(story, equations, sources):
    return Variation.of(Problem(problem=story, equations=equations, sources=sources))


def offered(variation):
    story = variation.original.problem
    return [story[link.stated.start : link.stated.end] for link in variation.links]


@pytest.mark.parametrize(
    ("story", "equation", "index", "typed", "new_story", "new_equation"),
    [
        ("It cost $1,200.", "x = 1200", 0, "2500.5", "It cost $2,500.50.", "x = 2500.5"),
        ("5% of it is 5.", "0.05*x = 5", 0, "7.5", "7.5% of it is 5.", "0.075*x = 5"),
        ("5% of it is 5.", "0.05*x = 5", 1, "8", "5% of it is 8.", "0.05*x = 8"),
        ("5% of it is 7.", "5% x = 7", 0, "6%", "6% of it is 7.", "6% x = 7"),
        ("At 44 cents, $8.", "0.44x = 8", 0, "50", "At 50 cents, $8.", "0.5x = 8"),
        ("2 more than twice b.", "a = 2b + 2", 0, "5", "5 more than twice b.", "a = 2b + 5"),
        ("2 more than twice b.", "a = 2b + 2", 1, "3", "2 more than 3 times b.", "a = 3b + 2"),
        ("Wait 6 years.", "a + 6 = 5(b + 6)", 0, "9", "Wait 9 years.", "a + 9 = 5(b + 9)"),
        ("A third of it.", "(1/3)*x = 7", 0, "1/4", "1/4 of it.", "(1/4)*x = 7"),
        ("For 45 minutes.", "45/60*x = 7", 0, "30", "For 30 minutes.", "30/60*x = 7"),
        ("Shared by 6.", "x/6 = 7", 0, "2/3", "Shared by 2/3.", "x/(2/3) = 7"),
        ("Add 2 to its square.", "x2^2 + 2 = y", 0, "7", "Add 7 to its square.", "x2^2 + 7 = y"),
    ],
)
def test_a_number_changes_in_both(story, equation, index, typed, new_story, new_equation):
    changed = vary(story, [equation], [0]).with_value(index, read_value(typed)).problem
    assert (changed.problem, changed.equations) == (new_story, (new_equation,))


def test_equal_numbers_of_two_sentences_are_two_numbers():
    variation = vary("A is 7 over b. B is 7 over c.", ["a = b + 7", "b = c + 7"], [0, 1])
    assert variation.with_value(1, Fraction(9)).problem.equations == ("a = b + 7", "b = c + 9")


def test_a_price_belongs_to_the_later_equation_that_uses_it():
    story = "A pen is $5. I buy 5 more pens than pads. The pens cost $60."
    variation = vary(story, ["pens = pads + 5", "5*pens = 60"], [1, 2])
    assert variation.with_value(0, Fraction(6)).problem.equations[1:] == ("6*pens = 60",)
    assert variation.with_value(1, Fraction(6)).problem.equations[1:] == ("5*pens = 60",)


def test_a_number_that_is_referred_back_to_changes_everywhere():
    story = "It sails 72 km. It sails the same 72 km back."
    changed = vary(story, ["a + b = 72", "a - b = 72"], [0, 1]).with_value(0, Fraction(80)).problem
    assert "72" not in changed.problem + "".join(changed.equations)


def test_a_two_that_may_be_a_perimeters_is_not_offered():
    story = "The perimeter is 48. The length is 2 more than the width."
    assert offered(vary(story, ["2l + 2w = 48", "l = w + 2"], [0, 1])) == ["48"]


def test_a_meaning_follows_its_rate_and_old_answers_go():
    quantities = [Quantity(name="x", meaning="money at 5%")]
    problem = Problem(
        problem="At 5% it earns 7.", equations=["0.05x = 7"], quantities=quantities, answers=[140]
    )
    changed = Variation.of(problem).with_value(0, Fraction(4)).problem
    assert (changed.quantities[0].meaning, changed.answers) == ("money at 4%", ())


@given(st.sampled_from(load_library()), st.data())
def test_a_changed_number_is_found_at_its_places(problem, data):
    variation = Variation.of(problem)
    if not variation.links:
        return
    index = data.draw(st.integers(0, len(variation.links) - 1))
    variation = variation.with_value(0, Fraction(100_003)).with_value(index, Fraction(7919))
    changed = variation.problem
    for line, start, end in variation.places(index):
        text = changed.problem if line is None else changed.equations[line]
        assert "7919" in text[start:end].replace(",", "").replace(".", "")
    assert len(read_system("\n".join(changed.equations)).equations) == len(problem.equations)


@pytest.mark.parametrize("typed", ["", "x", "3/", "1/0", "0", "-4", "2 3 4", "9" * 30, "1e9"])
def test_what_is_no_usable_number_is_refused(typed):
    with pytest.raises(InputError):
        read_value(typed)
