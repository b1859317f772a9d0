import csv
import sqlite3
from contextlib import closing

import pytest

from core.support.errors import InputError, StorageError
from core.tutor.exercise import Exercise
from core.tutor.mastery import KNOWN_AT_FIRST, Trace, size_skill, updated
from core.tutor.progress import ProgressStore, export_progress, learner_name
from core.tutor.sitting import Sitting
from tests.core.tutor.stories import PETS


def practised(learner, *lines):
    sitting, exercise = Sitting(learner), Exercise(PETS)
    sitting.load()
    for line in lines:
        exercise.enter(line)
        sitting.note(exercise)
        sitting.save()
    return sitting


def test_the_update_is_bayes_rule_and_then_learning():
    assert updated(KNOWN_AT_FIRST, True) == pytest.approx(0.135 / 0.305 * 0.85 + 0.15)
    assert updated(KNOWN_AT_FIRST, False) == pytest.approx(0.015 / 0.695 * 0.85 + 0.15)


def test_mastery_can_be_lost_again():
    trace = Trace()
    for right in [True] * 500 + [False] * 2:
        trace.observe(right)
    assert not trace.mastered


def test_each_learner_has_a_record_that_outlasts_the_sitting():
    first = practised("Ada", "c + d = 12", "c = 3d", "c = 9, d = 3")
    practised("Bo", "3c = d")
    again = practised("ADA")
    assert again.progress == first.progress
    assert len(again.progress.rounds) == 1
    assert again.progress.trace(size_skill(2)).right == 1
    assert practised("").learner == "Ada"


def test_a_newer_record_is_refused_and_left_alone(home):
    practised("Ada", "c + d = 12")
    path = home / "data" / "progress.sqlite"
    with closing(sqlite3.connect(path)) as store:
        store.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer"):
        practised("Ada")
    assert path.read_bytes() == before


def test_what_could_not_be_saved_is_saved_the_next_time(home):
    (home / "data").write_text("in the way")
    sitting, exercise = Sitting("Ada"), Exercise(PETS)
    exercise.enter("c + d = 12")
    sitting.note(exercise)
    with pytest.raises(StorageError):
        sitting.save()
    (home / "data").unlink()
    sitting.save()
    assert ProgressStore().load("Ada") == sitting.progress
    assert ProgressStore().learners() == ["Ada"]


def test_the_export_keeps_a_name_as_text(tmp_path):
    sitting = practised("=Ada", "c + d = 12", "3c = d")
    export_progress([sitting.progress], path := tmp_path / "progress.csv")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert {row["learner"] for row in rows} == {"'=Ada"}
    assert [(row["skill"], row["right"], row["mistakes"]) for row in rows] == [
        ("2 unknowns", "0", ""),
        ("multiple", "0", "reversal"),
        ("total", "1", ""),
    ]


@pytest.mark.parametrize("name", [" ", "x" * 41])
def test_a_name_has_limits(name):
    with pytest.raises(InputError):
        learner_name(name)
