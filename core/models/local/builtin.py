"""What the built-in model is made of, and where it is kept."""

import os
from pathlib import Path

from assets import ASSETS
from core.support.folders import cache_folder

BASE_MODEL = "HuggingFaceTB/SmolLM3-3B"
# The adapter fits these weights and no others.
WEIGHTS_SHA256 = {
    "model-00001-of-00002.safetensors": (
        "e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd"
    ),
    "model-00002-of-00002.safetensors": (
        "6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43"
    ),
}
OTHER_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")
ADAPTER = ASSETS / "model" / "adapter.gguf"
DOWNLOAD_BYTES = 6_168_000_000
CONVERTED_BYTES = 1_776_000_000
# The base's own template lets it think at length, and puts today's date in every prompt.
_TURN = "<|im_start|>{role}\n{content}<|im_end|>\n"
_REPLY = "<|im_start|>assistant\n<think>\n\n</think>\n"
CHAT_TEMPLATE = (
    "{% for turn in messages %}"
    + _TURN.format(role="{{ turn.role }}", content="{{ turn.content }}")
    + "{% endfor %}"
    + _REPLY
)


def as_chat(question: str) -> str:
    """The text that the base model continues with its reply."""
    return _TURN.format(role="user", content=question) + _REPLY


def weights_path() -> Path:
    """The converted base model. The name holds the version of the conversion."""
    return cache_folder() / "model" / "smollm3-3b.q4_k.v1.gguf"


def adapter_path() -> Path:
    """`MANYX_ADAPTER` lets an adapter that is in training be measured."""
    return Path(os.environ.get("MANYX_ADAPTER") or ADAPTER)
