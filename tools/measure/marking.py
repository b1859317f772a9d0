"""How fair and how fast marking is, on generated problems of 2 to 8 unknowns.

    python -m tools.measure.marking [--cases 2000] [--plain] [--seed 0]

Each problem gives one right system and one with a planted mistake. Both have new letters, and
their lines are shuffled, rearranged and scaled; a third of the right ones are partly substituted.
The letters are named by their meanings, unless `--unnamed` is given. `--plain` marks against
only the text and equations in x1, x2..., as in a teacher's file.
"""

import argparse
import time
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from statistics import median, quantiles
from string import ascii_lowercase

from core.algebra.expression import Name, Number, Product
from core.algebra.linear import Linear, linear_row
from core.algebra.matching import line_up
from core.algebra.system import Equation
from core.generate.making import make_problem
from core.problems.problem import Problem
from core.tutor.key import Key
from core.tutor.marking.work import Marker

SIZES = range(2, 9)
_FACTORS = [Fraction(each) for each in ("2", "3", "10", "100", "1/2", "-1")]


@dataclass
class Tally:
    right_passed: int = 0
    wrong_passed: int = 0
    # Of those, the ones that are the right system with two letters exchanged.
    exchanged: int = 0
    planted: Counter[str] = field(default_factory=Counter)
    named: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def disguised(equations: list[Equation], letters: dict[str, str], chance: Random) -> list[str]:
    lines = [str(_rewritten(each, chance).renamed(letters)) for each in equations]
    return chance.sample(lines, len(lines))


def _rewritten(equation: Equation, chance: Random) -> Equation:
    factor, row = chance.choice(_FACTORS), linear_row(equation)
    left, right = (Product((Number(factor), side)) for side in (equation.left, equation.right))
    moved = Linear(
        {name: value for name, value in row.coefficients.items() if chance.random() < 0.5}
    )
    ways = [equation, Equation(equation.right, equation.left), Equation(left, right)]
    if len(row.coefficients) > 1:
        ways += [
            (row * factor).as_equation(),
            Equation(moved.as_expression(), (moved - row).as_expression()),
        ]
    return chance.choice(ways)


def substituted(equations: list[Equation], chance: Random) -> list[Equation]:
    """One equation is solved for an unknown, and put into the others."""
    uses = Counter(name for each in equations for name in each.names)
    source = chance.choice([e for e in equations if any(uses[name] > 1 for name in e.names)])
    row = linear_row(source)
    name = min(
        (each for each in row.coefficients if uses[each] > 1),
        key=lambda each: (abs(row[each]) != 1, chance.random()),
    )
    value = (
        linear_row(Equation(Name(name), Number(Fraction(0)))) - row * (1 / row[name])
    ).as_expression()
    others = [each.substituted({name: value}) for each in equations if each is not source]
    return others + [source] * chance.randrange(2)


def plain(key: Key) -> Problem:
    letters = {name: f"x{place}" for place, name in enumerate(key.solution, 1)}
    equations = tuple(str(fact.equation.renamed(letters)) for fact in key.facts)
    return Problem(problem=key.problem.problem, equations=equations)


def fair_problem(unknowns: int, chance: Random) -> Marker:
    """One that practice would set."""
    while True:
        marker = Marker(Key(make_problem(unknowns, chance.randrange(10**6))))
        if marker.slips.are_all_wrong and marker.slips.all:
            return marker


def measure(cases: int, is_plain: bool, is_named: bool, seed: int) -> Tally:
    tally = Tally()
    for case in range(cases):
        chance = Random(f"{seed} {case}")
        source = fair_problem(SIZES[case % len(SIZES)], chance)
        key = source.key
        letters = dict(
            zip(key.solution, chance.sample(ascii_lowercase, len(key.solution)), strict=True)
        )
        namings = [f"let {letters[n]} be {q.meaning}" for n, q in key.quantities.items()] * is_named
        facts = [fact.equation for fact in key.facts]
        marker = Marker(Key(plain(key) if is_plain else key.problem))

        lines = namings + disguised(
            substituted(facts, chance) if case % 3 == 0 else facts, letters, chance
        )
        if marker.mark(lines).correct:
            tally.right_passed += 1
        else:
            tally.faults.append(f"right, but failed: {key.problem.id} {lines}")

        mistake = chance.choice(sorted({slip.mistake for slip in source.slips.all}))
        slip = chance.choice([each for each in source.slips.all if each.mistake == mistake])
        facts[slip.fact] = slip.equation
        lines = namings + disguised(facts, letters, chance)
        marking = marker.mark(lines)
        tally.planted[mistake] += 1
        tally.wrong_passed += marking.correct
        tally.exchanged += marking.correct and line_up(facts, key.system.equations).same
        if [line.mistake for line in marking.lines if not line.ok] == [mistake]:
            tally.named[mistake] += 1
        else:
            tally.faults.append(
                f"{mistake}, but {marking.mistake or marking.correct}: {key.problem.id} {lines}"
            )
        tally.seconds += _line_by_line(Marker(marker.key), lines) if case % 5 == 0 else []
    return tally


def _line_by_line(marker: Marker, lines: list[str]) -> list[float]:
    """The processor time after each line, when the lines are entered one by one as in the app."""
    seconds = []
    for count in range(1, len(lines) + 1):
        start = time.process_time()
        marker.mark(lines[:count])
        seconds.append(time.process_time() - start)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plain", action="store_true", help="withhold all but text and equations")
    parser.add_argument("--unnamed", action="store_true", help="do not say what the letters mean")
    parser.add_argument("--faults", action="store_true", help="list each case that went wrong")
    options = parser.parse_args()
    tally = measure(options.cases, options.plain, not options.unnamed, options.seed)
    print(*tally.faults * options.faults, sep="\n")
    print(f"Right systems passed: {tally.right_passed} of {options.cases}")
    print(f"Planted mistakes passed: {tally.wrong_passed} of {options.cases}")
    print(f"  of which the right system with letters exchanged: {tally.exchanged}")
    print(f"Planted mistakes named rightly: {tally.named.total() / options.cases:.1%}")
    for mistake, count in tally.planted.most_common():
        print(f"  {mistake}: {tally.named[mistake]} of {count}")
    times = median(tally.seconds), quantiles(tally.seconds, n=100)[-1], max(tally.seconds)
    print(
        "One line: median {:.1f} ms, 99% {:.1f} ms, most {:.1f} ms".format(
            *(1000 * t for t in times)
        )
    )


if __name__ == "__main__":
    main()
