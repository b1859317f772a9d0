"""The peak memory of a process and all that it starts."""

import threading
from contextlib import suppress

import psutil

_SAMPLE_SECONDS = 0.02


def resident_bytes(pid: int) -> int:
    total = 0
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for member in (process, *process.children(recursive=True)):
            total += member.memory_info().rss
    return total


class MemoryWatch(threading.Thread):
    """Samples, since the kernel's own peak counts the parent's memory and not the children's."""

    def __init__(self, pid: int, interval: float = _SAMPLE_SECONDS) -> None:
        super().__init__(daemon=True)
        self._pid, self._interval = pid, interval
        self._peak = 0
        self._stopped = threading.Event()
        self.start()

    def run(self) -> None:
        while not self._stopped.wait(self._interval):
            self._peak = max(self._peak, resident_bytes(self._pid))

    def stop(self) -> int:
        self._stopped.set()
        self.join()
        return max(self._peak, resident_bytes(self._pid))
