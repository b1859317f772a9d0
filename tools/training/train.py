"""Train the built-in model's adapter: `python -m tools.training.train FOLDER`."""

import time
from pathlib import Path
from random import Random

import click
import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from core.models.local.builtin import ADAPTER, BASE_MODEL
from tools.training.adapter import TrainingRecord, new_adapter, read_adapter, write_adapter
from tools.training.base import Base
from tools.training.curriculum import next_examples
from tools.training.encoding import encode
from tools.training.network import Network
from tools.training.trainer import Lesson, Trainer

STEPS_IN_A_ROUND = 8


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--steps", default=20_000, help="Stop at this step, counted from the very first.")
@click.option("--batch", default=2, help="Examples in a step, each on a core of its own.")
@click.option("--seed", default=0)
@click.option("--device", default="cpu", help="A PyTorch device, such as cuda.")
@click.option("--fresh", is_flag=True, help="Start from nothing, not from the bundled adapter.")
def main(folder: Path, steps: int, batch: int, seed: int, device: str, fresh: bool) -> None:
    """Train, keeping checkpoint.pt and adapter.gguf in FOLDER. Run it again to resume."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    base = Base()
    tokenizer = Tokenizer.from_file(hf_hub_download(BASE_MODEL, "tokenizer.json"))
    start = (new_adapter(base), TrainingRecord()) if fresh else read_adapter(ADAPTER)
    trainer = Trainer(Network(base, device), *start)
    if (checkpoint := folder / "checkpoint.pt").exists():
        trainer.restore(checkpoint)
    while trainer.record.steps < steps:
        began, tokens = time.monotonic(), trainer.record.tokens
        lessons = _round(trainer, tokenizer, batch, Random(f"{seed} {trainer.record.steps}"))
        trainer.save(checkpoint)
        write_adapter(trainer.average, trainer.record, folder / "adapter.gguf")
        right = sum(each.sentences_right for each in lessons)
        click.echo(
            f"step {trainer.record.steps}"
            f"  loss {sum(each.loss for each in lessons) / len(lessons):.2f}"
            f"  sentences right {right}/{sum(each.sentences for each in lessons)}"
            f"  problems right {sum(each.sentences_right == each.sentences for each in lessons)}"
            f"/{len(lessons)}"
            f"  {(trainer.record.tokens - tokens) / (time.monotonic() - began):.0f} tokens/s"
        )


def _round(trainer: Trainer, tokenizer: Tokenizer, batch: int, random: Random) -> list[Lesson]:
    examples = next_examples(STEPS_IN_A_ROUND * batch, trainer.record.ledger, random)
    # Examples of like length share a step, so that no core waits long for another.
    encoded = sorted(
        ((key, encode(example, tokenizer)) for key, example in examples),
        key=lambda pair: len(pair[1].tokens),
    )
    lessons = []
    for step in random.sample(range(STEPS_IN_A_ROUND), STEPS_IN_A_ROUND):
        keys, chosen = zip(*encoded[step * batch : (step + 1) * batch], strict=True)
        for key, lesson in zip(keys, trainer.step(chosen), strict=True):
            trainer.record.ledger[key] = round(lesson.loss, 2)
            lessons.append(lesson)
    return lessons


if __name__ == "__main__":
    main()
