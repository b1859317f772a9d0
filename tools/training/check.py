"""Check the corpus: `python -m tools.training.check [FILE]...`."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from core.algebra.result import fractions_of
from core.algebra.solving import solve_text
from core.problems.problem import Problem
from core.problems.reading import read_problems
from core.support.errors import InputError
from core.support.files import write_file
from tools.training.corpus import PLACEHOLDER, Example, read_corpus
from tools.training.placeholders import filled, value_of

RUN_OF_WORDS = 4
MAX_OVERLAP = 0.4
FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("files", nargs=-1, type=FILE)
@click.option("--against", multiple=True, type=FILE, help="A test set that none may resemble.")
@click.option("--held-out", type=FILE, help="Write the problems kept out of training here.")
def main(files: tuple[Path, ...], against: tuple[Path, ...], held_out: Path | None) -> None:
    """Check FILES, or the whole corpus."""
    examples = list(read_corpus(list(files)))
    faults = [f"{each.source}: {fault}" for each in examples for fault in faults_of(each)]
    if against:
        others = [problem.problem for path in against for problem in read_problems(path)]
        shares = dict(_overlaps(examples, others))
        click.echo(f"Largest overlap: {max(shares.values()):.0%}")
        faults += [
            f"{at}: overlaps {share:.0%}" for at, share in shares.items() if share > MAX_OVERLAP
        ]
    click.echo("\n".join([*faults, f"{len(examples)} examples, {len(faults)} faults"]))
    if held_out and not faults:
        kept = [_as_problem(each) for each in examples if each.is_held_out and each.unknowns]
        write_file(held_out, "".join(f"{problem.model_dump_json()}\n" for problem in kept))
    sys.exit(bool(faults))


def faults_of(example: Example) -> Iterator[str]:
    if not example.unknowns:
        return
    if set(PLACEHOLDER.findall(example.text)) != set(PLACEHOLDER.findall(str(example.equations))):
        yield "the text and the equations have different placeholders"
        return
    try:
        whole = filled(example)
        for asked in example.asked.split(","):
            value_of(asked, example)
    except (InputError, ArithmeticError, LookupError, ValueError) as error:
        yield f"cannot be worked out: {error!r}"
        return
    for equation, written in zip(whole.equations, example.equations, strict=True):
        if not re.fullmatch(r"[-+*/().\w ]+ = [-+*/().\w ]+", equation):
            yield f"only + - * / ( ) and one = are allowed: {equation}"
        elif not re.fullmatch(_with_tidy_placeholders(written), equation):
            yield f"a placeholder is negative or has over three decimals: {equation}"
    result = solve_text("\n".join(whole.equations), example.values)
    if example.values not in map(fractions_of, result.solutions):
        found = [{name: value.brief for name, value in each.items()} for each in result.solutions]
        yield f"the values are not the solution. {result.message} {found or ''}"


def _with_tidy_placeholders(equation: str) -> str:
    return r"\d+(\.\d{1,3})?".join(map(re.escape, PLACEHOLDER.split(equation)))


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[a-z]+", text.lower())
    return {tuple(words[at : at + RUN_OF_WORDS]) for at in range(len(words) - RUN_OF_WORDS + 1)}


def _overlaps(examples: Iterable[Example], others: list[str]) -> Iterator[tuple[str, float]]:
    """For each example, the largest share of its runs of words that one other text has too."""
    holders: dict[tuple[str, ...], list[int]] = {}
    for index, text in enumerate(others):
        for run in _runs(text):
            holders.setdefault(run, []).append(index)
    for example in examples:
        runs = _runs(example.text)
        shared = Counter(index for run in runs for index in holders.get(run, ()))
        yield example.source, max(shared.values(), default=0) / max(len(runs), 1)


def _as_problem(example: Example) -> Problem:
    whole = filled(example)
    return Problem(
        id=example.source,
        problem=whole.text,
        equations=tuple(whole.equations),
        answers=tuple(float(value_of(asked, example)) for asked in example.asked.split(",")),
        unknowns=len(example.unknowns),
    )


if __name__ == "__main__":
    main()
