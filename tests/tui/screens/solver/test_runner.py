import asyncio
from contextlib import nullcontext

from core.formulate.builtin import stream
from core.formulate.history import History
from core.models.local.continuation import Token
from core.models.local.server import LocalServer
from core.models.progress import Progress
from core.support.errors import ModelError
from tests.scripted import HANG, Response, ScriptedModel, ScriptedServer, delta
from tests.tui.driving import paste, running, shown, until
from tests.tui.screens.solver.pets import RIGHT, STORY, WRONG, highlighted, solve

BEGINNING, _, REST = RIGHT.partition("3. The unknowns")


def held_reply():
    """A model that stops after two steps, and the event that lets it go on."""
    go_on = asyncio.Event()
    return ScriptedModel([BEGINNING, go_on, f"3. The unknowns{REST}"]), go_on


async def start(pilot):
    await paste(pilot, STORY)
    await pilot.press("f5")
    await until(pilot, "Both weights.")
    return pilot.app.screen.board


async def test_a_problem_becomes_a_verified_answer_that_is_kept():
    with ScriptedServer(RIGHT) as server:
        async with running(model_name="scripted", base_url=server.url) as pilot:
            board = await solve(pilot)
            for words in ("✓ Solved", "4 kg", "11 kg", "2 equations verified", "d = c + 7"):
                assert words in shown(pilot)
            assert "5 The equations" in board.steps.text
    assert [(entry.story, entry.outcome) for entry in History().entries()] == [(STORY, "solved")]


async def test_a_doubtful_draft_is_no_answer_and_the_cursor_goes_to_its_fault():
    async with running(model=ScriptedModel(WRONG)) as pilot:
        board = await solve(pilot)
        assert "? Doubtful" in shown(pilot)
        assert "The equations give c = 3, d = 12, but:" in shown(pilot)
        assert "3 kg" not in shown(pilot)
        assert "Retry 1 of" in board.steps.text
        assert highlighted(board.story, "doubt") == ["7"]
        assert board.equations.has_focus
        await pilot.press("end", "backspace", "7")
        await until(pilot, "✓ Solved")


async def test_escape_stops_the_model_and_closes_the_connection():
    with ScriptedServer(Response([delta(BEGINNING), HANG])) as server:
        async with running(model_name="scripted", base_url=server.url) as pilot:
            board = await start(pilot)
            await pilot.press("escape")
            await until(pilot, server.hung_up.is_set)
            await until(pilot, "Stopped.")
            assert board.attempt is None


async def test_a_failure_is_told_with_its_next_step():
    failure = ModelError("No credit", "The account is [/empty].", "Top it up.")
    async with running(model=ScriptedModel(failure)) as pilot:
        await pilot.press("f5")
        await until(pilot, "Top it up.")
        assert "The account is [/empty]." in shown(pilot)


async def test_a_resize_in_mid_stream_loses_nothing():
    model, go_on = held_reply()
    async with running(model=model) as pilot:
        await start(pilot)
        for size in ((10, 4), (1, 1), (160, 40)):
            await pilot.resize_terminal(*size)
        go_on.set()
        await until(pilot, "Worked steps: elimination")
        assert "Both weights." in shown(pilot)
        assert "11 kg" in shown(pilot)


async def test_equations_typed_during_a_run_are_not_overwritten():
    model, go_on = held_reply()
    async with running(model=model) as pilot:
        board = await start(pilot)
        await pilot.click("#equations")
        await pilot.press(*"x=2")
        go_on.set()
        await until(pilot, "left as they are")
        assert board.equations.text == "x=2"
    assert len(History().entries("solved")) == 1


async def test_an_answer_to_a_story_that_has_since_changed_is_not_shown():
    model, go_on = held_reply()
    async with running(model=model) as pilot:
        board = await start(pilot)
        await pilot.press("home", "x")
        go_on.set()
        await until(pilot, "The problem has changed")
        assert board.attempt is None


async def test_a_reply_stays_text():
    reply = RIGHT.replace("Both weights.", "[/b] [@click=app.quit]x \x1b[2J")
    async with running(model=ScriptedModel(reply), size=(140, 40)) as pilot:
        await solve(pilot)
        await until(pilot, "[/b] [@click=app.quit]x \ufffd[2J")


async def test_the_download_shows_its_size_and_outlasts_a_change_of_problem(monkeypatch):
    more, closed = asyncio.Event(), asyncio.Event()

    async def download(self):
        try:
            yield Progress("Downloading", 100_000_000, 900_000_000)
            await more.wait()
            yield Progress("Downloading", 500_000_000, 900_000_000)
            await asyncio.Event().wait()
        finally:
            closed.set()

    monkeypatch.setattr(LocalServer, "start", download)
    async with running() as pilot:
        await until(pilot, " GB")
        await pilot.press("f5")
        await until(pilot, "100 of 900 MB")
        await pilot.press("f9")
        more.set()
        await until(pilot, "✓ Solved")
        await until(pilot, "500 of 900 MB")
        await pilot.press("escape")
        await until(pilot, closed.is_set)
        await until(pilot, lambda: "900 MB" not in shown(pilot))


async def test_a_running_built_in_model_reads_the_next_story_before_f5(monkeypatch):
    requests = []

    async def write(request):
        requests.append(request)
        yield Token(" none\n", 1)

    monkeypatch.setattr(LocalServer, "is_running", True)
    monkeypatch.setattr(stream, "writer_for", lambda _: nullcontext(write))
    monkeypatch.setattr("tui.screens.solver.runner._PAUSE_SECONDS", 0)
    async with running() as pilot:
        await solve(pilot)
        assert len(requests) == 1
        await pilot.press("ctrl+n")
        await paste(pilot, "Two numbers add up to 9.")
        await until(pilot, lambda: len(requests) == 2)
        assert "Two numbers add up to 9." in requests[1].text
        assert requests[1].max_tokens == 1


async def test_the_chosen_method_and_its_vote():
    model = ScriptedModel("The answer is 4.", "The answer is 4.", "The answer is 5.")
    async with running(model=model) as pilot:
        await pilot.press("f12")
        await paste(pilot, "few-shot-cot")
        await pilot.press("tab", "enter")
        await until(pilot, "few-shot-cot ×3")
        await solve(pilot)
        assert len(model.requests) == 3
        assert "Vote of 3" in shown(pilot)
