"""Letters that a learner brings in for their own use, as d in `d = 16t` and `d = 4(t + 1)`."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from core.algebra.expression import Name, names, walk
from core.algebra.forms import Form, form_of
from core.algebra.matching import solution_of
from core.algebra.system import Equation
from core.tutor.key import Key

# No more letters than this are tried as helpers.
_MOST_TRIED = 8
# Each substitution can multiply the length of a line, so a helper's own line has to be short.
_MAX_NAMES_IN_DEFINITION = 5
_MAX_NODES = 400


class Line(NamedTuple):
    equation: Equation
    form: Form


def likely_helpers(key: Key, lines: Sequence[Line], surplus: list[str]) -> Iterator[list[str]]:
    """Sets of letters that may be helpers. `surplus` are those that found no unknown to be."""
    values = solution_of([line.form for line in lines])
    strangers = [name for name, value in values.items() if value not in key.solution.values()]
    if len(strangers) < len(values):
        yield strangers
    yield from ([name] for name in _shares(lines))
    if len(surplus) == 1:
        sides = (side for line in lines for side in (line.equation.left, line.equation.right))
        alone = dict.fromkeys(side.name for side in sides if isinstance(side, Name))
        yield from ([name] for name in list(alone)[:_MOST_TRIED])
    yield surplus


def _shares(lines: Sequence[Line]) -> list[str]:
    """Letters of which several others are multiples, as u is in `h = 4u` and `m = 3u`."""
    uses = Counter(
        name
        for equation, form in lines
        if isinstance(equation.left, Name) and len(form.terms) == len(form.names) == 2
        for name in names(equation.right)
    )
    return [name for name, count in uses.items() if count > 1][:_MOST_TRIED]


def without_helpers(
    lines: Mapping[int, Line], helpers: Sequence[str]
) -> tuple[dict[int, Line], dict[int, str]]:
    """The lines with each helper substituted away, and the lines that were used up for that."""
    kept, definitions = dict(lines), {}
    for name in helpers[:_MOST_TRIED]:
        using = {index: line for index, line in kept.items() if name in line.form.names}
        relating = [
            index
            for index, line in using.items()
            if 1 < len(line.form.names) <= _MAX_NAMES_IN_DEFINITION
        ]
        stating = [index for index in relating if using[index].equation.left == Name(name)]
        if len(using) < 2 or not relating or max(map(_size, using.values())) > _MAX_NODES:
            continue
        source = (stating or relating)[0]
        if value := using.pop(source).form.solved_for(name):
            changed = {i: line.equation.substituted({name: value}) for i, line in using.items()}
            kept |= {i: Line(each, form) for i, each in changed.items() if (form := form_of(each))}
            definitions[source] = name
            del kept[source]
    return kept, definitions


def _size(line: Line) -> int:
    return sum(1 for side in (line.equation.left, line.equation.right) for _ in walk(side))
