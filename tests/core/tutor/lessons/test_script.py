import re

import pytest

from core.algebra.working.methods import METHODS
from core.problems.library import first_problem, load_library
from core.problems.problem import Problem
from core.tutor.lessons.lesson import Slide
from core.tutor.lessons.script import write_script


def test_each_equation_comes_out_with_its_sentence():
    beats = write_script(Slide(first_problem()), "elimination").beats
    written = [(beat.equations, beat.sentences) for beat in beats if beat.current is not None]
    assert written == [(1, (1,)), (2, (2,)), (3, (3,))]


def test_saved_steps_are_played_and_the_place_survives_their_loss():
    saved = write_script(Slide(first_problem(), ("a", "b", "c", "d", "e")), "elimination")
    plain = write_script(Slide(first_problem()), "elimination")
    assert [beat.text for beat in saved.beats[1 : saved.opening]] == ["a", "b", "c", "d"]
    assert plain.beats[plain.counterpart(saved.opening + 1, saved)].current == 1


def test_a_worked_step_shows_the_lines_that_it_names():
    for beat in write_script(Slide(first_problem()), "substitution").beats:
        named = set(re.findall(r"\(\d+\)", beat.passage.reason)) if beat.passage else set()
        assert {line.split()[0] for line in beat.cited} == named


@pytest.mark.parametrize("method", METHODS)
def test_no_safe_step_gives_a_value_away(method):
    for problem in (each for each in load_library() if each.topic == "puzzles"):
        script = write_script(Slide(problem), method)
        values = [
            f"{name} = {v.brief}" for name, v in script.key.attempt.result.solutions[0].items()
        ]
        passages = [beat.passage for beat in script.beats[: script.safe] if beat.passage]
        lines = [line.split(") ")[-1].strip() for passage in passages for line in passage.lines]
        assert not set(values) & set(lines)
        assert script.safe < len(script.beats)


@pytest.mark.parametrize("equations", [(), ("x +",), ("x = 1", "x = 2")])
def test_a_problem_with_no_solution_still_plays(equations):
    script = write_script(Slide(Problem(problem="What is x?", equations=equations)), "matrix")
    assert script.beats[0].title == "Read the problem"
    assert not script.key.is_solved
