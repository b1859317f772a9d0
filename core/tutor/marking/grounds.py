"""Whether a true equation comes from the story, or only from knowing the answer.

With one solution, every true equation is some combination of the facts, `x = 4` included. So a
line must be a fact, or a combination that a person would make.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from core.algebra.expression import Name, walk
from core.algebra.forms import Form, form_of
from core.algebra.system import Equation
from core.tutor.key import Key
from core.tutor.marking.entries import is_number

# Facts may be added up, this many of them, with whole multipliers of up to this size.
_FEW = 3


class Ground(NamedTuple):
    """The facts that a line rests on."""

    facts: tuple[int, ...]
    # A line such as `4y = 12` could be a substitution tidied up, or a guess multiplied by 4.
    is_terse: bool = False


class Grounds:
    def __init__(self, key: Key) -> None:
        self._key = key
        self._facts = {form.key: index for index, form in reversed(list(enumerate(key.forms)))}

    def fact(self, form: Form) -> int | None:
        return self._facts.get(form.key)

    def of(self, equation: Equation, form: Form) -> Ground | None:
        """`equation` is the line as written; `form` is true, and in the key's letters."""
        if (index := self.fact(form)) is not None:
            return None if self._is_only_the_answer(equation) else Ground((index,))
        if multipliers := self._key.span.multipliers(form):
            facts = tuple(sorted(multipliers))
            if len(form.names) > 1:
                return Ground(facts) if self._is_plain(form, multipliers) else None
            return self._lone(equation, form, multipliers)
        pair = self._substitutions.get(form.key)
        return Ground(pair) if pair else None

    def _is_only_the_answer(self, equation: Equation) -> bool:
        """In a story of one fact, the answer is a multiple of that fact but shows none of it."""
        sides = (equation.left, equation.right)
        is_value = any(isinstance(side, Name) for side in sides) and any(map(is_number, sides))
        return is_value and len(self._key.facts) == 1 and not self._shows_numbers(equation, [0])

    def _shows_numbers(self, equation: Equation, facts: Iterable[int]) -> bool:
        given = {n.value for index in facts for n in self._key.facts[index].equation.numbers}
        return given - {1} <= {number.value for number in equation.numbers}

    def _is_plain(self, form: Form, multipliers: dict[int, Fraction]) -> bool:
        """Each fact after the first must remove an unknown, unless a few are simply added up."""
        involved = {name for index in multipliers for name in self._key.forms[index].names}
        if len(involved - set(form.names)) >= len(multipliers) - 1:
            return True
        sizes = Form({str(index): value for index, value in multipliers.items()}).whole.values()
        leaves_one_out = len(multipliers) < len(self._key.facts)
        is_whole = all(value.denominator == 1 for value in multipliers.values())
        return max(len(sizes), *map(abs, sizes)) <= _FEW and (is_whole or leaves_one_out)

    def _lone(
        self, equation: Equation, form: Form, multipliers: dict[int, Fraction]
    ) -> Ground | None:
        """A line with one unknown left has to show where it came from."""
        facts = tuple(sorted(multipliers))
        written = {number.value for number in equation.numbers}
        if repeats_a_name(equation) or (len(written) > 1 and self._shows_numbers(equation, facts)):
            return Ground(facts)
        is_bare = abs(form.terms.get(form.names[0], 0)) == 1
        is_whole = any(self._is_natural(index, value) for index, value in multipliers.items())
        return Ground(facts, is_terse=True) if is_whole and not is_bare else None

    def _is_natural(self, index: int, multiplier: Fraction) -> bool:
        """Whether it multiplies the fact, as written or with its fractions cleared, by a whole."""
        form = self._key.forms[index]
        first = next(iter(form.terms))
        cleared = multiplier * form.terms[first] / form.whole[first]
        return 1 in (multiplier.denominator, cleared.denominator)

    @cached_property
    def _substitutions(self) -> dict[Hashable, tuple[int, ...]]:
        """What one fact becomes when another is put into it, where that is not linear."""
        if self._key.is_linear:
            return {}
        return {
            form.key: (min(a, b), max(a, b))
            for (a, host), (b, guest) in permutations(enumerate(self._key.facts), 2)
            for name in guest.form.names
            if (value := guest.form.solved_for(name))
            and (form := form_of(host.equation.substituted({name: value})))
        }


def repeats_a_name(equation: Equation) -> bool:
    """As `3y + y = 12` does, which shows a substitution."""
    nodes = (node for side in (equation.left, equation.right) for node in walk(side))
    return max(Counter(n for n in nodes if isinstance(n, Name)).values(), default=0) > 1
