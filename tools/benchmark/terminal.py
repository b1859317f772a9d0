"""A program on a pseudo-terminal: keys go in, and the time until the screen shows a text."""

import os
import re
import select
import subprocess
import termios
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import psutil
import pyte

COLUMNS, LINES = 80, 24
ENTER, TAB, BACKSPACE, DOWN, END = "\r", "\t", "\x7f", "\x1b[B", "\x1b[F"
F5, F9 = "\x1b[15~", "\x1b[20~"
# Output is only stamped for this long, so that drawing it here does not hold the program up.
_LISTEN_SECONDS = 0.15
_PATIENCE_SECONDS = 120


def control(letter: str) -> str:
    return chr(ord(letter.upper()) - ord("@"))


def pasted(text: str) -> str:
    return f"\x1b[200~{text}\x1b[201~"


class Terminal:
    """Use it in a `with` block. Times count from the last key, or else from the start."""

    def __init__(
        self, command: Sequence[str | Path], environment: Mapping[str, str], cpu: bool
    ) -> None:
        self._screen = pyte.Screen(COLUMNS, LINES)
        self._stream = pyte.ByteStream(self._screen)
        self._lines = [""] * LINES
        self._unseen: list[tuple[float, bytes]] = []
        self._ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (LINES, COLUMNS))
        self._cpu = cpu
        self._began = self._drawn = 0.0 if cpu else time.perf_counter()
        self._process = subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment
        )
        self.pid = self._process.pid
        os.close(theirs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._ours)

    def shows(self, pattern: str) -> bool:
        return re.search(pattern, "\n".join(self._lines)) is not None

    def press(self, keys: str, until: str) -> float:
        """Seconds from sending `keys` until the screen matches the pattern `until`."""
        self._catch_up()
        if self.shows(until):
            raise RuntimeError(f"The screen shows {until!r} before the key is pressed.")
        self.send(keys)
        return self.wait_for(until)

    def send(self, keys: str) -> None:
        self._began = self._now()
        os.write(self._ours, keys.encode())

    def wait_for(self, pattern: str) -> float:
        deadline = time.perf_counter() + _PATIENCE_SECONDS
        while not self.shows(pattern):
            if self._unseen:
                self._draw_next()
            elif time.perf_counter() < deadline:
                self._listen()
            else:
                raise TimeoutError("\n".join([f"No {pattern!r} on this screen:", *self._lines]))
        return self._drawn - self._began

    def rest(self) -> None:
        """Wait until the program is idle, as it is by the time a person has read the screen."""
        used = -1.0
        while used < (used := self._processor_time()):
            self.pause()

    def pause(self) -> None:
        """As long as a person takes between two keys."""
        self._listen()
        self._catch_up()

    def _listen(self) -> None:
        end = time.perf_counter() + _LISTEN_SECONDS
        while (left := end - time.perf_counter()) > 0:
            if select.select([self._ours], [], [], left)[0]:
                self._unseen.append((self._now(), os.read(self._ours, 1 << 16)))

    def _catch_up(self) -> None:
        while self._unseen:
            self._draw_next()

    def _draw_next(self) -> None:
        self._drawn, output = self._unseen.pop(0)
        self._stream.feed(output)
        while self._screen.dirty:
            row = self._screen.dirty.pop()
            self._lines[row] = "".join(self._screen.buffer[row][x].data for x in range(COLUMNS))

    def _now(self) -> float:
        return self._processor_time() if self._cpu else time.perf_counter()

    def _processor_time(self) -> float:
        times = psutil.Process(self.pid).cpu_times()
        return times.user + times.system
