import hashlib
import threading
from collections import namedtuple
from http.server import BaseHTTPRequestHandler, HTTPServer

import gguf
import pytest

from core.models.local import builtin, download
from core.support.errors import ModelError


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:].rstrip("-"))
        self.server.requests.append((self.path, start, self.headers.get("Authorization")))
        file = self.server.folder / self.path[1:]
        body = file.read_bytes()[start:] if file.exists() else b""
        self.send_response(404 if not body else 206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Range", f"bytes {start}-/{start + len(body)}")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(published, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.folder, server.requests = published, []
        address = f"http://127.0.0.1:{server.server_port}"
        digest = hashlib.sha256((published / "model.safetensors").read_bytes()).hexdigest()
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setattr(download, "hf_hub_url", lambda _, name: f"{address}/{name}")
        monkeypatch.setattr(builtin, "WEIGHTS_SHA256", {"model.safetensors": digest})
        monkeypatch.setattr(builtin, "DOWNLOAD_BYTES", 100_000)
        monkeypatch.setattr(builtin, "CONVERTED_BYTES", 100_000)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def target(tmp_path):
    return tmp_path / "model" / "base.gguf"


def left_beside(target):
    return {path.name for path in target.parent.iterdir()} - {"lock"}


def test_only_the_converted_model_is_kept(hub, target, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "not-for-this-download")
    progress = []
    download.install(target, progress.append)
    assert left_beside(target) == {"base.gguf"}
    assert len(gguf.GGUFReader(target).tensors) == progress[-1].done == progress[-1].total
    assert {token for _, _, token in hub.requests} == {None}


@pytest.mark.parametrize("label", ["Downloading", "Checking", "Preparing"])
def test_an_interrupted_install_carries_on(hub, target, label):
    def interrupt(progress):
        if progress.label.startswith(label) and (progress.done > 50_000 or label[0] != "D"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        download.install(target, interrupt)
    assert not target.exists()
    target.with_name(".base.gguf.0123abcd.part").write_text("left by a kill")
    hub.requests.clear()
    download.install(target, lambda _: None)
    assert left_beside(target) == {"base.gguf"}
    assert all(start > 50_000 for _, start, _ in hub.requests)


def test_other_weights_are_thrown_away(hub, target, published):
    (published / "model.safetensors").write_text("<html>Please sign in</html>")
    with pytest.raises(ModelError, match="not the model"):
        download.install(target, lambda _: None)
    assert not left_beside(target)


def test_a_failed_download_says_what_still_works(hub, target, published):
    (published / "tokenizer.json").unlink()
    with pytest.raises(ModelError, match="needs no model works"):
        download.install(target, lambda _: None)


def test_a_full_disk_is_refused_before_the_download(hub, target, monkeypatch):
    monkeypatch.setattr(download.shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(10))
    with pytest.raises(ModelError, match="Free some space"):
        download.install(target, lambda _: None)
    assert not hub.requests
