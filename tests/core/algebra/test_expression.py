from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from core.algebra import expression as tree
from core.algebra.arithmetic import (
    IrrationalError,
    NoValueError,
    TooLargeError,
    UndefinedError,
    evaluate,
)
from core.algebra.latex import latex
from core.algebra.linear import NonlinearError, linear_form
from core.algebra.numerals import numeral, rounded
from core.algebra.reading import read_expression

VALUES = {"x": Fraction(3), "e": Fraction(-5, 2), "e3": Fraction(7), "kids": Fraction(11)}
leaves = st.one_of(
    st.fractions(-9, 9, max_denominator=4).map(tree.Number),
    st.sampled_from(list(VALUES)).map(tree.Name),
)


def branches(parts):
    several = st.lists(parts, min_size=2, max_size=3).map(tuple)
    return st.one_of(
        several.map(tree.Sum),
        several.map(tree.Product),
        parts.map(tree.Negation),
        parts.map(tree.Absolute),
        st.builds(tree.Quotient, parts, parts),
        st.builds(tree.Power, parts, st.integers(-2, 2).map(Fraction).map(tree.Number)),
    )


trees = st.recursive(leaves, branches, max_leaves=8)


@settings(max_examples=200)
@given(trees)
@example(read_expression("abs(x*abs(x))"))
def test_text_latex_and_linear_form_all_keep_the_value(node):
    try:
        value = evaluate(node, VALUES)
    except NoValueError:
        return
    for text in (str(node), latex(node)):
        assert evaluate(read_expression(text, VALUES), VALUES) == value, text
    try:
        form = linear_form(node)
    except NonlinearError:
        return
    assert evaluate(form.as_expression(), VALUES) == value


def test_walking_and_renaming_leave_the_shape():
    node = read_expression("2(b + 5%*a) - b/4")
    assert tree.names(node) == ["b", "a"]
    assert [str(number) for number in tree.numbers(node)] == ["2", "5%", "4"]
    assert str(tree.rename(node, {"a": "b", "b": "a"})) == "2(a + 5%*b) - a/4"
    assert str(tree.substitute(node, {"b": read_expression("c - 1")})) == (
        "2((c - 1) + 5%*a) - (c - 1)/4"
    )


@pytest.mark.parametrize(
    ("text", "value"),
    [("(-8)^(1/3)", -2), ("(-8)^(2/3)", 4), ("sqrt(9/4)", 1.5), ("-2^2", -4), ("2^3^2", 512)],
)
def test_powers(text, value):
    assert evaluate(read_expression(text)) == value


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("1/(x - 3)", UndefinedError),
        ("sqrt(-x)", UndefinedError),
        ("sqrt(x)", IrrationalError),
        ("pi", IrrationalError),
        ("9^(x^50)", TooLargeError),
    ],
)
def test_no_rational_value(text, error):
    with pytest.raises(error):
        evaluate(read_expression(text), VALUES)


def test_numerals():
    assert [numeral(Fraction(n)) for n in ("10", "-1/8", "1/3")] == ["10", "-0.125", "1/3"]
    assert [rounded(Fraction(n)) for n in ("2/3", 10**400)] == ["0.666667", "1*10^400"]
