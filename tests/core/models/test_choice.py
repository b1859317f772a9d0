"""Which model is chosen, and which key goes with it. Only scripted servers are ever called."""

import os

import pytest

from core.models.address import tidy_address
from core.models.endpoint import endpoint_at
from core.models.keys import forget_key, save_key
from core.models.model import choose_model
from core.support.errors import InputError, ModelError
from core.support.settings import Settings, save_settings
from tests.scripted import Response, ScriptedServer

OLLAMA = "http://localhost:11434/v1"


@pytest.fixture
def every_key(monkeypatch):
    for name in ("OPENAI", "MANYX", "OPENROUTER", "AZURE_OPENAI", "VLLM"):
        monkeypatch.setenv(f"{name}_API_KEY", f"secret-{name}")
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(name, f"secret-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: secret-header")


def secrets_in(request):
    return {value for value in request.headers.values() if "secret" in value}


def test_with_nothing_chosen_the_built_in_model_runs(every_key, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "https://gateway.example/v1")
    assert choose_model().is_builtin


def test_the_command_line_comes_before_the_settings():
    save_settings(Settings(provider="ollama", model="saved"))
    assert (choose_model().name, choose_model().endpoint.address) == ("saved", OLLAMA)
    assert (choose_model("other").name, choose_model("other").endpoint.address) == ("other", OLLAMA)
    assert choose_model("builtin").is_builtin
    assert choose_model("other", "lab.example:81").endpoint.host == "lab.example:81"


def test_a_name_alone_means_openai_and_needs_its_key():
    with pytest.raises(ModelError, match="OPENAI_API_KEY"):
        choose_model("gpt").endpoint.check_key()


def test_a_gguf_file_runs_locally(tmp_path):
    path = tmp_path / "Tiny.GGUF"
    with pytest.raises(ModelError, match="No such file"):
        choose_model(str(path))
    path.write_text("<html>")
    with pytest.raises(ModelError, match="not a GGUF"):
        choose_model(str(path))
    path.write_bytes(b"GGUF")
    model = choose_model(str(path))
    assert (model.name, model.is_local, model.is_builtin) == ("Tiny.GGUF", True, False)


async def test_an_address_alone_takes_its_only_model(chat):
    with ScriptedServer(models=["solo"]) as server:
        await chat(server, name=None)
        assert server.requests[-1].body["model"] == "solo"
        server.models = ["one", "two"]
        with pytest.raises(InputError, match="one and two"):
            await chat(server, name=None)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("localhost:11434", OLLAMA),
        (" HTTP://LocalHost:11434/v1/chat/completions/ ", OLLAMA),
        ("lab.example:443/api/", "https://lab.example/api"),
        ("[::1]:80", "http://[::1]/v1"),
        ("https://mine.openai.azure.com", "https://mine.openai.azure.com/openai/v1"),
    ],
)
def test_addresses_as_people_type_them(typed, address):
    assert tidy_address(typed) == address


@pytest.mark.parametrize(
    "typed", ["", "ftp://a", "a:port", "http://[", "a b", "me:secret@a", "a/v1?key=secret", "a..b"]
)
def test_a_bad_address_is_refused_and_not_repeated(typed):
    with pytest.raises(InputError) as raised:
        tidy_address(typed)
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("address", "owner"),
    [
        ("https://api.openai.com/v1/", "OPENAI"),
        ("http://api.openai.com/v1", "MANYX"),
        ("https://api.openai.com.example/v1", "MANYX"),
        ("https://openrouter.ai/api/v1", "OPENROUTER"),
        ("https://mine.openai.azure.com/openai/v1/", "AZURE_OPENAI"),
        ("http://localhost:8000/v1", "VLLM"),
        (OLLAMA, "MANYX"),
    ],
)
def test_each_key_belongs_to_one_address(every_key, address, owner):
    endpoint = endpoint_at(address)
    assert endpoint.key == f"secret-{owner}"
    assert "secret" not in repr(endpoint)


def test_a_listed_provider_never_gets_the_key_of_another_server(every_key):
    assert not choose_model(settings=Settings(provider="gemini", model="any")).endpoint.key


async def test_another_server_gets_its_own_key_and_nothing_of_openai(every_key, chat, monkeypatch):
    with ScriptedServer() as server:
        await chat(server)
        monkeypatch.delenv("MANYX_API_KEY")
        await chat(server)
    assert [secrets_in(request) for request in server.requests] == [{"Bearer secret-MANYX"}, set()]
    assert "authorization" not in server.requests[1].headers


async def test_openai_base_url_gets_the_openai_key(every_key, question, monkeypatch):
    with ScriptedServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/")
        async with choose_model("scripted") as model:
            assert model.endpoint.address == server.url
            assert [piece async for piece in model.chat(question)]
    assert server.requests[0].headers["authorization"] == "Bearer secret-OPENAI"


async def test_neither_a_redirect_nor_a_proxy_sees_a_local_request(every_key, chat, monkeypatch):
    with ScriptedServer() as other:
        monkeypatch.setenv("http_proxy", other.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        moved = Response([], 307, {"Location": f"{other.url}/chat/completions"})
        with ScriptedServer(moved) as server, pytest.raises(ModelError, match="redirect"):
            await chat(server)
    assert not other.requests


@pytest.mark.parametrize("key", ["secret\nkey", "secret’key"])
async def test_a_malformed_key_is_not_sent_or_shown(chat, monkeypatch, key):
    monkeypatch.setenv("MANYX_API_KEY", key)
    with ScriptedServer() as server, pytest.raises(ModelError, match="malformed") as raised:
        await chat(server)
    assert "secret" not in str(raised.value)
    assert not server.requests


def test_a_saved_key_is_private_and_bound_to_its_address(home):
    save_key(OLLAMA, "secret")
    assert endpoint_at("localhost:11434").key == "secret"
    assert not endpoint_at("localhost:11435").key
    (path,) = (home / "config" / "keys").iterdir()
    assert os.name == "nt" or path.stat().st_mode & 0o077 == 0
    forget_key(OLLAMA)
    assert not endpoint_at(OLLAMA).key


def test_a_name_that_cannot_be_sent_is_refused():
    with pytest.raises(InputError, match="no text"):
        choose_model("caf\udce9", OLLAMA)
