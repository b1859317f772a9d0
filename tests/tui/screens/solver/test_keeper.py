from core.formulate.attempt import Doubt, DoubtKind, Outcome
from core.formulate.autosave import Autosave, Work
from core.formulate.checked import reread
from core.formulate.history import History
from core.problems.problem import Problem
from tests.tui.driving import paste, running, shown, until
from tests.tui.screens.solver.pets import RIGHT, STORY


async def test_typing_is_saved_while_the_app_runs_and_is_back_at_the_next_start(home):
    store = home / "data" / "drafts" / "drafts.sqlite"
    async with running() as pilot:
        await paste(pilot, "Half a thought")
        await until(pilot, lambda: b"Half a thought" in store.read_bytes())
    async with running() as pilot:
        assert "Half a thought" in shown(pilot)


async def test_a_doubt_that_only_the_model_could_raise_survives_a_restart():
    doubt = Doubt(kind=DoubtKind.UNSURE, message="The model was unsure.")
    attempt = reread(Problem(problem=STORY), RIGHT)
    attempt = attempt.model_copy(update={"outcome": Outcome.DOUBTFUL, "doubts": (doubt,)})
    ended = Autosave()
    ended.save(Work(problem=attempt.problem, draft=attempt.draft, origin=attempt.model_dump_json()))
    ended.close()
    for _ in range(2):
        async with running() as pilot:
            await until(pilot, "The model was unsure.")


async def test_typing_that_is_replaced_goes_to_the_history_and_the_example_does_not():
    async with running() as pilot:
        await pilot.press("ctrl+n")
        await paste(pilot, "Half a thought")
        await pilot.press("ctrl+n")
    assert [entry.story for entry in History().entries()] == ["Half a thought"]


async def test_the_app_works_where_nothing_can_be_saved(home):
    (home / "data").write_text("A file in the folder's place")
    async with running() as pilot:
        await until(pilot, "Cannot use")
        await pilot.press("f9")
        await until(pilot, lambda: pilot.app.screen.board.is_solved)
        await pilot.press("ctrl+n")
        assert shown(pilot).count("Cannot use") == 1


async def test_a_damaged_history_is_set_aside_and_said_to_be(home):
    (home / "data").mkdir()
    (home / "data" / "history.sqlite").write_text("not a database " * 100)
    async with running() as pilot:
        await pilot.press("ctrl+r")
        await until(pilot, "history.sqlite is damaged")
    assert list((home / "data").glob("history.sqlite.damaged-*"))
