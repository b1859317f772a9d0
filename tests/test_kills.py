"""A process is killed at each moment of a save. Nothing stored is lost, and the next carries on."""

import os
import signal
import sys
from contextlib import closing
from functools import partial
from itertools import count

import pytest

from core.evaluate.notes import Note, Notes
from core.evaluate.run_log import open_run
from core.evaluate.run_view import RunView
from core.formulate.autosave import Autosave, Work
from core.formulate.history import History
from core.models.keys import forget_key, save_key, saved_key
from core.support.files import write_file
from core.support.folders import config_folder
from core.support.settings import Settings, load_settings, save_settings
from core.tutor.mastery import Observation, size_skill
from core.tutor.progress import ProgressStore, Round
from tests.runs import case_of, crates, read_lines

resource = pytest.importorskip("resource", reason="Needs fork and limits on the size of a file.")

FILE_CALLS = {"open", "write", "fsync", "replace", "unlink"}
DATABASE_CALLS = {"execute", "executemany", "close", "unlink"}
SIZES = (0, 20, 500, 5_000, 9_000, 13_000, 17_000, 21_000)
CASES = [case_of(number) for number in (10, 11, 12)]


def die_after_call(names, number):
    calls = count(1)

    def watch(_frame, event, function):
        if event == "c_return" and function.__name__ in names and next(calls) == number:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


def die_at_byte(size):
    """The system ends the process within the write that passes `size`, even one of SQLite's."""
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def is_killed(save, doom):
    if not (child := os.fork()):
        try:
            doom()
            save()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL, -signal.SIGXFSZ)
    return bool(status)


@pytest.fixture
def kills(tmp_path, monkeypatch):
    """Yields once for each moment, in a new home where `before` ran and `save` was killed."""

    def moments(save, before, calls=FILE_CALLS):
        homes = count()

        def kill(doom):
            monkeypatch.setenv("MANYX_HOME", str(home := tmp_path / str(next(homes))))
            home.mkdir()
            before()
            return is_killed(save, doom)

        in_a_write = 0
        for size in SIZES:
            if not kill(partial(die_at_byte, size)):
                break
            in_a_write += 1
            yield
        for number in count(1):
            if not kill(partial(die_after_call, calls, number)):
                break
            yield
        assert in_a_write > 1 and number > 2

    return moments


def here(name):
    return config_folder().with_name(name)


def test_a_written_file_is_the_old_or_the_new(kills):
    def save(text):
        write_file(here("a.md"), text)

    for _ in kills(lambda: save("new" * 400), before=lambda: save("old")):
        assert here("a.md").read_text() in ("old", "new" * 400)
        for scrap in here("a.md").parent.glob("*.part"):
            os.utime(scrap, (0, 0))
        save("next")
        assert [each.read_text() for each in here("a.md").parent.iterdir()] == ["next"]


def test_settings(kills):
    old, new = Settings(model="old"), Settings(model="new")
    for _ in kills(lambda: save_settings(new), before=lambda: save_settings(old)):
        assert load_settings() in (old, new)
        save_settings(new)
        assert load_settings() == new


def test_no_piece_of_a_forgotten_key_is_left(kills):
    for _ in kills(lambda: save_key("a", "new" * 20), before=lambda: save_key("a", "old")):
        assert saved_key("a") in ("old", "new" * 20)
        forget_key("a")
        assert not list((config_folder() / "keys").iterdir())


@pytest.mark.parametrize("stored", [0, 1])
def test_history(kills, stored):
    old, new = CASES[0].attempt, CASES[1].attempt
    for _ in kills(
        lambda: History().add(new), lambda: stored and History().add(old), DATABASE_CALLS
    ):
        History().add(old)
        kept = [History().open(entry.id) for entry in History().entries()]
        assert kept in ([old] + [old] * stored, [old, new] + [old] * stored)


def test_a_draft_outlives_a_kill_while_it_is_recovered_or_saved(kills):
    old, new = Work(problem=crates(10)), Work(problem=crates(11))

    def session(work):
        with closing(Autosave()) as autosave:
            recovered = autosave.recover()
            autosave.save(work)
        return recovered

    for _ in kills(lambda: session(new), lambda: session(old), DATABASE_CALLS):
        assert session(new) in (old, new)


def test_practice_progress(kills):
    wrong, right = (Observation(size_skill(2), is_right) for is_right in (False, True))
    old, new = Round("figs", (wrong,)), Round("figs", (wrong, right))

    def save(round_):
        ProgressStore().save("Ida", round_, replacing=1)

    for _ in kills(lambda: save(new), lambda: save(old), DATABASE_CALLS):
        assert ProgressStore().load("Ida").rounds in ([old], [new])
        save(new)
        assert ProgressStore().load("Ida").rounds == [new]


@pytest.mark.parametrize("stored", [0, 1])
def test_a_run_that_is_added_to_and_put_in_order(kills, stored):
    def finish(cases):
        with open_run(here("run.jsonl")) as log:
            for case in reversed(cases):
                if not log.get(case.summary.id):
                    log.append(case.summary.id, case.as_line())
            log.tidy(case.summary.id for case in cases)

    for _ in kills(lambda: finish(CASES[:2]), before=lambda: stored and finish(CASES[2:])):
        assert not stored or RunView(here("run.jsonl")).get("p12") == CASES[2].summary
        finish(CASES)
        assert [line["id"] for line in read_lines(here("run.jsonl"))] == ["p10", "p11", "p12"]
        assert not here("run.jsonl.damaged").exists()


def test_notes_on_a_run(kills):
    def note(problem_id):
        Notes(here("run.jsonl")).save(Note(id=problem_id, text="é" * 300))

    for _ in kills(lambda: note("b"), before=lambda: note("a")):
        note("c")
        assert [Notes(here("run.jsonl")).text_of(each) for each in "ac"] == ["é" * 300] * 2
