"""A sheet of numbered equations, and the moves that every method makes on it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from core.algebra.arithmetic import bounded
from core.algebra.expression import Expression, Name, Number, Quotient, Sum, transform
from core.algebra.linear import Linear, linear_row
from core.algebra.system import Equation, System
from core.algebra.working.steps import Combination, Rule, Step


class Sheet:
    """Each move puts a new equation, with a new number, in the place of an old one."""

    def __init__(self, system: System, free: Sequence[str]) -> None:
        self.unknowns = system.unknowns
        self.steps: list[Step] = []
        self.written = dict(enumerate(system.equations, 1))
        self.rows = {n: linear_row(each).ordered(self.unknowns) for n, each in self.written.items()}
        # The equations in force: those still to be worked on, and those kept for an unknown.
        self.open = list(self.written)
        self._kept: dict[str, int] = {}
        self._free = free
        self.is_impossible = False

    @property
    def system(self) -> tuple[Linear, ...]:
        return tuple(self.rows[number] for number in (*self._kept.values(), *self.open))

    def choices(self) -> Iterator[tuple[int, str]]:
        """Each open equation with each unknown that it could be solved for."""
        for number in self.open:
            yield from ((number, n) for n in self.rows[number].coefficients if n not in self._free)

    def others_with(self, unknown: str, number: int) -> list[int]:
        return [other for other in self.open if other != number and self.rows[other][unknown]]

    def has_work(self) -> bool:
        """Whether an open equation is left, once those with no unknown are dealt with."""
        for number in self.open.copy():
            if self.is_impossible or self.rows[number].coefficients:
                continue
            number = self.collect(number)
            self.is_impossible = bool(self.rows[number].constant)
            if not self.is_impossible:
                self.open.remove(number)
            rule = Rule.CONTRADICTION if self.is_impossible else Rule.IDENTITY
            self.steps.append(Step(rule, self.system, (number,), lines=(self.written[number],)))
        return bool(self.open) and not self.is_impossible

    def replace(
        self,
        rule: Rule,
        sources: tuple[int, ...],
        lines: Sequence[Equation],
        unknown: str = "",
        combination: Combination = (),
    ) -> int:
        """Put the last of `lines` in the place of the first of `sources`, and give its number."""
        number, row = len(self.written) + 1, linear_row(lines[-1]).ordered(self.unknowns)
        self.written[number], self.rows[number] = lines[-1], row
        self.open = [number if other == sources[0] else other for other in self.open]
        self._kept = {name: number if n == sources[0] else n for name, n in self._kept.items()}
        shown = tuple({str(line): line for line in lines}.values())
        combinations = (combination,) if combination else ()
        self.steps.append(Step(rule, self.system, sources, unknown, combinations, shown, number))
        return number

    def keep(self, number: int, unknown: str) -> None:
        """Set an equation aside, to find `unknown` from at the end."""
        self.open.remove(number)
        self._kept[unknown] = number

    def collect(self, number: int) -> int:
        """Bring an equation to the form `ax + by = c`."""
        row, written = self.rows[number], self.written[number]
        if _same_terms(written, row.as_equation()):
            return number
        return self.replace(Rule.COLLECT, (number,), [leading_positive(row).as_equation()])

    def make_whole(self, number: int) -> int:
        """Clear the fractions and decimals of a collected equation."""
        row = self.rows[number]
        scale = row.common_denominator
        if scale == 1 or len(row.coefficients) < 2:
            return number
        combination = ((Fraction(scale), number),)
        lines = [(row * scale).as_equation()]
        return self.replace(Rule.CLEAR_FRACTIONS, (number,), lines, combination=combination)

    def cancel(self, number: int) -> int:
        """Divide an equation by the common factor of its whole numbers."""
        row = self.rows[number]
        if len(row.coefficients) < 2 or row.common_denominator > 1 or row.common_factor == 1:
            return number
        combination = ((1 / row.common_factor, number),)
        lines = [row.whole().as_equation()]
        return self.replace(Rule.CANCEL, (number,), lines, combination=combination)

    def is_isolated(self, number: int, unknown: str) -> bool:
        written = self.written[number]
        return written.left == Name(unknown) and self.rows[number][unknown] == 1

    def isolate(self, number: int, unknown: str) -> int:
        row, written = self.rows[number], self.written[number]
        isolated = _solved_for(row, unknown)
        if _same_terms(written, isolated):
            return number
        lines = [isolated]
        collected = leading_positive(row).as_equation()
        is_unsimplified = not self.is_isolated(number, unknown) and len(row.coefficients) == 1
        if is_unsimplified and not _same_terms(written, row.as_equation()):
            lines.insert(0, collected)
        return self.replace(Rule.ISOLATE, (number,), lines, unknown)

    def substitute(self, number: int, unknown: str) -> None:
        """Solve an equation for `unknown`, put that into the other open ones, and keep it."""
        number = self.isolate(number, unknown)
        for other in self.others_with(unknown, number):
            put_in = self.written[other].substituted({unknown: self.written[number].right})
            row = leading_positive(linear_row(put_in).ordered(self.unknowns))
            lines = [put_in, row.as_equation()]
            self.replace(Rule.SUBSTITUTE, (other, number), lines, unknown)
        self.keep(number, unknown)

    def substitute_back(self) -> None:
        """Work back through the equations that were kept, from the last to the first."""
        found: dict[str, int] = {}
        for unknown in () if self.is_impossible else reversed(list(self._kept)):
            number = self._kept[unknown]
            written = self.written[number]
            known = {name: found[name] for name in written.names if name in found}
            if known:
                put_in = written.substituted({n: self.written[at].right for n, at in known.items()})
                row = linear_row(put_in).ordered(self.unknowns)
                collected = [] if self.is_isolated(number, unknown) else [row.as_equation()]
                lines = [put_in, *collected, _solved_for(row, unknown)]
                self.replace(Rule.BACK_SUBSTITUTE, (number, *known.values()), lines, unknown)
            else:
                self.isolate(number, unknown)
            found[unknown] = self._kept[unknown]


def leading_positive(row: Linear) -> Linear:
    """The row or its negative, whichever is written with no minus in front."""
    for value in (*row.coefficients.values(), row.constant):
        bounded(value)
    return row * -1 if next(iter(row.coefficients.values()), -row.constant) < 0 else row


def _solved_for(row: Linear, unknown: str) -> Equation:
    value = Linear({unknown: Fraction(1)}) - row * (1 / row[unknown])
    return Equation(Name(unknown), value.as_expression())


def _same_terms(written: Equation, tidy: Equation) -> bool:
    """Whether the two differ only in the order of the terms on each side."""
    return all(
        sorted(_terms(a)) == sorted(_terms(b))
        for a, b in ((written.left, tidy.left), (written.right, tidy.right))
    )


def _terms(side: Expression) -> list[str]:
    plain = transform(side, _plain_number)
    return [str(term) for term in (plain.terms if isinstance(plain, Sum) else [plain])]


def _plain_number(node: Expression) -> Expression:
    """The same node for 0.5, 0.50 and 1/2."""
    match node:
        case Number(value):
            return Number(value)
        case Quotient(Number(top), Number(bottom)) if (top / bottom).denominator == bottom > 1:
            return Number(top / bottom)
        case _:
            return node
