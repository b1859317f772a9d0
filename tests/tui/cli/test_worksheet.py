import pytest

from core.problems.library import load_library
from core.problems.reading import read_problems
from core.problems.writing import write_problems


def test_it_writes_a_sheet_and_its_key(manyx, tmp_path):
    result = manyx("worksheet", "--unknowns", 3, "--count", 4, "-o", tmp_path / "week.csv")
    assert result.stdout.split("\n")[:2] == [
        str(tmp_path / f"week{end}.csv") for end in ("", "-key")
    ]
    assert [len(each.answers) for each in read_problems(tmp_path / "week-key.csv")] == [3] * 4


def test_the_seed_decides_the_sheet(manyx, tmp_path):
    def sheet(seed):
        manyx("worksheet", "--count", 2, "--seed", seed, "-o", tmp_path / "a.md")
        return (tmp_path / "a.md").read_bytes()

    assert sheet(1) == sheet(1) != sheet(2)


def test_a_teachers_file_is_printed_in_order_and_never_replaced(manyx, tmp_path):
    source, problems = tmp_path / "mine-key.csv", load_library()[:3]
    write_problems(problems, source)
    before = source.read_bytes()
    assert manyx("worksheet", "--from", source, "-o", tmp_path / "mine.csv").exit_code == 2
    assert manyx("worksheet", "--from", source, "-o", tmp_path / "out.csv").exit_code == 0
    assert [each.problem for each in read_problems(tmp_path / "out.csv")] == [
        each.problem for each in problems
    ]
    assert source.read_bytes() == before


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("-o a.docx", ".pdf"),
        ("--unknowns 0 -o a.md", "no number of unknowns"),
        ("--count -1 -o a.md", "from 1 to 500"),
        ("--from missing.csv -o a.md", "missing.csv"),
        ("--library --from x.csv -o a.md", "not both"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(manyx, tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    result = manyx("worksheet", *words.split())
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert message in result.stderr
