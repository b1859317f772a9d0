from dataclasses import replace

import pytest

from core.evaluate.case import Case
from core.evaluate.run_index import RunIndex
from core.evaluate.summary import Failure
from core.formulate.methods.run import reread
from core.problems.reading import read_problems
from core.support.errors import ModelError
from tests.runs import SETTINGS, answering, case_of, crates, write_run
from tests.scripted import ScriptedModel
from tests.tui.driving import paste, running, shown, until


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    few = case_of(12, "")
    large = replace(few, summary=few.summary.model_copy(update={"unknowns": 3}))
    return write_run(tmp_path / "run.jsonl", case_of(10), case_of(11, "f = p + 5"), large)


def inspecting(*paths, **options):
    return running("inspector", runs=[RunIndex(path) for path in paths], **options)


def listed(pilot):
    return [entry.first.id for entry in pilot.app.screen.listing.entries]


async def test_it_opens_on_the_failures_with_the_equation_at_fault_marked(run):
    async with inspecting(run) as pilot:
        await until(pilot, "✗ f = p + 5")
        assert listed(pilot) == ["p11", "p12"]
        for words in ("A van holds 25", "✓ f + p = 25", "f - p = 3 ", "a wrong equation (E2)"):
            assert words in shown(pilot)
        await pilot.press("down")
        await until(pilot, "✗ (missing)")
        await pilot.press("r")
        await until(pilot, "1. What is asked")


async def test_the_list_is_narrowed_by_outcome_class_size_and_text(run):
    async with inspecting(run) as pilot:
        for keys, ids in [
            (["slash", *"25", "enter"], ["p11"]),
            (["slash", "backspace", "escape"], ["p11", "p12"]),
            (["shift+tab", "shift+tab", "enter", "end", "enter"], ["p12"]),
            (["enter", "home", "enter", "shift+tab", "enter", *"wrong", "enter"], ["p11"]),
            (["enter", "home", "enter", "shift+tab", "enter", *"right", "enter"], ["p10"]),
        ]:
            await pilot.press(*keys)
            await until(pilot, lambda ids=ids: listed(pilot) == ids)


async def test_an_edit_is_solved_and_scored_and_leaves_the_run_alone(run):
    before = run.read_bytes()
    async with inspecting(run) as pilot:
        await pilot.press("e", "down", "end", "backspace", "3")
        await until(pilot, "✓ Right")
    assert run.read_bytes() == before


async def test_a_rerun_asks_the_model_again(run):
    model = ScriptedModel(ModelError("No credit left", "None."), answering)
    async with inspecting(run, model=model) as pilot:
        await pilot.press("f5")
        await until(pilot, "No credit left")
        await pilot.press("f5")
        await until(pilot, "✓ Right")
        assert "2  f = p + 3" in shown(pilot)


async def test_a_note_and_a_class_are_kept(run):
    async with inspecting(run) as pilot:
        await pilot.press("n", *"Odd", "tab", "enter", "end", "enter", "tab", "enter")
        await until(pilot, "Note: Odd")
        assert "a suspect reference" in shown(pilot)
    assert RunIndex(run).get("p11").failure is Failure.REFERENCE


@pytest.mark.parametrize(("keys", "numbers"), [([], [11, 12]), (["down", "space"], [12])])
async def test_chosen_cases_are_exported_as_a_problem_file(run, keys, numbers):
    async with inspecting(run) as pilot:
        await pilot.press(*keys, "ctrl+s", "enter")
        await until(pilot, "Saved")
    assert read_problems(run.with_name("cases.jsonl")) == list(map(crates, numbers))


async def test_a_case_goes_to_the_solver_with_the_models_equations(run):
    async with inspecting(run) as pilot:
        await pilot.press("s")
        await until(pilot, "2  f = p + 5")
        assert pilot.app.place == "solver"


async def test_it_follows_a_run_and_keeps_its_place(run):
    async with inspecting(run) as pilot:
        await pilot.press("down")
        with run.open("ab") as file:
            file.write(case_of(13, "f = 2p").as_line())
        await until(pilot, "3 of 4")
        assert pilot.app.screen.listing.entry.first.id == "p12"


async def test_two_runs_stand_side_by_side(run):
    write_run(run.with_name("new.jsonl"), case_of(10, "f = 2p"), case_of(11))
    async with running("inspector") as pilot:
        for key, name in (("ctrl+o", "run.jsonl"), ("c", "new.jsonl")):
            await pilot.press(key)
            await paste(pilot, name)
            await pilot.press("enter")
            await until(pilot, f"{name} ─")
        await until(pilot, lambda: "✗ f = 2p" in shown(pilot) and "✓ f = p + 3" in shown(pilot))
        assert "broken" in shown(pilot) and "fixed" in shown(pilot)
        await pilot.press("end")
        await until(pilot, "does not have the problem")
        await pilot.press("a", "end")
        await until(pilot, "not significant")


async def test_markup_and_escape_codes_stay_text(tmp_path):
    text = "[/b] \x1b]0;x\x07 [red]"
    problem = crates(10).model_copy(update={"id": text, "problem": f"{text} Bo has 3."})
    run = write_run(tmp_path / "[b]run", Case.judged(reread(problem, text), SETTINGS))
    async with inspecting(run, size=(130, 40)) as pilot:
        await until(pilot, "── reply")
        assert shown(pilot).count("[red]") >= 4
        assert "\x1b" not in shown(pilot) and "[b]run" in shown(pilot)
