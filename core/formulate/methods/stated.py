"""The answer that a model states in words, without the numbers of its working."""

import re
from itertools import takewhile

from core.problems.numbers import BOXED, Kind, find_numbers

_LONGEST_ENDING = 6_000
_LONGEST_LINE = 600
_LAST_PASSAGES = 5
_OWN_PROBLEM = re.compile(r"(?i)(?:initial|original) problem")
_ANNOUNCED = re.compile(
    r"(?i)\b(?:the|final|ultimate) answers?\b[^.:=]{0,40}?(?:\bis\b|\bare\b|:)"
    r"|^\W*answers?:|^####(?= -?\d)"
)
_CONCLUDES = re.compile(
    r"(?i)(?:^\W*|\.\s+)(?:so|therefore|thus|hence|(?:in|to) (?:conclu|summar)\w+|this means)\b"
)
_GOES_ON = re.compile(
    r"(?i)\b(?:let['’]s|we (?:can|need|will|must)|equations?|substitut\w+|mistake|error"
    r"|checks?|verif\w+|satisf\w+|conditions?|given|add up|matches)\b"
)
_UNFINISHED = re.compile(r"(?i)\b(?:let['’]s|solv(?:e|ing)|would you)\b")
_SENTENCE_END = re.compile(r"\.\s+(?=[A-Z])")
_ITEM = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)])\s+")
_DECORATION = re.compile(r"\\[()\[\]]|\\text|\*\*|\\(?=[$%])|\\[,!]|\{(?=,\})|(?<=,)\}")
_ASIDE = re.compile(r"\([^()]*[^\W\d]{3}[^()]*\)")
_CLAUSE = re.compile(r"[,;]\s+|\s+and\s+")
_EQUALS = re.compile(r"[=≈]|\\approx")
_CALCULATION = re.compile(
    r"(?:\d|\b\w) [-/] \$?\w\b|\d [-/] \$?\d|\b\d+[a-zA-Z]\b|\d\(|[+*×]|\\times|\\cdot"
)
_ASSIGNMENT = re.compile(r"\W*([^\W\d]\w*)\s*(?:[=≈].*)?[=≈]\s*(-?\$?[\d,./]+)[a-z\s]*\W*")
_SCALE = re.compile(r"\b(?:thousand|[mb]illion)\b")


def stated_answers(reply: str, story: str = "") -> tuple[float, ...]:
    """What is boxed or announced; or else the fullest of the reply's last conclusions."""
    own = _OWN_PROBLEM.split(reply)[-1] if "\\boxed" in reply else reply
    ending = _DECORATION.sub("", own[-_LONGEST_ENDING:])
    # Where the story counts in millions, so does its answer.
    ending = _SCALE.sub(lambda word: "" if word[0] in story else word[0], ending)
    passages = _passages(ending)[-_LAST_PASSAGES:]
    if found := _boxed(passages, story) or _announced(passages, story):
        return found
    latest_first = passages[::-1]
    readings = [_until_working(_after(_CONCLUDES, lines), story) for lines in latest_first]
    if passages and not _UNFINISHED.search(passages[-1][-1]):
        readings += [_until_working(lines, story) for lines in latest_first if _is_summary(lines)]
    readings.append(_last_assigned(ending))
    # A single value may be only the last of several that were found along the way.
    return next((values for values in readings if values[1:]), max(readings, key=len))


def _passages(text: str) -> list[list[str]]:
    """Paragraphs as lines; but a list, or what a colon introduces, stays with the words before."""
    passages: list[list[str]] = []
    for paragraph in filter(str.strip, re.split(r"\n[ \t]*\n", text)):
        lines = [line[-_LONGEST_LINE:] for line in paragraph.strip().splitlines()]
        if passages and (_ITEM.match(paragraph) or passages[-1][-1].endswith(":")):
            passages[-1] += lines
        else:
            passages.append(lines)
    return passages


def _boxed(passages: list[list[str]], story: str) -> tuple[float, ...]:
    boxes = [found for lines in passages for line in lines if (found := BOXED.findall(line))]
    # A last line that holds several values gathers up those before it.
    last = _values(boxes[-1], story) if boxes else ()
    return last if last[1:] else _values([box for line in boxes for box in line], story)


def _announced(passages: list[list[str]], story: str) -> tuple[float, ...]:
    for lines in reversed(passages):
        if values := _values(_after(_ANNOUNCED, lines), story):
            return values
    return ()


def _is_summary(lines: list[str]) -> bool:
    """Whether a passage gives no unknown a value twice, as working does."""
    subjects = [line.partition("=")[0].strip() for line in lines if "=" in line]
    return len(subjects) == len(set(subjects)) and not _CALCULATION.search(" ".join(subjects))


def _until_working(lines: list[str], story: str) -> tuple[float, ...]:
    """The values in the opening statements, before any check or further calculation."""
    if lines and lines[0].rstrip().endswith(":") and not _SENTENCE_END.search(lines[0]):
        lines = lines[1:]
    parts = (part for line in lines for part in _SENTENCE_END.split(_bare(line)))
    statements = takewhile(lambda s: not (_GOES_ON.search(s) or _CALCULATION.search(s)), parts)
    return _values(list(statements), story)


def _bare(line: str) -> str:
    return _ASIDE.sub("", line[item.end() :] if (item := _ITEM.match(line)) else line)


def _after(opening: re.Pattern[str], lines: list[str]) -> list[str]:
    for index in reversed(range(len(lines))):
        if found := opening.search(lines[index]):
            return [lines[index][found.end() :], *lines[index + 1 :]]
    return []


def _last_assigned(text: str) -> tuple[float, ...]:
    lines = (_ASIDE.sub("", line[:_LONGEST_LINE]) for line in text.splitlines())
    last = {found[1]: found[2] for found in map(_ASSIGNMENT.fullmatch, lines) if found}
    return _values(list(last.values()), "")


def _values(lines: list[str], story: str) -> tuple[float, ...]:
    """A rate or a price that the story gives only names a thing, as in "30 litres at 5%"."""
    given = {(n.value, n.percent, n.money) for n in find_numbers(story) if n.percent or n.money}
    values: list[float] = []
    for line in lines:
        for clause in _CLAUSE.split(_bare(line)):
            result = _EQUALS.split(clause)[-1].rpartition(": ")[-1]
            if _CALCULATION.search(result):
                continue
            figures = [n for n in find_numbers(result) if not n.in_words and n.kind != Kind.ORDINAL]
            fresh = [n for n in figures if (n.value, n.percent, n.money) not in given]
            values += [float(n.value) for n in fresh or figures]
    return tuple(values)
