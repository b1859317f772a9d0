"""Stand-ins for a language model: one in this process, and one behind a loopback server.

Both take replies, given in turn; the last is repeated. A reply is text, a function from the
messages to a reply, or a failure: an exception for the model, a `Response` for the server.
"""

import asyncio
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from core.models.endpoint import Endpoint
from core.models.model import Model
from core.models.pieces import Reply, Text

# In a `Response`: send nothing more until the client hangs up, or drop the connection.
HANG = object()
DROP = object()
DONE = "data: [DONE]\n\n"


def five_steps(*equations, unknowns=(), asked="The unknown values."):
    """A well-formed reply of the default method."""
    return "\n".join(
        [
            *("1. What is asked", asked),
            *("2. The facts", "- As the problem states them."),
            *("3. The unknowns", *unknowns),
            *("4. How the facts relate", "- Each fact gives an equation."),
            *("5. The equations", *equations),
        ]
    )


def words_of(text):
    return re.findall(r"\S+\s*|\s+", text)


class Script:
    def __init__(self, replies):
        self._replies = list(replies)
        self._lock = threading.Lock()

    def next(self, messages):
        with self._lock:
            reply = self._replies.pop(0) if len(self._replies) > 1 else self._replies[0]
        return reply(messages) if callable(reply) else reply


class ScriptedModel(Model):
    """A reply may also be a list of texts, exceptions and `asyncio.Event`s to wait for."""

    def __init__(self, *replies, name="scripted"):
        super().__init__(name, Endpoint("http://127.0.0.1:0/v1"))
        self._script = Script(replies)
        # For each call, its messages as dictionaries.
        self.requests = []
        self.temperatures = []

    async def chat(self, messages, *, temperature=0.0):
        self.requests.append([{"role": m.role, "content": m.content} for m in messages])
        self.temperatures.append(temperature)
        reply = self._script.next(self.requests[-1])
        text = ""
        for part in reply if isinstance(reply, list) else [reply]:
            if isinstance(part, BaseException):
                raise part
            if isinstance(part, asyncio.Event):
                await part.wait()
                continue
            for word in words_of(part):
                text += word
                yield Text(word)
        yield Reply(text, prompt_tokens=100, reply_tokens=len(words_of(text)))


@dataclass
class Response:
    """Exactly what the server sends."""

    parts: list
    status: int = 200
    headers: dict = field(default_factory=lambda: {"Content-Type": "text/event-stream"})


def event(payload):
    return f"data: {json.dumps(payload, ensure_ascii=False)}\n\n"


def delta(content=None, finish=None, **fields):
    choice = {"index": 0, "delta": {"content": content, **fields}, "finish_reason": finish}
    return event({"choices": [choice]})


def streamed(text, finish="stop"):
    usage = {"prompt_tokens": 100, "completion_tokens": len(words_of(text))}
    end = [delta(finish=finish), event({"choices": [], "usage": usage}), DONE]
    return Response([*map(delta, words_of(text)), *end])


def as_json(body, status=200, headers=()):
    return Response(
        [json.dumps(body)], status, {"Content-Type": "application/json", **dict(headers)}
    )


def refusal(status, message, headers=(), **fields):
    return as_json({"error": {"message": message, **fields}}, status, headers)


@dataclass
class Request:
    path: str
    headers: dict
    body: dict


class ScriptedServer(ThreadingHTTPServer):
    """Use it in a `with` block. `options` point a command at it."""

    def __init__(self, *replies, models=("scripted",)):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = Script(replies or ["Hello."])
        self.models = models
        self.requests = []
        self.hung_up = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.options = ("--base-url", self.url, "--model", "scripted")

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self._record({})
        models = self.server.models
        if not isinstance(models, Response):
            models = as_json({"object": "list", "data": [{"id": name} for name in models]})
        self._send(models)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self._record(body)
        reply = self.server.script.next(body.get("messages"))
        self._send(reply if isinstance(reply, Response) else streamed(reply))

    def log_message(self, *_):
        pass

    def _record(self, body):
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.requests.append(Request(self.path, headers, body))

    def _send(self, response):
        headers = {**response.headers, "Transfer-Encoding": "chunked", "Connection": "close"}
        try:
            self.send_response(response.status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            for part in response.parts:
                if part is HANG:
                    self.rfile.read(1)
                    self.server.hung_up.set()
                if part is HANG or part is DROP:
                    return
                data = part.encode() if isinstance(part, str) else part
                self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))
            self.wfile.write(b"0\r\n\r\n")
        except OSError:
            self.server.hung_up.set()
