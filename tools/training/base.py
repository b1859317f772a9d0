"""The base model as users run it, so that the adapter learns to make up for its rounding."""

import gguf
import torch
from torch import Tensor

from core.models.local.builtin import weights_path
from core.models.local.convert import ARCHITECTURE
from core.models.local.download import install


class Base:
    def __init__(self) -> None:
        install(weights_path(), lambda _: None)
        reader = gguf.GGUFReader(weights_path())

        def setting(key: str) -> float:
            return float(reader.fields[key.format(arch=ARCHITECTURE)].contents())

        self.tensors = {tensor.name: tensor for tensor in reader.tensors}
        self.depth = int(setting(gguf.Keys.LLM.BLOCK_COUNT))
        self.head_width = int(setting(gguf.Keys.Rope.DIMENSION_COUNT))
        self.rotary_base = setting(gguf.Keys.Rope.FREQ_BASE)
        self.norm_epsilon = setting(gguf.Keys.Attention.LAYERNORM_RMS_EPS)

    def weights(self, name: str) -> Tensor:
        tensor = self.tensors[name]
        return torch.tensor(gguf.dequantize(tensor.data, tensor.tensor_type))

    def outputs_of(self, name: str) -> int:
        return int(self.tensors[name].shape[-1])
