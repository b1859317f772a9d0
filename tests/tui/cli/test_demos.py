import json

import pytest

from tests.scripted import ScriptedServer, five_steps, refusal

TRIAL = "Two numbers add up to 12. The first is 4 more than the second. Find both."


def story(total):
    return f"Two numbers add up to {total}. The first is 2 more than the second. Find both."


def invented(total, equation="a = b + 2"):
    return f"Values first.\n**Problem:** {story(total)}\n{five_steps(f'a + b = {total}', equation)}"


@pytest.fixture
def demos(manyx, tmp_path):
    trials = tmp_path / "trials.jsonl"
    trials.write_text(json.dumps({"problem": TRIAL, "answers": [8, 4]}))
    return lambda server, *more: manyx("demos", "--from", trials, *server.options, *more)


def shown_by(server, manyx, problem):
    server.requests.clear()
    manyx("solve", problem, "--method", "formulate-and-solve", *server.options)
    return [turn["content"] for turn in server.requests[0].body["messages"][1:-1:2]]


def test_the_best_set_is_kept_and_used_on_other_problems(demos, manyx):
    first = [invented(10), invented(20), five_steps("a + b = 12", "a = 2*b + 3")]
    flawed = invented(40, "a = b + 77")
    second = [invented(30), flawed, invented(50), five_steps("a + b = 12", "a = b + 4")]
    with ScriptedServer(*first, *second) as server:
        result = demos(server, "--sets", 2, "--shots", 2, "--json")
        sets = [json.loads(line) for line in result.stdout.splitlines()]
        assert [(s["right"], s["dropped"], s["best"]) for s in sets] == [
            (0, 0, False),
            (1, 1, True),
        ]
        last_invention = server.requests[5].body["messages"][-1]["content"]
        assert story(30) in last_invention
        assert story(10) not in last_invention
        assert shown_by(server, manyx, story(60)) == [story(30), story(50)]
        assert story(30) not in shown_by(server, manyx, TRIAL)


def test_nothing_is_kept_if_nothing_passes(demos, home):
    with ScriptedServer("I would rather not.") as server:
        result = demos(server, "--sets", 1, "--shots", 1)
    assert (result.exit_code, result.stdout) == (
        1,
        "Set 1: 0 demonstrations, 2 dropped, 0 of 1 right\n",
    )
    assert not (home / "data" / "demonstrations").exists()


def test_an_unusable_model_ends_it(demos):
    with ScriptedServer(refusal(401, "Who?")) as server:
        assert demos(server).exit_code == 3
