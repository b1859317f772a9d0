from random import Random

from core.tutor.coach import Coach
from core.tutor.progress import ProgressStore
from tests.core.tutor.stories import PETS, SNACKS, problem
from tests.tui.driving import paste, running, shown, until


async def write(pilot, *lines):
    for line in lines:
        await paste(pilot, line)
        await pilot.press("enter")


async def test_a_learner_slips_mends_answers_and_goes_on():
    async with running("practice", problem=PETS, coach=Coach([PETS, SNACKS])) as pilot:
        await until(pilot, "Name each unknown")
        await pilot.press(*"c+d=12", "enter", *"3c=d", "enter")
        await until(pilot, "3c=d   reversal")
        await pilot.press("up", "ctrl+u", *"c=3d", "enter")
        await until(pilot, "Now find the number of cats")
        await paste(pilot, "d = 3\n9 cats")
        await until(pilot, "Solved")
        await pilot.press("enter")
        await until(pilot, "Three teas")
        await pilot.app.workers.wait_for_complete()
    assert {each.mistake for each in ProgressStore().load("Guest").observations} == {"", "reversal"}


async def test_a_hint_lights_its_sentence_and_a_half_typed_line_is_kept():
    async with running("practice", problem=PETS) as pilot:
        await until(pilot, "Name each unknown")
        await write(pilot, "c + d = 12")
        await pilot.press("c", "ctrl+g", "up", "escape")
        await pilot.press("ctrl+g")
        await until(pilot, "Hint 2")
        story = pilot.app.screen.query_one("StoryView")
        await until(
            pilot, lambda: story.marks and "three times" in story.text[slice(*story.marks[0][:2])]
        )
        assert pilot.app.screen.notebook.box.value == "c"


async def test_find_the_error():
    async with running("practice", coach=Coach([PETS], chance=Random(0))) as pilot:
        await until(pilot, "Name each unknown")
        await pilot.press("ctrl+r")
        await until(pilot, "One equation is wrong")
        await pilot.press("up", "ctrl+u", *"c=3d", "enter")
        await until(pilot, "The mistake was: reversal")


async def test_a_named_learner_s_progress_is_charted_and_exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running("practice", coach=Coach([PETS])) as pilot:
        await until(pilot, "Guest's work")
        await pilot.press("ctrl+y", *"[/Al", "enter")
        await until(pilot, "[/Al's work")
        await write(pilot, "c + d = 12")
        await pilot.press("f9")
        await until(pilot, "52%")
        await pilot.press("ctrl+s", "enter")
        await until(pilot, (tmp_path / "progress.csv").exists)
    assert "[/Al,relation,total,1,1" in (tmp_path / "progress.csv").read_text()


async def test_practice_goes_on_without_a_record_or_a_key(home):
    (home / "data").write_text("in the way")
    async with running("practice", problem=problem("Unsolved."), coach=Coach([PETS])) as pilot:
        await until(pilot, "A shelter has")
        await write(pilot, "c + d = 12")
        await until(pilot, "✓ c + d = 12")
        assert any("no equations" in each.message for each in pilot.app._notifications)
        assert "Cannot use" in shown(pilot)
