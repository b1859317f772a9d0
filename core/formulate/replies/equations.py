"""Picking the equations out of a model's prose, Markdown or LaTeX."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

from core.algebra.reading import read_system
from core.algebra.system import System
from core.support.errors import InputError

_LONGEST_LINE = 4_000
_MOST_BLOCKS = 100
_LONGEST_ENDING = 200
_WORDS = re.compile(r"[^\W\d]{2,}")
_VALUE = re.compile(r"(?:\w+ ?[=≈] ?[-$]?[\d./]+(?:[,;] ?|$))+")
_MEANING = re.compile(r"[^\W\d]\d? = ([^\W\d]{3,})")
_DECLARING = re.compile(r"(?i)(?:let|where|find)\b")
# An equation that ends a sentence: operands with a sign between each two.
_SIDE = r"-?[\w.$%()^]++(?: ?[-+*/−×] ?[\w.$%()^]++)*+"
_ENDING = re.compile(rf"(?<=[a-z,] ){_SIDE} ?= ?{_SIDE}$")
_ROW_BREAK = re.compile(r"\\\\|\$\$|\\\[|\\\]|```\w*|</?\w{1,12}\s?/?>|\s\|\s")
_DECORATION = re.compile(
    r"\\(?:begin|end)\{\w+\*?\}(?:\{[lcr|]+\})?|\\left\\\{|\\right\.|\\tag\{[^}]*\}|\\q?quad|&|`"
    r"|(?<![\w)])\*\*(?=\S)|(?<=\S)\*\*(?![\w(]|\s*\d)"
)
_BULLET = re.compile(r"\s*(?:[-*•>|]\s+|\(?\d{1,2}[.)]\s+)*")
_SPAN = re.compile(r"\\\((.{1,400}?)\\\)|(?<![\w$])\$(?=\S)([^$]+)(?<=[^\s(])\$(?!\d)")
_LABEL = re.compile(r"[^=]*(?:[^\W\d]|\)|[^\W\d] \d{1,2}):\s+(?=.*=)")
# What stands after an equation: words in brackets, or a comment sign and the rest of the line.
_NOTE = re.compile(
    r"\s+(?:\((?=[^()]*[^\W\d]{2,} [^\W\d]{2,}|(?:since|because|from|given)\b).*"
    r"|(?:#|//|<-|←|—|--).*|\\text\{\s*\(.*)|,? (?:since|because|where|which)\b.*"
)
_PROSE = re.compile(r"[^\W\d_]{2,}[,.]? [^\W\d_]{2,}[,.]? [^\W\d_]{2,}|^(?i:let|where|find)\b")
# A model that goes on to solve the system, or to check it, begins like this.
_WORKING = re.compile(
    r"\W*+(?:step \d\W*+|\d\W++)?(?:[^=]*\b(?:solv\w+|substitut\w+|simplif\w+|rearrang\w+|solution:)"
    r"|(?:solution|answer|check|verif|therefore|thus|hence|so\b|adding|subtracting|multiplying))",
    re.IGNORECASE,
)
_SYSTEM_FOLLOWS = re.compile(r"(?i)\b(?:system|equations)\b[^=]{0,200}:\W*$")
_CORRECTION = re.compile(r"(?i)\b(?:correct(?:ed|ion)|mistake|revised|should be|instead)\b")


def find_equations(text: str, declared: Collection[str] = ()) -> list[str]:
    """The system that `text` sets up, without what the model then does to it.

    An equation that cannot be read is kept, so that it is reported and not silently lost.
    """
    found: list[str] = []
    for prose, block in islice(_blocks(text), _MOST_BLOCKS):
        if not found or (_CORRECTION.search(prose) and len(block) >= len(found)):
            found = block
        elif any(map(_WORKING.match, prose.splitlines())):
            break
        elif _SYSTEM_FOLLOWS.search(prose) and _is_complete(block) and _surplus(found) != 0:
            found = block
        elif not (_is_an_aftermath(prose, block) and _is_complete(found, declared)):
            found += block
    words = Counter(word for equation in found for word in set(_WORDS.findall(equation)))
    meanings = [
        each for each in found if (said := _MEANING.fullmatch(each)) and words[said[1]] == 1
    ]
    return [equation for equation in dict.fromkeys(found) if equation not in meanings]


def _blocks(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each run of equations, with the prose that leads up to it."""
    prose: list[str] = []
    block: list[str] = []
    for whole in text.splitlines():
        for line in _ROW_BREAK.split(whole) if len(whole) <= _LONGEST_LINE else ():
            equations = _equations_in(line)
            is_working = _WORKING.match(line) and (_is_prose(line) or ":" in line)
            has_words = (is_working or not equations) and _WORDS.search(_DECORATION.sub("", line))
            if block and (has_words or (block[1:] and not whole.strip())):
                yield "\n".join(prose), block
                prose, block = [], []
            prose += [line] if has_words else []
            block += equations
    if block:
        yield "\n".join(prose), block


def _is_an_aftermath(prose: str, block: list[str]) -> bool:
    """After a whole system, bare values are its solution, and a second system is a rewriting."""
    return all(map(_VALUE.fullmatch, block)) or bool(prose and block[1:])


def _read(equations: list[str]) -> System | None:
    try:
        return read_system("\n".join(equations))
    except InputError:
        return None


def _surplus(equations: list[str]) -> int | None:
    """How many more equations there are than unknowns."""
    system = _read(equations)
    return system and len(system.equations) - len(system.unknowns)


def _is_complete(equations: list[str], declared: Collection[str] = ()) -> bool:
    system = _read(equations)
    return system is not None and len(system.equations) >= max(
        len({*system.unknowns, *declared}), 2
    )


def _is_prose(line: str) -> bool:
    return bool(re.match(r"\W*[A-Z][a-z]+,? [^-+*/=]", _LABEL.sub("", line, count=1)))


def _equations_in(line: str) -> list[str]:
    if "=" not in line:
        return []
    line = _DECORATION.sub("", line)
    if spans := [text for pair in _SPAN.findall(line) for text in pair if "=" in text]:
        return [_trimmed(span) for span in spans]
    line = _without(_BULLET, line)
    line = _trimmed(_NOTE.sub("", _without(_LABEL, line)))
    if "=" not in line:
        return []
    if not _PROSE.search(line) or _read([line]):
        return [line]
    ending = _ENDING.search(line[-_LONGEST_ENDING:])
    return (
        [ending[0]]
        if ending and re.search(r"[-+*/\d]", ending[0]) and not _DECLARING.match(line)
        else []
    )


def _without(opening: re.Pattern[str], line: str) -> str:
    found = opening.match(line)
    return line[found.end() :] if found else line


def _trimmed(equation: str) -> str:
    return " ".join(equation.split()).rstrip(".,;| ")
