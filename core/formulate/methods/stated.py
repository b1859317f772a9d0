"""The answer that a model states in words, without the numbers of its working."""

import re

from core.problems.numbers import Kind, find_numbers

_LONGEST_ENDING = 6_000
_OWN_PROBLEM = re.compile(r"(?i)(?:initial|original) problem")
_BOXED = re.compile(r"\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}")
_ANNOUNCED = re.compile(r"(?i)\b(?:answers?|solutions?)\b[^.:=\n]{0,40}?(?:\bis\b|\bare\b|:)|^####")
_CONCLUDES = re.compile(
    r"(?i)(?:^\W*|\.\s+)(?:so|therefore|thus|hence|in (?:conclusion|summary)|this means)\b"
)
_GOES_ON = re.compile(
    r"(?i)\b(?:let['’]s|we (?:can|need|will|must|have|get)|equations?|substitut\w+|mistake|error)\b"
)
_ITEM = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)])\s+")
_DECORATION = re.compile(r"\\[()\[\]]|\\text|\*\*|\\(?=[$%])|\\[,!]|\{(?=,\})|(?<=,)\}")
_ASIDE = re.compile(r"\([^()]*[^\W\d]{3}[^()]*\)")
_CLAUSE = re.compile(r"[,;]\s+|\s+and\s+")
_EQUALS = re.compile(r"[=≈]|\\approx")
_CALCULATION = re.compile(r"\d\s*[-+*×]\s*[\d(a-z]\w?\b|\b\d+[a-z]\b|[+*×]|\\times|\\cdot")
_ASSIGNMENT = re.compile(r"\W*(?P<name>[^\W\d]\w*)\s*(?:[=≈].*)?[=≈]\s*(?P<value>-?\$?[\d,./]+)\W*")


def stated_answers(reply: str, story: str = "") -> tuple[float, ...]:
    """From the reply's conclusion; failing that, the last value that it gave to each unknown."""
    own = _OWN_PROBLEM.split(reply)[-1] if "\\boxed" in reply else reply
    ending = _DECORATION.sub("", own[-_LONGEST_ENDING:])
    passages = _passages(ending)
    for passage in reversed(passages[-4:]):
        if values := _concluded(passage, story):
            return values
    return _last_assigned(ending) or _brief(passages, story)


def _passages(text: str) -> list[str]:
    """Paragraphs; but a list, or what a colon introduces, stays with the words before it."""
    passages: list[str] = []
    for paragraph in filter(str.strip, re.split(r"\n\s*\n", text)):
        boxes_go_on = passages and "\\boxed" in paragraph and "\\boxed" in passages[-1]
        if passages and (_ITEM.match(paragraph) or passages[-1].endswith(":") or boxes_go_on):
            passages[-1] += f"\n{paragraph.strip()}"
        else:
            passages.append(paragraph.strip())
    return passages


def _concluded(passage: str, story: str) -> tuple[float, ...]:
    lines = passage.splitlines()
    boxed = [line for line in lines if _BOXED.search(line)]
    if boxed:
        # A last line with several boxes gathers up those before it.
        boxed = boxed[-1:] if boxed[-1].count("\\boxed") > 1 else boxed
        return _values("\n".join(_BOXED.findall("\n".join(boxed))), story)
    for index in reversed(range(len(lines))):
        if not (found := _ANNOUNCED.search(lines[index]) or _CONCLUDES.search(lines[index])):
            continue
        rest = "\n".join([lines[index][found.end() :], *lines[index + 1 :]])
        if not _GOES_ON.search(rest.partition("\n")[0]) and (values := _values(rest, story)):
            return values
    return ()


def _values(text: str, story: str) -> tuple[float, ...]:
    """A rate or a price that the story gives only names a thing, as in "30 litres at 5%"."""
    given = {(n.value, n.percent, n.money) for n in find_numbers(story) if n.percent or n.money}
    values: list[float] = []
    for line in text.splitlines():
        line = line[item.end() :] if (item := _ITEM.match(line)) else line
        for clause in _CLAUSE.split(_ASIDE.sub("", line)):
            result = _EQUALS.split(clause)[-1]
            if _CALCULATION.search(result):
                continue
            numbers = [n for n in find_numbers(result) if n.kind is not Kind.ORDINAL]
            figures = [n for n in numbers if not n.in_words]
            fresh = [n for n in figures if (n.value, n.percent, n.money) not in given]
            values += [float(n.value) for n in fresh or figures]
    return tuple(values)


def _last_assigned(text: str) -> tuple[float, ...]:
    found = filter(None, (_ASSIGNMENT.fullmatch(line[:200]) for line in text.splitlines()))
    last = {assignment["name"]: assignment["value"] for assignment in found}
    return _values("\n".join(last.values()), "")


def _brief(passages: list[str], story: str) -> tuple[float, ...]:
    """A reply may end on its answer with no word to announce it."""
    if not passages or _GOES_ON.search(passages[-1]) or "=" in passages[-1]:
        return ()
    return _values(passages[-1], story)
