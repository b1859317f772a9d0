"""Rounding weights to llama.cpp's Q4_K, which the `gguf` package can read but not write.

A block of 256 weights is 8 groups of 32. A weight is `step * level - drop`, with a level of 4 bits
for each weight, and a step and a drop of 6 bits for each group. Beside Q4_0, which `gguf` writes,
it has the same size, errs less, and reads a prompt faster.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]

GROUPS, GROUP_SIZE = 8, 32
TOP_LEVEL, TOP_MULTIPLE = 15, 63
# Few enough to stay in the processor's cache.
BLOCKS_AT_ONCE = 512
_TINY = np.float32(1e-12)


def as_q4_k(weights: Floats) -> Bytes:
    blocks = weights.reshape(-1, GROUPS, GROUP_SIZE)
    starts = range(0, len(blocks), BLOCKS_AT_ONCE)
    packed = [_packed(blocks[start : start + BLOCKS_AT_ONCE]) for start in starts]
    return np.concatenate(packed).reshape(len(weights), -1)


def _packed(blocks: Floats) -> Bytes:
    # NumPy reduces far faster over the first axis than over a short last one.
    weights = np.ascontiguousarray(blocks.transpose(2, 0, 1))
    (step_unit, steps), (drop_unit, drops) = map(_as_multiples, _fitted(weights))
    levels = _levels(weights, steps * step_unit.astype("f4"), drops * drop_unit.astype("f4"))
    pairs = levels.astype(np.uint8).transpose(1, 2, 0).reshape(len(blocks), -1, 2, GROUP_SIZE)
    fields = (
        step_unit.view(np.uint8),
        drop_unit.view(np.uint8),
        steps[:, :4] | steps[:, 4:] >> 4 << 6,
        drops[:, :4] | drops[:, 4:] >> 4 << 6,
        steps[:, 4:] & 15 | drops[:, 4:] << 4,
        (pairs[:, :, 0] | pairs[:, :, 1] << 4).reshape(len(blocks), -1),
    )
    return np.hstack(fields)


def _fitted(weights: Floats) -> tuple[Floats, Floats]:
    """Each group's step and drop: those that span it, refined by least squares."""
    drop = np.maximum(-weights.min(0), 0)
    levels = _levels(weights, (weights.max(0) + drop) / TOP_LEVEL, drop)
    mean_level = levels.mean(0)
    levels -= mean_level
    step = (levels * weights).sum(0) / np.maximum((levels * levels).sum(0), _TINY)
    return step, np.maximum(step * mean_level - weights.mean(0), 0)


def _levels(weights: Floats, step: Floats, drop: Floats) -> Floats:
    levels: Floats = np.rint((weights + drop) / np.maximum(step, _TINY))
    return levels.clip(0, TOP_LEVEL, out=levels)


def _as_multiples(values: Floats) -> tuple[NDArray[np.float16], Bytes]:
    unit = (values.max(1, keepdims=True) / TOP_MULTIPLE).astype(np.float16)
    multiples = np.rint(values / np.maximum(unit.astype("f4"), _TINY))
    return unit, multiples.clip(0, TOP_MULTIPLE).astype(np.uint8)
