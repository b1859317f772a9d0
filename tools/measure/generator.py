"""The generator's figures: soundness, variety, and how many typed problems step up.

python -m tools.measure.generator [--count K] [--typed FILE] [--blind FOLDER] [--seed S]
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from random import Random

import sympy

from core.generate.kinds import MAX_UNKNOWNS, DeclinedError
from core.generate.making import make_problem, make_problems
from core.generate.stepping import step_up
from core.problems.numbers import find_numbers
from core.problems.problem import Problem
from core.problems.reading import read_problems

SIZES = range(2, MAX_UNKNOWNS + 1)
_TOKEN = re.compile(r"(?P<number>\d+\.?\d*)|(?P<name>[a-z]\w*)|[-+*/()]", re.IGNORECASE)

# Coefficients by name, with the constant under "".
Form = dict[str, Fraction]


def resolve(equations: tuple[str, ...]) -> dict[str, Fraction] | None:
    """The one solution, found with no code of manyx's own; None if there is not exactly one."""
    sides = (equation.split("=") for equation in equations)
    rows = [_sum([t[0] for t in _TOKEN.finditer(f"({left})-({right})")]) for left, right in sides]
    names = sorted({name for row in rows for name in row} - {""})
    entries = [[sympy.QQ(*row.get(n, 0).as_integer_ratio()) for n in (*names, "")] for row in rows]
    shape = (len(rows), len(names) + 1)
    reduced, pivots = sympy.polys.matrices.DomainMatrix(entries, shape, sympy.QQ).rref()
    if pivots != tuple(range(len(rows))) or len(rows) != len(names):
        return None
    return {
        name: -Fraction(str(row[-1])) for name, row in zip(names, reduced.to_list(), strict=True)
    }


def _sum(tokens: list[str]) -> Form:
    total: Form = {}
    while tokens and tokens[0] != ")":
        sign = -1 if tokens[0] in "+-" and tokens.pop(0) == "-" else 1
        for name, value in _product(tokens).items():
            total[name] = total.get(name, 0) + sign * value
    return total


def _product(tokens: list[str]) -> Form:
    form = _factor(tokens)
    while tokens and tokens[0] in "*/":
        divides, other = tokens.pop(0) == "/", _factor(tokens)
        if set(other) != {""}:
            form, other = other, form
        form = {name: value * other[""] ** (-1 if divides else 1) for name, value in form.items()}
    return form


def _factor(tokens: list[str]) -> Form:
    token = tokens.pop(0)
    if token == "(":
        inner = _sum(tokens)
        tokens.pop(0)
        return inner
    return {"": Fraction(token)} if token[0].isdigit() else {token: Fraction(1)}


def is_sound(problem: Problem) -> bool:
    values = resolve(problem.equations)
    if values is None or len(values) != problem.unknowns:
        return False
    return tuple(float(values[name]) for name in problem.asked) == problem.answers


def sample(count: int, seed: int) -> Iterator[Problem]:
    chance = Random(seed)
    return (make_problem(chance.choice(SIZES), chance.randrange(10**9)) for _ in range(count))


def masked(text: str) -> str:
    for number in reversed(find_numbers(text)):
        text = f"{text[: number.start]}#{text[number.end :]}"
    return text


def step_ups(path: Path) -> Counter[str]:
    """With no model, from the file's own equations."""
    tally: Counter[str] = Counter()
    for problem in read_problems(path):
        try:
            stepped = step_up(problem)
        except DeclinedError:
            tally["declined"] += 1
            continue
        before, after = resolve(problem.equations) or {}, resolve(stepped.equations) or {}
        kept = before.items() <= after.items() and len(after) == len(before) + 1
        tally["sound" if kept and is_sound(stepped) else "unsound"] += 1
    return tally


def write_blind_set(folder: Path, seed: int) -> None:
    """Texts for a reader who sees no equations, and their answers apart."""
    problems = list(enumerate(sample(100, seed), 1))
    texts = ({"id": number, "problem": each.problem} for number, each in problems)
    key = ({"id": n, "asked": p.asked, "answers": p.answers, "recipe": p.id} for n, p in problems)
    for name, records in (("blind_texts.jsonl", texts), ("blind_key.jsonl", key)):
        (folder / name).write_text("".join(f"{json.dumps(r)}\n" for r in records), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10_000, help="problems to solve again")
    parser.add_argument("--typed", type=Path, help="problems with linear equations, to step up")
    parser.add_argument("--blind", type=Path, help="a folder for 100 texts and their key")
    parser.add_argument("--seed", type=int, default=2, help="the seed of those 100 texts")
    options = parser.parse_args()
    each = -(-options.count // len(SIZES))
    verdicts = Counter(is_sound(p) for size in SIZES for p in make_problems(size, each, seed=1))
    print(f"Solved again: {verdicts.total()}, of which unsound: {verdicts[False]}")
    print(f"Distinct of 100, masked: {len({masked(p.problem) for p in sample(100, seed=1)})}")
    smallest = {masked(problem.problem) for problem in make_problems(2, 100, seed=1)}
    print(f"The same at two unknowns: {len(smallest)}")
    if options.typed:
        print(f"Stepped up: {dict(step_ups(options.typed))}")
    if options.blind:
        write_blind_set(options.blind, options.seed)


if __name__ == "__main__":
    main()
