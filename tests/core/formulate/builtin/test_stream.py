import pytest

from core.formulate.attempt import DoubtKind, Outcome
from core.formulate.builtin.search import MAX_FORKS
from core.formulate.builtin.stream import formulate_builtin, read
from core.formulate.events import Retrying
from core.models.model import Model
from core.problems.problem import Problem
from core.support.errors import InputError
from tests.core.formulate.builtin.stall import (
    NO_PRICE,
    RIGHT,
    START,
    TAKINGS,
    TOTAL,
    ScriptedWriter,
    ending_with,
    run,
    shown_steps,
)


async def test_a_sure_reading_is_solved_with_no_search():
    attempt, events, writer = await run(ending_with({RIGHT: 1}))
    assert attempt.outcome is Outcome.SOLVED
    assert [answer.value for answer in attempt.answers] == [51, 39]
    assert attempt.draft.equations == ("apple + plum = 90", "4*apple + 6*plum = 438")
    assert attempt.draft.sources == (0, 1)
    assert attempt.draft.steps[2] == "apple: apple pies sold\nplum: plum pies sold"
    assert shown_steps(events) == attempt.draft.steps
    assert len(writer.requests) == 4


async def test_what_is_asked_may_be_an_expression():
    writer = ScriptedWriter({f"{START}{RIGHT}Find apple - plum\n": 1})
    problem = Problem(problem=f"{TOTAL} {TAKINGS} How many more apple pies than plum were sold?")
    *_, finished = [event async for event in read(problem, writer)]
    assert [answer.value for answer in finished.attempt.answers] == [12]


async def test_a_second_question_is_answered_though_the_model_forgets_it():
    writer = ScriptedWriter({f"{START}{RIGHT}Find apple\n": 1})
    problem = Problem(problem=f"{TOTAL} {TAKINGS} How many were apple? How many were plum?")
    *_, finished = [event async for event in read(problem, writer)]
    assert [answer.value for answer in finished.attempt.answers] == [51, 39]


async def test_a_likelier_reading_that_fails_the_checks_gives_way():
    attempt, events, _ = await run(ending_with({NO_PRICE: 0.55, RIGHT: 0.45}))
    assert attempt.outcome is Outcome.SOLVED
    assert attempt.draft.equations[1] == "4*apple + 6*plum = 438"
    assert sum(isinstance(event, Retrying) for event in events) == attempt.retries == 1
    assert shown_steps(events) == attempt.draft.steps


async def test_a_missed_unknown_is_found():
    alone = " apple = apple pies sold\n1) apple =90\nEnd"
    attempt, *_ = await run({alone: 0.6} | ending_with({RIGHT: 0.4}))
    assert (attempt.outcome, attempt.draft.asked) == (Outcome.SOLVED, ("apple", "plum"))


async def test_a_name_that_is_given_twice_is_numbered():
    lines = "1) pies + pies_2 =90\n2)4 pies +6 pies_2 =438\nEnd"
    replies = {f" pies = apple pies; {name} = plum pies\n{lines}": 1 for name in ("pies", "pies_2")}
    attempt, events, _ = await run(replies)
    assert attempt.draft.steps[2] == "pies: apple pies\npies_2: plum pies"
    assert [answer.value for answer in attempt.answers] == [51, 39]
    assert shown_steps(events) == attempt.draft.steps


async def test_two_wordings_of_one_equation_support_each_other():
    options = {RIGHT: 0.4, "2)6 plum +4 apple =438\n": 0.35, "2)438 =4 apple +6 plum\n": 0.25}
    attempt, *_ = await run(ending_with(options))
    assert (attempt.outcome, attempt.retries) == (Outcome.SOLVED, 0)


async def test_two_readings_that_both_pass_leave_a_doubt_on_their_line():
    options = {"2) apple = plum +12\n": 0.55, "2) plum = apple +12\n": 0.45}
    attempt, *_ = await run(ending_with(options), "The counts were 12 apart.")
    assert attempt.outcome is Outcome.DOUBTFUL
    assert [(doubt.kind, doubt.line) for doubt in attempt.doubts] == [(DoubtKind.UNSURE, 2)]


async def test_the_search_does_not_supply_a_missing_fact():
    attempt, *_ = await run(ending_with({"": 0.55, "2) apple = plum\n": 0.45}), "They were good.")
    assert attempt.outcome is Outcome.UNSOLVED
    assert attempt.doubts[0].kind is DoubtKind.TOO_FEW_FACTS


async def test_the_search_finds_a_fact_that_has_no_number():
    replies = ending_with({"": 0.55, "2) apple = plum\n": 0.45})
    attempt, *_ = await run(replies, "The counts were equal.")
    assert attempt.outcome is Outcome.SOLVED


async def test_the_search_does_not_drop_a_contradiction():
    options = {"2) apple = plum\n2) apple =2 plum\n": 0.55, "2) apple = plum\n": 0.45}
    sentence = "It sold as many apple as plum, and twice as many."
    attempt, *_ = await run(ending_with(options), sentence)
    assert attempt.doubts[0].kind is DoubtKind.CONTRADICTION


async def test_the_search_is_bounded():
    digits = "23578"
    options = {f"2) apple ={times} plum +{more}\n": 1 for times in digits for more in digits}
    attempt, _, writer = await run(ending_with(options))
    assert attempt.outcome is not Outcome.SOLVED
    assert 4 + MAX_FORKS <= len(writer.requests) <= 4 + 2 * MAX_FORKS


async def test_a_model_that_repeats_itself_is_stopped():
    attempt, *_ = await run({START + RIGHT * 50: 1})
    assert len(attempt.equations) == 3


async def test_text_with_no_unknown_is_no_problem():
    attempt, *_ = await run({" none\n": 1})
    assert attempt.doubts[0].kind is DoubtKind.NOT_A_PROBLEM


def test_a_story_past_the_limit_is_refused_before_any_download():
    with pytest.raises(InputError, match="too long"):
        formulate_builtin(Problem(problem=f"{TOTAL} " * 200), Model(), "checked")


async def test_a_fork_at_a_sentence_number_stays_within_the_story():
    _, _, writer = await run(ending_with({"": 0.55, RIGHT: 0.45}))
    (forked,) = (request for request in writer.requests if request.text.endswith("\n2"))
    assert 'label ::= ")"\n' in forked.grammar


async def test_it_is_all_one_which_nameless_number_is_the_first():
    start = " first = the first number; second = the second number\n1) first + second =62\n"
    ways = ("2) first - second =36\nEnd", "2) second - first =36\nEnd")
    writer = ScriptedWriter({start + way: 1 for way in ways})
    problem = Problem(problem="Two numbers add up to 62. They differ by 36. Find them.")
    *_, finished = [event async for event in read(problem, writer)]
    assert finished.attempt.outcome is Outcome.SOLVED


async def test_a_fork_that_ends_as_no_equation_is_dropped():
    options = {"2)3 apple =100\n": 0.2, "2)3 apple =101\n": 0.2, "2)3 plum\n": 0.35}
    attempt, *_ = await run(ending_with(options))
    assert attempt.equations[1] == "3*apple = 100"
