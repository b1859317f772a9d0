import subprocess
import sys

import pytest

from core.support.settings import Settings, load_settings, save_settings, settings_path
from tests.scripted import ScriptedModel
from tests.tui.driving import paste, running, shown, until
from tui.places import PLACES

FIRST_FRAME = """
import sys, tui.app, tui.screens.solver.screen
print(*{"sympy", "openai", "numpy", "inflect", "core.algebra.solving"} & sys.modules.keys())
"""


def test_the_first_frame_waits_for_no_heavy_import():
    run = subprocess.run([sys.executable, "-c", FIRST_FRAME], capture_output=True, check=True)
    assert run.stdout.strip() == b""


def test_without_a_terminal_the_app_says_what_to_use(manyx):
    result = manyx()
    assert result.exit_code == 2
    assert "manyx solve" in result.stderr


def test_a_file_that_is_not_there_is_reported_before_the_app_opens(manyx, tmp_path):
    result = manyx(tmp_path / "absent.txt")
    assert result.exit_code == 2
    assert "absent.txt" in result.stderr


async def test_every_screen_opens_from_an_editor_and_fits_a_tiny_window():
    async with running() as pilot:
        solver = pilot.app.screen
        for name, place in PLACES.items():
            if place.key:
                await pilot.press(place.key)
                await until(pilot, lambda name=name: pilot.app.place == name)
                await pilot.resize_terminal(12, 5)
                await pilot.resize_terminal(80, 24)
                await pilot.press("f2")
                await until(pilot, lambda: pilot.app.screen is solver)


@pytest.mark.parametrize(
    ("key", "place"), [("f3", "generator"), ("f10", "practice"), ("f6", "present")]
)
async def test_the_solver_hands_its_problem_on(key, place):
    async with running() as pilot:
        await pilot.press("f9")
        await until(pilot, "✓ Solved")
        await pilot.press(key)
        await until(pilot, lambda: pilot.app.place == place and "Steps" not in shown(pilot))
        await until(pilot, "At the vet's")


async def test_a_click_on_the_footer_presses_its_key():
    async with running() as pilot:
        column = shown(pilot).splitlines()[-1].index("Library")
        await pilot.click(offset=(column, 23))
        await until(pilot, "Type to search")


async def test_help_follows_the_focus():
    async with running(size=(100, 40)) as pilot:
        await pilot.click("#equations")
        await pilot.press("f1")
        await until(pilot, "Write one equation a line")
        await pilot.press("f1")
        await until(pilot, "At the vet's")


async def test_the_palette_lists_only_what_can_be_done_now():
    async with running() as pilot:
        app = pilot.app
        assert "Export" not in [each.title for each in app.get_system_commands(app.screen)]
        await pilot.press("ctrl+p")
        await paste(pilot, "its equations")
        await until(pilot, "Solve the equations that came")
        await pilot.press("enter")
        await until(pilot, "✓ Solved")
        assert "Export" in [each.title for each in app.get_system_commands(app.screen)]


async def test_ctrl_c_says_how_to_quit():
    async with running() as pilot:
        await pilot.press("right", "ctrl+c")
        await until(pilot, "Ctrl+Q quits")


async def test_the_theme_is_kept():
    async with running() as pilot:
        await pilot.press("ctrl+t")
    assert load_settings().theme == "light"
    async with running() as pilot:
        assert not pilot.app.current_theme.dark


async def test_a_change_leaves_what_another_copy_has_saved():
    async with running() as pilot:
        save_settings(Settings(method="pot"))
        await pilot.press("ctrl+t")
    assert load_settings() == Settings(method="pot", theme="light")


async def test_damaged_settings_are_reported_and_the_app_goes_on():
    settings_path().parent.mkdir()
    settings_path().write_text("{")
    async with running() as pilot:
        await until(pilot, "The settings are damaged")


async def test_a_crash_report_shows_no_variable(capsys):
    def fail(messages):
        key = "sk-" + "secret"
        raise RuntimeError(len(key))

    with pytest.raises(Exception, match="RuntimeError"):
        async with running(model=ScriptedModel(fail)) as pilot:
            await pilot.press("f5")
            await until(pilot, lambda: pilot.app.return_code)
    report = "".join(capsys.readouterr())
    assert "RuntimeError" in report
    assert "sk-secret" not in report


async def test_a_paste_is_cleared_of_what_a_pdf_or_a_terminal_left_in_it():
    async with running() as pilot:
        await paste(pilot, "\x1b[1mﬁve pen-\r\ncils")
        await until(pilot, "five pencils")
        await pilot.press("ctrl+l")
        await until(pilot, "Type to search")
        await paste(pilot, "a\x1b]0;b\0")
        await until(pilot, "a\ufffd]0;b\ufffd")
