"""From a published Llama checkpoint to the GGUF file that llama.cpp runs."""

import json
from collections.abc import Iterator
from pathlib import Path

import gguf
import numpy as np
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

QUANTISATION = gguf.GGMLQuantizationType.Q8_0


class Checkpoint:
    """A folder of bfloat16 safetensors, seen with llama.cpp's names and layout."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.config = json.loads((folder / "config.json").read_bytes())
        self.depth: int = self.config["num_hidden_layers"]
        self.heads: int = self.config["num_attention_heads"]
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, self.depth)
        self.tensors: dict[str, LocalTensor] = {
            names.get_name(name, try_suffixes=[".weight"]) or name: tensor
            for name, tensor in SafetensorsLocal(folder / "model.safetensors").tensors.items()
        }

    def weights(self, name: str) -> NDArray[np.float32]:
        tensor = self.tensors[name]
        values: NDArray[np.float32] = gguf.dequantize(
            tensor.mmap_bytes(), gguf.GGMLQuantizationType.BF16
        ).reshape(tensor.shape)
        if name.endswith(("attn_q.weight", "attn_k.weight")):
            # The checkpoint rotates the two halves of a head; llama.cpp rotates neighbours.
            halves = values.reshape(self.heads, 2, -1, values.shape[1])
            return halves.swapaxes(1, 2).reshape(values.shape)
        return values


def convert(checkpoint: Checkpoint, target: Path) -> Iterator[int]:
    """Write `target` a tensor at a time, to spare memory. Yields the count written so far."""
    writer = gguf.GGUFWriter(target, "llama")
    try:
        _describe_network(writer, checkpoint)
        _describe_tokenizer(writer, checkpoint.folder)
        for name, tensor in checkpoint.tensors.items():
            kind = QUANTISATION if len(tensor.shape) == 2 else gguf.GGMLQuantizationType.F32
            shape = gguf.quant_shape_to_byte_shape(tensor.shape, kind)
            writer.add_tensor_info(name, shape, np.dtype(np.uint8), int(np.prod(shape)), kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for count, name in enumerate(checkpoint.tensors, 1):
            values = checkpoint.weights(name)
            writer.write_tensor_data(
                gguf.quantize(values, QUANTISATION) if values.ndim == 2 else values
            )
            yield count
    finally:
        writer.close()


def _describe_network(writer: gguf.GGUFWriter, checkpoint: Checkpoint) -> None:
    config = checkpoint.config
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(checkpoint.depth)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(checkpoint.heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // checkpoint.heads)


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    numbers: dict[str, int] = tokenizer["model"]["vocab"]
    tokens = sorted(numbers, key=numbers.__getitem__)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)
