import json
import subprocess

import httpx2
import pytest

from core.models.local.convert import Checkpoint, convert
from core.models.local.server import HOST_COMMAND, LocalServer
from core.support.errors import ModelError


@pytest.fixture
def weights(published, tmp_path):
    list(convert(Checkpoint(published), tmp_path / "tiny.gguf"))
    return tmp_path / "tiny.gguf"


async def started(server):
    return [progress async for progress in server.start()]


def ask(server, key):
    request = {"prompt": "abc", "max_tokens": 3, "grammar": 'root ::= "x"+'}
    headers = {"Authorization": f"Bearer {key}"}
    return httpx2.post(
        f"{server.base_url}/completions", json=request, headers=headers, trust_env=False
    )


async def test_it_answers_on_loopback_and_only_with_the_key_of_that_start(weights):
    server = LocalServer(weights)
    assert await started(server)
    assert not await started(server)
    assert server.base_url.startswith("http://127.0.0.1:")
    assert ask(server, old_key := server.key).json()["choices"][0]["text"].startswith("x")
    server.stop()
    await started(server)
    assert ask(server, old_key).status_code == 401
    address = server.base_url
    server.stop()
    assert not server.is_running
    with pytest.raises(httpx2.ConnectError):
        httpx2.get(address, trust_env=False)


def test_the_host_ends_when_manyx_does(weights):
    order = {"weights": str(weights), "key": "k", "is_builtin": False}
    pipe = subprocess.PIPE
    with subprocess.Popen(HOST_COMMAND, stdin=pipe, stdout=pipe, text=True) as host:
        print(json.dumps(order), file=host.stdin, flush=True)
        assert any("address" in line for line in host.stdout)
        host.stdin.close()
        assert host.wait(30) == 0


async def test_a_damaged_file_is_named(weights):
    weights.write_bytes(weights.read_bytes()[:9000])
    with pytest.raises(ModelError, match=r"tiny\.gguf is damaged"):
        await started(LocalServer(weights))
