"""Picking the equations out of a model's prose, Markdown or LaTeX."""

import re
from collections.abc import Iterator

from core.algebra.reading import read_system
from core.support.errors import InputError

_LONGEST_LINE = 4_000
_MOST_EQUATIONS = 100
_WORDS = re.compile(r"[^\W\d]{2}")
_ROW_BREAK = re.compile(r"\\\\|\$\$|\\\[|\\\]|```\w*|</?\w{1,12}\s?/?>|\s\|\s")
_DECORATION = re.compile(
    r"\\(?:begin|end)\{\w+\*?\}(?:\{[lcr|]+\})?|\\left\\\{|\\right\.|\\tag\{[^}]*\}|\\q?quad|&|`"
    r"|(?<![\w)])\*\*(?=\S)|(?<=\S)\*\*(?![\w(]|\s*\d)"
)
_BULLET = re.compile(r"\s*(?:[-*•>|]\s+|\(?\d{1,2}[.)]\s+)*")
_SPAN = re.compile(r"\\\((.+?)\\\)|(?<![\w$])\$(?=\S)([^$]+)(?<=[^\s(])\$(?!\d)")
_LABEL = re.compile(r"[^=]*(?:[^\W\d]|\)|[^\W\d] \d{1,2}):\s+(?=.*=)")
# What stands after an equation: words in brackets, or a comment sign and the rest of the line.
_NOTE = re.compile(
    r"\s+(?:\((?=[^()]*[^\W\d]{2,} [^\W\d]{2,}|(?:since|because|from|given)\b).*"
    r"|(?:#|//|<-|←|—|--).*|\\text\{\s*\(.*)|,? (?:since|because|where|which)\b.*"
)
_PROSE = re.compile(r"[^\W\d_]{2,}[,.]? [^\W\d_]{2,}[,.]? [^\W\d_]{2,}|^(?i:let|where|find)\b")
# A model that goes on to solve the system, or to check it, begins like this.
_WORKING = re.compile(
    r"\W*(?:step \d\W*|\d\W+)?(?:[^=]*\b(?:solv\w+|substitut\w+|simplif\w+|rearrang\w+|solution:)"
    r"|(?:solution|answer|check|verif|therefore|thus|hence|so\b|adding|subtracting|multiplying))",
    re.IGNORECASE,
)
_SYSTEM_FOLLOWS = re.compile(r"(?i)\b(?:system|equations)\b[^=]{0,200}:\W*$")
_CORRECTION = re.compile(r"(?i)\b(?:correct(?:ed|ion)|mistake|revised|should be|instead)\b")


def find_equations(text: str) -> list[str]:
    """The system that `text` sets up, without what the model then does to it.

    An equation that cannot be read is kept, so that it is reported and not silently lost.
    """
    found: list[str] = []
    for prose, block in _blocks(text):
        if not found or (_CORRECTION.search(prose) and len(block) >= len(found)):
            found = block
        elif any(map(_WORKING.match, prose.splitlines())):
            break
        elif _SYSTEM_FOLLOWS.search(prose) and len(block) >= len(found) and not _is_square(found):
            found = block
        elif len(found) > _MOST_EQUATIONS or (block[1:] and _is_square(found)):
            break
        else:
            found += block
    return list(dict.fromkeys(found))


def _blocks(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each run of equations, with the prose that leads up to it."""
    prose: list[str] = []
    block: list[str] = []
    for line in _ROW_BREAK.sub("\n", text).splitlines():
        if len(line) > _LONGEST_LINE:
            continue
        is_working = _is_prose(line) and _WORKING.match(line)
        equations = _equations_in(line)
        if (is_working or not equations) and _WORDS.search(_DECORATION.sub("", line)):
            if block:
                yield "\n".join(prose), block
                prose, block = [], []
            prose.append(line)
        block += equations
    if block:
        yield "\n".join(prose), block


def _is_square(equations: list[str]) -> bool:
    """Whether they are several, and as many as their unknowns."""
    try:
        system = read_system("\n".join(equations))
    except InputError:
        return False
    return len(system.equations) >= max(len(system.unknowns), 2)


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
    if "=" not in line or (_PROSE.search(line) and not _is_readable(line)):
        return []
    return [line]


def _without(opening: re.Pattern[str], line: str) -> str:
    found = opening.match(line)
    return line[found.end() :] if found else line


def _trimmed(equation: str) -> str:
    return " ".join(equation.split()).rstrip(".,;| ")


def _is_readable(line: str) -> bool:
    try:
        read_system(line)
    except InputError:
        return False
    return True
