import asyncio
from contextlib import aclosing

import pytest

from core.formulate.attempt import DoubtKind, Outcome
from core.formulate.events import Notice, TextWritten, outcome_of
from core.formulate.methods.catalogue import all_methods
from core.formulate.methods.run import reread, run_method
from core.models.failures import ReplyError
from core.problems.problem import Problem
from core.support.errors import InputError, ModelError
from tests.scripted import ScriptedModel, five_steps

PENS = Problem(
    problem="A box holds 30 pens, red and blue. There are 6 more red than blue pens."
    " How many of each are there?"
)
UNKNOWNS = ["r: number of red pens", "b: number of blue pens"]
STEPS = five_steps("r + b = 30", "r = b + 6", unknowns=UNKNOWNS)
PROGRAM = """```python
from sympy import Eq, solve, symbols
red, blue = symbols("red blue")
found = solve([Eq(red + blue, 30), Eq(red, blue + 6)], [red, blue])
ans = [found[red], found[blue]]
```"""
STATED = "The answer is 18, 12."
REPLIES = {
    "checked": STEPS,
    "steps": STEPS,
    "equations": "% In all\nred + blue = 30\n% More red\nred = blue + 6\nans = [red, blue]",
    "dollars": "In all $$r + b = 30$$, and so $$r = b + 6$$.",
    "brackets": "Let r be red pens [[var r]]. [[eq r + b = 30]] [[eq r = b + 6]] [[answer r, b]]",
    "program": PROGRAM,
    "answer": STATED,
}
READY = {name: one for name, one in all_methods().items() if not one.answers_its_own}


def values(attempt):
    return [answer.value for answer in attempt.answers]


async def run(model, method, **options):
    return await outcome_of(run_method(PENS, model, method, **options))


@pytest.mark.parametrize("method", READY.values(), ids=READY)
async def test_every_method_runs_and_rereads_alike(method):
    readers = [method.reader, *([method.follow_up.reader] if method.follow_up else [])]
    replies = [REPLIES[reader] for reader in readers]
    model = ScriptedModel(*replies)
    attempt = await run(model, method.name)
    verified = method.solver and method.reader != "answer"
    assert values(attempt) == [18, 12]
    assert attempt.outcome is (Outcome.SOLVED if verified else Outcome.DOUBTFUL)
    assert (attempt.method, attempt.model) == (method.name, "scripted")
    assert [exchange.reply for exchange in attempt.exchanges] == replies
    assert all(PENS.problem in request[-1]["content"] for request in model.requests)
    again = reread(PENS, replies, method.name)
    assert (again.answers, again.outcome) == (attempt.answers, attempt.outcome)


def test_a_program_may_use_other_letters_than_the_reasoning_before_it():
    reasoning = "Let x be the red pens.\nLet y be the blue pens.\n$$x + y = 30$$ $$x = y + 6$$"
    attempt = reread(PENS, [reasoning, PROGRAM], "poet")
    assert (attempt.outcome, values(attempt)) == (Outcome.SOLVED, [18, 12])


@pytest.mark.parametrize(
    ("method", "shots", "instructed", "shown"),
    [
        ("formulate-and-solve", None, True, 5),
        ("formulate-and-solve", 8, True, 8),
        ("formulate-and-solve-no-instruction", None, False, 5),
        ("formulate-and-solve-no-demonstrations", None, True, 0),
        ("formulate-and-solve-neither", None, False, 0),
        ("few-shot-cot", None, False, 8),
        ("pot", 0, True, 0),
        ("checked", 2, True, 2),
    ],
)
async def test_what_the_model_is_shown(method, shots, instructed, shown):
    model = ScriptedModel(STEPS)
    await run(model, method, shots=shots)
    roles = [message["role"] for message in model.requests[0]]
    assert ("system" in roles, roles.count("assistant")) == (instructed, shown)


@pytest.mark.parametrize("options", [{"shots": 9}, {"samples": 101}])
@pytest.mark.parametrize("method", ["checked", "pot"])
async def test_too_much_is_refused_before_any_call(method, options):
    model = ScriptedModel(STEPS)
    with pytest.raises(InputError, match="Too many"):
        await run(model, method, **options)
    assert not model.requests


async def test_the_finalising_call_sees_the_equations_and_the_solution():
    model = ScriptedModel(STEPS, STATED)
    await run(model, "formulate-and-solve")
    assert "r + b = 30" in model.requests[1][0]["content"]
    assert "r = 18, b = 12" in model.requests[1][0]["content"]


@pytest.mark.parametrize(
    ("method", "replies", "answers"),
    [
        ("formulate-and-solve", [five_steps("r + b = 30"), STATED], [18, 12]),
        ("formulate-and-solve", [STEPS, "The answer is 20, 10."], [20, 10]),
        ("pot", ["ans = (30 + 6) / 2"], [18]),
        ("pot", [PROGRAM.replace("found[blue]]", "found[blue] + 1]")], [18, 13]),
    ],
)
def test_an_answer_that_the_solver_does_not_back_is_unverified(method, replies, answers):
    attempt = reread(PENS, replies, method)
    assert (attempt.outcome, values(attempt)) == (Outcome.DOUBTFUL, answers)
    assert attempt.doubts[-1].kind is DoubtKind.UNVERIFIED


@pytest.mark.parametrize("method", ["pot", "few-shot-cot", "eot", "declarative", "poet"])
def test_a_refusal_is_unsolved_and_says_why(method):
    attempt = reread(PENS, "Sorry, I cannot help.", method)
    assert (attempt.outcome, attempt.answers) == (Outcome.UNSOLVED, ())
    assert attempt.doubts


@pytest.mark.parametrize(
    ("method", "reply"),
    [
        ("eot", f"eggs = 4 * 7\nans = eggs\n\n{REPLIES['equations']}"),
        ("eot", f"Question: Pens.\n{REPLIES['equations']}\nQuestion: Eggs.\neggs = 4 * 7"),
        ("declarative", f"{REPLIES['brackets']} Solving, we get [[eq b = 13]]."),
        ("declarative", "[[eq r + b = 30]] To solve it we also need [[eq r = b + 6]]."),
        ("declarative", "r + b = 30\nr = b + 6"),
    ],
)
def test_only_the_system_for_this_problem_is_read(method, reply):
    assert values(reread(PENS, reply, method)) == [18, 12]


async def test_a_vote_leaves_out_what_fails_to_run():
    model = ScriptedModel("ans = 7", "ans = 1/0", ReplyError("Cut", "Short."), PROGRAM)
    events = [event async for event in run_method(PENS, model, "pot", samples=5)]
    attempt = events[-1].attempt
    assert (attempt.outcome, values(attempt)) == (Outcome.SOLVED, [18, 12])
    assert attempt.notes[0] == "Vote of 5: 2 for 18, 12; 1 for 7; 2 for no answer."
    assert any(isinstance(event, Notice) and "2  18, 12" in event.text for event in events)
    assert "".join(e.text for e in events if isinstance(e, TextWritten)).strip() == PROGRAM
    assert model.temperatures == [0.8] * 5
    assert values(reread(PENS, [one.reply for one in attempt.exchanges], "pot")) == [18, 12]


async def test_a_tied_vote_is_doubted():
    attempt = await run(ScriptedModel("ans = 7", "ans = 8"), "pot", samples=2)
    assert attempt.doubts[-1].kind is DoubtKind.UNSURE


async def test_the_default_method_can_vote_too():
    model = ScriptedModel(STEPS)
    attempt = await run(model, "checked", samples=3)
    assert (attempt.notes[0], model.temperatures) == ("Vote of 3: 3 for 18, 12.", [0.8] * 3)


@pytest.mark.parametrize("error", [ModelError("Bad key", "No."), ReplyError("Cut", "Short.")])
async def test_a_vote_with_no_reply_fails(error):
    with pytest.raises(type(error)):
        await run(ScriptedModel(error), "pot", samples=3)


async def test_leaving_a_vote_stops_its_calls():
    before = asyncio.all_tasks()
    model = ScriptedModel([asyncio.Event()])
    async with aclosing(run_method(PENS, model, "pot", samples=9)) as events:
        await anext(events)
    assert asyncio.all_tasks() == before


@pytest.mark.parametrize(
    ("method", "reply"), [("auto-cot", STATED), ("poet-auto", PROGRAM), ("poet-complex", PROGRAM)]
)
async def test_a_model_answers_its_own_demonstrations_once(method, reply):
    model = ScriptedModel(reply)
    first, _ = await asyncio.gather(*(run(model, method, shots=2) for _ in range(2)))
    later = ScriptedModel(reply)
    again = await run(later, method, shots=2)
    messages = first.exchanges[0].messages
    assert [message.role for message in messages].count("assistant") == 2
    assert again.exchanges[0].messages == messages
    about_others = [one for one in model.requests if PENS.problem not in one[-1]["content"]]
    assert len(about_others) == (4 if method == "auto-cot" else 2)
    assert len(later.requests) == len(again.exchanges)
