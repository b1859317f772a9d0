import re

import pytest

from core.formulate.attempt import DoubtKind, Outcome
from core.formulate.builtin import transcript
from core.formulate.builtin.search import MAX_FORKS
from core.formulate.builtin.stream import formulate_builtin, read
from core.formulate.events import Retrying, StepBegan, TextWritten
from core.models.local.continuation import Token
from core.models.model import Model
from core.problems.problem import Problem
from core.support.errors import InputError

TOTAL = "A stall sold 90 pies, apple and plum."
TAKINGS = "Apple pies cost $4 and plum pies $6, and it took $438."
QUESTION = "How many of each did it sell?"
RIGHT = "- 4 * apple + 6 * plum = 438\n>"


def tokens_of(text):
    return re.findall(r" ?[a-z]+| ?[^\s\d]|\d|\s", text)


class ScriptedWriter:
    """Continues each cue with one of its scripted texts, as their probabilities decide."""

    def __init__(self, script):
        self.requests = 0
        self.script = {
            "Unknowns:": {" apple, plum\n": 1},
            "* apple:": {" apple pies sold\n": 1},
            "* plum:": {" plum pies sold\n": 1},
            f"> {TOTAL}\n": {"- apple + plum = 90\n>": 1},
            f"> {QUESTION}\n": {">": 1},
            "> Find:": {" apple, plum\n": 1},
        } | script

    async def __call__(self, text, grammar, last, limit):
        self.requests += 1
        cue = max(self.script, key=text.rfind)
        written = tokens_of(text.rpartition(cue)[2])
        while last not in written:
            chances = {}
            for option, chance in self.script[cue].items():
                tokens = tokens_of(option)
                if tokens[: len(written)] == written:
                    chances[tokens[len(written)]] = chances.get(tokens[len(written)], 0) + chance
            chances = {token: chance / sum(chances.values()) for token, chance in chances.items()}
            written.append(best := max(chances, key=chances.get))
            yield Token(best, chances.pop(best), chances)


async def run(options, sentence=TAKINGS, **script):
    writer = ScriptedWriter({f"> {sentence}\n": options} | script)
    problem = Problem(problem=f"{TOTAL} {sentence} {QUESTION}")
    events = [event async for event in read(problem, writer)]
    return events[-1].attempt, events, writer


def shown_steps(events):
    steps = []
    for event in events:
        if isinstance(event, StepBegan):
            steps[event.number - 1 :] = [""]
        elif isinstance(event, TextWritten):
            steps[-1] += event.text
    return tuple(step.rstrip() for step in steps)


async def test_a_sure_reading_is_solved_with_no_search():
    attempt, events, writer = await run({RIGHT: 1})
    assert attempt.outcome is Outcome.SOLVED
    assert [answer.value for answer in attempt.answers] == [51, 39]
    assert attempt.draft.equations == ("apple + plum = 90", "4*apple + 6*plum = 438")
    assert attempt.draft.sources == (0, 1)
    assert shown_steps(events) == attempt.draft.steps
    assert writer.requests == 7


async def test_a_likelier_reading_that_fails_the_checks_gives_way():
    attempt, events, _ = await run({"- apple + 6 * plum = 438\n>": 0.55, RIGHT: 0.45})
    assert attempt.outcome is Outcome.SOLVED
    assert attempt.draft.equations[1] == "4*apple + 6*plum = 438"
    assert sum(isinstance(event, Retrying) for event in events) == attempt.retries == 1
    assert shown_steps(events) == attempt.draft.steps


async def test_two_wordings_of_one_equation_support_each_other():
    attempt, *_ = await run(
        {
            RIGHT: 0.4,
            "- 6 * plum + 4 * apple = 438\n>": 0.35,
            "- 438 = 4 * apple + 6 * plum\n>": 0.25,
        }
    )
    assert (attempt.outcome, attempt.retries) == (Outcome.SOLVED, 0)


async def test_two_readings_that_both_pass_leave_a_doubt_on_their_line():
    options = {"- apple = plum + 12\n>": 0.55, "- plum = apple + 12\n>": 0.45}
    attempt, *_ = await run(options, "The counts were 12 apart.")
    assert attempt.outcome is Outcome.DOUBTFUL
    assert [(doubt.kind, doubt.line) for doubt in attempt.doubts] == [(DoubtKind.UNSURE, 2)]


async def test_the_search_does_not_supply_a_missing_fact():
    attempt, *_ = await run({">": 0.55, "- apple = plum\n>": 0.45}, "They were very good.")
    assert attempt.outcome is Outcome.UNSOLVED
    assert attempt.doubts[0].kind is DoubtKind.TOO_FEW_FACTS


async def test_the_search_finds_a_fact_that_has_no_number():
    attempt, *_ = await run({">": 0.55, "- apple = plum\n>": 0.45}, "The counts were equal.")
    assert attempt.outcome is Outcome.SOLVED


async def test_the_search_does_not_drop_a_contradiction():
    options = {"- apple = plum\n- apple = 2 * plum\n>": 0.55, "- apple = plum\n>": 0.45}
    attempt, *_ = await run(options, "It sold as many apple as plum, and twice as many.")
    assert attempt.doubts[0].kind is DoubtKind.CONTRADICTION


async def test_the_search_is_bounded():
    options = {f"- apple = {digit} * plum + {last}\n>": 1 for digit in "2357" for last in "2357"}
    attempt, _, writer = await run(options)
    assert attempt.outcome is not Outcome.SOLVED
    assert writer.requests == 7 + MAX_FORKS


async def test_text_with_no_unknown_is_no_problem():
    attempt, *_ = await run({">": 1}, **{"Unknowns:": {" none\n": 1}})
    assert attempt.doubts[0].kind is DoubtKind.NOT_A_PROBLEM


async def test_a_story_past_the_limit_is_refused_before_any_download():
    with pytest.raises(InputError, match="too long"):
        await anext(formulate_builtin(Problem(problem=f"{TOTAL} " * 200), Model()))


def test_spacing_of_published_sets_is_undone():
    spaced = "Al 's fund\n pays 7 % ( $ 2,300 ) , or .5 of it ."
    assert transcript.plain(spaced) == "Al's fund pays 7% ($2,300), or .5 of it."
