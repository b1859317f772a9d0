import asyncio
from itertools import pairwise
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.models.model import choose_model
from core.models.pieces import Remark, Reply, Text, Thought
from core.models.thinking import ThinkingSplitter
from tests.scripted import DONE, HANG, Response, ScriptedServer, as_json, delta, event

END = [delta(finish="stop"), DONE]
FOUR = delta("Four")
SPLIT = delta("Four").encode()


def usage(read, written):
    return event({"choices": [], "usage": {"prompt_tokens": read, "completion_tokens": written}})


async def test_a_reply_streams_and_ends_whole(chat):
    with ScriptedServer("It is four.") as server:
        pieces = await chat(server)
    assert pieces == [Text("It "), Text("is "), Text("four."), Reply("It is four.", "", 100, 3)]


HARMLESS = {
    "opens with no choices": [event({"choices": [], "prompt_filter_results": []}), FOUR, *END],
    "null choices": [event({"choices": None}), FOUR, *END],
    "no delta": [FOUR, event({"choices": [{"content_filter_offsets": {}}]}), *END],
    "null delta": [FOUR, event({"choices": [{"delta": None, "finish_reason": "stop"}]})],
    "null content": [delta(role="assistant"), FOUR, *END],
    "unknown fields and finish reason": [delta("Four", "eos", timings={})],
    "comments": [": PROCESSING\n\n", FOUR, ": ping\n\n", *END],
    "event names and CRLF": ["event: message\r\n", FOUR.replace("\n", "\r\n"), *END],
    "no space after data": [FOUR.replace("data: ", "data:"), *END],
    "a chunk in two reads": [SPLIT[:20], SPLIT[20:], *END],
    "stays open after DONE": [FOUR, *END, HANG],
    "does not stream": as_json(
        {"choices": [{"message": {"content": "Four"}, "finish_reason": "stop"}]}
    ).parts,
}


@pytest.mark.parametrize("parts", HARMLESS.values(), ids=HARMLESS)
async def test_harmless_oddities_change_nothing(chat, parts):
    with ScriptedServer(Response(parts)) as server:
        assert await chat(server) == [Text("Four"), Reply("Four")]


async def test_unicode_line_separators_stay_inside_a_chunk(chat):
    with ScriptedServer(Response([delta("a\u2028b\x85½"), *END])) as server:
        assert (await chat(server))[-1].text == "a\u2028b\x85½"


async def test_repeated_usage_is_not_added_up(chat):
    with ScriptedServer(Response([FOUR, usage(9, 1), END[0], usage(9, 2), DONE])) as server:
        assert (await chat(server))[-1] == Reply("Four", "", 9, 2)


DETAILS = [{"type": "reasoning.text", "text": "Hmm."}]


@pytest.mark.parametrize(
    "thinking",
    [
        delta(reasoning="Hmm."),
        delta(reasoning_content="Hmm."),
        delta(reasoning_details=DETAILS),
        delta(reasoning="Hmm.", reasoning_details=DETAILS),
        delta("<thi") + delta("nk>Hmm.</th") + delta("ink>\n\n"),
    ],
)
async def test_thinking_is_kept_apart(chat, thinking):
    with ScriptedServer(Response([thinking, FOUR, *END])) as server:
        assert await chat(server) == [Thought("Hmm."), Text("Four"), Reply("Four", "Hmm.")]


async def test_a_lone_closing_tag_makes_all_before_it_thinking(chat):
    with ScriptedServer("x = 1? No. </think> x = 4") as server:
        reply = (await chat(server))[-1]
    assert (reply.text, reply.reasoning) == ("x = 4", "x = 1? No. ")


@given(st.lists(st.integers(0, 40), max_size=8))
def test_tags_may_be_split_anywhere(cuts):
    whole = "<think>a < b</think>x <= 3 <thin ice<"
    bounds = [0, *sorted(cuts), len(whole)]
    splitter = ThinkingSplitter()
    for start, end in pairwise(bounds):
        list(splitter.feed(whole[start:end]))
    list(splitter.close())
    assert (splitter.reasoning, splitter.text) == ("a < b", "x <= 3 <thin ice<")


async def test_a_prompt_that_was_silently_trimmed_is_pointed_out(chat):
    long = [SimpleNamespace(role="user", content="word " * 6000)]
    with ScriptedServer(Response([FOUR, END[0], usage(4096, 1)])) as server:
        *_, remark, _ = await chat(server, long)
    assert isinstance(remark, Remark)
    assert "OLLAMA_CONTEXT_LENGTH" in remark.text


async def test_closing_the_stream_closes_the_connection(question):
    with ScriptedServer(Response([FOUR, HANG])) as server:
        async with choose_model("scripted", server.url) as model:
            stream = model.chat(question)
            await anext(stream)
            await stream.aclose()
            assert await asyncio.to_thread(server.hung_up.wait, 10)


async def test_cancelling_closes_the_connection(question):
    with ScriptedServer(Response([FOUR, HANG])) as server:
        async with choose_model("scripted", server.url) as model:
            began = asyncio.Event()

            async def read():
                async for _ in model.chat(question):
                    began.set()

            reading = asyncio.create_task(read())
            await began.wait()
            reading.cancel()
            assert await asyncio.to_thread(server.hung_up.wait, 10)
