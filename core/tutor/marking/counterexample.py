"""Numbers that a wrong equation allows and the story does not."""

import random
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from core.algebra.forms import Form
from core.algebra.numerals import is_tidy
from core.support.text import listed
from core.tutor.key import Fact, Key
from core.tutor.voice import Voice

_TRIES = 100
# For a line whose total is so small that whole numbers leave a negative amount.
_TRIES_IN_TENTHS = 10
# Past this many characters, the amounts are given by their letters.
_LONGEST_LIST = 100
_Values = dict[str, Fraction]


class _Example(NamedTuple):
    """Values that satisfy a line, the one that was solved for, and what the fact makes of it."""

    values: _Values
    last: str
    needed: Fraction | None

    @property
    def awkwardness(self) -> int:
        """Zero if all the numbers are whole and above 1."""
        own = self.values[self.last]
        shown = (own, own if self.needed is None else self.needed)
        lengths = sum(0 if is_tidy(each) else 2 for each in shown)
        lengths += 4 * any(v.denominator > 1 for n, v in self.values.items() if n != self.last)
        return 8 * (own <= 0) + lengths + sum(each <= 1 or each.denominator > 1 for each in shown)


def counterexample(form: Form, fact: Fact | None, key: Key, voice: Voice) -> str:
    """`form` is false and in the key's letters; `fact` is what it was probably meant to say."""
    examples = []
    for example in _examples(form, fact, key):
        examples.append(example)
        if not example.awkwardness:
            break
    if not examples:
        return "It does not agree with the story."
    values, last, needed = min(examples, key=lambda each: each.awkwardness)
    amounts = listed([voice.amount(*each) for each in values.items()])
    if len(values) == 1:
        return f"Your equation gives {amounts}, which does not fit the story."
    if len(amounts) > _LONGEST_LIST:
        amounts = listed([voice.equated(*each) for each in values.items()])
    if needed is None or needed < 0:
        return f"Your equation allows {amounts}, but the story does not."
    other, *more = (voice.equated(*each) for each in values.items() if each[0] != last)
    given = "the others the same" if more else other
    return (
        f"Your equation allows {amounts}. "
        f"But with {given}, the story needs {voice.equated(last, needed)}."
    )


def _examples(form: Form, fact: Fact | None, key: Key) -> Iterator[_Example]:
    dice = random.Random(0)
    comparable = fact is not None and set(fact.form.names) <= set(form.names)
    for attempt in range(_TRIES + _TRIES_IN_TENTHS if len(form.names) > 1 else 1):
        last = form.names[attempt % len(form.names)]
        # The example must not give the answer away.
        values = {name: _other_than(key.solution[name], attempt, dice) for name in form.names}
        if (value := _root(form, values, last)) is None or value == key.solution[last]:
            continue
        needed = _root(fact.form, values, last) if fact and comparable else None
        if needed != value:
            yield _Example(values | {last: value}, last, needed)


def _other_than(answer: Fraction, attempt: int, dice: random.Random) -> Fraction:
    """A small number at first, later a round one of about the answer's size, and last a tenth."""
    if attempt >= _TRIES:
        return Fraction(dice.choice([n for n in range(1, 10) if n != answer * 10]), 10)
    size = max(2, int(abs(answer)))
    step = 10 ** max(0, len(str(size)) - 2)
    value = (
        dice.randint(2, 10) if attempt < _TRIES // 5 else dice.randint(1, size // step + 2) * step
    )
    return Fraction(value + step * (value == answer))


def _root(form: Form, values: _Values, name: str) -> Fraction | None:
    """The value of `name` that makes `form` true, if the form is linear in it."""
    at_0, at_1, at_2 = (form.value_at(values | {name: Fraction(x)}) for x in range(3))
    return at_0 / (at_0 - at_1) if at_0 != at_1 and at_2 - at_1 == at_1 - at_0 else None
