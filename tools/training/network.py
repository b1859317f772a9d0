"""The base model's forward pass, with an adapter on its upper layers."""

import torch
from torch import Tensor
from torch.nn import functional

from core.models.local.convert import Checkpoint
from tools.training.adapter import ADAPTED_LAYERS, SCALE, Adapter
from tools.training.products import Frozen

# Projections that share an input are stacked into one product.
STACKS = {
    "attention": ("attn_q", "attn_k", "attn_v"),
    "attended": ("attn_output",),
    "widen": ("ffn_gate", "ffn_up"),
    "narrow": ("ffn_down",),
}


class Network:
    def __init__(self, base: Checkpoint, device: str) -> None:
        def load(name: str) -> Tensor:
            return torch.from_numpy(base.weights(name)).to(device)

        self.base = base
        self.embeddings = load("token_embd.weight")
        self.norms = {name: load(name) for name in base.tensors if name.endswith("norm.weight")}
        self.stacks = {
            (layer, stack): Frozen(
                torch.cat([load(f"blk.{layer}.{part}.weight") for part in parts]),
                on_the_way_back=layer >= base.depth - ADAPTED_LAYERS,
            )
            for layer in range(base.depth)
            for stack, parts in STACKS.items()
        }

    def logits(self, adapter: Adapter, tokens: Tensor, wanted: Tensor) -> Tensor:
        """Next-token logits at the `wanted` positions; the others skip the last layer's work."""
        rows = self.embeddings[tokens]
        turns = self._turns(len(tokens))
        for layer in range(self.base.depth):
            normal = self._normalise(f"blk.{layer}.attn_norm", rows)
            attended = self._attend(self._project(adapter, layer, "attention", normal), turns)
            if layer == self.base.depth - 1:
                rows, attended = rows[wanted], attended[wanted]
            rows = rows + self._project(adapter, layer, "attended", attended)[0]
            normal = self._normalise(f"blk.{layer}.ffn_norm", rows)
            gate, up = self._project(adapter, layer, "widen", normal)
            rows = rows + self._project(adapter, layer, "narrow", functional.silu(gate) * up)[0]
        return functional.linear(self._normalise("output_norm", rows), self.embeddings)

    def _project(self, adapter: Adapter, layer: int, stack: str, rows: Tensor) -> list[Tensor]:
        results = list(self.stacks[layer, stack](rows).chunk(len(STACKS[stack]), dim=1))
        for index, part in enumerate(STACKS[stack]):
            name = f"blk.{layer}.{part}.weight"
            if f"{name}.lora_a" in adapter:
                low = SCALE * functional.linear(rows, adapter[f"{name}.lora_a"])
                results[index] = torch.addmm(results[index], low, adapter[f"{name}.lora_b"].T)
        return results

    def _normalise(self, name: str, rows: Tensor) -> Tensor:
        weight = self.norms[f"{name}.weight"]
        return functional.rms_norm(rows, weight.shape, weight, self.base.config["rms_norm_eps"])

    def _attend(self, projections: list[Tensor], turns: Tensor) -> Tensor:
        def turned(rows: Tensor) -> Tensor:
            pairs = torch.view_as_complex(rows.unflatten(-1, (-1, 2)))
            return torch.view_as_real(pairs * turns).flatten(-2)

        query, key, value = (
            rows.unflatten(1, (self.base.heads, -1)).transpose(0, 1)[None] for rows in projections
        )
        attended = functional.scaled_dot_product_attention(
            turned(query), turned(key), value, is_causal=True
        )
        return attended[0].transpose(0, 1).flatten(1)

    def _turns(self, length: int) -> Tensor:
        """The rotary position encoding, as complex numbers of length one."""
        width = self.base.config["hidden_size"] // self.base.heads
        speeds = self.base.config["rope_theta"] ** (-torch.arange(0, width, 2) / width)
        angles = torch.outer(torch.arange(length), speeds).to(self.embeddings.device)
        return torch.polar(torch.ones_like(angles), angles)
