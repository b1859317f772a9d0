"""Remarks after an equation, such as "(total cost)", told apart from a factor in brackets."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]
_WORD = re.compile(r"[^\W\d]\w*")
_TWO_WORDS = re.compile(r"[^\W\d]{2}[.,:]?\s+\w|\w\s+[^\W\d]{2}")
_MATHS_WORDS = {"sqrt", "cbrt", "abs", "pi", "frac", "cdot", "times", "div", "text", "of"}
_LEADER = re.compile(r"(?<=\s)(?://|--++>?|—|->|<-|→|←|\.{3,}+|…++)")
_LINE_NUMBER = re.compile(r"\W*+(\d{1,4}|[ivxIVX]+)[)\]][\s.,;]*")
_AWAITS_OPERAND = re.compile(r"(?:[-+*/^=:(\[{√]|\b(?:sqrt|cbrt|abs|of))\s*$")
_LONGEST_REMARK = 1_000


def counts_up(labels: Sequence[str]) -> bool:
    """Whether the labels number a list: 1, 2, 3 or a, b, c or i, ii, iii."""
    lower = [label.lower() for label in labels]
    if lower and all(label.isdecimal() for label in lower):
        steps = [int(b) - int(a) for a, b in pairwise(lower)]
        return set(steps) == {1} or (lower[0] == "1" and all(step > 0 for step in steps))
    letters = [chr(ord("a") + index) for index in range(len(lower))]
    return len(lower) > 1 and lower in (letters, _ROMAN[: len(lower)])


def without_remarks(lines: dict[int, str], declared: Collection[str]) -> dict[int, str]:
    """The lines, each cut where its remark begins. A dash that is left is a minus."""
    tails = {number: _tail(line) for number, line in lines.items()}
    kept = dict(lines)
    if any(tails.values()):
        bodies = " ".join(line[: tails[number]] for number, line in lines.items())
        unknowns = {*_WORD.findall(bodies), *declared}
        remarks = {n: lines[n][start:] for n, start in tails.items() if start}
        numbered = {
            n: match[1]
            for n, remark in remarks.items()
            if lines[n][: tails[n]][-1].isspace() and (match := _LINE_NUMBER.fullmatch(remark))
        }
        running = numbered if counts_up(list(numbered.values())) else {}
        for number, remark in remarks.items():
            if number in running or _is_prose(remark, unknowns):
                kept[number] = lines[number][: tails[number]]
    return {number: line.replace("—", "-") for number, line in kept.items()}


def _tail(line: str) -> int | None:
    """Where the bracket or the dash starts that may hold a remark."""
    equals = line.find("=")
    if equals < 0:
        return None
    leader = _LEADER.search(line, equals)
    start = leader.start() if leader else _last_bracket(line, equals)
    if start is None or _AWAITS_OPERAND.search(line[max(0, start - 20) : start]):
        return None
    return start


def _last_bracket(line: str, equals: int) -> int | None:
    line = line.rstrip(" \t\v.,;")
    depth = 0
    if line.endswith((")", "]")):
        for index in range(len(line) - 1, max(equals, len(line) - _LONGEST_REMARK), -1):
            depth += (line[index] in ")]") - (line[index] in "([")
            if depth == 0:
                return index
    return None


def _is_prose(remark: str, unknowns: set[str]) -> bool:
    words = set(_WORD.findall(remark)) - _MATHS_WORDS
    strange = {
        word
        for word in words - unknowns
        if word.isalpha() and len(word) > 1 and not set(word) <= unknowns
    }
    if not strange:
        return False
    if _TWO_WORDS.search(remark):
        return True
    # Without a sentence's spaces, "(kids + 2)" is a factor but "(km/h)" is a unit.
    inside = _LEADER.sub("", f" {remark}")
    return not re.search(r"[+*^]|\s-|-\s|-\d|/\s?\d|\d[^\W\d]", inside) and "=" not in inside
