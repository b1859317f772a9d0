"""Working out which of the story's unknowns each of a learner's letters stands for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase
from typing import NamedTuple

from core.algebra.expression import Name
from core.algebra.forms import Form, form_of
from core.algebra.matching import solution_of
from core.algebra.renaming import Likeness, Names, equal_values, find_renaming, names_of
from core.algebra.system import Equation
from core.problems.problem import Quantity
from core.tutor.key import Key
from core.tutor.marking.entries import Entry
from core.tutor.marking.grounds import Grounds
from core.tutor.marking.meanings import Glossary, keywords
from core.tutor.mistakes.slips import Slips
from core.tutor.mistakes.writing import REVERSAL, WRONG_DIRECTION

# How well a line fits the story under some reading of its letters. Any other line gets under 0.5.
_FACT, _COMBINATION, _MIRRORED, _SLIP, _TRUE = 1.0, 0.9, 0.75, 0.7, 0.5


class Line(NamedTuple):
    equation: Equation
    form: Form


@dataclass(frozen=True)
class Reading:
    """`lines` has each equation by its entry's index, with any helper letters substituted away."""

    names: Names
    lines: dict[int, Line]
    # The entries that bring in a letter of the learner's own, such as d for a distance.
    helpers: dict[int, str] = field(default_factory=dict)
    fits: Sequence[float] = ()


class Reader:
    """Takes the learner's word for what a letter means, and otherwise the kindest reading."""

    def __init__(self, key: Key, grounds: Grounds, slips: Slips) -> None:
        self._key, self._grounds, self._slips = key, grounds, slips
        self._likeness = Likeness(key.forms)
        self.glossary = Glossary(list(key.quantities.values()))

    def declared(self, words: Mapping[str, str]) -> Names:
        """The letters whose words single out a quantity. Of two for one quantity, the first."""
        found = {own: self.glossary.described(said) for own, said in reversed(list(words.items()))}
        return {own: name for name, own in {n: own for own, n in found.items() if n}.items()}

    def read(self, entries: Sequence[Entry], fixed: Names) -> Reading:
        lines = {
            i: Line(e.equation, e.form) for i, e in enumerate(entries) if e.equation and e.form
        }
        plain = self._best(lines, fixed)
        if min(plain.fits, default=_FACT) >= _COMBINATION:
            return plain
        own = names_of(line.form for line in lines.values())
        surplus = [name for name in own if name not in plain.names]
        values = solution_of([line.form for line in lines.values()])
        strangers = [n for n, value in values.items() if value not in self._key.solution.values()]
        readings = [plain]
        for helpers in dict.fromkeys(map(tuple, (strangers, *_alone(lines, surplus), surplus))):
            reduced, definitions = _without(lines, [name for name in helpers if name not in fixed])
            if definitions and reduced:
                reading = replace(self._best(reduced, fixed), helpers=definitions)
                if surplus or self._is_sound(reading):
                    readings.append(reading)
        return max(readings, key=lambda each: sum(each.fits) + _COMBINATION * len(each.helpers))

    def _is_sound(self, reading: Reading) -> bool:
        return (
            min(reading.fits) >= _TRUE
            and max(reading.fits) >= _COMBINATION
            and all(
                self._key.is_true(line.form.renamed(reading.names))
                for line in reading.lines.values()
            )
        )

    def _best(self, lines: dict[int, Line], fixed: Names) -> Reading:
        """The reading that the letters suggest, unless another makes far better sense."""
        forms = [line.form for line in lines.values()]
        hints = self._hints(names_of(forms), fixed)
        likely = [*hints.items(), *equal_values(solution_of(forms), self._key.solution)]
        free = self._search(lines, fixed, likely)
        if hints.items() <= free.names.items():
            return free
        hinted = self._search(lines, fixed | hints, likely)
        # Whoever writes 3c = d of cats and dogs has not chosen c to stand for dogs.
        only_mirrored = all(
            a >= min(b, _MIRRORED) for a, b in zip(hinted.fits, free.fits, strict=True)
        )
        is_right = min(free.fits) >= _COMBINATION
        is_as_good = sum(hinted.fits) >= sum(free.fits) - (0 if is_right else _FACT - _SLIP)
        return hinted if only_mirrored or is_as_good else free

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
        return Reading(names, lines, fits=[fit(index, names) for index in range(len(listed))])

    def _fit(self, equation: Equation, form: Form) -> float:
        if not form.names or self._grounds.fact(form) is not None:
            return _FACT
        if self._key.is_true(form):
            return _COMBINATION if self._grounds.of(equation, form) else _TRUE
        if mistakes := {slip.mistake for slip in self._slips.giving(form)}:
            return _MIRRORED if mistakes & {REVERSAL, WRONG_DIRECTION} else _SLIP
        return self._likeness(form) * _COMBINATION

    def _hints(self, own: list[str], fixed: Names) -> Names:
        hints = self.glossary.hinted(name for name in own if name not in fixed)
        if self._has_telling_letters:
            hints = {name: name for name in own if name in self._key.quantities} or hints
        return {a: b for a, b in hints.items() if a not in fixed and b not in fixed.values()}

    @property
    def _has_telling_letters(self) -> bool:
        """Whether a key with no meanings uses initials from the story, not x, y or a, b, c."""
        quantities: list[Quantity] = list(self._key.quantities.values())
        letters = "".join(sorted(each.name.casefold() for each in quantities))
        initials = {word[0] for word in keywords(self._key.problem.problem)} - set("xyz")
        is_generic = ascii_lowercase.startswith(letters) or not set(letters) <= initials
        return not is_generic and len(letters) == len(quantities) and not quantities[0].meaning


def _alone(lines: dict[int, Line], surplus: list[str]) -> Iterator[list[str]]:
    """With one letter too many, any that stands alone on a side could be the helper."""
    sides = (side for line in lines.values() for side in (line.equation.left, line.equation.right))
    if len(surplus) == 1:
        yield from ([side.name] for side in sides if isinstance(side, Name))


def _without(
    lines: dict[int, Line], helpers: Sequence[str]
) -> tuple[dict[int, Line], dict[int, str]]:
    """The lines with each helper substituted away, and the lines that were used up for that."""
    lines, definitions = dict(lines), {}
    for name in helpers:
        using = [index for index, line in lines.items() if name in line.form.names]
        using.sort(
            key=lambda index: (
                len(lines[index].form.names) < 2,
                lines[index].equation.left != Name(name),
            )
        )
        if len(using) < 2 or len(lines[using[0]].form.names) < 2:
            continue
        if value := lines[using[0]].form.solved_for(name):
            changed = {
                index: lines[index].equation.substituted({name: value}) for index in using[1:]
            }
            lines |= {i: Line(each, form) for i, each in changed.items() if (form := form_of(each))}
            definitions[using[0]] = name
            del lines[using[0]]
    return lines, definitions
