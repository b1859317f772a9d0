import pytest

from core.formulate.checked import MAX_RETRIES, formulate, reread
from core.formulate.events import Finished, Notice, Retrying, StepBegan
from core.formulate.prompt import demonstrations
from core.formulate.replay import replay
from core.models.model import Model
from core.problems.problem import Problem
from core.support.errors import ModelError
from tests.scripted import ScriptedModel, five_steps

STORY = "A pond has 42 newts and frogs. There are 6 more newts than frogs. How many frogs?"


def reply(*equations):
    return five_steps(*equations, unknowns=["n: number of newts", "f: number of frogs"])


RIGHT = reply("n + f = 42", "n = f + 6")
REVERSED = reply("n + f = 42", "f = n + 6")


async def run(model, story=STORY):
    events = [event async for event in formulate(Problem(problem=story), model)]
    assert isinstance(events[-1], Finished)
    return events, events[-1].attempt


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


async def test_five_steps_stream_and_end_in_an_answer():
    events, attempt = await run(ScriptedModel(RIGHT))
    assert [step.number for step in of_kind(StepBegan, events)] == [1, 2, 3, 4, 5]
    assert (attempt.answer_text, attempt.retries) == ("number of frogs: 18", 0)


async def test_a_retry_tells_the_model_and_the_user_what_was_wrong():
    model = ScriptedModel(REVERSED, RIGHT)
    events, attempt = await run(model)
    (retry,) = of_kind(Retrying, events)
    assert retry.reason in model.requests[1][-1]["content"]
    assert (attempt.outcome, attempt.retries, len(attempt.exchanges)) == ("solved", 1, 2)


async def test_retries_are_bounded():
    model = ScriptedModel(*(reply("n + f = 42", f"n = f + {k}") for k in (8, 10, 16, 20, 22)))
    _, attempt = await run(model)
    assert (attempt.outcome, len(model.requests)) == ("doubtful", 1 + MAX_RETRIES)


async def test_a_model_that_stands_by_its_draft_is_not_asked_again():
    model = ScriptedModel(REVERSED)
    await run(model)
    assert len(model.requests) == 2


@pytest.mark.parametrize("invented", ["n = f", "n = 2*f", "f = 12"])
async def test_too_few_facts_are_reported_even_if_a_retry_invents_one(invented):
    model = ScriptedModel(reply("n + f = 42"), reply("n + f = 42", invented))
    events, attempt = await run(model, "A pond has 42 newts and frogs. How many frogs?")
    assert (attempt.outcome, attempt.doubts[0].kind) == ("unsolved", "too-few-facts")
    assert of_kind(Notice, events)


async def test_a_contradiction_is_reported_even_if_a_retry_drops_a_fact():
    model = ScriptedModel(reply("n + f = 42", "n = f + 6", "f = 11"), RIGHT)
    _, attempt = await run(model, f"There are 11 frogs. {STORY}")
    assert attempt.doubts[0].kind == "contradiction"


async def test_a_failed_retry_keeps_the_draft_but_a_failed_first_call_raises():
    failure = ModelError("No credit", "The account is empty.")
    _, attempt = await run(ScriptedModel(REVERSED, failure))
    assert attempt.outcome == "doubtful"
    with pytest.raises(ModelError):
        await run(ScriptedModel(failure))


@pytest.mark.parametrize("model", [ScriptedModel("NOT A WORD PROBLEM"), Model()])
async def test_text_that_is_no_problem_gets_a_plain_message(model):
    _, attempt = await run(model, "Hello there, who are you?")
    assert [doubt.kind for doubt in attempt.doubts] == ["not-a-problem"]


async def test_a_replay_needs_no_model():
    events, attempt = await run(ScriptedModel(RIGHT))
    again = list(replay(attempt))
    assert of_kind(StepBegan, again) == of_kind(StepBegan, events)
    assert again[-1] == events[-1]


@pytest.mark.parametrize(("story", "shown"), demonstrations())
def test_each_demonstration_passes_the_checks(story, shown):
    assert reread(Problem(problem=story), shown).outcome == "solved"
