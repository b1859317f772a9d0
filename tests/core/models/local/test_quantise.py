import gguf
import numpy as np
import pytest

from core.models.local.quantise import BLOCKS_AT_ONCE, as_q4_k

KINDS = gguf.GGMLQuantizationType


def read_back(weights):
    return gguf.dequantize(as_q4_k(weights), KINDS.Q4_K)


def test_it_errs_less_than_the_four_bit_kind_that_gguf_writes():
    weights = np.random.default_rng(0).normal(0, 0.02, (BLOCKS_AT_ONCE + 3, 512)).astype("f4")
    simpler = gguf.dequantize(gguf.quantize(weights, KINDS.Q4_0), KINDS.Q4_0)
    assert (read_back(weights) - weights).std() < 0.92 * (simpler - weights).std()


def test_each_group_has_a_scale_of_its_own():
    scales = np.repeat([1, 8, 2, 7, 3, 6, 4, 5], 32).astype("f4")
    weights = np.random.default_rng(0).uniform(-1, 1, (4, 256)).astype("f4") * scales
    assert (abs(read_back(weights) - weights) / scales).max() < 0.13


@pytest.mark.parametrize("value", [0, -0.5])
def test_a_constant_row_is_kept(value):
    weights = np.full((1, 256), value, "f4")
    assert read_back(weights) == pytest.approx(weights, abs=0.001)
