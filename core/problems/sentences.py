"""Splitting a story into its sentences."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Sentence(NamedTuple):
    """A sentence without the space around it; `story[start:end]` is its text."""

    text: str
    start: int
    end: int


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


_QUESTION_WORD = _any_of("how what whats who which find calculate determine")
_OPENER = _any_of(
    "How What Who Which When Where Find If The A An He She It They We I You There Each In On At "
    "His Her Their Its This That One After Then But Together Altogether"
)
_LIST_MARK = r"(?:[-*•–]|\(?(?:\d{1,2}|[a-h])[.)])[ \t]"

# A stop before a space or a capitalised word, or a line break.
_CANDIDATE = re.compile(
    r"(?<![.?!…])(?P<stop>[.?!…]++)(?P<closers>[\"'”’)\]*]*+)(?:\s++|(?<=[a-z%].)(?=[A-Z][a-z]))"
    r"|[。？！]\s*+|\n\s*+"
)
# These look at the few characters before a candidate...
_REACH = 16
_NEVER_LAST = re.compile(
    r"\b(?:(?i:mr|mrs|dr|prof|mt|vs|approx|e\.g|i\.e)|Ms|Mx|St|Capt|Sgt|Rev|(?<!\d )ms) ?\Z"
)
_BEFORE_A_NUMBER = re.compile(
    r"(?i)\b(?:(?<!\d )rs|re|nos?|fig|eq|jan|feb|aug|sept?|oct|nov|dec) ?\Z"
)
_SHORTENED = re.compile(
    r"(?i)(?:\d ?(?:in|mi|gal|min|sec|yd|qt|pt|cu)|(?<![a-z])"
    r"(?:ft|lbs?|oz|hrs?|sq|etc|jr|sr|inc|co|ltd|ave|dept|rs|[ap]\.m|m\.p\.h)) ?\Z"
)
_INITIALS = re.compile(r"(?:\b[A-Z]|Mrs?|Ms|Dr)\. ?[A-Z]\Z")
_INITIAL = re.compile(r"\b[A-Z]\Z")
_LABEL = re.compile(r"\n[ \t]*(?:\d{1,2}|[a-h])\Z")
_LEADS_ON = re.compile(
    r"(?:[,+=-]|\b"
    + _any_of("a an the and or but of to for from in on at by with than as is are was were if")
    + r")[ \t]*\Z"
)
# ...and these at what follows it.
_NEXT_OPENS = re.compile(rf"{_OPENER}\b(?!\.)")
_NEXT_ASKS = re.compile(rf"{_QUESTION_WORD}\b")
_NEXT_IS_INITIAL = re.compile(r"[A-Z]\. ")
_NEXT_IS_LISTED = re.compile(_LIST_MARK)
_INNER_STOP = re.compile(r"[.?!]\s+\S")


def split_sentences(text: str) -> list[Sentence]:
    """The sentences of `text`, in order. Together they hold all of it but the space between."""
    sentences = []
    start = 0
    for end in (*_ends(text), len(text)):
        piece = text[start:end]
        if words := piece.strip():
            first = end - len(piece.lstrip())
            sentences.append(Sentence(words, first, first + len(words)))
        start = end
    return sentences


def _ends(text: str) -> Iterator[int]:
    punctuated = bool(_INNER_STOP.search(text))
    for found in _CANDIDATE.finditer(text):
        start = found.start()
        before = text[start - _REACH : start] if start >= _REACH else "\n" + text[:start]
        after = text[found.end() : found.end() + _REACH]
        if found[0].count("\n") > 1 or found[0][0] in "。？！":
            ends = True
        elif found["stop"]:
            ends = _stop_ends(before, found["stop"] + found["closers"], after)
        else:
            ends = _line_ends(before, after, punctuated, casual=text[0].islower())
        if ends:
            yield found.end()


def _stop_ends(before: str, stop: str, after: str) -> bool:
    capital = after.lstrip("\"'“‘(")[:1].isupper()
    if stop != ".":
        # A quoted question or an ellipsis can stand inside a sentence.
        return stop[-1] in "?!" or not after[:1].islower() or bool(_NEXT_ASKS.match(after))
    if _NEVER_LAST.search(before) or _LABEL.search(before):
        return False
    if _BEFORE_A_NUMBER.search(before) and after[:1].isdigit():
        return False
    if _SHORTENED.search(before):
        return capital or bool(_NEXT_ASKS.match(after))
    if _INITIALS.search(before):
        return bool(_NEXT_OPENS.match(after))
    return not (_INITIAL.search(before) and _NEXT_IS_INITIAL.match(after))


def _line_ends(before: str, after: str, punctuated: bool, casual: bool) -> bool:
    """Whether a line with no stop ends its sentence, or was only wrapped."""
    if _LEADS_ON.search(before) and not before.rstrip().endswith(","):
        return False
    if _NEXT_IS_LISTED.match(after):
        return True
    if _LEADS_ON.search(before):
        return False
    if punctuated:
        return bool(_NEXT_OPENS.match(after)) and not after.startswith(("A ", "I "))
    return casual or not after[:1].islower()
