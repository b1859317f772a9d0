"""Row reduction of the augmented matrix, in whole numbers until the last step."""

from fractions import Fraction

from core.algebra.linear import Linear
from core.algebra.working.elimination import cancelling_multiples
from core.algebra.working.sheet import Sheet, leading_positive
from core.algebra.working.steps import Combination, Rule, Step


def reduce_matrix(sheet: Sheet) -> list[Step]:
    for number in sheet.open.copy():
        sheet.make_whole(sheet.collect(number))
    matrix = _Matrix(list(sheet.system), sheet.unknowns)
    pivots: list[str] = []
    for unknown in sheet.unknowns:
        if matrix.impossible_row() is None and matrix.raise_pivot(len(pivots), unknown):
            matrix.clear(len(pivots), unknown, range(len(pivots) + 1, len(matrix.rows)))
            pivots.append(unknown)
    if matrix.impossible_row() is None:
        for index, unknown in reversed(list(enumerate(pivots))):
            # A division that leaves fractions waits until no other row needs this one.
            matrix.divide({index: matrix.rows[index][unknown]}, only_whole=True)
            matrix.clear(index, unknown, range(index))
        matrix.divide({index: matrix.rows[index][name] for index, name in enumerate(pivots)})
    matrix.read()
    return sheet.steps + matrix.steps


class _Matrix:
    """Rows are counted from 0 here, and from 1 in the steps."""

    def __init__(self, rows: list[Linear], unknowns: tuple[str, ...]) -> None:
        self.rows, self._unknowns = rows, unknowns
        self.steps = [Step(Rule.WRITE_MATRIX, tuple(rows))]

    def impossible_row(self) -> int | None:
        rows = enumerate(self.rows)
        return next((index for index, row in rows if row.constant and not row.coefficients), None)

    def raise_pivot(self, index: int, unknown: str) -> bool:
        """Bring the row with the easiest entry for `unknown` up to `index`, if there is one."""
        rows = self.rows
        candidates = [below for below in range(index, len(rows)) if rows[below][unknown]]
        if not candidates:
            return False

        def fractions_made(pivot: int) -> int:
            ratios = (rows[other][unknown] / rows[pivot][unknown] for other in candidates)
            return sum(ratio.denominator > 1 for ratio in ratios)

        best = min(candidates, key=fractions_made)
        if best != index:
            rows[index], rows[best] = rows[best], rows[index]
            self.steps.append(Step(Rule.SWAP_ROWS, tuple(rows), (index + 1, best + 1), unknown))
        return True

    def clear(self, pivot: int, unknown: str, among: range) -> None:
        combinations: list[Combination] = []
        changed = [index for index in among if self.rows[index][unknown]]
        for index in changed:
            own, by = cancelling_multiples(self.rows[index], self.rows[pivot], unknown)
            self.rows[index] = (self.rows[index] * own + self.rows[pivot] * by).ordered(
                self._unknowns
            )
            combinations.append(((own, index + 1), (by, pivot + 1)))
        self._record(Rule.CLEAR_COLUMN, combinations, unknown)
        rows = {index: self.rows[index] for index in changed if self.rows[index].coefficients}
        self.divide(
            {
                index: row.common_factor * (1 if leading_positive(row) == row else -1)
                for index, row in rows.items()
                if row.common_factor > 1
            }
        )

    def divide(self, divisors: dict[int, Fraction], only_whole: bool = False) -> None:
        combinations: list[Combination] = []
        for index, divisor in divisors.items():
            divided = self.rows[index] * (1 / divisor)
            if divisor != 1 and not (only_whole and divided.common_denominator > 1):
                self.rows[index] = divided
                combinations.append(((1 / divisor, index + 1),))
        self._record(Rule.DIVIDE_ROWS, combinations)

    def read(self) -> None:
        rows = tuple(self.rows)
        if (index := self.impossible_row()) is not None:
            line = rows[index].as_equation()
            self.steps.append(Step(Rule.READ_MATRIX, rows, (index + 1,), lines=(line,)))
            self.steps.append(Step(Rule.CONTRADICTION, rows, lines=(line,)))
        else:
            lines = tuple(row.as_equation() for row in rows)
            self.steps.append(Step(Rule.READ_MATRIX, rows, lines=lines))

    def _record(self, rule: Rule, combinations: list[Combination], unknown: str = "") -> None:
        if combinations:
            self.steps.append(Step(rule, tuple(self.rows), (), unknown, tuple(combinations)))
