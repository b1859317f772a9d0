"""Replies made beforehand, in a file or behind a loopback server, so no model's time is counted."""

import json
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from core.problems.problem import Problem
from tools.benchmark.inputs import reply

_WRONG_EVERY = 5


def recorded(problems: Sequence[Problem]) -> str:
    """A file for `--replies`, in which every fifth reply lacks an equation."""
    lines = []
    for number, problem in enumerate(problems, 1):
        equations = problem.equations[number % _WRONG_EVERY == 0 :]
        lines.append(json.dumps({"id": problem.id, "reply": reply(problem, equations)}))
    return "\n".join(lines)


@contextmanager
def served(problems: Sequence[Problem]) -> Iterator[list[str]]:
    """Streams each problem's reply a word at a time. Gives the options that point manyx at it."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            asked = "\n".join(message["content"] for message in request["messages"])
            problem = next(problem for problem in problems if problem.problem in asked)
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            self.wfile.write(_events(reply(problem)).encode())

        def log_message(self, *_: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield ["--base-url", f"http://127.0.0.1:{server.server_port}/v1", "--model", "recorded"]
        server.shutdown()


def _events(text: str) -> str:
    choices: list[object] = [{"delta": {"content": word}} for word in re.findall(r"\S+\s*", text)]
    choices.append({"delta": {}, "finish_reason": "stop"})
    payloads = [*(json.dumps({"choices": [choice]}) for choice in choices), "[DONE]"]
    return "".join(f"data: {payload}\n\n" for payload in payloads)
