import json

import numpy as np
import pytest
from gguf.vocab import bytes_to_unicode

WIDTH = 256
SHAPES = {
    "model.embed_tokens": (260, WIDTH),
    "model.norm": (WIDTH,),
    "model.layers.0.input_layernorm": (WIDTH,),
    "model.layers.0.post_attention_layernorm": (WIDTH,),
    **{f"model.layers.0.self_attn.{part}_proj": (WIDTH, WIDTH) for part in "qkvo"},
    **{f"model.layers.0.mlp.{part}_proj": (WIDTH, WIDTH) for part in ("gate", "up", "down")},
}
CONFIG = {
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "hidden_size": WIDTH,
    "intermediate_size": WIDTH,
    "max_position_embeddings": 8192,
    "rms_norm_eps": 1e-5,
    "rope_theta": 10_000,
    "bos_token_id": 258,
    "eos_token_id": 259,
}


@pytest.fixture
def published(tmp_path):
    """A checkpoint in the base model's layout, with one small layer of random weights."""
    folder = tmp_path / "published"
    folder.mkdir()
    special = ["<|im_start|>", "<|im_end|>"]
    tokens = [*bytes_to_unicode().values(), "ab", "abc"]
    tokenizer = {
        "added_tokens": [{"id": id, "content": token} for id, token in enumerate(special, 258)],
        "model": {"vocab": {t: id for id, t in enumerate(tokens)}, "merges": ["a b", "ab c"]},
    }
    files = {
        "config": CONFIG,
        "tokenizer": tokenizer,
        "tokenizer_config": {"eos_token": special[1]},
    }
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    random, header, body = np.random.default_rng(0), {}, b""
    for name, shape in SHAPES.items():
        halves = random.standard_normal(shape, np.float32).view(np.uint16)[..., 1::2].tobytes()
        offsets = [len(body), len(body) + len(halves)]
        header[f"{name}.weight"] = {"dtype": "BF16", "shape": shape, "data_offsets": offsets}
        body += halves
    head = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(head).to_bytes(8, "little") + head + body)
    return folder
