"""Numbers that a wrong equation allows and the story does not."""

import random
from collections.abc import Iterator
from fractions import Fraction

from core.algebra.forms import Form
from core.support.text import listed
from core.tutor.key import Fact, Key
from core.tutor.voice import Voice

_TRIES = 40
# More unknowns than this are given by their letters, to keep the example short.
_MOST_SPELLED_OUT = 3
_Values = dict[str, Fraction]


def counterexample(form: Form, fact: Fact | None, key: Key, voice: Voice) -> str:
    """`form` is false and in the key's letters; `fact` is what it was probably meant to say."""
    found = min(_examples(form, fact, key), key=lambda each: _awkwardness(*each), default=None)
    if found is None:
        return "It does not agree with the story."
    values, last, needed = found
    if len(values) == 1:
        return (
            f"Your equation gives {voice.amount(last, values[last])}, which does not fit the story."
        )
    spelled = len(values) <= _MOST_SPELLED_OUT
    amounts = {
        name: voice.amount(name, value) if spelled else voice.equated(name, value)
        for name, value in values.items()
    }
    allowed = f"Your equation allows {listed(list(amounts.values()))}"
    if needed is None or needed < 0:
        return f"{allowed}, but the story does not."
    others = (
        "the others the same"
        if len(values) > 2
        else next(voice.equated(n, v) for n, v in values.items() if n != last)
    )
    return f"{allowed}. But with {others}, the story needs {voice.equated(last, needed)}."


def _examples(
    form: Form, fact: Fact | None, key: Key
) -> Iterator[tuple[_Values, str, Fraction | None]]:
    """Values that satisfy `form`, the unknown that was solved for, and what `fact` makes of it."""
    dice = random.Random(0)
    comparable = fact is not None and set(fact.form.names) <= set(form.names)
    for attempt in range(_TRIES if len(form.names) > 1 else 1):
        last = form.names[attempt % len(form.names)]
        # The example must not give the answer away.
        values = {name: _other_than(key.solution[name], attempt, dice) for name in form.names}
        if (value := _root(form, values, last)) is None or value == key.solution[last]:
            continue
        needed = _root(fact.form, values, last) if fact and comparable else None
        if needed != value:
            yield values | {last: value}, last, needed


def _other_than(answer: Fraction, attempt: int, dice: random.Random) -> Fraction:
    """A small number at first, and later a round one of about the answer's size."""
    size = max(2, int(abs(answer)))
    step = 10 ** max(0, len(str(size)) - 2)
    value = (
        dice.randint(2, 10) if attempt < _TRIES // 2 else dice.randint(1, size // step + 2) * step
    )
    return Fraction(value + step * (value == answer))


def _root(form: Form, values: _Values, name: str) -> Fraction | None:
    """The value of `name` that makes `form` true, if the form is linear in it."""
    at_0, at_1, at_2 = (form.value_at(values | {name: Fraction(x)}) for x in range(3))
    return at_0 / (at_0 - at_1) if at_0 != at_1 and at_2 - at_1 == at_1 - at_0 else None


def _awkwardness(values: _Values, last: str, needed: Fraction | None) -> tuple[int, int]:
    shown = [values[last], *([] if needed is None else [needed])]
    flaws = 4 * (values[last] <= 0) + 2 * (values[last].denominator > 1)
    return flaws + sum(each <= 1 or each.denominator > 1 for each in shown), max(
        each.denominator for each in shown
    )
