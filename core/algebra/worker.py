"""A separate process for work that may never end, since a thread cannot be killed.

It is a plain subprocess and not `multiprocessing`, which would hand it every API key in the
environment, import the whole program again, and leave it running if manyx were killed.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.algebra.limits import SOLVING_SECONDS
from core.support.errors import ManyxError

# Loading SymPy is not counted against a job's deadline, but it must end too.
_START_SECONDS = 60.0
_INHERITED = ("SYSTEMROOT", "PATH", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_ROOT = str(Path(__file__).parents[2])
_MOST_WORKERS = 2
_idle: list["_Worker"] = []
_turns = threading.BoundedSemaphore(_MOST_WORKERS)


class WorkerError(ManyxError):
    """The job ran out of time or memory, or its process could not be started."""

    def __init__(self, cause: str) -> None:
        super().__init__("Stopped", cause)


class _Worker:
    def __init__(self) -> None:
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, [_ROOT, *sys.path]))
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "core.algebra.worker_loop"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
        )
        atexit.register(self.stop)

    def send(self, message: object) -> None:
        assert self.process.stdin
        self.process.stdin.write(pickle.dumps(message))
        self.process.stdin.flush()

    def receive(self, seconds: float) -> Any:
        assert self.process.stdout
        expired = threading.Event()

        def expire() -> None:
            expired.set()
            self.process.kill()

        timer = threading.Timer(seconds, expire)
        timer.daemon = True
        timer.start()
        try:
            return pickle.load(self.process.stdout)
        except (EOFError, pickle.UnpicklingError) as error:
            late = f"It takes more than {seconds:g} seconds."
            raise WorkerError(late if expired.is_set() else "Its process ended early.") from error
        finally:
            timer.cancel()

    def stop(self) -> None:
        atexit.unregister(self.stop)
        self.process.kill()
        with suppress(OSError), self.process:
            pass


def run_in_worker(job: str, *arguments: object, seconds: float = SOLVING_SECONDS) -> Any:
    """Call the function named "package.module:function" and return what it returns.

    It is named, not passed, so that this process need not import it. The call blocks, and may be
    made from any thread. It raises what the function raises, or `WorkerError`.
    """
    with _turns:
        worker = None
        try:
            worker = _take_worker()
            worker.send((job, arguments, seconds))
            worker.receive(_START_SECONDS)
            succeeded, outcome = worker.receive(seconds)
        except BaseException as error:
            if worker:
                worker.stop()
            if isinstance(error, OSError):
                raise WorkerError(f"Its process could not run: {error.strerror}.") from error
            raise
        _idle.append(worker)
    if succeeded:
        return outcome
    if isinstance(outcome, MemoryError | RecursionError):
        raise WorkerError("It needs too much memory.")
    raise outcome


def _take_worker() -> _Worker:
    with suppress(IndexError):
        while (worker := _idle.pop()).process.poll() is not None:
            worker.stop()
        return worker
    return _Worker()
