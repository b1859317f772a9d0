"""What the built-in model is made of, and where it is kept."""

import os
from pathlib import Path

from assets import ASSETS
from core.support.folders import cache_folder

BASE_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
BASE_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
# The adapter fits these weights and no others.
WEIGHTS_SHA256 = "f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8"
ADAPTER = ASSETS / "model" / "adapter.gguf"
DOWNLOAD_BYTES = 3_425_000_000
CONVERTED_BYTES = 1_821_000_000


def weights_path() -> Path:
    """The converted base model. The name holds the version of the conversion."""
    return cache_folder() / "model" / "smollm2-1.7b-instruct.q8_0.v1.gguf"


def adapter_path() -> Path:
    """`MANYX_ADAPTER` lets an adapter that is in training be measured."""
    return Path(os.environ.get("MANYX_ADAPTER") or ADAPTER)
