import json

import pytest

from tests.core.tutor.stories import TICKETS


@pytest.fixture
def problem_file(tmp_path):
    path = tmp_path / "problem.json"
    path.write_text(json.dumps({"problem": TICKETS.problem, "equations": TICKETS.equations}))
    return path


def test_a_right_system_in_other_letters(manyx, problem_file, tmp_path):
    (work := tmp_path / "work.txt").write_text("p + q = 11\r\n\r\n4q = 50 - 7p\r\n", "utf-16")
    result = manyx("mark", problem_file, work, "--json")
    record = json.loads(result.stdout)
    assert (result.exit_code, record["correct"], record["names"]) == (0, True, {"p": "x", "q": "y"})
    assert [(each["text"], each["ok"], each["mistake"]) for each in record["lines"]] == [
        ("p + q = 11", True, None),
        ("4q = 50 - 7p", True, None),
    ]


def test_a_wrong_line_is_named_and_the_story_quoted(manyx, problem_file):
    result = manyx("mark", problem_file, "-", stdin="a + c = 11\na + c = 50\n")
    assert result.exit_code == 1
    assert "✗ a + c = 50   letter as label" in result.stdout
    assert "A letter stands for a number" in result.stdout
    assert "11 tickets bring in $50" in " ".join(result.stdout.split())


def test_a_missing_fact_is_named_for_the_whole(manyx, problem_file):
    result = manyx("mark", problem_file, "-", "--json", stdin="a + c = 11")
    assert (result.exit_code, json.loads(result.stdout)["mistake"]) == (1, "missing fact")


@pytest.mark.parametrize(
    ("text", "cause"), [("a + = 11", "line 1 of standard input"), ("\n", "Nothing to mark")]
)
def test_unreadable_work_is_bad_input(manyx, problem_file, text, cause):
    result = manyx("mark", problem_file, "-", stdin=text)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_escape_codes_and_markup_stay_text(manyx, problem_file):
    result = manyx("mark", problem_file, "-", stdin="a = [red]adults\x1b[2J")
    assert "\x1b" not in result.output
    assert "[red]" in result.output


def test_one_of_several_problems_is_chosen_by_id(manyx, tmp_path):
    records = [{"id": n, "problem": "Find it.", "equations": [f"{n}x = 6"]} for n in "23"]
    (path := tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert "--id: 2 or 3" in manyx("mark", path, "-", stdin="3n = 6").stderr
    assert manyx("mark", path, "-", "--id", "3", stdin="3n = 6").exit_code == 0
