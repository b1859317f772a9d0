"""Every wrong equation that a named mistake makes of one problem's facts."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from core.algebra.forms import Form, Span, form_of
from core.algebra.system import Equation
from core.tutor.key import Key
from core.tutor.mistakes import comparing, grouping, measuring
from core.tutor.mistakes.story import Story

SPOILERS = (*comparing.MISTAKES, *measuring.MISTAKES, *grouping.MISTAKES)
# No story has a longer fact, and spoiling one in each place takes time with its square.
_MAX_NAMES = 16
# Nobody puts more facts than this into one line, and each is tried with every slip.
_MAX_COMBINED = 4


@dataclass(frozen=True)
class Slip:
    mistake: str
    fact: int
    equation: Equation
    form: Form
    advice: str
    hides: tuple[str, ...]


class Slips:
    def __init__(self, key: Key) -> None:
        self._key = key

    @cached_property
    def all(self) -> list[Slip]:
        return list(self._spoil())

    @cached_property
    def are_all_wrong(self) -> bool:
        """False if the problem's numbers let some mistake give the right answer."""
        return not any(self._key.is_true(slip.form) for slip in self.all)

    def giving(self, form: Form) -> list[Slip]:
        return self._by_form.get(form.key, [])

    def explaining(self, equation: Equation, form: Form, facts: Collection[int]) -> Slip | None:
        """The one mistake in one of `facts` that gives this wrong line; None if several could."""
        slips = [slip for slip in self.giving(form) if slip.fact in facts]
        slips = [slip for slip in slips if _numbers(slip.equation) == _numbers(equation)] or slips
        return _only(slips)

    def behind(self, form: Form, facts: Collection[int]) -> Slip | None:
        """The one mistake that gives this line when the other facts are substituted into it."""
        forms = self._key.forms

        def leads_to_it(slip: Slip) -> bool:
            span = Span([slip.form, *forms[: slip.fact], *forms[slip.fact + 1 :]])
            return Form({"": Fraction(1)}) not in span and form in span

        tried = self.all if len(forms) <= _MAX_COMBINED else ()
        return _only([slip for slip in tried if slip.fact in facts and leads_to_it(slip)])

    @cached_property
    def _by_form(self) -> dict[Hashable, list[Slip]]:
        slips = defaultdict(list)
        for slip in self.all:
            slips[slip.form.key].append(slip)
        return dict(slips)

    def _spoil(self) -> Iterator[Slip]:
        story = Story(self._key.problem.problem)
        for index, fact in enumerate(self._key.facts):
            for mistake, spoil, hides in SPOILERS if len(fact.form.names) <= _MAX_NAMES else ():
                for equation, advice in spoil(fact, story):
                    form = form_of(equation)
                    if form and form.names and form.key != fact.form.key:
                        yield Slip(mistake, index, equation, form, advice, hides)


def _only(slips: list[Slip]) -> Slip | None:
    hidden = {mistake for slip in slips for mistake in slip.hides}
    slips = [slip for slip in slips if slip.mistake not in hidden]
    return slips[0] if len({slip.mistake for slip in slips}) == 1 else None


def _numbers(equation: Equation) -> list[Fraction]:
    return sorted(number.value for number in equation.numbers)
