"""What the worker process runs: jobs from standard input, until manyx has gone."""

import faulthandler
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from pkgutil import resolve_name
from queue import SimpleQueue

from core.algebra.limits import WORKER_BYTES

Job = tuple[str, tuple[object, ...], float]


def serve() -> None:
    # Ctrl+C reaches the whole process group; manyx decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _cap_memory()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()

    def reply(message: object) -> None:
        replies.write(pickle.dumps(message))
        replies.flush()

    while True:
        name, arguments, seconds = jobs.get()
        function = resolve_name(name)
        reply("started")
        # One huge multiplication can hold the listener up; this timer runs outside Python.
        faulthandler.dump_traceback_later(seconds + 1, exit=True)
        try:
            reply((True, function(*arguments)))
        except Exception as error:
            reply((False, error))
        faulthandler.cancel_dump_traceback_later()


def _listen(jobs: SimpleQueue[Job]) -> None:
    """The pipe closes however manyx ends, even when it is killed."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _cap_memory() -> None:
    # Windows has no such limit, and macOS does not honour it.
    if sys.platform == "linux":
        import resource

        # It fails only where a lower limit is already set.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (WORKER_BYTES, WORKER_BYTES))


if __name__ == "__main__":
    serve()
