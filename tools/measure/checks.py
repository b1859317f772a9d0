"""How often the story checks doubt a right system, and how many planted errors they catch.

    python -m tools.measure.checks [PROBLEM_FILE...] [--every N] [--show]

With no file it reads the training corpus, whose unknowns have names and meanings. A planted error
counts only if it changes the solution.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from core.formulate.assess import assess
from core.formulate.attempt import Attempt, Outcome
from core.formulate.draft import Draft
from core.problems.problem import Problem, Quantity
from core.problems.reading import read_problems
from tools.measure.planting import PLANTERS
from tools.training.corpus import read_corpus
from tools.training.placeholders import filled


def corpus_problems() -> Iterator[Problem]:
    for example in map(filled, read_corpus()):
        if example.unknowns:
            yield Problem(
                id=example.source,
                problem=example.text,
                equations=tuple(example.equations),
                quantities=tuple(
                    Quantity(name=u.name, meaning=u.meaning) for u in example.unknowns
                ),
                asked=tuple(example.asked.split(", ")),
            )


def show(label: str, attempt: Attempt) -> None:
    problem = attempt.problem
    print(f"{label} {problem.id}: {problem.problem}\n    {'; '.join(attempt.equations)}")
    for doubt in attempt.doubts[:2]:
        print(f"    {doubt.kind}: {doubt.message}")


def measure(problems: list[Problem], shown: bool) -> None:
    began = time.process_time()
    attempts = [assess(problem, Draft.of(problem)) for problem in problems]
    each = 1000 * (time.process_time() - began) / len(attempts)
    solvable = [attempt for attempt in attempts if attempt.outcome is not Outcome.UNSOLVED]
    doubted = [attempt for attempt in solvable if attempt.doubts]
    kinds = Counter(attempt.doubts[0].kind.value for attempt in doubted)
    print(f"doubted {len(doubted)} of {len(solvable)} ({each:.1f} ms each): {dict(kinds)}")
    for attempt in doubted if shown else ():
        show("doubted", attempt)
    for name, plant in PLANTERS.items():
        chance = random.Random(0)
        planted = missed = 0
        for right in (attempt for attempt in solvable if not attempt.doubts):
            if (text := plant(right.draft.text, chance)) is None:
                continue
            wrong = assess(right.problem, Draft.of(right.problem).edited(text))
            if wrong.result and right.result and wrong.result.solutions != right.result.solutions:
                planted += 1
                missed += wrong.outcome is Outcome.SOLVED
                if shown and wrong.outcome is Outcome.SOLVED:
                    show(f"missed {name}", wrong)
        print(f"{name}: caught {planted - missed} of {planted}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth problem")
    parser.add_argument("--show", action="store_true", help="print each case that went wrong")
    options = parser.parse_args()
    for file in options.files:
        print(file.name)
        problems = [problem for problem in read_problems(file) if problem.equations]
        measure(problems[:: options.every], options.show)
    if not options.files:
        measure(list(corpus_problems())[:: options.every], options.show)


if __name__ == "__main__":
    main()
