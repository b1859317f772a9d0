import pytest

from core.problems.library import load_library
from tests.scripted import ScriptedModel
from tests.tui.driving import paste, running, shown, until
from tests.tui.screens.solver.pets import RIGHT, highlighted, solve


async def equations_alone(pilot, text):
    await pilot.press("ctrl+n", "tab")
    await paste(pilot, text)


async def test_a_newcomer_sees_a_result_after_one_key():
    async with running() as pilot:
        await pilot.press("f9")
        await until(pilot, "the dog's weight: 11 kg")


async def test_the_problems_own_equations_replace_a_doubtful_try():
    async with running() as pilot:
        await pilot.press("tab", *"x=1")
        await until(pilot, "? Doubtful")
        await pilot.press("f9")
        await until(pilot, "✓ Solved")


async def test_the_example_gives_way_to_a_paste_that_keeps_its_lines():
    async with running() as pilot:
        await paste(pilot, "One [b]line.\nAnother.")
        assert pilot.app.screen.board.story.text == "One [b]line.\nAnother."
        assert "One [b]line." in shown(pilot)


async def test_equations_are_solved_as_they_are_typed_and_undone():
    async with running() as pilot:
        await equations_alone(pilot, "x + y = 10\nx - y = 2")
        await until(pilot, "x = 6")
        await pilot.press("0")
        await until(pilot, "x = 15")
        await pilot.press("ctrl+z")
        await until(pilot, "x = 6")


async def test_an_unfinished_line_is_marked_and_blanks_nothing():
    async with running(size=(100, 36)) as pilot:
        await equations_alone(pilot, "x + y = 10\nx - y = 2")
        await until(pilot, "x = 6")
        await pilot.press("plus")
        await until(pilot, "Line 2")
        assert "x = 6" in shown(pilot)
        assert "Solved" not in shown(pilot)
        assert highlighted(pilot.app.screen.board.equations, "error") == ["x - y = 2+"]


async def test_each_equation_highlights_its_sentence():
    async with running(model=ScriptedModel(RIGHT)) as pilot:
        board = await solve(pilot)
        await pilot.click("#equations", offset=(6, 1))
        assert highlighted(board.story, "focus") == ["A cat and a dog weigh 15 kg together."]
        await pilot.press("down")
        assert highlighted(board.story, "focus") == ["The dog weighs 7 kg more than the cat."]


async def test_a_changed_story_takes_the_answer_away_until_it_is_checked():
    async with running(model=ScriptedModel(RIGHT)) as pilot:
        await solve(pilot)
        await paste(pilot, " The dog is 3 kg heavier than the cat.")
        await until(pilot, "The problem has changed")
        await pilot.click("#equations")
        await pilot.press("f5")
        await until(pilot, "? Doubtful")


async def test_worked_steps_go_through_each_way_and_back():
    async with running() as pilot:
        await pilot.press("f9")
        await until(pilot, "✓ Solved")
        for way in ("elimination", "substitution", "matrix"):
            await pilot.press("ctrl+g")
            await until(pilot, f"Worked steps: {way}")
        await pilot.press("ctrl+g")
        await until(pilot, "What is asked")


@pytest.mark.parametrize("measure", [lambda p: len(p.answers), lambda p: len(p.problem)])
async def test_the_largest_answers_are_in_view_at_80_by_24(measure):
    async with running(problem=max(load_library(), key=measure)) as pilot:
        await until(pilot, "✓ Solved")
        last = pilot.app.screen.board.attempt.answers[-1]
        await until(pilot, last.text)
        result = pilot.app.screen.board.result
        await until(pilot, lambda: len(result.rows_of(result.head)) <= result.size.height)
