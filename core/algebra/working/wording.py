"""Worked steps as plain text, for the screen and for print alike."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from core.algebra.linear import Linear
from core.algebra.numerals import numeral
from core.algebra.result import Result, Status
from core.algebra.working.steps import Combination, Rule, Step, Working
from core.support.text import listed


class Passage(NamedTuple):
    """A sentence, and the lines written under it. They line up in a fixed-width font."""

    reason: str
    lines: tuple[str, ...]


_REASONS = {
    Rule.COLLECT: "Simplify {changed}, with the unknowns on the left.",
    Rule.CLEAR_FRACTIONS: "Multiply {changed} by {multiple} to get whole numbers.",
    Rule.CANCEL: "Divide {changed} by {divisor}.",
    Rule.ELIMINATE: "{sum} to eliminate {unknown}.",
    Rule.ISOLATE: "Solve {changed} for {unknown}.",
    Rule.SUBSTITUTE: "Put {used} into {changed}.",
    Rule.BACK_SUBSTITUTE: "Put {used} back into {changed} to find {unknown}.",
    Rule.IDENTITY: "{outcome} is always true, so {changed} adds nothing new.",
    Rule.CONTRADICTION: "{outcome} is never true, so there is no solution.",
    Rule.WRITE_MATRIX: "Write the augmented matrix.",
    Rule.SWAP_ROWS: "Swap {rows} to get a good pivot for {unknown}.",
    Rule.CLEAR_COLUMN: "Make zeros in the column of {unknown}: {operations}.",
    Rule.DIVIDE_ROWS: "Divide to simplify: {operations}.",
    Rule.READ_MATRIX: "Read {rows} as an equation.",
}


def explain(working: Working) -> list[Passage]:
    """The numbered system, a passage for each step, and then the answer and its check."""
    equations = working.system.equations
    last = max(len(equations), *(step.number or 0 for step in working.steps), 0)
    width = len(f"({last}) ")
    given = (f"{f'({number})':{width}}{each}" for number, each in enumerate(equations, 1))
    return [
        Passage("Number the equations.", tuple(given)),
        *(
            Passage(reason(step), tuple(_lines(step, working.system.unknowns, width)))
            for step in working.steps
        ),
        *_conclusion(working.result, width),
    ]


def reason(step: Step) -> str:
    changed, *used = [f"({number})" for number in step.sources] or [""]
    multiple = step.combinations[0][0][0] if step.combinations else Fraction(1)
    return _REASONS[step.rule].format(
        changed=changed,
        used=listed(used),
        unknown=step.unknown,
        multiple=multiple,
        divisor=1 / multiple,
        outcome=step.lines[-1] if step.lines else "",
        sum=_sum(step.combinations[0]) if step.rule is Rule.ELIMINATE else "",
        rows=listed([f"R{number}" for number in step.sources]) or "each row",
        operations=", ".join(map(_operation, step.combinations)),
    )


def _sum(combination: Combination) -> str:
    first, second = (
        f"({number})" if abs(multiple) == 1 else f"{abs(multiple)} × ({number})"
        for multiple, number in combination
    )
    if combination[1][0] < 0:
        return f"Subtract {second} from {first}"
    return f"Add {first} and {second}"


def _operation(combination: Combination) -> str:
    multiple, row = combination[0]
    if len(combination) > 1:
        return f"R{row} ← {Linear({f'R{number}': by for by, number in combination})}"
    divisor = numeral(1 / multiple)
    return f"R{row} ÷ {divisor if divisor.isdigit() else f'({divisor})'}"


def _lines(step: Step, unknowns: Sequence[str], width: int) -> Iterator[str]:
    if step.rule in (Rule.IDENTITY, Rule.CONTRADICTION):
        return
    if not step.lines:
        yield from _matrix(step.rows, unknowns)
    for index, line in enumerate(step.lines, 1):
        label = f"({step.number})" if step.number and index == len(step.lines) else ""
        yield f"{label:{width}}{line}"


def _matrix(rows: Sequence[Linear], unknowns: Sequence[str]) -> Iterator[str]:
    table = [[*unknowns, ""]]
    table += [[*(numeral(row[name]) for name in unknowns), numeral(-row.constant)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    margin = len(f"R{len(rows)}")
    for number, cells in enumerate(table):
        *entries, constant = (cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
        if number:
            yield f"{f'R{number}':{margin}} [ {'  '.join(entries)} | {constant} ]"
        else:
            yield f"{'':{margin}}   {'  '.join(entries)}"


def _conclusion(result: Result, width: int) -> Iterator[Passage]:
    indent = " " * width
    if result.status is Status.INFINITE:
        general = tuple(f"{indent}{name} = {form}" for name, form in result.general.items())
        free = listed(list(result.free))
        yield Passage(f"There are infinitely many solutions: {free} can be chosen freely.", general)
    elif result.solutions:
        values = (f"{indent}{name} = {value.brief}" for name, value in result.solutions[0].items())
        yield Passage("The solution.", tuple(values))
        checks = (
            f"{f'({number})':{width}}{trial.substituted} {'✓' if trial.ok else '✗'}"
            for number, check in enumerate(result.checks, 1)
            for trial in check.trials
        )
        yield Passage("Check it in the original equations.", tuple(checks))
