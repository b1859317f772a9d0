import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from core.formulate.assess import assess
from core.formulate.autosave import Autosave, Work
from core.formulate.draft import Draft
from core.formulate.history import History
from core.problems.problem import Problem
from core.support.errors import StorageError

SOLVED = assess(Problem(problem="Twice a Number is 14%'s worth"), Draft(equations=("2x = 14",)))
UNSOLVED = assess(Problem(problem="Some numbers make 9."), Draft(equations=("x + y = 9",)))


def test_attempts_reopen_whole_and_are_listed_newest_first():
    first, second = History().add(SOLVED), History().add(UNSOLVED)
    assert [(entry.id, entry.answer) for entry in History().entries()] == [
        (second, ""),
        (first, "x: 7"),
    ]
    assert History().open(first) == SOLVED


@pytest.mark.parametrize(
    ("search", "ids"), [("NUMBER", [2, 1]), ("solved", [1]), ("%'", [1]), ("_", [])]
)
def test_a_search_is_plain_text(search, ids):
    History().add(SOLVED), History().add(UNSOLVED)
    assert [entry.id for entry in History().entries(search)] == ids


def test_a_deleted_attempt_is_gone():
    History().delete(History().add(SOLVED))
    with pytest.raises(StorageError, match="no longer"):
        History().open(1)


def test_two_copies_share_a_new_history():
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda _: History().add(SOLVED), range(8))) == list(range(1, 9))


def test_a_damaged_history_is_kept_and_reported(tmp_path):
    path = tmp_path / "history.sqlite"
    path.write_text("not a database " * 20)
    with pytest.raises(StorageError, match="damaged"):
        History(path).entries()
    assert History(path).add(SOLVED) == 1
    assert next(tmp_path.glob("*.damaged-*")).read_text().startswith("not a database")


def test_a_newer_history_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "history.sqlite"
    with closing(sqlite3.connect(path)) as store:
        store.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer"):
        History(path).add(SOLVED)
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_made_is_a_clear_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="writable"):
        History(tmp_path / "file" / "history.sqlite").add(SOLVED)


def test_a_draft_is_recovered_only_once_its_copy_has_ended():
    work = Work(problem=Problem(problem="Half typed"), draft=Draft(equations=("x +",)))
    with closing(Autosave()) as first, closing(Autosave()) as second:
        first.save(work)
        assert second.recover() is None
        first.close()
        assert second.recover() == work
        assert list(Autosave().abandoned()) == []
