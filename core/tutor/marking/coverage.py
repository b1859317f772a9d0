"""How much of the story a learner's true lines hold between them."""

from collections.abc import Mapping
from functools import cached_property

from core.algebra.elimination import reduce_rows
from core.algebra.expression import names
from core.algebra.forms import Form, Span
from core.algebra.renaming import names_of
from core.tutor.key import Key
from core.tutor.marking.grounds import Ground


class Coverage:
    """`forms` are the true lines in the key's letters, and `grounds` those that are no guess."""

    def __init__(self, key: Key, forms: Mapping[int, Form], grounds: Mapping[int, Ground]) -> None:
        self._key = key
        self.grounds = _believed(forms, grounds)
        self._forms = [forms[index] for index in self.grounds]
        reduction = reduce_rows([form.row for form in self._forms])
        self._rank = reduction.rank
        # The lines that follow from earlier ones, and the unknowns that the lines settle.
        self.repeating = {list(self.grounds)[place] for place in reduction.redundant}
        self.settled = {name for name, value in reduction.solved.items() if not value.coefficients}

    @cached_property
    def span(self) -> Span:
        return Span(self._forms)

    @cached_property
    def missing(self) -> tuple[int, ...]:
        """The facts still to be written. An unknown may be left out once it is substituted away."""
        facts = self._key.forms
        used = {fact for ground in self.grounds.values() for fact in ground.facts}
        unused = [index for index in range(len(facts)) if index not in used]
        own = names_of(self._forms)
        if self._rank < len(own) or not own:
            candidates = unused or range(len(facts))
            return tuple(index for index in candidates if facts[index] not in self.span) or (0,)
        asked = [name for t in self._key.targets if t.expression for name in names(t.expression)]
        if not unused or (self._key.problem.asked and set(asked) <= set(own)):
            return ()
        implied = Span([facts[index] for index in used])
        return tuple(index for index in unused if facts[index] not in implied)


def _believed(forms: Mapping[int, Form], grounds: Mapping[int, Ground]) -> dict[int, Ground]:
    """Terse lines count beside a line that relates unknowns, but a list of them is an answer."""
    if any(len(forms[index].names) > 1 for index in grounds):
        return dict(grounds)
    terse = {name for i, each in grounds.items() if each.is_terse for name in forms[i].names}
    first = min(forms, default=0)
    return {
        index: ground
        for index, ground in grounds.items()
        if not ground.is_terse or (len(terse) == 1 and index == first and _opens(index, forms))
    }


def _opens(index: int, forms: Mapping[int, Form]) -> bool:
    """Whether the next line goes on with this line's unknown, as working would."""
    later = [form for place, form in forms.items() if place > index]
    return not later or later[0].names == forms[index].names
