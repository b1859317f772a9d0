"""Exact elimination on linear rows: rank, solution, and the rows that repeat or conflict."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, combinations, islice
from math import lcm
from time import thread_time

from core.algebra.arithmetic import TooLargeError, bounded
from core.algebra.limits import MAX_BITS, SOLVING_SECONDS
from core.algebra.linear import Linear

# Finding the smallest conflict is NP-hard, so the search among smaller sets has a budget.
# It covers every set in a system of nine equations.
_SUBSETS_TRIED = 510
_SUBSET_SECONDS = 1.0


@dataclass(frozen=True)
class Reduction:
    """What a list of rows, each equal to zero, comes to. Rows are named by their index."""

    # Each determined unknown, in terms of the free ones. Empty when the rows conflict.
    solved: dict[str, Linear]
    free: tuple[str, ...]
    # The rows that follow from earlier ones, and those that contradict earlier ones.
    redundant: tuple[int, ...]
    contradictory: tuple[int, ...]
    rank: int

    @property
    def values(self) -> dict[str, Fraction] | None:
        """The solution, if there is exactly one."""
        if self.free or self.contradictory:
            return None
        return {name: form.constant for name, form in self.solved.items()}


def reduce_rows(rows: Sequence[Linear], unknowns: Sequence[str] = ()) -> Reduction:
    """Raises `TooLargeError` or `TimeoutError` past the limits.

    `unknowns` sets the order, and may add names that no row has; later ones are left free.
    """
    columns = _columns(rows, unknowns)
    order = list(columns)
    deadline = thread_time() + SOLVING_SECONDS
    pivots: list[tuple[int, list[int]]] = []
    redundant: list[int] = []
    contradictory: list[int] = []
    for index, row in enumerate(rows):
        reduced = _eliminate(_whole_numbers(row, columns), pivots)
        if (column := _first_unknown(reduced)) is None:
            (contradictory if reduced[-1] else redundant).append(index)
        else:
            pivots.append((column, reduced))
        if max(map(int.bit_length, reduced)) > MAX_BITS:
            raise TooLargeError
        if thread_time() > deadline:
            raise TimeoutError
    free = sorted(set(range(len(order))) - {column for column, _ in pivots})
    solved = {} if contradictory else _substitute_back(pivots, free, order)
    free_names = tuple(order[column] for column in free)
    return Reduction(solved, free_names, tuple(redundant), tuple(contradictory), len(pivots))


def _columns(rows: Sequence[Linear], unknowns: Sequence[str] = ()) -> dict[str, int]:
    order = dict.fromkeys(chain(unknowns, *(row.coefficients for row in rows)))
    return {name: column for column, name in enumerate(order)}


def _first_unknown(row: list[int]) -> int | None:
    return next((column for column, entry in enumerate(row[:-1]) if entry), None)


def _whole_numbers(row: Linear, columns: dict[str, int]) -> list[int]:
    scale = row.constant.denominator
    for value in row.coefficients.values():
        if (scale := lcm(scale, value.denominator)).bit_length() > MAX_BITS:
            raise TooLargeError
    entries = [0] * len(columns) + [row.constant.numerator * scale // row.constant.denominator]
    for name, value in row.coefficients.items():
        entries[columns[name]] = value.numerator * scale // value.denominator
    return entries


def _eliminate(row: list[int], pivots: list[tuple[int, list[int]]]) -> list[int]:
    """Bareiss's rule: every division is exact, so entries stay whole and grow slowly."""
    divisor = pivot = 1
    for column, pivot_row in pivots:
        pivot = pivot_row[column]
        # A row without this unknown would only be rescaled; that is done once, at the end.
        if factor := row[column]:
            row = [(pivot * a - factor * b) // divisor for a, b in zip(row, pivot_row, strict=True)]
            divisor = pivot
    return row if pivot == divisor else [entry * pivot // divisor for entry in row]


def _substitute_back(
    pivots: list[tuple[int, list[int]]], free: list[int], order: list[str]
) -> dict[str, Linear]:
    # By Cramer's rule the last pivot is a denominator common to the whole solution.
    denominator = pivots[-1][1][pivots[-1][0]] if pivots else 1
    numerators: dict[int, list[int]] = {}
    for column, row in reversed(pivots):
        sums = [row[kept] * denominator for kept in (*free, -1)]
        for later, known in numerators.items():
            if factor := row[later]:
                sums = [a + factor * b for a, b in zip(sums, known, strict=True)]
        numerators[column] = [-entry // row[column] for entry in sums]
    solved = {}
    for column in sorted(numerators):
        *multiples, constant = (bounded(Fraction(n, denominator)) for n in numerators[column])
        pairs = zip(free, multiples, strict=True)
        solved[order[column]] = Linear({order[kept]: by for kept, by in pairs if by}, constant)
    return solved


def smallest_conflict(rows: Sequence[Linear], reduction: Reduction) -> tuple[int, ...]:
    """Rows that cannot all hold, though any fewer of them can."""
    last = reduction.contradictory[0]
    independent = [index for index in range(last) if index not in reduction.redundant]
    conflict = (*_sources(rows, last, independent), last)
    if len(reduction.redundant) + len(reduction.contradictory) == 1:
        return conflict
    sizes = range(1, len(conflict))
    subsets = chain.from_iterable(combinations(range(len(rows)), size) for size in sizes)
    columns = _columns(rows)
    whole = [_whole_numbers(row, columns) for row in rows]
    deadline = thread_time() + _SUBSET_SECONDS
    for subset in islice(subsets, _SUBSETS_TRIED):
        if _contradict([whole[index] for index in subset]):
            return subset
        if thread_time() > deadline:
            break
    return conflict


def _contradict(rows: Sequence[list[int]]) -> bool:
    pivots: list[tuple[int, list[int]]] = []
    for row in rows:
        reduced = _eliminate(row, pivots)
        if (column := _first_unknown(reduced)) is not None:
            pivots.append((column, reduced))
        elif reduced[-1]:
            return True
    return False


def _sources(rows: Sequence[Linear], target: int, independent: Sequence[int]) -> list[int]:
    """The independent rows whose multiples add up to the unknowns' part of row `target`."""
    unknowns = dict.fromkeys(name for index in independent for name in rows[index].coefficients)
    transposed = [
        Linear({str(i): rows[i][name] for i in independent if rows[i][name]}, -rows[target][name])
        for name in unknowns
    ]
    multiples = reduce_rows(transposed).solved
    return [index for index in independent if multiples[str(index)].constant]
