"""Working out which of the story's unknowns each of a learner's letters stands for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from core.algebra.forms import Form
from core.algebra.matching import solution_of
from core.algebra.renaming import Likeness, Names, equal_values, find_renaming, names_of
from core.algebra.system import Equation
from core.tutor.key import Key
from core.tutor.marking.entries import Entry
from core.tutor.marking.grounds import Grounds
from core.tutor.marking.helpers import Line, likely_helpers, without_helpers
from core.tutor.marking.letters import Letters
from core.tutor.mistakes.comparing import MIRRORED
from core.tutor.mistakes.slips import Slips

# How well a line fits the story under some reading of its letters. Any other line gets under 0.5.
_FACT, _COMBINATION, _MIRRORED, _SLIP, _TRUE = 1.0, 0.9, 0.75, 0.7, 0.5


@dataclass(frozen=True)
class Reading:
    """`lines` has each equation by its entry's index, with any helper letters substituted away."""

    names: Names
    lines: dict[int, Line]
    fits: Sequence[float]
    # The entries that say what a helper letter is.
    helpers: dict[int, str] = field(default_factory=dict)

    @property
    def score(self) -> float:
        return sum(self.fits) + _COMBINATION * len(self.helpers)

    @property
    def is_right(self) -> bool:
        return all(fit >= _COMBINATION or fit == _TRUE for fit in self.fits)


class Reader:
    """Takes the learner's word for what a letter means, and otherwise the kindest reading."""

    def __init__(self, key: Key) -> None:
        self._key = key
        self._likeness = Likeness(key.forms)
        self.grounds, self.slips, self.letters = Grounds(key), Slips(key), Letters(key)

    def read(self, entries: Sequence[Entry], fixed: Names) -> Reading:
        written = enumerate(entries)
        lines = {i: Line(e.equation, e.form) for i, e in written if e.equation and e.form}
        readings = [plain := self._best(lines, fixed)]
        if plain.is_right:
            return plain
        own = names_of(line.form for line in lines.values())
        surplus = [name for name in own if name not in plain.names]
        # With no letter to spare, a helper must not become the excuse for a wrong line.
        if not surplus and {_MIRRORED, _SLIP} & set(plain.fits):
            return plain
        for helpers in likely_helpers(self._key, list(lines.values()), surplus):
            reduced, definitions = without_helpers(lines, [n for n in helpers if n not in fixed])
            if definitions:
                reading = replace(self._best(reduced, fixed), helpers=definitions)
                if surplus or (reading.is_right and max(reading.fits) > _TRUE):
                    readings.append(reading)
        return max(readings, key=lambda each: each.score)

    def _best(self, lines: dict[int, Line], fixed: Names) -> Reading:
        """The reading that the letters suggest, unless another makes better sense."""
        forms = [line.form for line in lines.values()]
        hints, is_firm = self.letters.suggested(names_of(forms), fixed)
        likely = equal_values(solution_of(forms), self._key.solution)
        free = self._search(lines, fixed, likely)
        if hints.items() <= free.names.items():
            return free
        hinted = self._search(lines, fixed | hints, likely)
        # Whoever writes 3c = d of cats and dogs has not chosen c to stand for dogs.
        pairs = zip(hinted.fits, free.fits, strict=True)
        is_mirrored = all(fit >= min(best, _MIRRORED) for fit, best in pairs)
        # Nor has whoever gives adults the price of children.
        moved = {name for name in hints if hints[name] != free.names.get(name)}
        targets = {hints[name] for name in moved}
        is_mirrored |= len(moved) == 2 and targets == set(map(free.names.get, moved))
        margin = _FACT - _SLIP if is_firm and not free.is_right else 0
        return hinted if (is_firm and is_mirrored) or hinted.score + margin >= free.score else free

    def _search(
        self, lines: dict[int, Line], fixed: Names, likely: list[tuple[str, str]]
    ) -> Reading:
        listed = list(lines.values())
        known: dict[tuple[object, ...], float] = {}

        def fit(index: int, names: Names) -> float:
            equation, form = listed[index]
            case = (index, *map(names.get, form.names))
            if case not in known:
                known[case] = self._fit(equation, form.renamed(names))
            return known[case]

        forms = [line.form for line in listed]
        names = find_renaming(forms, self._key.forms, fit, fixed=fixed, likely=likely)
        return Reading(names, lines, [fit(index, names) for index in range(len(listed))])

    def _fit(self, equation: Equation, form: Form) -> float:
        if not form.names or self.grounds.fact(form) is not None:
            return _FACT
        if self._key.is_true(form):
            return _COMBINATION if self.grounds.of(equation, form) else _TRUE
        if mistakes := {slip.mistake for slip in self.slips.giving(form)}:
            return _MIRRORED if mistakes & MIRRORED else _SLIP
        return self._likeness(form) * _COMBINATION
