from core.formulate.attempt import DoubtKind, Outcome
from core.formulate.builtin.grammar import FENCE
from core.formulate.builtin.stream import read
from core.formulate.events import Assessed, ReasoningWritten, outcome_of
from core.problems.problem import Problem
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

NOTES = "Let x be the apple pies sold.\nLet y be the plum pies sold.\n\nIn all, x + y = 90.\n"
SOUND = (NOTES, "x + y = 90\n", "4x + 6y = 438\n")


def thoughts(events):
    return "".join(event.text for event in events if isinstance(event, ReasoningWritten))


async def test_a_sure_reading_needs_no_opinion():
    attempt, events, _ = await run(ending_with({RIGHT: 1}), opinion=SOUND)
    assert (thoughts(events), len(attempt.exchanges)) == ("", 1)


async def test_an_opinion_that_passes_replaces_a_reading_that_fails():
    attempt, events, _ = await run(ending_with({NO_PRICE: 1}), opinion=SOUND)
    assert attempt.outcome is Outcome.SOLVED
    assert attempt.answer_text == "apple pies sold: 51; plum pies sold: 39"
    assert attempt.draft.sources == (0, 1)
    assert attempt.draft.steps[3] == f"{TOTAL}\n  → x + y = 90\n{TAKINGS}\n  → 4x + 6y = 438"
    assert shown_steps(events) == attempt.draft.steps
    assert thoughts(events).strip() == NOTES.strip()
    assert NO_PRICE in attempt.exchanges[0].reply
    assert attempt.exchanges[1].reply.startswith(NOTES)


async def test_the_doubtful_reading_can_be_edited_while_the_model_thinks():
    _, events, _ = await run(ending_with({NO_PRICE: 1}), opinion=SOUND)
    kinds = list(map(type, events))
    assert kinds.index(Assessed) < kinds.index(ReasoningWritten)


async def test_an_opinion_decides_between_two_readings_that_pass():
    options = {"2) apple = plum +12\n": 0.45, "2) apple =12\n": 0.55}
    sentence = "Apple pies, the favourite, led with 12."
    doubted, *_ = await run(ending_with(options), sentence)
    opinion = (NOTES, "x + y = 90\n", "x - y = 12\n")
    attempt, *_ = await run(ending_with(options), sentence, opinion=opinion)
    assert doubted.outcome is Outcome.DOUBTFUL
    assert (attempt.outcome, attempt.equations[1]) == (Outcome.SOLVED, "apple = plum + 12")


async def test_the_same_values_do_not_decide_which_is_which():
    options = {"2) apple = plum +12\n": 0.55, "2) plum = apple +12\n": 0.45}
    opinion = (NOTES, "x + y = 90\n", "x - y = 12\n")
    attempt, *_ = await run(ending_with(options), "The counts were 12 apart.", opinion=opinion)
    assert attempt.outcome is Outcome.DOUBTFUL


async def test_an_untidy_answer_that_both_give_becomes_a_note():
    start = " fig = price of a fig pie; plum = price of a plum pie\n"
    replies = {f"{start}1)3 fig +4 plum =20\n2) fig = plum +1\nEnd": 1}
    problem = Problem(
        problem="3 fig pies and 4 plum pies cost $20. A fig pie costs $1 more. Prices?"
    )
    opinion = ("Let x be the fig price. Let y be the plum price.", "3x + 4y = 20\n", "x = y + 1\n")
    doubted = await outcome_of(read(problem, ScriptedWriter(replies)))
    attempt = await outcome_of(read(problem, ScriptedWriter(replies, opinion)))
    assert doubted.doubts[0].kind is DoubtKind.UNTIDY
    assert (attempt.outcome, attempt.notes) == (Outcome.SOLVED, (doubted.doubts[0].message,))


async def test_a_number_that_both_leave_out_is_still_doubted():
    sentence = f"{TAKINGS} It had hoped to sell 70 plum pies."
    attempt, *_ = await run(ending_with({RIGHT: 1}), sentence, opinion=SOUND)
    assert [doubt.kind for doubt in attempt.doubts] == [DoubtKind.UNUSED_NUMBER]


async def test_a_reversed_comparison_is_not_excused():
    opinion = (NOTES, "x + y = 90\n", "y = x + 12\n")
    sentence = "It sold 12 more apple pies than plum pies."
    attempt, *_ = await run(ending_with({"2) plum = apple +12\n": 1}), sentence, opinion=opinion)
    assert attempt.doubts[0].kind is DoubtKind.COMPARISON


async def test_an_opinion_does_not_supply_a_missing_fact():
    opinion = (NOTES, "x + y = 90\n", "x = y\n")
    attempt, *_ = await run(ending_with({"": 1}), "They were good.", opinion=opinion)
    assert attempt.doubts[0].kind is DoubtKind.TOO_FEW_FACTS


async def test_an_opinion_does_not_drop_a_contradiction():
    lines = "2) apple = plum\n2) apple =2 plum\n"
    sentence = "It sold as many apple as plum, and twice as many."
    opinion = (NOTES, "x + y = 90\n", "x = 2y\n")
    attempt, *_ = await run(ending_with({lines: 1}), sentence, opinion=opinion)
    assert attempt.doubts[0].kind is DoubtKind.CONTRADICTION


async def test_notes_are_cut_where_they_begin_to_solve():
    opinion = (f"{NOTES}Substituting gives y = 39.", *SOUND[1:])
    attempt, events, _ = await run(ending_with({NO_PRICE: 1}), opinion=opinion)
    assert "39" not in thoughts(events)
    assert "Substitut" not in attempt.exchanges[1].reply


async def test_a_meaning_that_the_notes_lack_is_asked_for():
    opinion = ("Call them x and y.", *SOUND[1:], FENCE, " apple pies sold\n", " plum pies sold.\n")
    attempt, *_ = await run(ending_with({NO_PRICE: 1}), opinion=opinion)
    assert attempt.draft.steps[2] == "x: apple pies sold\ny: plum pies sold"


async def test_an_opinion_may_ask_for_what_is_no_unknown_of_its_own():
    opinion = ("Let x be the apple pies sold.", "4x + 6(90 - x) = 438\n", FENCE, " x and 90 - x.\n")
    attempt, *_ = await run(ending_with({NO_PRICE: 1}), opinion=opinion)
    assert [answer.value for answer in attempt.answers] == [51, 39]


async def test_an_opinion_that_fails_is_followed_by_one_more():
    failing = (NOTES, "x + y = 90\n", "4x + y = 438\n", FENCE, " x\n")
    attempt, *_ = await run(ending_with({NO_PRICE: 1}), opinion=failing + SOUND)
    assert (attempt.outcome, len(attempt.exchanges)) == (Outcome.SOLVED, 3)


async def test_a_story_found_ill_posed_twice_is_not_read_again():
    attempt, *_ = await run(ending_with({"": 1}), "They were good.", opinion=SOUND[:2])
    assert len(attempt.exchanges) == 2


async def test_an_opinion_may_do_without_an_equation_that_was_too_many():
    replies = ending_with({f"2) plum = apple +6\n{RIGHT}": 1})
    attempt, *_ = await run(replies, opinion=SOUND)
    assert attempt.outcome is Outcome.SOLVED


async def test_an_identity_does_not_use_a_number_up():
    sentence = f"{TAKINGS} It had hoped to sell 70 plum pies."
    attempt, *_ = await run(ending_with({NO_PRICE: 1}), sentence, opinion=(*SOUND, "70y = 70y\n"))
    assert attempt.outcome is not Outcome.SOLVED


async def test_an_opinion_that_stops_short_of_the_question_is_not_trusted():
    attempt, *_ = await run({f"{START}{NO_PRICE}Find apple - plum\n": 1}, opinion=SOUND)
    assert attempt.outcome is not Outcome.SOLVED
