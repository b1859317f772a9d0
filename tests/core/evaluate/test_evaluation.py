import asyncio

import pytest

from core.evaluate.evaluation import MAX_UNANSWERED, evaluate
from core.evaluate.problem_set import ProblemSet
from core.evaluate.run_log import open_run
from core.evaluate.sources import ModelSource
from core.models.failures import BusyError, CutShortError
from core.problems.writing import write_problems
from core.support.errors import ModelError
from tests.runs import answering, crates, read_lines
from tests.scripted import ScriptedModel


@pytest.fixture
def run(tmp_path):
    async def run(model, count, concurrency=1):
        write_problems(map(crates, range(10, 10 + count)), tmp_path / "set.jsonl")
        source = ModelSource(model, "checked", None, 1, concurrency, print)
        with open_run(run.path) as log:
            async for _ in evaluate(ProblemSet(tmp_path / "set.jsonl"), source, log):
                pass
        return read_lines(run.path)

    run.path = tmp_path / "run.jsonl"
    return run


async def test_a_slow_problem_holds_no_other_up_and_the_order_is_kept(run):
    last_began = asyncio.Event()
    stored_by_then = []

    def reply(messages):
        if len(model.requests) == 6:
            stored_by_then.extend(line["id"] for line in read_lines(run.path))
            last_began.set()
        return (
            [last_began, answering(messages)] if len(model.requests) == 1 else answering(messages)
        )

    model = ScriptedModel(reply)
    lines = await run(model, 6, concurrency=2)
    assert stored_by_then == ["p11", "p12", "p13", "p14"]
    assert [(line["id"], line["right"]) for line in lines] == [
        (f"p{n}", True) for n in range(10, 16)
    ]


async def test_a_failed_call_is_recorded_and_made_again_on_resuming(run):
    cut = CutShortError("The reply was cut short", "It reached its limit.")
    cut.partial = "1. What is"
    _, failed, _ = await run(ScriptedModel(answering, cut, answering), 3)
    assert (failed["failure"], failed["outcome"], failed["right"]) == (
        "transport",
        "unsolved",
        False,
    )
    assert failed["attempt"]["exchanges"] == [{"reply": "1. What is"}]
    model = ScriptedModel(answering)
    assert [line["right"] for line in await run(model, 3)] == [True] * 3
    assert len(model.requests) == 1


async def test_a_model_that_cannot_be_used_stops_the_run_and_loses_nothing(run):
    with pytest.raises(ModelError, match="No credit"):
        await run(ScriptedModel(answering, answering, ModelError("No credit", "None.")), 5)
    assert [line["id"] for line in read_lines(run.path)] == ["p10", "p11"]


async def test_a_server_that_never_answers_stops_the_run(run):
    model = ScriptedModel(BusyError("The server is in trouble", "500."))
    with pytest.raises(ModelError, match="in trouble"):
        await run(model, MAX_UNANSWERED + 5)
    assert len(model.requests) == MAX_UNANSWERED
