"""Which examples come next: those not yet seen, then those that the model got wrong."""

from random import Random

from core.generate.making import make_problem
from core.generate.verifier import solution_of, system_of
from core.problems.sentences import split_sentences
from tools.training.corpus import Example, Passage, Unknown, read_corpus
from tools.training.placeholders import filled
from tools.training.variation import varied

# The loss on each example's equations when it was last seen, by the example's key.
Ledger = dict[str, float]

# Drills aim at known slips. Most problems that people bring are in a textbook's voice.
EMPHASIS = {"drills": 9.0, "textbook": 3.0, "classic": 2.5, "voices": 1.3}
# With many more, the model learns the scenarios' wordings and fails on other voices.
SCENARIO_SHARE = 0.08
SCENARIO_SIZES = (2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 8)


def next_examples(count: int, ledger: Ledger, random: Random) -> list[tuple[str, Example]]:
    """Varied examples with their keys. Corpus files added during a run are taken up."""
    corpus = [example for example in read_corpus() if not example.is_held_out]
    drills = round(count * SCENARIO_SHARE)
    weights = [_weight(example, ledger) for example in corpus]
    chosen = random.choices(corpus, weights, k=count - drills)
    chosen += [_from_a_scenario(random) for _ in range(drills)]
    return [(example.key, varied(filled(example), random)) for example in chosen]


def _from_a_scenario(random: Random) -> Example:
    size, seed = random.choice(SCENARIO_SIZES), random.getrandbits(32)
    problem = make_problem(size, seed, distractor=random.random() < 0.3)
    sentences = [sentence.text for sentence in split_sentences(problem.problem)]
    # A fact that goes unstated, such as a triangle's angle sum, is written as early as can be.
    sourced = list(zip(problem.equations, (index or 0 for index in problem.sources), strict=True))
    passages = tuple(
        Passage(sentence, tuple(equation for equation, source in sourced if source == index))
        for index, sentence in enumerate(sentences)
    )
    values = solution_of(system_of(problem))
    unknowns = tuple(Unknown(q.name, values[q.name], q.meaning) for q in problem.quantities)
    return Example(unknowns, passages, ", ".join(problem.asked), problem.id)


def _weight(example: Example, ledger: Ledger) -> float:
    """What it may teach, for what it costs."""
    worth = EMPHASIS.get(example.source.partition("-")[0], 1.0) if example.unknowns else 0.2
    if example.key in ledger:
        worth *= 0.005 + 0.025 * min(ledger[example.key], 6)
    return worth / len(example.text)
