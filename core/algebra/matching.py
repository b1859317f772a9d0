"""Lining up two systems, whatever their letters, order and scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from core.algebra.elimination import reduce_rows
from core.algebra.forms import Form, form_of
from core.algebra.renaming import Likeness, Names, equal_values, find_renaming
from core.algebra.system import Equation

# Equations less alike than this are about different things.
_LEAST_RESEMBLANCE = 0.25


class Pair(NamedTuple):
    """The indexes of two equations that belong together; None where one has no partner."""

    line: int | None
    reference: int | None
    # Whether one is a multiple of the other, once renamed.
    same: bool = False


@dataclass(frozen=True)
class Alignment:
    """Each equation of both systems is in exactly one pair, in the reference's order."""

    names: Names
    pairs: list[Pair]

    @property
    def same(self) -> bool:
        return all(pair.same for pair in self.pairs)


def line_up(equations: Sequence[Equation], reference: Sequence[Equation]) -> Alignment:
    """Rename `equations` to fit `reference` best, and pair each with its equal or its nearest."""
    own, others = _forms(equations), _forms(reference)
    likeness = Likeness(others)
    names = find_renaming(
        own,
        others,
        lambda index, names: likeness(own[index].renamed(names)),
        likely=equal_values(solution_of(own), solution_of(others)),
    )
    renamed = [form.renamed(names) for form in own]
    partners: dict[int, Pair] = {}
    waiting = dict(enumerate(renamed))
    places: dict[object, list[int]] = {}
    for place, other in enumerate(others):
        places.setdefault(other.key, []).append(place)
    for line, form in enumerate(renamed):
        if places.get(form.key):
            place = places[form.key].pop(0)
            partners[place] = Pair(line, place, same=True)
            del waiting[line]
    near = [
        (-score, line, place)
        for line, form in waiting.items()
        for place, score in likeness.scores(form).items()
        if score >= _LEAST_RESEMBLANCE
    ]
    for _, line, place in sorted(near):
        if line in waiting and place not in partners:
            partners[place] = Pair(line, place)
            del waiting[line]
    pairs = [partners.get(place, Pair(None, place)) for place in range(len(others))]
    return Alignment(names, pairs + [Pair(line, None) for line in waiting])


def solution_of(forms: Sequence[Form]) -> dict[str, Fraction]:
    """The values that the linear ones among `forms` determine; none if they conflict."""
    try:
        solved = reduce_rows([form.row for form in forms if form.is_linear]).solved
    except (ArithmeticError, TimeoutError):
        return {}
    return {name: value.constant for name, value in solved.items() if not value.coefficients}


def _forms(equations: Sequence[Equation]) -> list[Form]:
    return [form_of(equation) or _outline(equation) for equation in equations]


def _outline(equation: Equation) -> Form:
    """A stand-in for an equation with a root or the like: equal only if written alike."""
    blank = equation.renamed({name: f"u{place}" for place, name in enumerate(equation.names)})
    terms = {f"{name}*{name}": Fraction(place) for place, name in enumerate(equation.names, 1)}
    return Form({**terms, "": Fraction(int.from_bytes(str(blank).encode()) % (2**61 - 1))})
