from random import Random

import pytest

from core.generate.making import make_problem
from core.support.errors import InputError
from core.tutor.exercise import Exercise
from core.tutor.hunt import ErrorHunt, NothingToPlantError
from tests.core.tutor.stories import PETS, PLAIN_PETS, problem


def worked(lines, story=PETS):
    exercise = Exercise(story)
    for line in lines.split("|"):
        exercise.hint() if line == "?" else exercise.enter(line)
    return exercise


def shown(exercise):
    return {seen.skill.name: (seen.right, seen.mistake) for seen in exercise.round.observations}


def test_nothing_is_revealed_before_an_attempt():
    exercise = Exercise(PETS)
    assert exercise.hint() == exercise.hint() == exercise.hint()
    assert not exercise.round.observations


def test_hints_go_from_the_sentence_to_the_equation():
    exercise = worked("c = cats|d = dogs|c + d = 12|?|?|?")
    sentence, words, gap, equation = (hint.text for hint in exercise.hint())
    assert "three times as many cats as dogs" in sentence
    assert "the number of cats is 3 times the number of dogs" in words
    assert (gap, equation) == ("Fill in c = □*d.", "The equation is c = 3d.")


def test_hints_on_solving_go_on_from_the_learner_s_last_line():
    exercise = worked("c + d = 12|c = 3d|3d + d = 12|?")
    assert "3d + d = 12" in exercise.hint()[-1].text


@pytest.mark.parametrize("story", [PLAIN_PETS, make_problem(4, 0)])
def test_the_last_hints_lead_all_the_way(story):
    exercise = worked("let w be something", story)
    for _ in range(60):
        opening, _, rest = exercise.hint()[-1].text.partition(" is ")
        if opening in ("The equation", "The answer"):
            exercise.enter(rest.partition(", where")[0])
    assert exercise.is_done
    assert not any(right for right, _ in shown(exercise).values())


def test_clean_work_shows_every_skill_and_typos_and_first_hints_are_free():
    exercise = worked("c + d 12|?|c + d = 12|c = 3d|3d + d = 12|d = 3|c = 9")
    assert exercise.is_clean
    assert shown(exercise) == dict.fromkeys(
        ["total", "multiple", "substitution", "2 unknowns"], (True, "")
    )


def test_only_the_first_try_counts():
    exercise = worked("c + d = 12|3c = d")
    exercise.enter("c = 3d", 1)
    exercise.enter("c = 9\nd = 3")
    assert exercise.is_done
    assert shown(exercise) == {
        "total": (True, ""),
        "multiple": (False, "reversal"),
        "2 unknowns": (False, ""),
    }


def test_a_slip_in_solving_counts_against_the_method_alone():
    exercise = worked("c + d = 12|c = 3d|3d + d = 12|4d = 12|d = 12|d = 3|c = 9")
    assert shown(exercise)["substitution"] == (False, "one-sided scaling")
    assert shown(exercise)["2 unknowns"] == (True, "")


def test_an_emptied_line_is_deleted():
    exercise = worked("c + d = 12|3c = d")
    exercise.enter("", 1)
    assert exercise.lines == ["c + d = 12"]


def test_the_planted_error_is_hidden_until_it_is_picked():
    hunt = ErrorHunt(PETS, Random(0))
    assert hunt.lines[2:] == ["c + d = 12", "3c = d"]
    assert all(mark.ok and not mark.message for mark in hunt.marks)
    hunt.enter("3c = d", 3)
    assert (hunt.marks[3].ok, hunt.marks[3].mistake, hunt.is_done) == (False, "", False)
    hunt.enter("c/d = 3", 3)
    assert hunt.is_done
    assert shown(hunt) == {"multiple": (True, "")}


def test_a_right_line_cannot_be_spoiled_and_picking_it_counts():
    hunt = ErrorHunt(PETS, Random(0))
    hunt.enter("c - d = 12", 2)
    assert hunt.lines[2] == "c + d = 12"
    assert shown(hunt) == {"multiple": (False, "reversal")}
    with pytest.raises(InputError):
        hunt.enter("c = 9")


def test_some_problems_have_no_error_to_plant():
    with pytest.raises(NothingToPlantError):
        ErrorHunt(problem("Half is 4.", "x/2 = 4"), Random(0))
