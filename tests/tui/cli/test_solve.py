import json

import pytest

from core.formulate.history import History
from tests.scripted import ScriptedServer, five_steps, refusal, streamed

STORY = "A pond has 42 newts and frogs. There are 6 more newts than frogs. How many frogs?"
UNKNOWNS = ["n: number of newts", "f: number of frogs"]
RIGHT = five_steps("n + f = 42", "n = f + 6", unknowns=UNKNOWNS, asked="[bold]Frogs[/ \x1b[2J")
WRONG = five_steps("n + f = 42", "f = n + 6", unknowns=UNKNOWNS)


@pytest.fixture
def solve(manyx):
    def run(replies, *args, stdin=None):
        with ScriptedServer(*replies) as server:
            return manyx("solve", *args, *server.options, stdin=stdin)

    return run


def test_the_steps_the_answer_and_the_verification_are_shown_and_kept(solve):
    result = solve([RIGHT], STORY)
    assert result.exit_code == 0
    for part in ("5. The equations", "[bold]Frogs[/", "number of frogs: 18", "42 = 42 ✓"):
        assert part in result.stdout
    assert "\x1b" not in result.stdout
    assert [entry.answer for entry in History().entries()] == ["number of frogs: 18"]


def test_json_has_the_agreed_fields(solve):
    record = json.loads(solve([RIGHT], "-f", "-", "--json", stdin=STORY).stdout)
    assert record["solutions"] == [{"n": "24", "f": "18"}]
    assert (record["answers"], record["outcome"], record["doubts"]) == ([18], "solved", [])
    assert (len(record["steps"]), len(record["equations"])) == (5, 2)
    assert {"id", "seconds"} <= record.keys()


def test_a_doubtful_attempt_is_never_shown_as_the_answer(solve):
    result = solve([WRONG], STORY)
    assert result.exit_code == 1
    assert "Retry 1 of 2" in result.stdout
    assert "number of frogs: 24" not in result.stdout


def test_a_models_own_answer_is_shown_as_unverified(solve):
    result = solve(["The answer is 18."], STORY, "--method", "zero-shot-cot")
    assert (result.exit_code, "Unverified: 18" in result.stdout) == (1, True)


def test_a_reply_cut_short_spoils_only_its_own_problem(solve, tmp_path):
    file = tmp_path / "set.jsonl"
    file.write_text("\n".join(json.dumps({"id": name, "problem": STORY}) for name in "ab"))
    result = solve([streamed(RIGHT, finish="length"), RIGHT], "-f", file, "--json")
    records = map(json.loads, result.stdout.splitlines())
    assert [(r["id"], r["outcome"]) for r in records] == [("a", "unsolved"), ("b", "solved")]
    assert result.exit_code == 3


def test_a_model_that_cannot_be_used_exits_with_3(solve):
    assert solve([refusal(401, "Bad key")], STORY).exit_code == 3


def test_a_damaged_history_does_not_cost_the_answer(solve, home):
    (home / "data").mkdir()
    (home / "data" / "history.sqlite").write_text("not a database " * 20)
    result = solve([RIGHT], STORY)
    assert (result.exit_code, "damaged" in result.stderr) == (0, True)
    assert len(History().entries()) == 1


@pytest.mark.parametrize("args", [[], [" "], [STORY, "-f", "x"], ["-f", "absent"], ["9 " * 30_000]])
def test_bad_input_exits_with_2(manyx, args):
    assert manyx("solve", *args).exit_code == 2
