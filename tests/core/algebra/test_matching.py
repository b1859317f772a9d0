import random
from itertools import pairwise

import pytest

from core.algebra.forms import Span, form_of
from core.algebra.matching import Pair, line_up
from core.algebra.reading import read_system


def system(text):
    return read_system(text).equations


def form(text):
    return form_of(system(text)[0])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("x = 3y", "x/y = 3"),
        ("x = 3y", "6y - 2x = 0"),
        ("0.05x + 0.1y = 2.35", "5x + 10y = 235"),
        ("t/4 + t/6 = 1", "1/4 + 1/6 = 1/t"),
        ("1/a + 1/b = 1/6", "a*b/(a + b) = 6"),
        ("x(x + 5) = 36", "x^2 + 5x - 36 = 0"),
        ("1/x + 1/(2x) = 3", "2x = 1"),
    ],
)
def test_ways_of_writing_one_equation_have_one_key(one, other):
    assert form(one).key == form(other).key != form("x + y = 1").key


@pytest.mark.parametrize(
    "text", ["sqrt(x) = 3", "2^x = 8", "1/(x - x) = 1", "(x + y + z + 1)^99 = 2"]
)
def test_what_is_no_small_polynomial_has_no_form(text):
    assert form(text) is None


def test_span_gives_the_multipliers():
    span = Span([form("x + y = 10"), form("x - y = 4")])
    assert span.multipliers(form("3x + y = 24")) == {0: 2, 1: 1}
    assert form("3x + y = 25") not in span


def test_letters_order_and_scale_do_not_matter():
    found = line_up(system("6b = 2a; b + a = 12"), system("x + y = 12; x = 3y"))
    assert found.same
    assert found.names == {"a": "x", "b": "y"}
    assert found.pairs == [Pair(1, 0, True), Pair(0, 1, True)]


def test_wrong_missing_and_extra_equations_are_told_apart():
    reference = system("x + y + z = 20; 2x + 5y = 31; z = 4w; w = 3")
    found = line_up(system("a + b + c = 20; 2a + 5b = 13; c = 4d; p*q = 1"), reference)
    assert found.pairs == [
        Pair(0, 0, True),
        Pair(1, 1, False),
        Pair(2, 2, True),
        Pair(None, 3),
        Pair(3, None),
    ]


def test_roots_are_compared_as_written():
    assert line_up(system("sqrt(a) = b + 1"), system("sqrt(x) = y + 1")).same
    assert not line_up(system("sqrt(a) = b + 2"), system("sqrt(x) = y + 1")).same


@pytest.mark.parametrize("size", [6, 12, 60])
@pytest.mark.parametrize("spoiled", [False, True])
def test_a_long_chain_of_like_equations_is_lined_up(size, spoiled):
    def chain(names, step):
        links = [f"{b} = {a} + 2" for a, b in pairwise(names)]
        return [*links, f"{' + '.join(names)} = {step}"]

    dice = random.Random(size)
    names = [f"v{index}" for index in range(size)]
    own = chain(dice.sample(names, size), 1001 if spoiled else 1000)
    dice.shuffle(own)
    found = line_up(system("\n".join(own)), system("\n".join(chain(names, 1000))))
    assert sum(pair.same for pair in found.pairs) == size - spoiled
    assert len(found.pairs) == size
