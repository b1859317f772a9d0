import time
from email.utils import formatdate

import pytest

from core.models.backoff import Backoff
from core.models.dialect import Dialect
from core.models.model import choose_model
from core.models.pieces import Remark
from core.support.errors import ModelError
from tests.scripted import DROP, Response, ScriptedServer, delta, refusal

NO_TEMPERATURE = refusal(400, "Only 1 is allowed.", param="temperature", code="unsupported_value")
NO_OLD_LIMIT = refusal(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")


def options_of(request):
    return set(request.body) - {"model", "messages", "stream"}


async def test_only_what_every_server_heeds_is_sent(chat):
    with ScriptedServer() as server:
        await chat(server)
    (request,) = server.requests
    assert options_of(request) == {"temperature", "max_tokens", "stream_options"}
    assert request.body["temperature"] == 0


def test_openai_gets_the_newer_name_of_the_limit():
    assert "max_completion_tokens" in Dialect(100, is_openai=True).parameters(0)


async def test_refused_parameters_are_learnt_once(question):
    with ScriptedServer(NO_OLD_LIMIT, NO_TEMPERATURE, "Four") as server:
        async with choose_model("scripted", server.url) as model:
            for _ in range(2):
                assert [piece async for piece in model.chat(question)][-1].text == "Four"
    assert len(server.requests) == 4
    assert options_of(server.requests[-1]) == {"max_completion_tokens", "stream_options"}


@pytest.mark.parametrize(
    ("first", "dropped"),
    [
        (refusal(422, "Extra inputs are not permitted: stream_options"), "stream_options"),
        (refusal(400, "Context length is 4096 (900 + 8192 in the completion)"), "max_tokens"),
        (Response([delta(reasoning="Hmm", finish="length")]), "max_tokens"),
    ],
)
async def test_a_parameter_that_is_in_the_way_is_dropped(chat, first, dropped):
    with ScriptedServer(first, "Four") as server:
        assert (await chat(server))[-1].text == "Four"
    assert options_of(server.requests[0]) - options_of(server.requests[1]) == {dropped}


@pytest.mark.parametrize(
    "first", [refusal(429, "Wait", {"Retry-After": "0"}), refusal(503, "Loading"), Response([DROP])]
)
async def test_a_busy_server_is_tried_again_in_view(chat, first):
    with ScriptedServer(first, "Four") as server:
        remark, *_, reply = await chat(server)
    assert isinstance(remark, Remark)
    assert reply.text == "Four"


@pytest.mark.parametrize(
    ("response", "requests"),
    [
        (NO_TEMPERATURE, 2),
        (refusal(429, "Wait"), 6),
        (refusal(500, "Oops"), 3),
        (refusal(429, "Wait", {"Retry-After": "3600"}), 1),
        (refusal(429, "Pay", type="insufficient_quota"), 1),
        (refusal(401, "Who?"), 1),
    ],
)
async def test_retries_are_bounded(chat, response, requests):
    with ScriptedServer(response) as server, pytest.raises(ModelError):
        await chat(server)
    assert len(server.requests) == requests


def test_the_server_sets_the_length_of_the_pause():
    assert Backoff().pause(0, 429, {"retry-after": "7"}) == 7
    assert Backoff().pause(0, 429, {"retry-after": "7", "retry-after-ms": "250"}) == 0.25
    assert Backoff().pause(0, 429, {"retry-after": formatdate(time.time() + 600)}) is None
    assert Backoff().pause(0, 429, {"retry-after": "soon"}) == 0
