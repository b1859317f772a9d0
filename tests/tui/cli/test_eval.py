import csv
import json

import pytest

from core.problems.writing import write_problems
from tests.runs import answering, crates, read_lines, reply_to, write_lines
from tests.scripted import ScriptedServer, refusal

PROBLEMS = [crates(number) for number in range(10, 18)]
RECORDED = ("set.jsonl", "--replies", "replies.jsonl")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_problems(PROBLEMS, tmp_path / "set.jsonl")
    record(tmp_path, wrong=2)
    return tmp_path


def record(folder, wrong):
    seconds = ["f = 3p"] * wrong + ["f = p + 3"] * (len(PROBLEMS) - wrong)
    pairs = zip(PROBLEMS, seconds, strict=True)
    write_lines(folder / "replies.jsonl", ({"id": p.id, "reply": reply_to(p, s)} for p, s in pairs))


@pytest.fixture
def report(manyx):
    def run(*args, out="run.jsonl"):
        result = manyx("eval", *args, "--out", out, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return run


def test_a_run_has_a_line_for_each_problem_and_nothing_else(manyx, folder):
    result = manyx("eval", *RECORDED, "--out", "run.jsonl")
    lines = read_lines(folder / "run.jsonl")
    assert [line["id"] for line in lines] == [problem.id for problem in PROBLEMS]
    assert [line["failure"] for line in lines[1:3]] == ["wrong-equation", None]
    last = lines[-1]
    assert (len(last["steps"]), len(last["equations"]), last["doubts"]) == (5, 2, [])
    assert (last["solutions"], last["answers"]) == ([{"f": "20", "p": "17"}], [20, 17])
    assert (last["outcome"], last["seconds"] >= 0) == ("solved", True)
    assert result.exit_code == 0
    for words in ("6  75.0%", "40.9–92.9", "solved but wrong", "█", "2  a wrong equation (E2)"):
        assert words in result.stdout


def test_a_run_resumes_and_records_its_prompts_and_tokens(report, folder):
    with ScriptedServer(answering) as server:
        assert report("set.jsonl", *server.options, "--limit", 3)["problems"] == 3
        whole = report("set.jsonl", *server.options)
        assert report("set.jsonl", *server.options) == whole
    assert (len(server.requests), whole["right"], whole["prompt_tokens"]) == (8, 8, 800)
    (exchange,) = read_lines(folder / "run.jsonl")[0]["attempt"]["exchanges"]
    assert exchange["messages"][-1]["content"] == PROBLEMS[0].problem


def test_a_refused_key_exits_with_3_and_leaves_no_run(manyx, folder):
    with ScriptedServer(refusal(401, "Bad key")) as server:
        assert manyx("eval", "set.jsonl", "--out", "run.jsonl", *server.options).exit_code == 3
    assert sorted(path.name for path in folder.iterdir()) == ["replies.jsonl", "set.jsonl"]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ((*RECORDED, "--method", "eot"), "method was checked and is now eot"),
        (("set.jsonl",), "model was not set and is now builtin"),
        (("other.jsonl", "--replies", "replies.jsonl"), "other problems"),
        (("set.jsonl", "--replies", "set.jsonl"), "Line 1 has no reply"),
        (("set.jsonl", "--replies", "strays.jsonl"), "No usable replies"),
        ((*RECORDED, "--report", "a.txt"), ".json or .csv"),
        ((*RECORDED, "--method", "chekced"), "Did you mean checked"),
        (("--rerun-failures",), "give FILE"),
    ],
)
def test_what_is_refused_leaves_the_run_as_it_was(manyx, report, folder, args, words):
    report(*RECORDED, "--limit", 2)
    write_problems([crates(30).model_copy(update={"id": "p10"})], folder / "other.jsonl")
    write_lines(folder / "strays.jsonl", [{"id": "q", "reply": "x = 1"}])
    before = (folder / "run.jsonl").read_bytes()
    result = manyx("eval", *args, "--out", "run.jsonl")
    assert (result.exit_code, (folder / "run.jsonl").read_bytes()) == (2, before)
    assert words in result.stderr


def test_a_changed_prompt_is_another_setting(manyx, report, home):
    method = home / "config" / "methods" / "mine.toml"
    method.parent.mkdir(parents=True)
    with ScriptedServer("x = 1") as server:
        args = ("set.jsonl", *server.options, "--method", "mine", "--limit", 1)
        method.write_text('reader = "equations"\ninstruction = "Write equations."')
        report(*args)
        method.write_text('reader = "equations"\ninstruction = "Write them well."')
        assert "prompt was" in manyx("eval", *args, "--out", "run.jsonl").stderr


def test_failures_alone_are_rerun_in_place_or_into_a_new_run(report, folder):
    with ScriptedServer(
        lambda m: "x = 1" if " 23 " in m[-1]["content"] else "x = 14; y = 11"
    ) as old:
        args = ("set.jsonl", "--method", "eot", "--limit", 2)
        assert report(*args, *old.options)["right"] == 1
    with ScriptedServer("x = 13; y = 10") as server:
        new = report(*args, *server.options, "--failures-of", "run.jsonl", out="new.jsonl")
        assert (new["problems"], new["comparison"]["fixed"]) == (1, ["p10"])
        assert report(*args, *server.options, "--rerun-failures")["right"] == 2
    assert (len(server.requests), len(read_lines(folder / "run.jsonl"))) == (2, 2)


def test_rescoring_takes_corrected_answers_and_calls_no_model(manyx, report, folder):
    with ScriptedServer(answering) as server:
        before = report("set.jsonl", *server.options)
    corrected = PROBLEMS[0].model_copy(update={"answers": (1, 2)})
    write_problems([corrected, *PROBLEMS[1:]], folder / "set.jsonl")
    assert report("--rescore") == before
    assert "--rescore" in manyx("eval", "set.jsonl", *server.options, "--out", "run.jsonl").stderr
    after = report("set.jsonl", "--rescore")
    assert (after["solved_but_wrong"], after["failures"]["suspect-reference"]) == (1, 1)


def test_two_runs_are_compared_pair_by_pair(manyx, report, folder):
    report(*RECORDED)
    record(folder, wrong=8)
    comparison = report(*RECORDED, "--compare", "run.jsonl", out="new.jsonl")["comparison"]
    assert (comparison["fixed"], len(comparison["broken"]), comparison["both_wrong"]) == ([], 6, 2)
    assert (comparison["p_value"], comparison["significant"]) == (pytest.approx(2 / 64), True)
    assert "is significant" in manyx("eval", "--out", "run.jsonl", "--compare", "new.jsonl").stdout


def test_problems_with_no_answers_or_no_reply(report, folder):
    unscored = PROBLEMS[7].model_copy(update={"answers": (), "unknowns": 3})
    write_problems([unscored, crates(40)], folder / "set.jsonl")
    found = report(*RECORDED, "--report", "a.csv", "--report", "a.json")
    assert (found["problems"], found["scored"], found["failures"]["transport"]) == (2, 1, 1)
    assert json.loads((folder / "a.json").read_text()) == found
    rows = csv.DictReader((folder / "a.csv").read_text("utf-8-sig").splitlines())
    assert [(row["unknowns"], row["accuracy"]) for row in rows] == [
        ("2", "0.0"),
        ("3", ""),
        ("all", "0.0"),
    ]


def test_an_empty_run_is_said_to_be(manyx, folder):
    (folder / "run.jsonl").touch()
    assert manyx("eval", "--out", "run.jsonl").stdout == "The run has no problems yet.\n"


def test_a_forgotten_file_is_asked_for(manyx):
    result = manyx("eval", "--replies", "replies.jsonl", "--out", "run.jsonl")
    assert (result.exit_code, "give a FILE" in result.stderr) == (2, True)
