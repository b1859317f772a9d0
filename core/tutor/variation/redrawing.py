"""Other numbers for any linear problem, chosen so that its solution stays as tidy as it was.

Only constants are redrawn, never rates or multiples. The solution then moves in proportion to
each of them, so a draw is tried by adding up, with no solving.
"""

from collections.abc import Iterable
from fractions import Fraction
from random import Random

from core.algebra.elimination import reduce_rows
from core.algebra.linear import ZERO, Linear, linear_rows
from core.formulate.draft import Draft
from core.problems.problem import Problem
from core.tutor.variation.changing import Variation, grain

_DRAWS = 2_000
# How far a number, and so an unknown, may move, as a share of its value.
_NUMBER_REACH = Fraction(3, 10)
_UNKNOWN_REACH = Fraction(1, 4)
# Stated, these are usually facts of the world: degrees of an angle, or the freezing point.
_FACTS = (32, 90, 180, 360)
# A digit has to stay a digit, and a mark out of 100 has to stay one.
_CEILINGS = (9, 100)

Values = dict[str, Fraction]


def redraw_numbers(problem: Problem, seed: int) -> Problem | None:
    """None if the problem is not linear, or no draw suits it. It has no answers."""
    rows = _rows(problem)
    if rows is None or (solution := reduce_rows(rows).values) is None:
        return None
    variation = Variation.of(problem)
    effects = {
        index: effect
        for index in range(len(variation.links))
        if (effect := _effect(variation, index, rows, solution))
    }
    random = Random(seed)
    for draw in range(_DRAWS if effects else 0):
        # Round numbers are tried first.
        moves = {
            index: _move(variation.values[index], random, draw < _DRAWS / 2) for index in effects
        }
        shifts = (
            (old, sum(move * effects[index][name] for index, move in moves.items()) + ZERO)
            for name, old in solution.items()
        )
        if _suit(shifts) and (drawn := _confirmed(variation, moves, solution)):
            return drawn
    return None


def _confirmed(variation: Variation, moves: dict[int, Fraction], old: Values) -> Problem | None:
    """Adding up misleads where two of the numbers multiply each other, so the draw is solved."""
    for index, move in moves.items():
        variation = variation.with_value(index, variation.values[index] + move)
    new = reduce_rows(_rows(variation.problem) or []).values
    suits = new and _suit((value, new[name] - value) for name, value in old.items())
    return variation.problem if suits else None


def _rows(problem: Problem) -> list[Linear] | None:
    return linear_rows(Draft.of(problem).read().equations)


def _effect(variation: Variation, index: int, rows: list[Linear], solution: Values) -> Values:
    """What adding 1 to a number adds to each unknown; empty if the number has to stay."""
    stated = variation.links[index].stated
    if stated.in_words or stated.percent or stated.value in _FACTS:
        return {}
    raised = _rows(variation.with_value(index, stated.value + 1).problem) or []
    if [row.coefficients for row in raised] != [row.coefficients for row in rows]:
        return {}
    moved = reduce_rows(raised).values or {}
    return {name: value - solution[name] for name, value in moved.items()}


def _move(value: Fraction, random: Random, is_round: bool) -> Fraction:
    unit = grain(value)
    while is_round and value % (10 * unit) == 0 and value > 100 * unit:
        unit *= 10
    reach = max(1, int(value * _NUMBER_REACH / unit))
    return unit * random.randint(-reach if value > unit else 0, reach)


def _suit(shifts: Iterable[tuple[Fraction, Fraction]]) -> bool:
    """Whether some unknown moves, and each stays near and as tidy as it was."""
    moved = False
    for old, shift in shifts:
        new = old + shift
        is_near = abs(shift) <= max(abs(old) * _UNKNOWN_REACH, 2 * grain(old)) and new * old > 0
        if shift and (
            shift % grain(old) or not is_near or any(old <= top < new for top in _CEILINGS)
        ):
            return False
        moved = moved or bool(shift)
    return moved
