import json
import re

import pytest

from core.formulate.events import Retrying, StepBegan
from core.generate.kinds import DeclinedError
from core.generate.making import make_problem
from core.generate.stages import STAGES, Stepped
from core.generate.stepping import stream_growth, stream_step_up
from core.generate.typed import linking
from core.models.model import Model
from core.problems.problem import Problem
from core.support.errors import ModelError
from tests.scripted import ScriptedModel, five_steps

TEXT = "A farm has 30 cows and goats. It has 6 more cows than goats. How many of each are there?"
OLD = ("cows + goats = 30", "cows = goats + 6")
FARM = Problem(problem=TEXT, equations=OLD, answers=(18, 12))
IDEA = {
    "name": "pigs",
    "meaning": "pigs on the farm",
    "value": 17,
    "like": "goats",
    "totals": {1: 1},
}
PROPOSAL = f"Here you are:\n```json\n{json.dumps(IDEA)}\n```"
FACT = "It has 5 more pigs than goats."
STORY = (
    "A farm has 47 cows, goats and pigs. It has 6 more cows than goats. "
    f"{FACT} How many of each are there?"
)
NEW = ("cows + goats + pigs = 47", "cows = goats + 6", "pigs = goats + 5")
GOOD = (PROPOSAL, FACT, STORY, five_steps(*NEW))


@pytest.fixture(autouse=True)
def _plain_differences(monkeypatch):
    """The scripted prose cannot follow a relation that is drawn at random."""
    monkeypatch.setattr(linking, "_PLAIN_RELATIONS", ("more",))


async def run(problem, model):
    return [event async for event in stream_step_up(problem, model)]


def stages_in(events):
    return tuple(event.title for event in events if isinstance(event, StepBegan))


@pytest.mark.parametrize("problem", [make_problem(2, 1, topic="prices"), FARM])
async def test_with_no_key_all_five_stages_stream_and_no_model_is_started(problem):
    events = await run(problem, Model())
    assert stages_in(events) == STAGES
    assert events[-1].problem.unknowns == 3


async def test_a_model_writes_the_words_and_the_program_the_constants():
    model = ScriptedModel(*GOOD)
    events = await run(FARM, model)
    assert stages_in(events) == STAGES
    stepped = events[-1].problem
    assert (stepped.problem, stepped.equations, stepped.answers) == (STORY, NEW, (18, 12, 17))
    assert "becomes 47" in model.requests[2][-1]["content"]
    assert model.requests[3][-1]["content"] == STORY
    assert "pigs =" not in json.dumps(model.requests[3])


async def test_a_problem_with_no_equations_is_solved_first():
    events = await run(Problem(problem=TEXT), ScriptedModel(five_steps(*OLD), *GOOD))
    assert events[-1].problem.answers == (18, 12, 17)


async def test_a_problem_that_the_model_cannot_solve_is_declined():
    with pytest.raises(DeclinedError, match="could not solve it"):
        await run(Problem(problem=TEXT), ScriptedModel(five_steps(OLD[0])))


@pytest.mark.parametrize(
    ("replies", "words"),
    [
        (["No JSON here."], "JSON object"),
        ([json.dumps(IDEA | {"value": -3})], '"value"'),
        ([json.dumps(IDEA | {"value": "1e999999"})], '"value"'),
        ([json.dumps(IDEA | {"like": "hens"})], "hens is not"),
        ([json.dumps(IDEA | {"totals": {2: 1}})], "Equation 2 is not a total"),
        ([PROPOSAL, FACT, STORY.replace("47", "30")], "The text has 30"),
        ([PROPOSAL, FACT, STORY.replace(FACT, "")], "use 5"),
        ([PROPOSAL, FACT, f"{STORY} There are 17 pigs."], "The text has 17"),
    ],
)
async def test_a_bad_try_is_retried_with_its_reason(replies, words):
    model = ScriptedModel(*replies, *GOOD)
    events = await run(FARM, model)
    [retry] = [event for event in events if isinstance(event, Retrying)]
    assert words in retry.reason
    assert retry.reason in model.requests[len(replies)][-1]["content"]
    assert events[-1].problem.problem == STORY


@pytest.mark.parametrize(
    ("story", "reading"),
    [
        (
            STORY.replace("6 more cows", "5 more cows").replace("5 more pigs", "6 more pigs"),
            (NEW[0], "cows = goats + 5", "pigs = goats + 6"),
        ),
        (
            STORY.replace("6 more cows", "6 fewer cows"),
            (NEW[0], "cows = goats - 6", "pigs = goats + 5"),
        ),
    ],
)
async def test_words_with_the_right_numbers_and_another_meaning_are_declined(story, reading):
    model = ScriptedModel(*(PROPOSAL, FACT, story, five_steps(*reading)) * 3)
    with pytest.raises(
        DeclinedError, match=re.escape("tried 3 times. The new text was solved afresh")
    ):
        await run(FARM, model)


async def test_a_model_that_cannot_be_used_is_not_retried():
    model = ScriptedModel(ModelError("No key", "None is set."))
    with pytest.raises(ModelError):
        await run(FARM, model)
    assert len(model.requests) == 1


async def test_growth_stops_at_the_size_and_refuses_what_is_past_it():
    problem = make_problem(3, 1, topic="prices")
    for size, steps in ((3, []), (5, [4, 5])):
        events = [event async for event in stream_growth(problem, size, Model())]
        assert [each.problem.unknowns for each in events if isinstance(each, Stepped)] == steps
    with pytest.raises(DeclinedError, match="already has 3"):
        await anext(stream_growth(problem, 2, Model()))
