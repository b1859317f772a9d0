import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tui.cli.main import COMMANDS

START = "from tui.cli.main import main; main()"
FULL = Path("/dev/full")
LEAVE_FULL_SCREEN = b"\x1b[?1049l"


def run(*arguments, program=START, output=subprocess.PIPE, **environment):
    command = [sys.executable, "-c", program, *arguments]
    typed = b"2x = 8"
    return subprocess.run(
        command, input=typed, stdout=output, stderr=subprocess.PIPE, env=os.environ | environment
    )


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(manyx, name):
    assert "Usage:" in manyx(name, "--help").output


def test_help_loads_nothing_heavy():
    program = f"import atexit, sys; atexit.register(lambda: print(*sys.modules)); {START}"
    loaded = set(run("--help", program=program).stdout.decode().split())
    assert "click" in loaded
    assert not loaded & {"sympy", "openai", "textual", "pydantic", "rich"}


def test_output_is_whole_in_an_ascii_locale():
    assert "✓" in run("equations", "-", PYTHONIOENCODING="ascii").stdout.decode()


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["slove", "Twice it is 8."], "Did you mean `solve`?"),
        (["Twice it is 8."], 'manyx solve "TEXT"'),
        (["--model", "m", "solve", "Twice it is 8."], "Put `solve` first"),
        (["solve", __file__], "put -f before it"),
        (["generate", "--unknowns", 3, "--from", "a.csv", "-o", "./a.csv"], "would replace a.csv"),
    ],
)
def test_a_slip_is_answered_with_what_to_type(manyx, arguments, advice):
    result = manyx(*arguments)
    assert result.exit_code == 2
    assert advice in result.stderr


@pytest.mark.skipif(not FULL.exists(), reason="There is no device that is always full.")
@pytest.mark.parametrize("arguments", [["--help"], ["equations", "-"]])
def test_output_to_a_full_disk_ends_in_one_line(arguments):
    with FULL.open("wb") as full:
        result = run(*arguments, output=full)
    assert result.returncode == 2
    assert result.stderr == b"Cannot use the output: No space left on device.\n"


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert run("equations", "-", "--json", output=pipe).stderr == b""


def test_closed_input_is_reported():
    result = run("equations", "-", program=f"import sys; sys.stdin = None; {START}")
    assert (result.returncode, b"It is closed" in result.stderr) == (2, True)


@pytest.mark.skipif(os.name == "nt", reason="There is no pseudo-terminal.")
def test_the_app_gives_the_terminal_back_when_it_is_told_to_end():
    ours, theirs = os.openpty()
    app = subprocess.Popen(
        [sys.executable, "-c", START], stdin=theirs, stdout=theirs, stderr=theirs
    )
    os.close(theirs)
    drawn = b""
    with app, suppress(OSError), os.fdopen(ours, "rb", buffering=0) as screen:
        while b"Problem" not in drawn:
            drawn += screen.read(4096)
        app.terminate()
        while piece := screen.read(4096):
            drawn += piece
    assert LEAVE_FULL_SCREEN in drawn
