"""Products with a frozen weight, which are nearly all the work of training."""

from functools import cache
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

TYPICAL_ROWS = 256
# With weights of seven bits, the 16-bit sums of processors without VNNI cannot overflow.
WEIGHT_LEVELS = 63
INPUT_LEVELS = 127
INPUT_ZERO = 128


@cache
def _hadamard(size: int) -> Tensor:
    if size == 1:
        return torch.ones(1, 1)
    return torch.kron(_hadamard(size // 2), torch.tensor([[1.0, 1.0], [1.0, -1.0]])) / 2**0.5


def _rotate(rows: Tensor) -> Tensor:
    """An orthogonal map that spreads a row's few huge values, so that rounding loses little."""
    mixed = (rows.reshape(-1, 16) @ _hadamard(16)).view(-1, 16, 16)
    return (_hadamard(16) @ mixed).view(len(rows), -1)


class ExactMatrix:
    def __init__(self, weight: Tensor) -> None:
        self.weight = weight

    def apply(self, rows: Tensor) -> Tensor:
        return functional.linear(rows, self.weight)


class RoundedMatrix:
    """Multiplies in 8-bit integers, which on a CPU is twice as fast and errs by about 2%."""

    def __init__(self, weight: Tensor) -> None:
        rotated = _rotate(weight)
        self.scales = rotated.abs().amax(1) / WEIGHT_LEVELS
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        levels = (rotated / self.scales[:, None]).round().to(torch.int8)
        self.packed = torch.ops.onednn.qlinear_prepack(levels, [TYPICAL_ROWS, weight.shape[1]])

    def apply(self, rows: Tensor) -> Tensor:
        rotated = _rotate(rows)
        peaks = torch.maximum(rotated.amax(1, keepdim=True), -rotated.amin(1, keepdim=True))
        scales = peaks.clamp_min(1e-30) / INPUT_LEVELS
        levels = rotated.div_(scales).add_(INPUT_ZERO + 0.5).to(torch.uint8)
        weight = (self.packed, self.scales, self.zeros)
        as_floats: tuple[object, ...] = (None, 1.0, 0, torch.float32, "none", [], "")
        product = torch.ops.onednn.qlinear_pointwise(levels, 1.0, INPUT_ZERO, *weight, *as_floats)
        return product.mul_(scales)


class Frozen:
    """A weight that is not trained. Gradients pass through it only if it is `on_the_way_back`."""

    def __init__(self, weight: Tensor, on_the_way_back: bool) -> None:
        kind = RoundedMatrix if weight.device.type == "cpu" else ExactMatrix
        self.forward = kind(weight)
        self.backward = kind(weight.T.contiguous()) if on_the_way_back else None
        # The first token's values are hundreds of times the others', and so would its errors be.
        # They grow in the lower layers; above those, the memory for exact weights is spared.
        self.unrounded = None if on_the_way_back else weight.half()

    def __call__(self, rows: Tensor) -> Tensor:
        return _Product.apply(rows, self)


class _Product(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(ctx: Any, rows: Tensor, weight: Frozen) -> Tensor:
        ctx.transposed = weight.backward
        product = weight.forward.apply(rows)
        if weight.unrounded is not None:
            peak = rows[0].abs().max().clamp_min(1e-30)
            product[0] = torch.mv(weight.unrounded, (rows[0] / peak).half()).float() * peak
        return product

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return ctx.transposed.apply(gradient), None
