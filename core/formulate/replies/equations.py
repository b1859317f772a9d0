"""Picking the system out of a reply that may go on to correct, rewrite or solve it."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

from core.formulate.replies.dressing import WORD, undecorated
from core.formulate.replies.lines import equations_in, read_quietly

_LONGEST_LINE = 4_000
_MOST_BLOCKS = 100
_ROW_BREAK = re.compile(
    r"""\\\\ | \$\$ | \\\[ | \\\] | ```\w* | </?\w{1,12}\s?/?> | \s\|\s
    | (?<=[\w),])[ ]?\\q?quad(?=\s*\w[^=\\]*=)  # Two equations side by side.
    | (?<=[\w)])\.[ ](?=[A-Z][a-z]+,?[ ])  # The end of a sentence.""",
    re.VERBOSE,
)
_WRAPPED = re.compile(r"(?<=\S \+) ?\r?\n *(?=[\w(])|(?<=[\w)]) ?\r?\n *(?== )")
_LAST_WORD = re.compile(r"(?<=\d) (?:[-–] )?([^\W\d]{2,})$")
_WORD = re.compile(WORD)
_VALUES = re.compile(r"(?:\w+ ?[=≈] ?[-$]?[\d./]+(?:[,;] ?|$))+")
_ONE_WORD_MEANING = re.compile(r"[^\W\d]\d? = ([^\W\d]{3,})")
_SENTENCE = re.compile(r"\W*+(?:[A-Z][a-z]+,? [^-+*/=]|[^=]*:)")
# What the prose before a run of equations can say of it.
_SOLVING = re.compile(r"(?i)^[^=\n]*\b(?:solv|substitut|simplif|rearrang|solution\b)", re.MULTILINE)
_CONCLUDING = re.compile(
    r"(?im)^\W{0,9}(?:(?:step )?\d\W+)?(?:(?:final )?answer|check|verif|therefore|thus|hence"
    r"|(?:so|add|subtract|multiply|divide|\w+ing)\b)"
)
_CORRECTING = re.compile(r"(?i)\b(?:correct(?:ed|ion)|mistake|revised|redo|oops)\b")
_RESTATING = re.compile(r"(?i)\b(?:system|equations)\b[^=]{0,200}:\W*$")


def find_equations(text: str, declared: Collection[str] = ()) -> list[str]:
    """The system that `text` sets up. `declared` are the unknowns that a whole one must have."""
    found: list[str] = []
    for prose, block in islice(_blocks(text), _MOST_BLOCKS):
        if not found or (_CORRECTING.search(prose) and len(block) >= len(found)):
            found = block
        elif _SOLVING.search(prose):
            break
        elif _RESTATING.search(prose) and _is_whole(block) and _surplus(found) != 0:
            found = block
        elif not (_is_an_afterthought(prose, block) and _is_whole(found, declared)):
            found += block
    return _without_units(_without_meanings(list(dict.fromkeys(found))), declared)


def _blocks(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each run of equations, with the prose that leads up to it."""
    prose: list[str] = []
    block: list[str] = []
    for line in _WRAPPED.sub(" ", text.replace("＝", "=")).splitlines():
        for row in _ROW_BREAK.split(line) if len(line) <= _LONGEST_LINE else ():
            equations = equations_in(row)
            is_prose = _is_prose(row, equations)
            if block and (is_prose or (block[1:] and not line.strip())):
                yield "\n".join(prose), block
                prose, block = [], []
            prose += [row] if is_prose else []
            block += equations
    if block:
        yield "\n".join(prose), block


def _is_prose(row: str, equations: list[str]) -> bool:
    """A row with an equation counts only if it is working, as in "So x = 8"."""
    if not equations:
        return bool(_WORD.search(undecorated(row)))
    return bool(_SENTENCE.match(row) and (_SOLVING.match(row) or _CONCLUDING.match(row)))


def _is_an_afterthought(prose: str, block: list[str]) -> bool:
    """After a whole system, bare values are its solution, and a second system is a rewriting."""
    is_rewriting = bool(prose and block[1:])
    return is_rewriting or bool(_CONCLUDING.search(prose)) or all(map(_VALUES.fullmatch, block))


def _surplus(equations: list[str], declared: Collection[str] = ()) -> int | None:
    """How many more equations there are than unknowns."""
    system = read_quietly(equations)
    return len(system.equations) - len({*system.unknowns, *declared}) if system else None


def _is_whole(equations: list[str], declared: Collection[str] = ()) -> bool:
    surplus = _surplus(equations, declared)
    return surplus is not None and surplus >= 0 and (len(equations) > 1 or bool(declared))


def _without_meanings(equations: list[str]) -> list[str]:
    """`x = cats` only says what x stands for, unless another equation has `cats` too."""
    uses = Counter(word for equation in equations for word in set(_WORD.findall(equation)))
    meanings = map(_ONE_WORD_MEANING.fullmatch, equations)
    idle = {meaning[0] for meaning in meanings if meaning and uses[meaning[1]] == 1}
    return [equation for equation in equations if equation not in idle]


def _without_units(equations: list[str], declared: Collection[str]) -> list[str]:
    """In `a + c = 120 tickets` the last word is a unit, if the system is only whole without it."""
    bare = [
        equation[: word.start()]
        if (word := _LAST_WORD.search(equation)) and word[1] not in declared
        else equation
        for equation in equations
    ]
    if bare == equations or not declared or _is_whole(equations, declared):
        return equations
    system = read_quietly(bare)
    return bare if system and set(system.unknowns) <= set(declared) else equations
