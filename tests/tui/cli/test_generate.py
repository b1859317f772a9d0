import json

import pytest

from core.generate.scenarios.catalogue import user_folder
from core.problems.reading import parse_problems, read_problems
from tests.scripted import ScriptedServer, refusal

TYPED = {
    "id": "ages",
    "problem": "Ana is 4 years older than Bo, and their ages add up to 30. How old is each?",
    "equations": ["x = y + 4", "x + y = 30"],
    "answers": [17, 13],
}


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_has_the_documented_fields_and_follows_the_seed(manyx):
    words = ("generate", "--unknowns", 4, "--count", 3, "--json", "--seed")
    first = records(manyx(*words, 7))
    assert [(len(r["equations"]), len(r["answers"]), r["unknowns"]) for r in first] == [
        (4, 4, 4)
    ] * 3
    assert first == records(manyx(*words, 7)) != records(manyx(*words, 8))


def test_plain_output_loads_as_a_problem_file(manyx):
    words = ("generate", "--unknowns", 3, "--count", 5, "--seed", 1)
    loaded = [(p.problem, list(p.answers)) for p in parse_problems(manyx(*words).stdout)]
    assert loaded == [(r["problem"], r["answers"]) for r in records(manyx(*words, "--json"))]


@pytest.mark.parametrize("name", ["set.jsonl", "set.csv"])
def test_a_saved_problem_steps_up_within_its_scenario(manyx, tmp_path, name):
    manyx("generate", "--unknowns", 2, "--topic", "pie-stall", "--seed", 1, "-o", tmp_path / name)
    [grown] = records(manyx("generate", "--unknowns", 5, "--from", tmp_path / name, "--json"))
    assert tuple(grown["answers"][:2]) == read_problems(tmp_path / name)[0].answers
    assert all(quantity["meaning"].endswith("pies sold") for quantity in grown["quantities"])


def test_a_declined_problem_keeps_its_line_and_the_rest_go_on(manyx):
    lines = [TYPED | {"id": "short", "equations": ["x + y = 30"]}, TYPED]
    stdin = "\n".join(map(json.dumps, lines))
    result = manyx("generate", "--unknowns", 4, "--from", "-", "--json", stdin=stdin)
    declined, grown = records(result)
    assert result.exit_code == 1
    assert "no single solution" in declined["declined"]
    assert (grown["id"], grown["unknowns"]) == ("ages+2", 4)
    assert len(parse_problems(result.stdout)) == 2


def test_a_model_that_cannot_be_used_exits_with_3(manyx):
    with ScriptedServer(refusal(401, "Bad key")) as server:
        result = manyx(
            "generate", "--unknowns", 3, "--from", "-", *server.options, stdin=json.dumps(TYPED)
        )
    assert result.exit_code == 3


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ((), "--unknowns"),
        (("--unknowns", 13), "1<=x<=12"),
        (("--unknowns", 2, "--topic", "dragons"), "The topics are"),
        (("--unknowns", 2, "-o", "set.docx"), "No format"),
        (("--unknowns", 3, "--from", "absent.jsonl"), "Cannot read"),
        (("--unknowns", 3, "--from", "-", "--distractor"), "for new problems"),
    ],
)
def test_bad_usage_exits_with_2(manyx, words, complaint):
    result = manyx("generate", *words)
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_the_list_names_each_scenario_and_any_broken_file(manyx):
    user_folder().mkdir(parents=True)
    (user_folder() / "mine.toml").write_text("oops")
    result = manyx("generate", "--list")
    assert "coin-jar" in result.stdout
    assert "mine.toml" in result.stderr
