import asyncio

from core.generate.making import make_problem
from core.problems.problem import Problem
from core.problems.reading import read_problems
from tests.scripted import ScriptedModel
from tests.tui.driving import running, shown, until
from tui.screens.generator.changes import changes

PIES = make_problem(2, 1, topic="pie-stall")


def test_only_what_is_new_is_marked():
    after = "It sold 12 figs and pears for $4.50."
    marks = changes("It sold 9 figs for $4.50.", after)
    assert [after[mark.start : mark.end] for mark in marks] == ["12", "and pears"]


async def test_keys_climb_the_ladder_and_try_another_step():
    async with running("generator", problem=PIES) as pilot:
        screen = pilot.app.screen
        await until(pilot, "2 ─[3]")
        assert screen.board.story.marks
        assert screen.board.equations.marks
        third = screen.current_problem()
        await pilot.press("right")
        await until(pilot, "3 ─[4]")
        await pilot.press("left")
        assert "[3]─ 4" in shown(pilot)
        await pilot.press("a")
        await until(pilot, lambda: screen.current_problem() != third)
        assert [rung.problem.answers[:2] for rung in screen.ladder.rungs] == [PIES.answers] * 2


async def test_the_ladder_is_saved_and_a_rung_goes_to_the_solver(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running("generator", problem=PIES) as pilot:
        await until(pilot, "[3]")
        top = pilot.app.screen.current_problem()
        await pilot.press("l")
        await until(pilot, "Save the ladder")
        await pilot.press("enter")
        await until(pilot, "Saved 2 problems")
        assert read_problems(tmp_path / "ladder.jsonl") == [PIES, top]
        await pilot.press("enter")
        await until(pilot, lambda: pilot.app.place == "solver")
        await until(pilot, lambda: pilot.app.screen.current_problem().problem == top.problem)


async def test_a_new_story_is_the_one_shown_for_the_chosen_scenario():
    async with running("generator") as pilot:
        await pilot.press("n")
        await until(pilot, "New problem")
        await pilot.press(*"jar")
        await until(pilot, "1 of 1")
        sample = str(pilot.app.screen.query_one("#about").content)
        await pilot.press("enter")
        await until(pilot, "Problem · coins")
        assert pilot.app.screen.current_problem().problem == sample


async def test_a_step_can_be_stopped_and_a_refusal_is_explained():
    model = ScriptedModel([asyncio.Event()], "I cannot.")
    problem = Problem(problem="Ana has [b]3 more[/ pens than Bo, and 9 in all. How many?")
    async with running("generator", problem=problem, model=model) as pilot:
        assert "[b]3 more[/" in shown(pilot)
        assert not model.requests
        await pilot.press("right")
        await until(pilot, lambda: model.requests)
        await pilot.press("escape")
        assert "Esc stops" not in shown(pilot)
        assert pilot.app.place == "generator"
        await pilot.press("right")
        await until(pilot, "Cannot step this problem up")
