import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

from tui.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A user folder of the test's own, and none of the developer's keys."""
    folder = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "MANYX_")) or name.endswith(("_API_KEY", "_API_TOKEN")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("MANYX_HOME", str(folder))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    return folder


@pytest.fixture
def manyx():
    """Run the command line in this process."""

    def run(*args, stdin=None):
        words = [str(arg) for arg in args]
        return CliRunner().invoke(main, words, input=stdin, catch_exceptions=False)

    return run
