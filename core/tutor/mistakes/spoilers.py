"""A mistake in writing a fact down is a way to spoil the fact's equation.

To add one, write one function in `comparing`, `measuring` or `grouping`. Marking, "find the error"
and the check that an exercise is fair all find it there. Its advice speaks of an unknown as
`{name}`, and is put into the story's words later.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from core.algebra.expression import Sum, names, walk
from core.algebra.system import Equation
from core.tutor.key import Fact
from core.tutor.mistakes.rewriting import (
    constant,
)
from core.tutor.mistakes.story import Story

Spoiled = Iterator[tuple[Equation, str]]
Spoil = Callable[[Fact, Story], Spoiled]


class Spoiler(NamedTuple):
    mistake: str
    spoil: Spoil
    # Mistakes that can give the very same equation, and explain it less well.
    hides: tuple[str, ...]


class Catalogue(list[Spoiler]):
    def add(self, mistake: str, hides: tuple[str, ...] = ()) -> Callable[[Spoil], Spoil]:
        def register(spoil: Spoil) -> Spoil:
            self.append(Spoiler(mistake, spoil, hides))
            return spoil

        return register


def shifts_in(fact: Fact) -> list[Fraction]:
    """The numbers that are added to or taken from an unknown."""
    nodes = (node for side in (fact.equation.left, fact.equation.right) for node in walk(side))
    sums = (node for node in nodes if isinstance(node, Sum) and names(node))
    return [value for node in sums for part in node.terms if (value := constant(part))]
