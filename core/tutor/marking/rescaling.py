"""Work that is in other units than the problem's own: cents for dollars, or thousands."""

import re
from collections.abc import Iterator, Mapping, Sequence

from core.algebra.renaming import Names
from core.tutor.key import Key
from core.tutor.marking.entries import Entry
from core.tutor.units import Change, Unit, change_to, mentioned, unit_named

_IN_UNIT = re.compile(r"(?:\bin |\()(\w+)")
_Changes = dict[str, Change]


def stated_units(key: Key, words: Mapping[str, str], declared: Names) -> _Changes:
    """The quantities that the learner measures otherwise, as in "c = the price in cents"."""
    return {
        name: change
        for own, name in declared.items()
        for word in _IN_UNIT.findall(words[own])
        if (change := change_to(word, unit_named(key.quantities[name].unit)))
    }


def likely_units(
    key: Key, words: Mapping[str, str], entries: Sequence[Entry]
) -> Iterator[_Changes]:
    """One unit for all, where the problem or the learner does not say enough to be sure."""
    said = {word for text in words.values() for word in _IN_UNIT.findall(text) if unit_named(word)}
    amounts = {e.form.key for e in entries if e.form and e.form.row.constant and not e.values}
    # One line in cents may be a mix of units; two that agree are a choice.
    for word in sorted(said) or ["cents"] * (len(amounts) > 1):
        found = {name: change_to(word, _usual(key, name, word)) for name in key.quantities}
        if changes := {name: change for name, change in found.items() if change}:
            yield changes


def _usual(key: Key, name: str, word: str) -> Unit | None:
    """The quantity's own unit, or else the story's other unit for what `word` measures."""
    quantity, new = key.quantities[name], unit_named(word)
    if quantity.unit or quantity.whole or new is None:
        return unit_named(quantity.unit)
    others = mentioned(key.problem.problem) - {new}
    return max((unit for unit in others if unit.measure == new.measure), default=None)
