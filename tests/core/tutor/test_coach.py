from random import Random

import pytest

from core.support.errors import InputError
from core.tutor.coach import Coach, due_mistake, working_size
from core.tutor.mastery import Area, Observation, Skill
from core.tutor.progress import Progress, Round
from core.tutor.sitting import Sitting
from tests.core.tutor.stories import PETS, SNACKS, TRIO, problem

MULTIPLE = Skill(Area.RELATION, "multiple")
REVERSED = Round("a", (Observation(MULTIPLE, False, "reversal"),))
RIGHT = Round("b", (Observation(MULTIPLE, True),))
OTHER = Round("c", (Observation(Skill(Area.RELATION, "total"), True),))


def solve(exercise):
    answers = [f"{name} = {value}" for name, value in exercise.key.solution.items()]
    exercise.enter("\n".join([*exercise.key.problem.equations, *answers]))


def test_three_clean_problems_step_the_same_story_up():
    coach, sitting, exercise = Coach(chance=Random(0)), Sitting("Ada"), None
    for _ in range(3):
        assert working_size(sitting.progress) == 2
        exercise = coach.choose(sitting.progress, exercise).exercise
        assert exercise.marker.slips.are_all_wrong
        solve(exercise)
        sitting.note(exercise)
    grown, reason = coach.choose(sitting.progress, exercise)
    assert "mastered 2 unknowns" in reason
    assert len(grown.key.solution) == 3
    assert exercise.key.solution.items() < grown.key.solution.items()


@pytest.mark.parametrize(
    ("rounds", "is_due"),
    [
        ([REVERSED, OTHER], False),
        ([REVERSED, OTHER, OTHER], True),
        ([REVERSED, RIGHT, OTHER], True),
        ([REVERSED, OTHER, OTHER, RIGHT], False),
    ],
)
def test_a_mistake_is_due_after_a_rest_until_it_is_put_right(rounds, is_due):
    assert bool(due_mistake(Progress("Ada", rounds))) == is_due


def test_a_due_mistake_comes_back():
    progress, coach = Progress("Ada", [REVERSED, OTHER, OTHER]), Coach(chance=Random(0))
    exercise, reason = coach.choose(progress)
    assert "multiple" in exercise.kinds
    assert "reversal" in reason
    assert coach.choose(progress, hunt=True).exercise.planted.mistake == "reversal"


def test_a_file_is_worked_through_by_size_without_what_cannot_be_marked():
    coach = Coach([TRIO, problem("No key."), PETS, SNACKS])
    chosen = [coach.choose(Progress("Ada")).exercise.key.problem for _ in range(4)]
    assert set(chosen[:2]) == {PETS, SNACKS}
    assert chosen[2:] == [TRIO, chosen[0]]


@pytest.mark.parametrize("coach", [Coach([problem("No key.")]), Coach(topic="dragons")])
def test_a_hopeless_source_is_refused_at_once(coach):
    with pytest.raises(InputError):
        coach.check()
