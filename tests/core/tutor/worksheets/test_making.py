import re
from dataclasses import replace

import pytest

from core.generate.making import topics
from core.problems.library import load_library
from core.problems.problem import Problem
from core.support.errors import InputError
from core.tutor.worksheets.making import make_worksheet
from core.tutor.worksheets.plan import Plan, read_sizes


def questions(**choices):
    return make_worksheet(Plan(**choices)).versions[0].questions


def sizes(found):
    return [len(question.unknowns) for question in found]


def test_sizes_get_equal_shares_and_come_smallest_first():
    assert sizes(questions(sizes=(2, 3, 5), count=7)) == [2, 2, 2, 3, 3, 5, 5]


def test_topics_take_turns():
    found = questions(sizes=(2,), count=4, topics=("ages", "coins"))
    assert sorted(question.topic for question in found) == ["ages", "ages", "coins", "coins"]


def test_a_topic_is_only_asked_for_the_sizes_that_it_has():
    found = questions(sizes=(2, 12), count=4, topics=("rectangle-garden", topics(12)[0]))
    assert sizes(found) == [2, 2, 12, 12]


@pytest.mark.parametrize("stock", [None, load_library()], ids=["new", "library"])
def test_a_ladder_climbs_from_two(stock):
    assert sizes(questions(sizes=(4,), ladder=True, count=2, stock=stock)) == [2, 3, 4] * 2


def test_versions_have_the_same_words_and_other_answers():
    plan = Plan(sizes=(2, 4), count=4, versions=3, seed=5)
    sheet = make_worksheet(plan)
    assert [version.name for version in sheet.versions] == ["A", "B", "C"]
    assert (
        sheet.versions[0].questions
        == make_worksheet(replace(plan, versions=1)).versions[0].questions
    )
    for alike in zip(*(version.questions for version in sheet.versions), strict=True):
        assert len({question.answers for question in alike}) == 3
        assert len({question.unknowns for question in alike}) == 1
        assert (
            len({tuple(re.findall(r"\b[A-Z]\w+", question.story))[:1] for question in alike}) == 1
        )


def test_a_problem_that_cannot_vary_is_named():
    stock = tuple(each for each in load_library() if each.id in ("three-pets", "oven-dial"))
    sheet = make_worksheet(Plan(stock=stock, versions=2))
    first, second = (version.questions for version in sheet.versions)
    assert [one == other for one, other in zip(first, second, strict=True)] == [False, True]
    assert sheet.notes == ("Problem 2 has the same numbers in more than one version.",)


def test_a_problem_with_no_trusted_answer_never_reaches_the_key():
    good = load_library()[0]
    wrong = good.model_copy(update={"id": "wrong", "answers": (4, 11, 3)})
    sheet = make_worksheet(Plan(stock=(Problem(problem="Why?", id="bare"), wrong, good)))
    assert [question.story for question in sheet.versions[0].questions] == [good.problem]
    assert [note.split(":")[0] for note in sheet.notes] == [
        "Left out problem bare",
        "Left out problem wrong",
    ]


@pytest.mark.parametrize(
    "choices",
    [
        {"count": 0},
        {"count": 501},
        {"versions": 27},
        {"versions": 26, "count": 100},
        {"title": " "},
        {"sizes": (13,)},
        {"sizes": (2, 13), "count": 1},
        {"topics": ("dragons",)},
        {"topics": ("ages", "dragons"), "count": 1},
        {"topics": ("dragons",), "stock": load_library()},
        {"sizes": (9,), "stock": load_library()},
        {"sizes": (12,), "ladder": True, "count": 100},
    ],
)
def test_what_cannot_be_made_is_refused(choices):
    with pytest.raises(InputError):
        questions(**choices)


@pytest.mark.parametrize(
    ("typed", "meant"), [("3", (3,)), ("2-4", (2, 3, 4)), ("5, 2 to 3", (2, 3, 5)), (" ", ())]
)
def test_sizes_are_read_as_typed(typed, meant):
    assert read_sizes(typed) == meant


@pytest.mark.parametrize("typed", ["0", "4-2", "x", "-1", "2.5", "1-99999999"])
def test_other_sizes_are_refused(typed):
    with pytest.raises(InputError, match="no number of unknowns"):
        read_sizes(typed)
