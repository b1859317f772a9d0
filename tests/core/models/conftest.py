from types import SimpleNamespace

import pytest

from core.models import backoff
from core.models.model import choose_model

QUESTION = [SimpleNamespace(role="user", content="Two and two?")]


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(backoff, "FIRST_PAUSE", 0)


@pytest.fixture
def question():
    return QUESTION


@pytest.fixture
def chat():
    """Every piece of one reply from a scripted server."""

    async def run(server, messages=QUESTION, name="scripted"):
        async with choose_model(name, server.url) as model:
            return [piece async for piece in model.chat(messages)]

    return run
