"""The checks that every problem passes before it leaves the generator, whoever wrote it.

They see only the finished problem, and solve its printed equations afresh.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from fractions import Fraction

from core.algebra.arithmetic import evaluate
from core.algebra.elimination import reduce_rows
from core.algebra.linear import linear_rows
from core.algebra.numerals import is_tidy, numeral
from core.algebra.reading import ReadError, read_expression
from core.algebra.result import Status, fractions_of
from core.algebra.solving import solve_system
from core.algebra.system import System
from core.formulate.draft import Draft
from core.generate.kinds import DeclinedError
from core.problems.numbers import Kind, StatedNumber, find_numbers
from core.problems.problem import Problem

Values = dict[str, Fraction]


@dataclass(frozen=True)
class Leeway:
    """Where a text and its equations may differ."""

    # In the equations, and known without being told: a dime is 0.1.
    known: Set[Fraction] = frozenset()
    # In the text, and needed by no equation.
    spare: Set[Fraction] = frozenset()


def system_of(problem: Problem) -> System:
    """Raises `ReadError`."""
    return Draft.of(problem).read()


def solution_of(system: System) -> Values:
    """The one solution, which must be rational. Raises `DeclinedError`."""
    if (rows := linear_rows(system.equations)) and (values := reduce_rows(rows).values):
        return values
    result = solve_system(system)
    if result.status is not Status.UNIQUE:
        raise DeclinedError("The equations have no single solution", result.message)
    if (values := fractions_of(result.solutions[0])) is None:
        raise DeclinedError("The solution is not tidy", "It has a value that is no fraction.")
    return values


def faults(
    problem: Problem, leeway: Leeway | None = None, before: Mapping[str, Fraction] | None = None
) -> list[str]:
    """All that is wrong with `problem`. `before` is the solution of the one it grew from."""
    try:
        system = system_of(problem)
        values = solution_of(system)
    except (ReadError, DeclinedError) as error:
        return [f"{error}"]
    return [
        *_size_faults(problem, system, before),
        *_answer_faults(problem, values),
        *_value_faults(problem, values, before or {}),
        *_coupling_faults(system, before or {}),
        *number_faults(problem.problem, system, leeway or Leeway()),
    ]


def number_faults(text: str, system: System, leeway: Leeway) -> Iterator[str]:
    used = {number.value for equation in system.equations for number in equation.numbers}
    # "One" and "first" are words of ordinary prose.
    excused = {*used, *leeway.spare, Fraction(1)}
    stated: set[Fraction] = set()
    for number in find_numbers(text):
        stated |= (readings := _readings(number))
        if number.kind is not Kind.ORDINAL and excused.isdisjoint(readings):
            yield f"The text has {text[number.start : number.end]}, which no equation uses."
    for value in sorted(used - stated - leeway.known):
        yield f"The equations use {numeral(value)}, which the text does not state."


def stated_values(text: str) -> set[Fraction]:
    return {value for number in find_numbers(text) for value in _readings(number)}


def _readings(number: StatedNumber) -> set[Fraction]:
    """What an equation may have for it: 0.05 for 5% or 5 cents, 2 and 3 for two thirds."""
    if number.kind is Kind.ORDINAL:
        return set()
    size = abs(number.value)
    return {size, *number.parts, *([size / 100] if number.percent or number.money else [])}


def _size_faults(
    problem: Problem, system: System, before: Mapping[str, Fraction] | None
) -> Iterator[str]:
    size = len(system.unknowns)
    wanted = problem.unknowns if before is None else len(before) + 1
    if size != wanted:
        yield f"There are {size} unknowns where there should be {wanted}."
    if len(system.equations) != size:
        yield "An equation only repeats the others."


def _answer_faults(problem: Problem, values: Values) -> Iterator[str]:
    asked = [
        values[text] if text in values else evaluate(read_expression(text, values), values)
        for text in problem.asked
    ]
    if asked and tuple(map(float, asked)) != problem.answers:
        yield "The answers are not the solution of the equations."


def _value_faults(
    problem: Problem, values: Values, before: Mapping[str, Fraction]
) -> Iterator[str]:
    moved = any(values.get(name, old) != old for name, old in before.items())
    if moved or Counter(before.values()) - Counter(values.values()):
        yield "An old unknown has changed its value."
    counts = {quantity.name for quantity in problem.quantities if quantity.whole}
    for name, value in values.items():
        if name in before:
            continue
        if value <= 0:
            yield f"{name} is {numeral(value)}, which is not above zero."
        elif not is_tidy(value, whole=name in counts):
            yield f"{name} is {numeral(value)}, which is not tidy."


def _coupling_faults(system: System, before: Mapping[str, Fraction]) -> Iterator[str]:
    if len(system.unknowns) == 1:
        return
    for name in system.unknowns:
        if name not in before and any(each.names == (name,) for each in system.equations):
            yield f"One equation gives {name} away."
