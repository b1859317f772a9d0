"""From the published SmolLM3 checkpoint to the GGUF file that llama.cpp runs."""

import json
from collections.abc import Iterator
from pathlib import Path

import gguf
import numpy as np
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

from core.models.local.quantise import as_q4_k

ARCHITECTURE = "smollm3"
Kind = gguf.GGMLQuantizationType


class Checkpoint:
    """A folder of bfloat16 safetensors, seen with llama.cpp's names and layout."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.config = json.loads((folder / "config.json").read_bytes())
        self.depth: int = self.config["num_hidden_layers"]
        self.head_width: int = self.config["hidden_size"] // self.config["num_attention_heads"]
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, self.depth)
        self.tensors: dict[str, LocalTensor] = {
            names.get_name(name, try_suffixes=[".weight"]) or name: tensor
            for shard in sorted(folder.glob("*.safetensors"))
            for name, tensor in SafetensorsLocal(shard).tensors.items()
        }

    def weights(self, name: str) -> NDArray[np.float32]:
        tensor = self.tensors[name]
        values: NDArray[np.float32] = gguf.dequantize(tensor.mmap_bytes(), Kind.BF16).reshape(
            tensor.shape
        )
        if name.endswith(("attn_q.weight", "attn_k.weight")):
            # The checkpoint rotates the two halves of a head; llama.cpp rotates neighbours.
            halves = values.reshape(-1, 2, self.head_width // 2, values.shape[1])
            return halves.swapaxes(1, 2).reshape(values.shape)
        return values


def convert(checkpoint: Checkpoint, target: Path) -> Iterator[int]:
    """Write `target` a tensor at a time, to spare memory. Yields the count written so far."""
    writer = gguf.GGUFWriter(target, ARCHITECTURE)
    try:
        _describe_network(writer, checkpoint)
        _describe_tokenizer(writer, checkpoint.folder)
        for name, tensor in checkpoint.tensors.items():
            kind = _kind_for(name)
            shape = gguf.quant_shape_to_byte_shape(tensor.shape, kind)
            writer.add_tensor_info(name, shape, np.dtype(np.uint8), int(np.prod(shape)), kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for count, name in enumerate(checkpoint.tensors, 1):
            values, kind = checkpoint.weights(name), _kind_for(name)
            writer.write_tensor_data(
                as_q4_k(values) if kind is Kind.Q4_K else gguf.quantize(values, kind)
            )
            yield count
    finally:
        writer.close()


def _kind_for(name: str) -> Kind:
    if name.endswith("norm.weight"):
        return Kind.F32
    # Keys and values are a fortieth of the weights, and suffer most from rounding.
    return Kind.Q8_0 if name.endswith(("attn_k.weight", "attn_v.weight")) else Kind.Q4_K


def _describe_network(writer: gguf.GGUFWriter, checkpoint: Checkpoint) -> None:
    config = checkpoint.config
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_K_S)
    writer.add_block_count(checkpoint.depth)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(checkpoint.head_width)


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    numbers: dict[str, int] = tokenizer["model"]["vocab"] | special
    tokens = sorted(numbers, key=numbers.__getitem__)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("llama-bpe")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)
