from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.problems.numbers import Kind, find_numbers


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("It costs $1,200.50, or Rs. 1,00,000.", "1200.5 100000"),
        ("Sizes 1,2,3 and 10, 200 and .5", "1 2 3 10 200 0.5"),
        ("3 1/8% of 2½ and ¾ of 3-1/2 or 4 and 1/4", "25/8 5/2 3/4 7/2 17/4"),
        ("12/5 of 10/4, and 3/0", "12/5 10/4 3 0"),
        (r"2\frac{1}{3} cups", "7/3"),
        ("forty-two, one hundred and five, a thousand, zero", "42 105 1000 0"),
        ("two million three hundred thousand and six", "2300006"),
        ("between two hundred and five hundred", "200 500"),
        ("1.5 million, $10k, a 5k race, two point five", "1500000 10000 5 2.5"),
        ("a dozen, two dozen, half a dozen, dozens", "12 24 6"),
        ("twice, tripled, half, one-half, a half", "2 3 1/2 1/2 1/2"),
        ("a third of it, two thirds, one fifth, three-quarters", "1/3 2/3 1/5 3/4"),
        ("two and a half, one and a quarter, two and two thirds", "5/2 5/4 8/3"),
        ("three quarters and two dimes, three quarters of a mile", "3 2 3/4"),
        ("one twenty-fifth of five and six", "1/25 5 6"),
        ("the larger one is one more; they pass one another", "1"),
        ("from -5 to 7-3, or negative four", "-5 7 3 -4"),
        ("x2, H2O, someone, often, 5kg, 3x", "5 3"),
        ("in the ratio 7:10, at 9:30 or 2:15 pm", "7 10 9.5 2.25"),
        ("4 metres per second", "4"),
        ("9" * 5000, ""),
    ],
)
def test_values(text, values):
    assert [number.value for number in find_numbers(text)] == list(map(Fraction, values.split()))


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("a third number", Kind.ORDINAL),
        ("a third as many", Kind.FRACTION),
        ("the 21st day", Kind.ORDINAL),
        ("the twenty-fifth day", Kind.ORDINAL),
        ("Double it", Kind.MULTIPLIER),
        ("at 3:45", Kind.CLOCK),
    ],
)
def test_kinds(text, kind):
    assert [number.kind for number in find_numbers(text)] == [kind]


def test_a_number_knows_how_it_was_written():
    text = "Pay $5 or six per cent on two dozen."
    price, rate, count = find_numbers(text)
    assert [text[n.start : n.end] for n in (price, rate)] == ["$5", "six per cent"]
    assert (price.money, price.percent, price.in_words) == (True, False, False)
    assert (rate.money, rate.percent, rate.in_words) == (False, True, True)
    assert count.parts == (2, 12)


PIECES = "one a and half third twenty hundred dozen point 0 12 ½ / . , - : $ % ſix İ ٣ k"


@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", " ", "\n"])).map("".join) | st.text())
def test_spans_are_in_order_and_never_empty(text):
    end = 0
    for number in find_numbers(text):
        assert end <= number.start < number.end
        end = number.end
