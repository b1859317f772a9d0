"""Remarks after an equation, such as "(total cost)", told apart from a factor in brackets."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]
_WORD = re.compile(r"[^\W\d]\w*")
_TWO_WORDS = re.compile(r"[^\W\d]{2}[.,:]?\s++\w|[^\W\d]\s++[^\W\d]{2}")
_MATHS_WORD = re.compile(r"\\(?!text)[a-z]+|\b(?:sqrt|cbrt|abs|pi)\b|(?<=[\d%]) of\b")
_ARITHMETIC = re.compile(r"[+*^=]|\s-|-[\s\d]|/\s?\d|\d[^\W\d]")
_CONDITION = re.compile(r"[<>≤≥≠]|!=|\\[lgn]eq?\b")
_LEADER = re.compile(r"(?<=\s)(?://|--++>?|—|->|<-|→|←|\.{3,}+|…++)")
_LINE_NUMBER = re.compile(r"[^\w(\[]*+[(\[](?:[Ee]qn?)?(\d{1,4}|[ivxIVX]+)[)\]][\s.,;]*")
_DASHED_NUMBER = re.compile(r"\s-\s?\((\d{1,4}|[ivx]+)\)\s*+$")
# After dots, or outside the formula's own delimiters, a number in brackets is never a factor.
_SET_OFF_NUMBER = re.compile(
    r"(?:(?:(?<=\s)(?:\.{3}|…)|(?<!-)--)[-.…>]*+|\v)[ ]*+\(\d[\w.']{0,5}\)[\s.,;]*$"
)
_AWAITS_OPERAND = re.compile(r"(?:[-+*/^=:(\[{√]|\\[a-z]+|\b(?:sqrt|cbrt|abs|of))\s*$")
_LONGEST_REMARK = 1_000


def counts_up(labels: Sequence[str]) -> bool:
    """Whether the labels number a list: 1, 2, 3 or a, b, c or i, ii, iii."""
    lower = [label.lower() for label in labels]
    if lower and all(label.isdecimal() for label in lower):
        steps = [int(b) - int(a) for a, b in pairwise(lower)]
        return set(steps) == {1} or (lower[0] == "1" and all(step > 0 for step in steps))
    letters = [chr(ord("a") + index) for index in range(len(lower))]
    return len(lower) > 1 and lower in (letters, _ROMAN[: len(lower)])


def without_remarks(texts: Sequence[str], declared: Collection[str]) -> list[str]:
    """The texts, each cut where its remark begins."""
    texts = [_SET_OFF_NUMBER.sub("", text) if "=" in text else text for text in texts]
    dashed = [match[1] for text in texts if (match := _DASHED_NUMBER.search(text))]
    if dashed[1:] and counts_up(dashed):
        texts = [_DASHED_NUMBER.sub("", text) for text in texts]
    tails = {index: start for index, text in enumerate(texts) if (start := _tail(text))}
    if not tails:
        return texts
    numbers = {
        index: match[1]
        for index, start in tails.items()
        if texts[index][start - 1].isspace()
        and (match := _LINE_NUMBER.fullmatch(texts[index], start))
    }
    running = numbers if counts_up(list(numbers.values())) else {}
    wordy = {index: start for index, start in tails.items() if _is_wordy(texts[index], start)}
    bodies = " ".join(text[: wordy.get(index)] for index, text in enumerate(texts))
    unknowns = {*_WORD.findall(bodies), *declared}
    prose = {index for index, start in wordy.items() if _is_strange(texts[index][start:], unknowns)}
    return [
        text[: tails[index]] if index in running or index in prose else text
        for index, text in enumerate(texts)
    ]


def _tail(text: str) -> int | None:
    """Where the bracket or the dash starts that may hold a remark."""
    equals = text.find("=")
    if equals < 0:
        return None
    bracket, leader = _last_bracket(text, equals), _LEADER.search(text, equals)
    start = min(leader.start(), bracket or len(text)) if leader else bracket
    if start is None or _AWAITS_OPERAND.search(text[max(0, start - 20) : start]):
        return None
    return start


def _last_bracket(text: str, equals: int) -> int | None:
    text = text.rstrip(" \t\v.,;")
    depth = 0
    if text.endswith((")", "]")):
        for index in range(len(text) - 1, max(equals, len(text) - _LONGEST_REMARK), -1):
            depth += (text[index] in ")]") - (text[index] in "([")
            if depth == 0:
                return index
    return None


def _is_wordy(text: str, start: int) -> bool:
    """Whether the tail has the shape of a remark, as "(km/h)" has and "(kids + 2)" has not."""
    tail = _MATHS_WORD.sub("*", _LEADER.sub("", f" {text[start:]}"))
    if _CONDITION.search(tail):
        # Left in, so that it is refused by name and not dropped.
        return False
    is_apart = text[start - 1].isspace()
    return is_apart and bool(_TWO_WORDS.search(tail) or not _ARITHMETIC.search(tail))


def _is_strange(tail: str, unknowns: set[str]) -> bool:
    """Whether it holds a word that is no unknown, nor a product of unknowns."""
    words = set(_WORD.findall(tail)) - unknowns - {"text"}
    return any(word.isalpha() and len(word) > 1 and not set(word) <= unknowns for word in words)
