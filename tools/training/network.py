"""The base model's forward pass, with an adapter on its upper layers."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product

import torch
from torch import Tensor
from torch.nn import functional

from tools.training.adapter import ADAPTED_LAYERS, SCALE, Adapter
from tools.training.base import Base
from tools.training.products import Frozen

# Projections that share an input are stacked into one product.
STACKS = {
    "attention": ("attn_q", "attn_k", "attn_v"),
    "attended": ("attn_output",),
    "widen": ("ffn_gate", "ffn_up"),
    "narrow": ("ffn_down",),
}
# Every fourth layer of this base has no position encoding.
UNTURNED_EVERY = 4


class Network:
    def __init__(self, base: Base, device: str) -> None:
        def load(name: str) -> Tensor:
            return base.weights(name).to(device)

        def freeze(place: tuple[int, str]) -> Frozen:
            layer, stack = place
            weight = torch.cat([load(f"blk.{layer}.{part}.weight") for part in STACKS[stack]])
            return Frozen(weight, on_the_way_back=layer >= base.depth - ADAPTED_LAYERS)

        self.base = base
        self.embeddings = load("token_embd.weight").half()
        self.output = Frozen(self.embeddings.float(), on_the_way_back=True)
        self.norms = {name: load(name) for name in base.tensors if name.endswith("norm.weight")}
        places = list(product(range(base.depth), STACKS))
        with ThreadPoolExecutor(2) as threads:
            self.stacks = dict(zip(places, threads.map(freeze, places), strict=True))

    def logits(self, adapter: Adapter, tokens: Tensor, wanted: Tensor) -> Tensor:
        """Next-token logits at the `wanted` positions; the others skip the last layer's work."""
        rows = self.embeddings[tokens].float()
        turns = self._turns(len(tokens))
        for layer in range(self.base.depth):
            normal = self._normalise(f"blk.{layer}.attn_norm", rows)
            projections = self._project(adapter, layer, "attention", normal)
            attended = self._attend(projections, turns if (layer + 1) % UNTURNED_EVERY else None)
            if layer == self.base.depth - 1:
                rows, attended = rows[wanted], attended[wanted]
            rows = rows + self._project(adapter, layer, "attended", attended)[0]
            normal = self._normalise(f"blk.{layer}.ffn_norm", rows)
            gate, up = self._project(adapter, layer, "widen", normal)
            rows = rows + self._project(adapter, layer, "narrow", functional.silu(gate) * up)[0]
        return self.output(self._normalise("output_norm", rows))

    def _project(self, adapter: Adapter, layer: int, stack: str, rows: Tensor) -> list[Tensor]:
        names = [f"blk.{layer}.{part}.weight" for part in STACKS[stack]]
        widths = list(map(self.base.outputs_of, names))
        results = list(self.stacks[layer, stack](rows).split(widths, dim=1))
        for index, name in enumerate(names):
            if f"{name}.lora_a" in adapter:
                low = SCALE * functional.linear(rows, adapter[f"{name}.lora_a"])
                results[index] = torch.addmm(results[index], low, adapter[f"{name}.lora_b"].T)
        return results

    def _normalise(self, name: str, rows: Tensor) -> Tensor:
        weight = self.norms[f"{name}.weight"]
        return functional.rms_norm(rows, weight.shape, weight, self.base.norm_epsilon)

    def _attend(self, projections: list[Tensor], turns: Tensor | None) -> Tensor:
        def turned(rows: Tensor) -> Tensor:
            if turns is None:
                return rows
            pairs = torch.view_as_complex(rows.unflatten(-1, (-1, 2)))
            return torch.view_as_real(pairs * turns).flatten(-2)

        query, key, value = (
            rows.unflatten(1, (-1, self.base.head_width)).transpose(0, 1)[None]
            for rows in projections
        )
        attended = functional.scaled_dot_product_attention(
            turned(query), turned(key), value, is_causal=True, enable_gqa=True
        )
        return attended[0].transpose(0, 1).flatten(1)

    def _turns(self, length: int) -> Tensor:
        """The rotary position encoding, as complex numbers of length one."""
        width = self.base.head_width
        speeds = self.base.rotary_base ** (-torch.arange(0, width, 2) / width)
        angles = torch.outer(torch.arange(length), speeds).to(self.embeddings.device)
        return torch.polar(torch.ones_like(angles), angles)
