"""Everything that a story check looks at."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain

from core.formulate.checks.meanings import measure_of
from core.formulate.checks.mentions import Mentions
from core.formulate.checks.story import Story
from core.formulate.checks.terms import Line
from core.problems.problem import Quantity

# For each equation, the index of the sentence that states it.
Sources = Mapping[Line, int | None]


@dataclass(frozen=True)
class Case:
    story: Story
    quantities: dict[str, Quantity]
    mentions: Mentions
    equations: Sequence[Line]
    # The expressions that are asked for. They can use numbers too: "What do 3 pens cost?"
    asked: Sequence[Line]

    @cached_property
    def unknowns(self) -> set[str]:
        """Those that are in an equation."""
        return {name for line in self.equations for name in line.unknowns}

    @cached_property
    def uses(self) -> Counter[Fraction]:
        """In how many terms each number stands."""
        lines = (*self.equations, *self.asked)
        return Counter(chain.from_iterable(line.uses.elements() for line in lines))

    @cached_property
    def _by_number(self) -> dict[Fraction, list[Line]]:
        lines: dict[Fraction, list[Line]] = {}
        for line in self.equations:
            for value in line.uses:
                lines.setdefault(value, []).append(line)
        return lines

    @cached_property
    def _by_measure(self) -> dict[str, set[str]]:
        names: dict[str, set[str]] = {}
        for name, quantity in self.quantities.items():
            if measure := measure_of(quantity):
                names.setdefault(measure.name, set()).add(name)
        return names

    def of_measure(self, kind: str) -> set[str]:
        """The unknowns that are speeds, ages or the like."""
        return self._by_measure.get(kind, set())

    def equations_with(self, values: frozenset[Fraction]) -> list[Line]:
        found = {line for value in values for line in self._by_number.get(value, ())}
        return sorted(found, key=lambda line: line.number)
