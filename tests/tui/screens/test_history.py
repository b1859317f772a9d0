import pytest

from core.formulate.checked import reread
from core.formulate.history import History
from core.problems.problem import Problem
from tests.tui.driving import paste, running, shown, until
from tests.tui.screens.solver.pets import RIGHT, STORY, WRONG


@pytest.fixture(autouse=True)
def two_attempts(home):
    for reply in (RIGHT, WRONG):
        History().add(reread(Problem(problem=STORY), reply))


async def open_history(pilot):
    await pilot.press("ctrl+r")
    await until(pilot, "1 of 2")


async def test_a_search_finds_an_attempt_which_reopens_with_its_steps():
    async with running() as pilot:
        await open_history(pilot)
        await paste(pilot, "solved")
        await pilot.press("enter")
        await until(pilot, "2 equations verified")
        assert "Both weights." in pilot.app.screen.board.steps.text


async def test_a_replay_needs_no_model_and_adds_no_entry(monkeypatch):
    monkeypatch.setattr("tui.screens.solver.narrator.REPLAY_PAUSE_SECONDS", 0)
    async with running() as pilot:
        await open_history(pilot)
        await pilot.press("f5")
        await until(pilot, "Result: ? Doubtful")
        assert "d = c + 9" in shown(pilot)
    assert len(History().entries()) == 2


async def test_deleting_asks_first():
    async with running() as pilot:
        await open_history(pilot)
        await pilot.press("ctrl+d", "enter")
        assert len(History().entries()) == 2
        await pilot.press("ctrl+d", "left", "enter")
        await until(pilot, "1 of 1")
    assert [entry.outcome for entry in History().entries()] == ["solved"]
