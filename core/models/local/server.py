"""Starting and stopping the process that serves a local model on loopback."""

import asyncio
import atexit
import json
import secrets
import subprocess
import sys
from collections.abc import AsyncGenerator
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.models.local.builtin import weights_path
from core.models.progress import Progress
from core.support.errors import ModelError

HOST_COMMAND = (sys.executable, "-P", "-m", "core.models.local.host")


class LocalServer:
    """Serves the GGUF file `weights`, or the built-in model. Each start has a new key."""

    def __init__(self, weights: Path | None = None) -> None:
        self.base_url = ""
        self.key = ""
        self._is_builtin = weights is None
        self._weights = weights or weights_path()
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = asyncio.Lock()

    @property
    def is_downloaded(self) -> bool:
        return self._weights.exists()

    @property
    def is_running(self) -> bool:
        return bool(self.base_url) and self._process is not None and self._process.poll() is None

    async def start(self) -> AsyncGenerator[Progress]:
        """Does nothing while it runs. A download that is cancelled resumes at the next start."""
        async with self._starting:
            if self.is_running:
                return
            self.stop()
            try:
                process = self._launch()
                while "progress" in (message := await asyncio.to_thread(_next_message, process)):
                    yield Progress(**message["progress"])
                if "error" in message:
                    raise ModelError(*message["error"])
                self.base_url = f"{message['address']}/v1"
            except BaseException:
                self.stop()
                raise

    def stop(self) -> None:
        process, self._process, self.base_url = self._process, None, ""
        if process is not None:
            atexit.unregister(self.stop)
            process.kill()
            with suppress(OSError), process:
                pass

    def _launch(self) -> subprocess.Popen[bytes]:
        self.key = secrets.token_urlsafe()
        # The key goes through a pipe, since any user can read a command line.
        order = {"weights": str(self._weights), "key": self.key, "is_builtin": self._is_builtin}
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            HOST_COMMAND, bufsize=0, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
        )
        atexit.register(self.stop)
        assert self._process.stdin
        self._process.stdin.write(f"{json.dumps(order)}\n".encode())
        return self._process


def _next_message(process: subprocess.Popen[bytes]) -> dict[str, Any]:
    assert process.stdout
    for line in process.stdout:
        if line.startswith(b"{"):
            message: dict[str, Any] = json.loads(line)
            return message
    cause = "Its process ended before it was ready; memory may be short."
    return {"error": ["Cannot start the model", cause, "Close other programs and try again."]}
