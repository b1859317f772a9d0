import json

import pytest


def test_shows_the_solution_and_each_check(manyx):
    run = manyx("equations", "-", stdin="x + y = 3\n3x = 1")
    assert run.exit_code == 0
    assert run.stdout.splitlines() == [
        "✓ Exactly one solution.",
        "  x = 1/3 ≈ 0.333333",
        "  y = 8/3 ≈ 2.66667",
        "",
        "Verification",
        "  (1) x + y = 3",
        "      1/3 + 8/3 = 3  →  3 = 3 ✓",
        "  (2) 3x = 1",
        "      3(1/3) = 1  →  1 = 1 ✓",
    ]


@pytest.mark.parametrize(
    ("text", "code", "shown"),
    [
        ("x^2 = 2", 0, "b) x = sqrt(2) ≈ 1.41421"),
        ("x + y = 3", 1, "x = 3 - y"),
        ("x = 1\nx = 2", 1, "(2) x = 2  ✗ conflict"),
    ],
)
def test_exit_codes(manyx, text, code, shown):
    run = manyx("equations", "-", stdin=text)
    assert run.exit_code == code
    assert shown in run.stdout


def test_an_error_points_at_its_place_and_escape_codes_stay_text(manyx):
    run = manyx("equations", "-", stdin="x = 1\n2x + \x1b[31m = 3")
    assert (run.exit_code, run.stdout) == (2, "")
    assert run.stderr.splitlines()[1:] == ["    2x + \ufffd[31m = 3", "         ^"]


def test_json_has_a_line_for_each_file_even_a_missing_one(manyx, tmp_path):
    good = tmp_path / "good.txt"
    good.write_text("2x = 7\r\n", encoding="utf-16")
    run = manyx("equations", tmp_path / "missing.txt", good, "--json")
    missing, solved = map(json.loads, run.stdout.splitlines())
    assert (run.exit_code, missing["status"], missing["solutions"]) == (2, "error", [])
    assert (solved["status"], solved["solutions"]) == ("unique", [{"x": "7/2"}])
    assert [check["ok"] for check in solved["checks"]] == [True]


def test_steps(manyx):
    text = "x + y = 3\nx - y = 1"
    assert "R2 ← R2 - R1" in manyx("equations", "-", "--steps", "matrix", stdin=text).stdout
    run = manyx("equations", "-", "--steps", "substitution", "--json", stdin=text)
    assert json.loads(run.stdout)["steps"][1]["reason"] == "Solve (1) for x."


def test_a_nonlinear_system_is_solved_without_steps(manyx):
    run = manyx("equations", "-", "--steps", "matrix", stdin="x^3 = 8")
    assert (run.exit_code, "x = 2" in run.stdout, "No worked steps" in run.stderr) == (
        0,
        True,
        True,
    )
