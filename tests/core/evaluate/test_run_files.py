import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.evaluate.notes import Note
from core.evaluate.report import report_on
from core.evaluate.run_index import RunIndex
from core.evaluate.run_log import open_run
from core.evaluate.run_view import RunView
from core.evaluate.summary import Failure
from core.problems.reading import read_problems
from core.support.errors import InputError, ManyxError
from tests.runs import case_of, crates, read_lines, write_run

RIGHT, WRONG = case_of(10), case_of(11, "f = 3p")


@pytest.fixture
def run(tmp_path):
    return write_run(tmp_path / "run.jsonl", RIGHT, WRONG)


def test_a_line_holds_the_whole_case(run):
    assert RunIndex(run).case("p11") == WRONG


def test_a_run_read_as_a_problem_file_gives_the_references(run):
    assert read_problems(run) == [crates(10), crates(11)]


@pytest.mark.parametrize("kept", [1, 12, 400, -30, -2])
def test_a_line_that_a_kill_cut_short_is_dropped(run, kept):
    run.write_bytes(RIGHT.as_line() + WRONG.as_line()[:kept])
    with open_run(run) as log:
        assert (len(log), log.damaged) == (1, 0)
        log.append("p11", WRONG.as_line())
    assert run.read_bytes() == RIGHT.as_line() + WRONG.as_line()
    assert list(run.parent.iterdir()) == [run]


def test_a_damaged_line_is_kept_aside(run):
    damaged = RIGHT.as_line().replace(b'"attempt": {', b'"attempt": ')
    run.write_bytes(damaged + WRONG.as_line())
    with open_run(run) as log:
        assert log.damaged_path.read_bytes() == damaged
    assert run.read_bytes() == WRONG.as_line()


def test_a_run_that_another_program_saved_again_is_read(run):
    lines = (json.dumps(line, sort_keys=True) for line in read_lines(run))
    run.write_bytes("\r\n\r\n".join(lines).encode("utf-8-sig"))
    with open_run(run) as log:
        log.append("p12", case_of(12).as_line())
    assert [RunIndex(run).case(key) for key in ("p10", "p11")] == [RIGHT, WRONG]
    assert [line["id"] for line in read_lines(run)] == ["p10", "p11", "p12"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"My notes", "not a run"),
        (b'{"id": "a", "problem": "A story."}\n', "not a run"),
        (RIGHT.as_line().replace(b'"version": 1', b'"version": 2'), "newer manyx"),
        (RIGHT.as_line() + b'{"version": 2, "id": "a"}\n', "newer manyx"),
    ],
    ids=range(4),
)
def test_another_file_is_refused_and_left_untouched(run, content, words):
    run.write_bytes(content)
    for reader in (RunIndex, RunView, lambda path: open_run(path).__enter__()):
        with pytest.raises(ManyxError, match=words):
            reader(run)
    assert [each.read_bytes() for each in run.parent.iterdir()] == [content]


def test_two_copies_cannot_write_one_run(run):
    with open_run(run), pytest.raises(InputError, match="in use"), open_run(run):
        pass


def test_an_index_follows_a_run_as_it_grows_and_is_tidied(tmp_path):
    run = write_run(tmp_path / "run.jsonl")
    index = RunIndex(run)
    for written, count in ((WRONG.as_line()[:500], 0), (WRONG.as_line()[500:], 1)):
        with run.open("ab") as file:
            file.write(written)
        index.refresh()
        assert (len(index), index.damaged) == (count, 0)
    with open_run(run) as log:
        log.append("p10", RIGHT.as_line())
        log.append("p11", case_of(11).as_line())
        log.tidy(["p10", "p11"])
    assert index.case("p11").summary.right
    assert [line.id for line in index] == ["p10", "p11"]


def test_a_changed_class_counts_in_the_report(run):
    first, second = RunIndex(run), RunIndex(run)
    first.notes.save(Note(id="p11", failure=Failure.REFERENCE))
    with first.notes.path.open("a") as file:
        file.write('{"id": "cut sh')
    second.notes.save(Note(id="p10", text="Neat.", failure=Failure.SOLVER))
    view = RunView(run)
    assert report_on(view).failures == {Failure.REFERENCE: 1}
    assert view.notes.text_of("p10") == "Neat."


@given(st.integers(0, len(WRONG.as_line())), st.integers(0, 40), st.binary(max_size=4))
def test_any_damage_gives_a_case_or_a_message(tmp_path_factory, start, length, filling):
    line = WRONG.as_line()
    path = tmp_path_factory.mktemp("damaged") / "run.jsonl"
    path.write_bytes(RIGHT.as_line() + line[:start] + filling + line[start + length :])
    index = RunIndex(path)
    assert index.case("p10") == RIGHT
    for summary in index:
        with suppress(InputError):
            index.case(summary.id)
