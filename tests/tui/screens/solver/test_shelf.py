import json
import os

import pytest

from core.problems.reading import read_problems
from tests.tui.driving import paste, running, shown, until


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stories = [f"Story {n} is about [/{'apples' if n == 4321 else 'pears'}]." for n in range(5000)]
    (tmp_path / "many.jsonl").write_text("\n".join(json.dumps({"problem": s}) for s in stories))
    (tmp_path / "[b]one.txt").write_text("Twice a number is 8. Find it.")
    return tmp_path


async def test_a_file_of_many_problems_opens_as_a_searchable_list(folder):
    file = folder / "many.jsonl"
    async with running(file=file, problems=read_problems(file)) as pilot:
        await until(pilot, "1 of 5,000")
        await paste(pilot, "APPLES")
        await pilot.press("enter")
        await until(pilot, "Problem")
        assert pilot.app.screen.board.story.text == "Story 4321 is about [/apples]."
        await pilot.press("ctrl+f")
        await until(pilot, "4,322 of 5,000")


async def test_the_file_picker_loads_a_single_problem_at_once():
    async with running() as pilot:
        await pilot.press("ctrl+o")
        await until(pilot, "[b]one.txt")
        await pilot.press("o", "n", "e", "enter")
        await until(pilot, "Twice a number is 8.")


async def test_a_file_that_cannot_be_read_is_named_and_nothing_is_lost(folder):
    (folder / "bad.json").write_text('{"problem": ')
    async with running() as pilot:
        await pilot.press("ctrl+o")
        await paste(pilot, "bad")
        await pilot.press("enter")
        await until(pilot, "Cannot read")
        assert "At the vet's" in shown(pilot)


async def test_a_library_problem_is_solved_by_its_own_equations():
    async with running() as pilot:
        await pilot.press("ctrl+l")
        await until(pilot, "Library")
        await pilot.press("down", "enter")
        await until(pilot, lambda: "vet's" not in shown(pilot) and "Problem" in shown(pilot))
        await pilot.press("f9")
        await until(pilot, "✓ Solved")


async def test_an_export_asks_before_it_replaces_a_file(folder):
    (folder / "solution.md").write_text("Mine")
    async with running() as pilot:
        await pilot.press("f9")
        await until(pilot, "✓ Solved")
        await pilot.press("ctrl+s", "enter", "enter")
        assert (folder / "solution.md").read_text() == "Mine"
        await pilot.press("enter", "left", "enter")
        await until(pilot, "Exported")
    assert "11 kg" in (folder / "solution.md").read_text()


async def test_an_export_refuses_an_unknown_ending(folder):
    async with running() as pilot:
        await pilot.press("f9")
        await until(pilot, "✓ Solved")
        await pilot.press("ctrl+s", *"a.doc", "enter")
        await until(pilot, "End the name with .md, .tex or .json")


@pytest.mark.skipif(os.name == "nt", reason="A folder in use cannot be removed there.")
async def test_the_home_stands_in_for_a_working_folder_that_has_gone(folder, monkeypatch):
    (folder / "stick").mkdir()
    monkeypatch.chdir("stick")
    monkeypatch.setenv("HOME", str(folder))
    async with running() as pilot:
        await pilot.press("f9")
        await until(pilot, "✓ Solved")
        (folder / "stick").rmdir()
        await pilot.press("ctrl+s", "enter")
        await until(pilot, "Exported")
        await pilot.press("ctrl+o")
        await until(pilot, "many.jsonl")
    assert (folder / "solution.md").exists()
