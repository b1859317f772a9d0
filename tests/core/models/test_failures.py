import socket
import traceback

import pytest

from core.models import assembly, client, connection
from core.models.endpoint import Endpoint
from core.models.failures import ReplyError, unreachable
from core.models.model import choose_model
from core.support.errors import ModelError
from tests.scripted import (
    DONE,
    DROP,
    HANG,
    Response,
    ScriptedServer,
    as_json,
    delta,
    event,
    refusal,
    streamed,
)

KEY = "sk-very-secret-0123456789"
PAGE = "<!DOCTYPE html>\n<html><body>Please sign in</body></html>"
HTML = {"Content-Type": "text/html"}
BEGUN = delta("x = ")
QUOTA = "You exceeded your current quota, please check your plan and billing details."

# Each of these would fail every request alike.
UNUSABLE = [
    ("was refused", refusal(401, f"Incorrect API key provided: {KEY}")),
    ("was refused", refusal(401, "Incorrect API key provided: sk-very-*******6789.")),
    ("was refused", as_json([{"error": {"message": "API key not valid.", "code": 400}}], 400)),
    ("No credit", refusal(429, QUOTA, type="insufficient_quota", code="insufficient_quota")),
    ("No credit", refusal(429, "", type="insufficient_quota", code="credit_balance_exhausted")),
    ("No credit", refusal(402, "Insufficient credits", code=402)),
    ("No credit", refusal(400, "Your credit balance is too low to access the API.")),
    ("Unknown model", refusal(404, "The model `x` does not exist.", code="model_not_found")),
    ("Unknown model", refusal(404, 'model "x" not found, try pulling it first')),
    ("Unknown model", refusal(400, "x is not a valid model ID")),
    ("Unknown model", refusal(404, "No such deployment.", code="DeploymentNotFound")),
    ("sign-in page", Response([PAGE], 200, HTML)),
    ("sign-in page", Response([PAGE], 403, HTML)),
    ("sign-in page", Response([], 302, {"Location": "/login"})),
    ("No API at this address", Response([PAGE], 404, HTML)),
    ("No API at this address", as_json({"status": "ok"})),
    ("Access denied", refusal(403, "Not in your region")),
    ("request was refused", refusal(400, f"This is an embedding endpoint, {KEY}")),
]
# And each of these concerns the one request.
PASSING = [
    ("Rate limit", refusal(429, "Slow down", type="requests")),
    ("Rate limit", as_json([{"error": {"message": QUOTA, "status": "RESOURCE_EXHAUSTED"}}], 429)),
    ("in trouble", Response([PAGE], 502, HTML)),
    ("context", refusal(400, "Too long.", code="context_length_exceeded")),
    ("context", refusal(400, "The request is too large", type="exceed_context_size_error")),
    ("context", Response(['error: {"message": "exceeds the available context size"}\n\n'])),
    ("blocked the problem", refusal(400, "It was filtered.", code="content_filter")),
    ("blocked the reply", streamed("x = ", "content_filter")),
    ("cut short", streamed("x = 1", "length")),
    ("cut short", Response([delta(reasoning="Hmm", finish="length")])),
    ("broke off", Response([BEGUN, event({"error": {"message": f"Crashed for {KEY}"}})])),
    ("broke off", Response([BEGUN, "data: {not json\n\n"])),
    ("broke off", Response([BEGUN, "data: 5\n\n"])),
    ("broke off", Response([BEGUN, DONE])),
    ("broke off", Response([BEGUN, delta("")])),
    ("broke off", streamed("x = ", "error")),
    ("connection was lost", Response([BEGUN, DROP])),
    ("empty", Response([])),
    ("empty", streamed("")),
    ("empty", streamed("<think>x = 1")),
]


@pytest.mark.parametrize(("title", "response"), UNUSABLE + PASSING)
async def test_each_failure_has_its_message_and_hides_the_key(chat, monkeypatch, title, response):
    monkeypatch.setenv("MANYX_API_KEY", KEY)
    with ScriptedServer(response) as server, pytest.raises(ModelError) as raised:
        await chat(server)
    error = raised.value
    assert title in error.title
    assert error.next_step
    assert isinstance(error, ReplyError) == ((title, response) in PASSING)
    report = "".join(traceback.format_exception(error))
    assert "very-" not in report
    assert "6789" not in str(error).replace(str(server.server_port), "")


async def test_a_broken_reply_keeps_what_was_written_and_is_not_sent_again(chat):
    with ScriptedServer(Response([BEGUN, DROP])) as server, pytest.raises(ReplyError) as raised:
        await chat(server)
    assert raised.value.partial == "x = "
    assert len(server.requests) == 1


async def test_a_server_that_wants_a_key_says_where_to_put_one(chat):
    with (
        ScriptedServer(refusal(401, "Unauthorized")) as server,
        pytest.raises(ModelError, match=r"No API key.*MANYX_API_KEY"),
    ):
        await chat(server)


async def test_a_server_that_is_not_running():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        async with choose_model("any", f"127.0.0.1:{unused.getsockname()[1]}") as model:
            with pytest.raises(ModelError, match="Start the server"):
                await model.list_models()


def test_no_network_points_to_the_built_in_model():
    error = unreachable(Endpoint("https://models.example/v1"), "Name or service not known")
    assert "works offline" in error.next_step


async def test_a_stall_times_out(chat, monkeypatch):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 0.05)
    with (
        ScriptedServer(Response([BEGUN, HANG])) as server,
        pytest.raises(ReplyError, match="timed out"),
    ):
        await chat(server)


async def test_comments_cannot_keep_a_reply_alive_for_ever(chat, monkeypatch):
    monkeypatch.setattr(client, "DEADLINE_SECONDS", 0)
    with (
        ScriptedServer(Response([": ping\n\n", HANG])) as server,
        pytest.raises(ReplyError, match="had not ended"),
    ):
        await chat(server)


async def test_a_model_that_never_stops_is_stopped(chat, monkeypatch):
    monkeypatch.setattr(assembly, "MAX_REPLY_LENGTH", 100)
    with (
        ScriptedServer(Response([BEGUN] * 30 + [HANG])) as server,
        pytest.raises(ReplyError, match="without ending"),
    ):
        await chat(server)


@pytest.mark.parametrize(
    ("title", "listing"),
    [
        ("sign-in page", Response([PAGE], 200, HTML)),
        ("No API at this address", as_json({"data": [1]})),
        ("No API key", refusal(401, "Unauthorized")),
    ],
)
async def test_listing_models_fails_as_clearly(title, listing):
    with ScriptedServer(models=listing) as server, pytest.raises(ModelError, match=title):
        async with choose_model(None, server.url) as model:
            await model.list_models()
