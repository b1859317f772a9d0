import os
import subprocess
import sys

import pytest

from tui.cli.main import COMMANDS

START = "from tui.cli.main import main; main()"


def run(*arguments, program=START, **environment):
    command = [sys.executable, "-c", program, *arguments]
    typed = b"2x = 8"
    return subprocess.run(command, input=typed, capture_output=True, env=os.environ | environment)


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
