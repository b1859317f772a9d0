import pytest

from core.problems.problem import Problem, Quantity
from core.problems.reading import read_problems
from core.problems.writing import WRITERS, write_problems
from core.support.errors import InputError

PROBLEMS = [
    Problem(
        problem='Zoë pays $5 for a "pen_and_pad" set.\nThe pad is $1 more. What is each?',
        equations=("-x + y = 1", "x + y = 5"),
        answers=(2, 3),
    ),
    Problem(problem="-4 is 8 less than a number, which is *small*. Find it.", answers=(-0.125,)),
    Problem(problem="A story with no question"),
]


@pytest.mark.parametrize("suffix", WRITERS)
@pytest.mark.parametrize("count", [1, 3])
def test_what_is_written_reads_back(tmp_path, suffix, count):
    write_problems(PROBLEMS[:count], tmp_path / f"a{suffix}")
    read = read_problems(tmp_path / f"a{suffix}")
    assert [problem.model_copy(update={"id": ""}) for problem in read] == PROBLEMS[:count]


def test_json_keeps_every_field(tmp_path):
    extra = {"id": "a", "quantities": (Quantity(name="x", whole=True),), "sources": (None, 0)}
    problem = PROBLEMS[0].model_copy(update=extra)
    write_problems([problem], tmp_path / "a.jsonl")
    assert read_problems(tmp_path / "a.jsonl") == [problem]


def test_an_unknown_ending_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"\.jsonl"):
        write_problems(PROBLEMS, tmp_path / "a.xlsx")
    assert not list(tmp_path.iterdir())
