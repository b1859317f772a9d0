from core.problems.reading import read_problems
from tests.tui.driving import running, shown, until


async def test_what_is_previewed_is_saved_with_its_key(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running("worksheet") as pilot:
        await until(pilot, "6 problems, 1 version")
        await pilot.press("4", "tab", "tab", "2", "tab", "2")
        await until(pilot, "2 problems, 2 versions")
        previewed = pilot.app.screen.preview.content.plain
        await pilot.press("ctrl+g")
        assert "Number the equations." in pilot.app.screen.preview.content.plain
        await pilot.press("ctrl+s", *"w.csv", "enter")
        await until(pilot, "w-key.csv")
    key = read_problems(tmp_path / "w-key.csv")
    assert [(each.id, each.unknowns) for each in key] == [
        ("A1", 4),
        ("A2", 4),
        ("B1", 4),
        ("B2", 4),
    ]
    assert key[0].problem in previewed


async def test_a_bad_choice_is_explained():
    async with running("worksheet") as pilot:
        await pilot.press("x")
        await until(pilot, "'x' is no number of unknowns")


async def test_a_files_markup_stays_text_and_an_old_key_is_asked_about(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record = '{"problem": "[/] Twice x is 8. Find x.", "equations": ["2x = 8"], "topic": "[/b]"}'
    (tmp_path / "mine.json").write_text(record)
    (tmp_path / "w-key.md").write_text("mine")
    async with running("worksheet") as pilot:
        await pilot.press("ctrl+o", *"mine", "enter")
        await until(pilot, "1. [/] Twice x is 8.")
        assert "[/b]" in shown(pilot)
        await pilot.press("ctrl+s", *"w.md", "enter")
        await until(pilot, "Replace the key?")
        await pilot.press("escape", "ctrl+l")
        await until(pilot, "puzzles")
    assert (tmp_path / "w-key.md").read_text() == "mine"
