"""What each group works with: a folder of its own, and ways to time a call or a process."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

from tools.benchmark.memory import MemoryWatch
from tools.benchmark.rows import Cost
from tools.benchmark.terminal import Terminal

MANYX = Path(sys.executable).with_name("manyx")
# Anything else, such as a key or the address of a model, could change what is measured.
_INHERITED = ("PATH", "HOME", "LANG", "MANYX_ADAPTER")

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Bench:
    folder: Path
    repeats: int
    cpu: bool

    def file(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def new_home(self) -> Path:
        return Path(mkdtemp(dir=self.folder))

    def median(self, timing: Callable[[], float]) -> float:
        return median(timing() for _ in range(self.repeats))

    def time_call(self, call: Callable[[], object]) -> float:
        clock = time.process_time if self.cpu else time.perf_counter
        began = clock()
        call()
        return clock() - began

    def time_command(self, command: Command, exit_code: int = 0) -> float:
        clock = _children_time if self.cpu else time.perf_counter
        began = clock()
        _finish(self._start(command), exit_code)
        return clock() - began

    def cost(self, *arguments: str | Path, exit_code: int = 0) -> Cost:
        """Of `manyx ARGUMENTS`. Memory is watched in a first run, which is not timed."""
        command = [MANYX, *arguments]
        process = self._start(command)
        watch = MemoryWatch(process.pid)
        _finish(process, exit_code)
        peak_bytes = watch.stop()
        return Cost(self.median(lambda: self.time_command(command, exit_code)), peak_bytes)

    def terminal(self, *command: str | Path, home: Path | None = None) -> Terminal:
        return Terminal(command, _environment(home or self.new_home()), self.cpu)

    def _start(self, command: Command) -> subprocess.Popen[bytes]:
        """In a new home, which is also where it writes, so that no run resumes another."""
        home = self.new_home()
        return subprocess.Popen(
            command,
            cwd=home,
            env=_environment(home),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )


def _environment(home: Path) -> dict[str, str]:
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return inherited | {"MANYX_HOME": str(home), "TERM": "xterm-256color", "COLORTERM": "truecolor"}


def _finish(process: subprocess.Popen[bytes], exit_code: int) -> None:
    _, errors = process.communicate()
    if process.returncode != exit_code:
        command = str(process.args)[:300]
        raise RuntimeError(f"{command} exited with {process.returncode}:\n{errors.decode()}")


def _children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
