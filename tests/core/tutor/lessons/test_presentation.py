from core.problems.problem import Problem
from core.tutor.lessons.lesson import Slide
from core.tutor.lessons.presentation import Presentation

A, B, C = (Slide(Problem(problem=story)) for story in "abc")


def test_every_change_is_undone_and_redone():
    lesson = Presentation([A])
    states = [lesson.slides]
    for change in (lambda: lesson.add(B), lambda: lesson.move(-1), lesson.remove):
        change()
        states.append(lesson.slides)
    assert states == [(A,), (A, B), (B, A), (A,)]
    for state in states[-2::-1]:
        lesson.undo()
        assert lesson.slides == state
    lesson.redo()
    assert lesson.slides == (A, B)


def test_amending_is_no_change_of_its_own():
    lesson = Presentation([A])
    lesson.replace(B)
    lesson.replace(C, amend=True)
    lesson.undo()
    assert (lesson.slides, lesson.can_undo) == ((A,), False)


def test_a_story_is_not_added_twice_and_the_last_slide_stays():
    lesson = Presentation([A])
    lesson.add(A)
    lesson.remove()
    assert (lesson.slides, lesson.can_undo, lesson.turn(1)) == ((A,), False, False)
