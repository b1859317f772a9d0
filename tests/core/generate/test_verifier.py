from fractions import Fraction

import pytest

from core.generate.verifier import Leeway, faults
from core.problems.problem import Problem, Quantity

TEXT = "There are 30 cats, dogs and hens. Cats are twice dogs. There are 6 more hens than dogs."
TOTAL, TWICE, MORE = "cats + dogs + hens = 30", "cats = 2*dogs", "hens = dogs + 6"
BEFORE = {"cats": Fraction(12), "dogs": Fraction(6)}
SOUND = Problem(
    problem=TEXT,
    equations=(TOTAL, TWICE, MORE),
    answers=(12, 6, 12),
    unknowns=3,
    quantities=tuple(Quantity(name=name, whole=True) for name in ("cats", "dogs", "hens")),
    asked=("cats", "dogs", "hens"),
)


def test_a_sound_step_has_no_faults():
    assert faults(SOUND, before=BEFORE) == []


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"equations": (TOTAL, TWICE)}, "no single solution"),
        ({"equations": (TOTAL, TWICE, "cats + dogs + hens = 6")}, "no single solution"),
        ({"equations": (TOTAL, TWICE, MORE, TWICE)}, "only repeats"),
        ({"equations": (TOTAL, TWICE, "hens = = 6")}, "Cannot read"),
        ({"equations": (TOTAL, TWICE, "hens = 2*6")}, "gives hens away"),
        ({"equations": (TOTAL, TWICE, "hens = dogs + 10")}, "changed its value"),
        ({"equations": (TOTAL, TWICE, "hens = dogs + 7")}, "not tidy"),
        ({"equations": (TOTAL, TWICE, "hens = dogs - 50")}, "not above zero"),
        ({"equations": ("cats + dogs = 18", TWICE), "asked": ()}, "should be 3"),
        ({"problem": TEXT.replace("30", "31")}, "The text has 31"),
        ({"problem": TEXT.replace("twice", "more than")}, "use 2, which the text"),
        ({"answers": (12, 6, 13)}, "answers are not"),
    ],
)
def test_the_usual_faults_are_found(changes, words):
    assert words in " ".join(faults(SOUND.model_copy(update=changes), before=BEFORE))


def test_leeway_excuses_common_knowledge_and_scenery():
    text = "At 9, Ana has $3 in dimes."
    problem = Problem(problem=text, equations=("0.1*d = 3",), unknowns=1)
    assert len(faults(problem)) == 2
    assert faults(problem, Leeway(known={Fraction(1, 10)}, spare={Fraction(9)})) == []
