import asyncio

from core.models.providers import PROVIDERS
from core.support.settings import load_settings
from tests.scripted import HANG, Response, ScriptedServer, refusal
from tests.tui.driving import paste, running, shown, until


async def choose_other_server(pilot, url, key=""):
    await pilot.press("end", "enter")
    await paste(pilot, url)
    await pilot.press("tab")
    await paste(pilot, key)
    await pilot.press("tab")


async def test_list_pick_test_and_save(home):
    with ScriptedServer(models=["[/bold]", "small"]) as server:
        async with running("settings") as pilot:
            await until(pilot, "In use: the built-in model")
            assert all(provider.title in shown(pilot) for provider in PROVIDERS.values())
            await choose_other_server(pilot, server.url, "typed-secret")
            assert not server.requests
            await pilot.press("ctrl+l")
            await until(pilot, "[/bold]")
            await pilot.press("down", "enter", "f5")
            await until(pilot, "small began to answer")
            assert "typed-secret" not in shown(pilot)
            await pilot.press("ctrl+s")
            await until(pilot, "Saved. In use: small")
            assert pilot.app.model.endpoint.key == "typed-secret"
            await pilot.press("ctrl+r")
            await until(pilot, "The key is deleted")
            assert not pilot.app.model.endpoint.key
    assert server.requests[-1].headers["authorization"] == "Bearer typed-secret"
    assert (load_settings().model, load_settings().base_url) == ("small", server.url)
    assert not any(b"secret" in path.read_bytes() for path in home.rglob("*") if path.is_file())


async def test_a_failure_is_explained_and_an_incomplete_choice_is_not_saved():
    with ScriptedServer(models=refusal(401, "Who?")) as server:
        async with running("settings") as pilot:
            await choose_other_server(pilot, server.url)
            await pilot.press("f5")
            await until(pilot, "No API key")
            await pilot.press("ctrl+s")
            await until(pilot, "The Model field is empty")
    assert load_settings().provider == "builtin"


async def test_escape_cancels_a_test_and_closes_its_connection():
    with ScriptedServer(Response([HANG])) as server:
        async with running("settings") as pilot:
            await choose_other_server(pilot, server.url)
            await pilot.press("m", "f5")
            await until(pilot, lambda: server.requests)
            await pilot.press("escape")
            await until(pilot, "Cancelled")
            assert await asyncio.to_thread(server.hung_up.wait, 10)


async def test_testing_the_built_in_model_starts_no_download():
    async with running("settings") as pilot:
        await pilot.press("f5")
        await until(pilot, "will be downloaded")
