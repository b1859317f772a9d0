"""Which examples come next: those not yet seen, then those that the model got wrong."""

from random import Random

from tools.training.corpus import Example, read_corpus
from tools.training.placeholders import filled
from tools.training.variation import varied

# The loss on each example's equations when it was last seen, by the example's key.
Ledger = dict[str, float]

# Most problems that people bring are in a textbook's voice.
EMPHASIS = {"textbook": 3.0, "classic": 3.0}


def next_examples(count: int, ledger: Ledger, random: Random) -> list[tuple[str, Example]]:
    """Varied examples with their keys. Corpus files added during a run are taken up."""
    corpus = [example for example in read_corpus() if not example.is_held_out]
    chosen = random.choices(corpus, [_weight(example, ledger) for example in corpus], k=count)
    return [(example.key, varied(filled(example), random)) for example in chosen]


def _weight(example: Example, ledger: Ledger) -> float:
    if example.key in ledger:
        return 0.01 + 0.04 * min(ledger[example.key], 4)
    return EMPHASIS.get(example.source.partition("-")[0], 1.0)
