from contextlib import asynccontextmanager

from core.problems.library import first_problem, load_library
from core.problems.problem import Problem
from core.tutor.lessons.lesson import Slide, open_lesson, recovery_path, save_lesson
from tests.tui.driving import running, shown, until

BIKES = next(problem for problem in load_library() if problem.id == "bike-shed")


@asynccontextmanager
async def presenting(**arguments):
    async with running("present", **arguments) as pilot:
        await press(pilot)
        yield pilot


async def press(pilot, *keys):
    await pilot.press(*keys)
    await until(pilot, lambda: not pilot.app.screen.director.is_behind)
    await pilot.pause()


def highlighted(pilot):
    story = pilot.app.screen.stage.story
    return [story.text[start:end] for start, end, _ in story.marks]


async def test_a_key_reveals_an_equation_with_its_sentence_and_one_goes_back():
    async with presenting() as pilot:
        await press(pilot, "right", "space", "pagedown", "right")
        assert "(2) dog + rabbit = 13" in shown(pilot) and "(3)" not in shown(pilot)
        assert highlighted(pilot) == ["The dog and the rabbit weigh 13 kg."]
        await press(pilot, "left")
        assert "(2)" not in shown(pilot)


async def test_the_answer_waits_until_it_is_asked_for():
    async with presenting() as pilot:
        await press(pilot, *["right"] * 9)
        assert "A shows the answer" in shown(pilot) and "rabbit = 2" not in shown(pilot)
        await press(pilot, "a", "right")
        assert "the dog's weight: 11 kg" in shown(pilot) and "rabbit = 2" in shown(pilot)
        await press(pilot, "a")
        assert "11 kg" not in shown(pilot) and "rabbit = 2" not in shown(pilot)


async def test_the_solution_follows_a_number_and_one_undo_restores_it():
    async with presenting() as pilot:
        await press(pilot, "a", "n", "right", "1", "6", "up")
        assert highlighted(pilot) == ["17"]
        assert "the dog's weight: 13 kg" in shown(pilot)
        await press(pilot, "enter", "u")
        assert "weigh 13 kg" in shown(pilot) and "the dog's weight: 11 kg" in shown(pilot)


async def test_a_number_that_breaks_the_story_gives_no_answer():
    async with presenting(problem=BIKES) as pilot:
        await press(pilot, "a", "n", "5", "0")
        assert "Not the story's answer" in shown(pilot) and "negative" in shown(pilot)


async def test_stepping_up_marks_what_is_new_and_hides_the_answer():
    async with presenting() as pilot:
        screen = pilot.app.screen
        await press(pilot, "a", "s")
        await until(pilot, lambda: len(screen.stage.names) == 4)
        assert highlighted(pilot) and not screen.stage.tells
        await press(pilot, "u")
        assert screen.current_problem() == first_problem()


async def test_the_crossing_moves_with_an_edit_and_outlasts_a_half_typed_line():
    async with presenting(problem=BIKES) as pilot:
        await press(pilot, "p", "e")
        await until(pilot, "● (?, ?)")
        await press(pilot, "escape", "a", "e", "end", "backspace", "4")
        assert "● (17, 7)" in shown(pilot)
        await press(pilot, "+")
        assert "● (17, 7)" in shown(pilot) and "Line 1" in shown(pilot)
        await press(pilot, "escape", "u")
        assert "● (14, 9)" in shown(pilot)


async def test_a_lesson_is_gathered_saved_and_kept_for_recovery(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with presenting() as pilot:
        await pilot.press("ctrl+l", *"nursery", "enter")
        await until(pilot, "Problem 2 of 2")
        await pilot.press("<", "ctrl+s", "enter")
        await until(pilot, "2 problems in lesson.json")
    expected = [Slide(BIKES), Slide(first_problem())]
    assert open_lesson(tmp_path / "lesson.json") == open_lesson(recovery_path()) == expected


async def test_a_saved_lesson_plays_its_steps_as_text(tmp_path):
    bare = Problem(problem="[/] \x1b[2J What is x?")
    save_lesson([Slide(BIKES, ("[/b] each kind",)), Slide(bare)], tmp_path / "l.json")
    async with presenting(
        file=tmp_path / "l.json", slides=open_lesson(tmp_path / "l.json")
    ) as pilot:
        await press(pilot, "right")
        assert "[/b] each kind" in shown(pilot)
        await press(pilot, "]")
        assert "[/] \ufffd[2J" in shown(pilot) and "no equations yet" in shown(pilot)
        await press(pilot, "e", *"x=4", "escape", "right", "right", "right")
        assert "(1) x = 4" in shown(pilot)


def test_a_missing_lesson_is_reported_before_the_app_opens(manyx, tmp_path):
    result = manyx("present", tmp_path / "gone.json")
    assert (result.exit_code, "Cannot read" in result.stderr) == (2, True)


async def test_a_tiny_window_stops_nothing():
    async with presenting(problem=BIKES) as pilot:
        await pilot.resize_terminal(20, 6)
        await press(pilot, "p", "right", "right", "right", "a", "n", "escape")
        await pilot.resize_terminal(80, 24)
        await until(pilot, "bicycles + tricycles = 23")
