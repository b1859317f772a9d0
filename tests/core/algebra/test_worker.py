import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from core.algebra import worker
from core.algebra.solving import solve_text
from core.algebra.worker import WorkerError, run_in_worker


def test_a_worker_is_another_process_and_is_used_again():
    assert run_in_worker("os:getpid") == run_in_worker("os:getpid") != os.getpid()


def test_the_error_of_a_job_is_raised_here():
    with pytest.raises(ZeroDivisionError):
        run_in_worker("operator:truediv", 1, 0)


def test_what_a_job_prints_does_not_disturb_its_reply():
    assert run_in_worker("builtins:print", "noise") is None


def test_a_job_past_its_deadline_is_killed_and_the_next_one_runs():
    with pytest.raises(WorkerError, match=r"more than 0\.1 seconds"):
        run_in_worker("builtins:pow", 9, 9**9, seconds=0.1)
    assert run_in_worker("builtins:pow", 2, 3) == 8


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps memory.")
def test_memory_is_capped():
    with pytest.raises(WorkerError, match="memory"):
        run_in_worker("builtins:bytearray", 10**10)


def test_a_worker_has_no_keys(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    monkeypatch.setattr(worker, "_idle", [])
    assert run_in_worker("os:getenv", "OPENAI_API_KEY") is None


def test_a_worker_that_cannot_start_leaves_the_system_unsolved(monkeypatch):
    monkeypatch.setattr(worker, "_idle", [])
    monkeypatch.setattr(sys, "executable", "no-such-python")
    assert solve_text("x^2 = 4").status == "unknown"


@pytest.mark.parametrize(
    "job",
    [("time:sleep", (600,), 600), ("builtins:pow", (9, 9**9), 0.1)],
    ids=["waiting", "holding the interpreter"],
)
def test_a_busy_worker_ends_by_itself_once_manyx_has_gone(job):
    command = [sys.executable, "-m", "core.algebra.worker_loop"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], **pipes) as process:
        try:
            process.stdin.write(pickle.dumps(job))
            process.stdin.flush()
            assert pickle.load(process.stdout) == "started"
            process.stdin.close()
            process.wait(30)
        finally:
            process.kill()
