import json

import pytest

from core.formulate.assess import assess
from core.formulate.draft import Draft
from core.formulate.history import History
from core.problems.library import first_problem, load_library
from core.problems.problem import Problem
from core.problems.reading import read_problems
from core.support.errors import InputError, ManyxError
from core.tutor.lessons.lesson import Slide, open_lesson, save_lesson
from core.tutor.lessons.recall import with_saved_steps

STEPS = ("asked", "facts", "unknowns", "relations", "equations")
SLIDES = [Slide(first_problem(), STEPS), Slide(load_library()[2], varied=True)]


@pytest.fixture
def path(tmp_path):
    save_lesson(SLIDES, tmp_path / "lesson.json")
    return tmp_path / "lesson.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_comes_back_whole(path, encoding):
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert open_lesson(path) == SLIDES


def test_it_is_also_a_file_of_problems(path):
    assert read_problems(path) == [slide.problem for slide in SLIDES]


def test_any_file_of_problems_is_a_lesson(tmp_path):
    (tmp_path / "one.txt").write_text("Twice a number is 8. What is it?")
    [slide] = open_lesson(tmp_path / "one.txt")
    assert slide.problem.problem.startswith("Twice")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer manyx.*Upgrade"),
        ({"version": "one"}, "no valid"),
        ({"problems": []}, "no list"),
        ({"problems": [{"problem": "x", "steps": 3}]}, 'Problem 1, "steps"'),
        ({"problems": [7]}, "Problem 1"),
        ({"problems": [{"problem": "x" * 60_000}]}, "too long"),
    ],
)
def test_a_newer_or_damaged_one_is_refused(path, change, message):
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(ManyxError, match=message):
        open_lesson(path)


def test_one_cut_short_names_the_line(path):
    path.write_text(path.read_text()[:200])
    with pytest.raises(InputError, match=r"not valid JSON.* line \d"):
        open_lesson(path)


def test_the_history_supplies_steps_and_missing_equations():
    problem = first_problem()
    History().add(assess(problem, Draft.of(problem).model_copy(update={"steps": STEPS})))
    other = problem.model_copy(update={"equations": problem.equations[::-1]})
    bare, same, different = with_saved_steps(
        map(Slide, [Problem(problem=problem.problem), problem, other])
    )
    assert (bare.problem.equations, bare.steps, same.steps) == (problem.equations, STEPS, STEPS)
    assert different == Slide(other)


def test_it_plays_where_the_history_cannot_be_opened(home):
    (home / "data").write_text("a file in the folder's place")
    assert with_saved_steps(SLIDES) == SLIDES


def test_a_lesson_is_known_by_its_format_however_that_is_typed(path):
    slides = open_lesson(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format": "Manyx lesson "}))
    assert open_lesson(path) == slides
    assert any(slide.steps for slide in slides)
