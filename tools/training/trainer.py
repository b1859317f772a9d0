"""One training run: the adapter being trained, its running average, and the optimiser."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from core.support.files import replacing
from tools.training.adapter import Adapter, TrainingRecord
from tools.training.encoding import EQUATIONS, Encoded
from tools.training.network import Network

RATES = {"lora_a": 3e-4, "lora_b": 7e-4}
WARM_UP_STEPS = 8
FULL_RATE_STEPS = 25
LOWEST_SHARE_OF_RATE = 0.2
TYPICAL_WRITTEN_TOKENS = 60
# Below this loss on its equations, an example is not worth a backward pass.
MASTERED = 0.1


@dataclass(frozen=True)
class Lesson:
    """How the model did on one example, before learning from it."""

    loss: float
    sentences: int
    sentences_right: int
    gradients: Sequence[Tensor]


class Trainer:
    def __init__(self, network: Network, adapter: Adapter, record: TrainingRecord) -> None:
        device = network.embeddings.device
        self.network = network
        self.record = record
        # The average is what ships: it stands in for a decay of the rate, with no end set ahead.
        self.average = {name: tensor.to(device) for name, tensor in adapter.items()}
        self.adapter = {name: each.clone().requires_grad_() for name, each in self.average.items()}
        groups = [
            {"params": [each for name, each in self.adapter.items() if name.endswith(kind)]}
            for kind in RATES
        ]
        self.optimiser = torch.optim.AdamW(groups, betas=(0.8, 0.98), weight_decay=0, fused=True)
        self.steps_since_start = 0

    def step(self, batch: Sequence[Encoded]) -> list[Lesson]:
        # A thread for each example scales better on a few cores than threads within a product.
        with ThreadPoolExecutor(len(batch)) as threads:
            lessons = list(threads.map(self._study, batch))
        self.record.steps += 1
        self.record.tokens += sum(len(example.tokens) for example in batch)
        self.steps_since_start += 1
        if gradients := [lesson.gradients for lesson in lessons if lesson.gradients]:
            self._update(gradients)
        return lessons

    def _study(self, example: Encoded) -> Lesson:
        device = self.network.embeddings.device
        tokens = torch.tensor(example.tokens, device=device)
        weights = torch.tensor(example.weights, device=device)
        written = weights.nonzero()[:, 0]
        logits = self.network.logits(self.adapter, tokens[:-1], written - 1)
        losses = functional.cross_entropy(logits, tokens[written], reduction="none")
        in_equations = weights[written] == EQUATIONS
        parts = torch.tensor(example.parts, device=device)[written]
        sentences = len(parts[in_equations].unique())
        wrong = len(parts[in_equations & (logits.argmax(1) != tokens[written])].unique())
        loss = (losses[in_equations] if sentences else losses).sum().item()
        total = (losses * weights[written]).sum() / TYPICAL_WRITTEN_TOKENS
        trained = list(self.adapter.values())
        gradients = torch.autograd.grad(total, trained) if loss > MASTERED else ()
        return Lesson(loss, sentences, sentences - wrong, gradients)

    def _update(self, gradients: list[Sequence[Tensor]]) -> None:
        steps = self.record.steps
        decayed = max((FULL_RATE_STEPS / steps) ** 0.5, LOWEST_SHARE_OF_RATE)
        share = min(self.steps_since_start / WARM_UP_STEPS, 1) * min(decayed, 1)
        for group, rate in zip(self.optimiser.param_groups, RATES.values(), strict=True):
            group["lr"] = rate * share
        for tensor, *each in zip(self.adapter.values(), *gradients, strict=True):
            tensor.grad = sum(each)
        torch.nn.utils.clip_grad_norm_(self.adapter.values(), 1.0)
        self.optimiser.step()
        for name, tensor in self.adapter.items():
            self.average[name].lerp_(tensor.detach(), 8 / (steps + 7))

    def save(self, path: Path) -> None:
        state = {"record": self.record.model_dump(), "optimiser": self.optimiser.state_dict()}
        with replacing(path) as scratch:
            torch.save(state | {"adapter": self.adapter, "average": self.average}, scratch)

    def restore(self, path: Path) -> None:
        state = torch.load(path, map_location=self.network.embeddings.device)
        self.record = TrainingRecord(**state["record"])
        self.steps_since_start = self.record.steps
        self.average = state["average"]
        self.optimiser.load_state_dict(state["optimiser"])
        for name, tensor in self.adapter.items():
            tensor.data.copy_(state["adapter"][name])
