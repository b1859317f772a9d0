"""The adapter's tensors, and the GGUF file in which they ship."""

from pathlib import Path
from typing import Literal

import gguf
import torch
from pydantic import BaseModel
from torch import Tensor

from core.models.local.convert import ARCHITECTURE
from core.support.files import replacing
from tools.training.base import Base

RANK = 8
SCALE = 3.0
ADAPTED_LAYERS = 24
RECORD_KEY = "manyx.training"

Adapter = dict[str, Tensor]


class TrainingRecord(BaseModel):
    """Kept in the adapter's file, so that training can go on from that file alone."""

    version: Literal[1] = 1
    steps: int = 0
    tokens: int = 0
    ledger: dict[str, float] = {}


def new_adapter(base: Base) -> Adapter:
    """An adapter for every projection of the upper layers, which as yet changes nothing."""
    upper = tuple(f"blk.{layer}." for layer in range(base.depth - ADAPTED_LAYERS, base.depth))
    adapter = {}
    for name, tensor in base.tensors.items():
        if name.startswith(upper) and len(tensor.shape) == 2:
            inputs, outputs = map(int, tensor.shape)
            adapter[f"{name}.lora_a"] = (torch.rand(RANK, inputs) * 2 - 1) / inputs**0.5
            adapter[f"{name}.lora_b"] = torch.zeros(outputs, RANK)
    return adapter


def read_adapter(path: Path) -> tuple[Adapter, TrainingRecord]:
    reader = gguf.GGUFReader(path)
    adapter = {tensor.name: torch.tensor(tensor.data).float() for tensor in reader.tensors}
    return adapter, TrainingRecord.model_validate_json(reader.fields[RECORD_KEY].contents())


def write_adapter(adapter: Adapter, record: TrainingRecord, path: Path) -> None:
    with replacing(path) as scratch:
        writer = gguf.GGUFWriter(scratch, ARCHITECTURE)
        writer.add_type(gguf.GGUFType.ADAPTER)
        writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
        writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, SCALE * RANK)
        writer.add_string(RECORD_KEY, record.model_dump_json())
        for name, tensor in adapter.items():
            writer.add_tensor(name, tensor.detach().half().cpu().numpy())
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
