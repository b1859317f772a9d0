import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.problems.library import load_library
from core.support.errors import InputError
from core.tutor.key import Key, UnmarkableError
from core.tutor.marking.marks import Verdict
from core.tutor.marking.work import Marker
from tests.core.tutor.stories import PETS, PLAIN_PETS, SNACKS, TICKETS, TRIO, mark, problem
from tools.measure.marking import measure


@pytest.mark.parametrize(
    ("story", "lines"),
    [
        (PLAIN_PETS, "x + y = 12|x = 3y"),
        (PLAIN_PETS, "x + y = 12|y = 3x"),
        (PLAIN_PETS, "p/q = 3|24 - 2q = 2p"),
        (PLAIN_PETS, "p + q = 12; p : q = 3 : 1"),
        (PLAIN_PETS, "3n + n = 12"),
        (PLAIN_PETS, "4n = 12"),
        (PLAIN_PETS, "p = 3q|8q = 24"),
        (PLAIN_PETS, "t = p + q|t = 12|p = 3q"),
        (PLAIN_PETS, "p = 9|p + q = 12|p = 3q"),
        (PLAIN_PETS, "Equations:|1. p + q = 12|2. p = 3q"),
        (PETS, "cats = 3 dogs|cats + dogs = 12"),
        (PETS, "dogs = 12-cats|cats = 3*dogs"),
        (TICKETS, "7a + 4(11 - a) = 50"),
        (TICKETS, "a + k = 11|8a + 5k = 61"),
        (TRIO, "n + 2n + (2n + 6) = 31"),
        (TRIO, "3a + c = 31|c = 2a + 6"),
        (SNACKS, "t = price of a tea in cents|b = a bun, in cents|3t + b = 900|t = b + 100"),
        (
            problem("A plot is 5 longer than wide, 36 in area.", "x*y = 36", "x = y + 5"),
            "w(w + 5) = 36",
        ),
    ],
)
def test_any_letters_and_any_equivalent_form_pass(story, lines):
    assert mark(story, lines).correct


@pytest.mark.parametrize(
    "lines",
    [
        "x = 9|y = 3",
        "2x = 18|4y = 12",
        "x + 1 = 10|y - 1 = 2",
        "x + y = 12|y = 3",
        "x + y = 12|x + 2y = 15",
        "9 cats and 3 dogs",
    ],
)
def test_what_only_fits_the_answer_is_a_guess(lines):
    marking = mark(PLAIN_PETS, lines)
    assert not marking.correct
    assert marking.lines[-1].mistake == "guess"


def test_a_guess_does_not_learn_whether_it_was_right():
    right, wrong = (mark(PETS, f"c = cats|c = {n}").lines[-1] for n in (9, 8))
    assert (right.verdict, right.message) == (wrong.verdict, wrong.message)


@pytest.mark.parametrize(
    ("story", "lines"),
    [
        (PETS, "p = cats|q = dogs|p + q = 12|3p = q"),
        (PETS, "c + d = 12|3c = d"),
        (PLAIN_PETS, "c + d = 12|3c = d"),
        (PLAIN_PETS, "cats + dogs = 12|3cats = dogs"),
        (PLAIN_PETS, "let p be the cats and q be the dogs|p + q = 12|3p = q"),
        (TICKETS, "p = adult tickets|q = child tickets|p + q = 11|4p + 7q = 50"),
    ],
)
def test_letters_that_have_a_meaning_cannot_be_exchanged(story, lines):
    assert [line.ok for line in mark(story, lines).lines][-2:] == [True, False]


def test_an_initial_by_chance_binds_nobody():
    assert mark(PETS, "c + k = 12|k = 3c").correct


@pytest.mark.parametrize(
    "naming",
    [
        "c = cats",
        "Let c be the number of cats.",
        "c: how many cats there are",
        "c is the number of cats",
        "c - cat",
        "c\xa0=\xa0Zoe\u0308's cats",
        "number of cats = c",
        "d = dogs, c = cats",
        "c = 2-year-old cats",
    ],
)
def test_ways_of_naming(naming):
    marking = mark(PETS, naming)
    assert marking.lines[0].verdict is Verdict.NAMING
    assert marking.voice.chosen["cats"] == "c"


@pytest.mark.parametrize(
    "typo", ["c + d 12", "c + = 12", "c = (3d", "hello", "\x1b[1m9", "c is twice d"]
)
def test_a_typo_is_no_mistake_and_leaves_the_other_lines_alone(typo):
    marking = mark(PETS, f"c + d = 12|{typo}|c = 3d")
    assert [line.ok for line in marking.lines] == [True, False, True]
    assert marking.lines[1].verdict is not Verdict.WRONG
    assert not marking.missing


def test_a_letter_too_many_is_asked_about():
    line = mark(PETS, "c = cats|d = dogs|c + d = 12|c = 3f").lines[-1]
    assert (line.verdict, line.message[:10]) == (Verdict.UNCLEAR, "What is f?")


def test_a_nameless_mistake_gets_a_counterexample_in_the_story_s_words():
    line = mark(PETS, "c = cats|d = dogs|c = d + 3").lines[-1]
    assert (line.mistake, line.facts) == ("", (1,))
    found = re.fullmatch(
        r"Your equation allows (\d+) cats and (\d+) dogs. "
        r"But with d = \2, the story needs c = (\d+).",
        line.message,
    )
    cats, dogs, needed = map(int, found.groups())
    assert (cats, needed) == (dogs + 3, 3 * dogs)


@pytest.mark.parametrize(
    ("line", "opening"),
    [
        ("7*a + 4*c = $51", "The letters are right"),
        ("4a + 7c = 50", "Check which number goes with which letter"),
        ("1/7a + 4c = 50", "I read this as (1/7)a + 4c = 50"),
    ],
)
def test_a_near_miss_is_told_where_to_look(line, opening):
    marking = mark(TICKETS, f"a = adults|c = children|a + c = 11|{line}")
    assert marking.lines[-1].message.startswith(opening)


def test_steps_from_a_wrong_line_are_traced_back_to_it():
    marking = mark(TICKETS, "a + c = 11|7a + 4c = 50|3a = 9|a = 3|c = 8")
    assert [line.verdict for line in marking.lines[2:]] == ["wrong", "follows", "follows"]
    assert "from line 3" in marking.lines[-1].message


@pytest.mark.parametrize(
    ("steps", "method"),
    [
        ("7a + 4(11 - a) = 50", "substitution"),
        ("4a + 4c = 44|3a = 6", "elimination"),
        ("a = 2", ""),
    ],
)
def test_the_method_is_told_from_the_steps(steps, method):
    assert mark(TICKETS, f"a + c = 11|7a + 4c = 50|{steps}").method == method


@pytest.mark.parametrize(
    ("equations", "cause"),
    [
        ((), "no equations"),
        (("x + y = 3",), "no answer"),
        (("x + = 3",), "cannot be read"),
        (("sqrt(x) = 3",), "root"),
    ],
)
def test_a_problem_without_a_sound_key_is_refused(equations, cause):
    with pytest.raises(UnmarkableError, match=cause):
        Key(problem("Find it.", *equations))


def test_every_library_problem_passes_in_its_own_words():
    for each in load_library():
        assert Marker(Key(each)).mark(each.equations).correct, each.id


@pytest.mark.parametrize("is_plain", [False, True])
def test_generated_systems_in_disguise(is_plain):
    tally = measure(21, is_plain, is_named=True, seed=1)
    assert (tally.right_passed, tally.wrong_passed) == (21, tally.exchanged * is_plain)
    # Two mistakes can give one equation, so a few have the other's name; none may go nameless.
    assert tally.named.total() >= 18
    assert not [fault for fault in tally.faults if "but False" in fault]


def test_a_chance_likeness_does_not_outvote_the_solution():
    story = problem(
        "Seven investments.",
        "a + b + c + d + e + f + g = 68500",
        "6a + b + 7c + 4d + 5e + 8f + 3.5g = 350000",
        *("e = 2/3*c", "c = 0.6a", "d = 2c", "f = b + 3500", "c = 2.5g"),
    )
    lines = (
        "q + p + 2.5i + r + s + h + i = 68500|12q + 2p + 42i + 8r + 10s + 16h = 700000|"
        "5i = r|5i = 3s|p = h - 3500|1.25i = 0.3q"
    )
    assert mark(story, lines).correct


def test_a_large_dense_system_with_one_wrong_line():
    chance, size = Random(0), 25
    rows = [[chance.randint(1, 9) for _ in range(size)] for _ in range(size)]

    def system(names, wrong=None):
        return [
            " + ".join(f"{c}*{n}" for c, n in zip(row, names, strict=True))
            + f" = {sum(c * v for v, c in enumerate(row)) + (place == wrong)}"
            for place, row in enumerate(rows)
        ]

    names = [f"v{place}" for place in range(size)]
    marker = Marker(Key(problem("Large.", *system(names))))
    marking = marker.mark(system(chance.sample(names, size), wrong=7))
    assert [line.number for line in marking.lines if not line.ok] == [8]


def test_too_many_lines_are_refused():
    with pytest.raises(InputError, match="300 lines"):
        mark(PETS, "|".join(["c = 3d"] * 301))


PIECES = [*"cdtx=+-*/()^,;:{}%$0", " = ", "3", "12", "2.5", " cats", " dogs ", " is ", "let ", " h"]
LINES = st.lists(st.sampled_from(PIECES), max_size=7).map("".join)


@given(st.lists(LINES | st.sampled_from(["c + d = 12", "c = 3d", "c = 9"]), max_size=6))
def test_no_lines_make_the_marker_fail(lines):
    with suppress(InputError):
        marking = Marker(Key(PETS)).mark(lines)
        assert all(line.message for line in marking.lines if not line.ok)
