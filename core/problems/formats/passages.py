"""Where one problem ends and the next begins, in a text that may hold one or many.

Labels such as "Problem 2" are believed. Weaker signs (rules, headings, numbers, empty lines, line
breaks) also occur inside one problem, so they count only between passages that each state facts
and ask something. Letters usually mark the parts of one problem, so they need more still.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from string import ascii_lowercase

from core.problems.numbers import Kind, find_numbers
from core.problems.sentences import split_sentences

_LABEL = re.compile(
    r"(?im)^(?:#+ *)?(?:problem|exercise) ?#?\d+(?:[.:)](?!\d)|$| [–—-] )(?:(?<=[:–—-] )|[ \t]*)"
)
_RULE = re.compile(r"(?m)^[ \t]*(?:[-=*_] ?){3,}$")
_HEADING = re.compile(r"(?m)^#{1,6} .*$")
_NUMBERED = re.compile(r"(?im)^[ \t]{0,3}(?:\(?(\d{1,5})[.)]|q(?:uestion)? ?(\d{1,5})[.:)]?)\s")
_LETTERED = re.compile(r"(?im)^[ \t]{0,3}\(?([a-z])[.)]\s")
_BULLET = re.compile(r"(?m)^[-*•][ \t]")
_EMPTY_LINES = re.compile(r"\n\n+")
_STOPS = tuple('.?!:)"”')

_ASKS = re.compile(
    r"(?i)\?|(?:\A|\.\s*)(?:how|what|which)\b|(?:\A|[.,:]\s*|\b(?:so|and|then|please) )"
    r"(?:find|calculate|determine|compute|solve(?!:)|work out|how m(?:any|uch)|what is)\b"
)
_CARRIES_ON = re.compile(
    r"\(?[a-h][.)]\s|(?i:(?:also|further\w*|then|and|now|next|finally|part|bonus|hint|note|answers?|ans|"
    r"solutions?|equations?)\b)|[^=\n.?]{1,80}=[^\n?]*$"
)
_LOOKS_BACK = re.compile(
    r"(?i)\A(?:(?:if|suppose|when) )?(?:he|she|they|it|his|her|their|its|this|that|these|those)\b"
    r"|\b(?:instead|what if|(?:the|as) above|previous (?:part|question|answer)|part \(?[a-z]\b)"
)
_ANSWERED = re.compile(r"(?i)\bans(?:wers?)? ?[:=.][^?]{0,200}$")
_TITLE_WORDS = 10
_MOSTLY = 0.8


def split_passages(text: str) -> list[str]:
    if len(labelled := _LABEL.split(text)) > 2:
        preface, *passages = labelled
        return _cleaned([preface, *passages] if _is_whole(preface) else passages)
    if items := _lettered_problems(text):
        return _cleaned(items)
    sections = (_RULE.split, _HEADING.split)
    for split in (*sections, _numbered_items, _BULLET.split, _EMPTY_LINES.split, _lines):
        pieces = [piece.strip() for piece in split(text) if piece.strip()]
        joint = "\n" if split is _lines else "\n\n"
        if _several_ask(pieces) and len(passages := _gather(pieces, joint)) > 1:
            if split in sections:  # A section may hold a list of its own.
                return [inner for passage in passages for inner in split_passages(passage)]
            return _cleaned(passages)
    return _cleaned([_LABEL.sub("", text, count=1)])


def _several_ask(pieces: list[str]) -> bool:
    """A quick test, which spares a lone story the search for its numbers."""
    return len(list(islice(filter(_ASKS.search, pieces), 2))) > 1


def _numbered_items(text: str) -> Iterator[str]:
    """A wrapped line may begin with "40.", so a number out of turn has to follow a stop."""
    start, expected = 0, 1
    for found in _NUMBERED.finditer(text):
        number = int(found[1] or found[2])
        before = text[max(found.start() - 2, 0) : found.start()]
        if number == expected or not start or before.startswith((*_STOPS, "\n")):
            yield text[start : found.start()]
            start, expected = found.end(), number + 1
    yield text[start:]


def _lettered_problems(text: str) -> list[str]:
    """The items a, b, c, if no facts stand above them and each is a problem by itself."""
    preface, *marked = map(str.strip, _LETTERED.split(text))
    letters, items = "".join(marked[::2]).lower(), marked[1::2]
    if len(items) < 2 or not ascii_lowercase.startswith(letters):
        return []
    # A title may have a number, as "Week 4" has.
    title, _, rest = preface.partition("\n")
    is_title = _count(title) < 2 and not title.endswith(_STOPS) and _is_preface(title)
    above = rest.strip() if is_title else preface
    if _count(above) or not (_is_preface(above) or above.startswith("Solve")):
        return []
    stand_alone = all(map(_is_whole, items)) and not any(map(_LOOKS_BACK.search, items[1:]))
    return [inner for item in items for inner in split_passages(item)] if stand_alone else []


def _lines(text: str) -> Iterator[str]:
    """The lines, with those that were only wrapped kept together."""
    lines = text.split("\n")
    start = 0
    for end, (line, following) in enumerate(pairwise([*lines, "."]), 1):
        is_title = end == 1 and following[:1].isupper() and len(line.split()) < _TITLE_WORDS / 2
        is_closed = line.endswith(_STOPS) or _ANSWERED.search(line)
        if is_closed or is_title or lines[0][:1].islower() or end == len(lines):
            yield "\n".join(lines[start:end])
            start = end


def _cleaned(passages: list[str]) -> list[str]:
    bare = (_RULE.sub("", _HEADING.sub(_unless_title, passage)).strip() for passage in passages)
    return [re.sub(r"\n{3,}", "\n\n", passage) for passage in bare if passage]


def _unless_title(heading: re.Match[str]) -> str:
    words = heading[0].lstrip("# ")
    return words if words.endswith((".", "?")) else ""


def _gather(pieces: list[str], joint: str) -> list[str]:
    """Join pieces until each passage is a whole problem."""
    whole = [_is_whole(piece) for piece in pieces]
    if whole[1] and not whole[0] and _is_preface(pieces[0]):
        pieces, whole = pieces[1:], whole[1:]
    # In a long list, an item that forgets to ask its question is still an item.
    listed = sum(whole) >= _MOSTLY * len(whole)
    passages: list[list[str]] = []
    pending: list[str] = []
    has_facts = False
    for piece, is_whole in zip(pieces, whole, strict=True):
        follows_up = _CARRIES_ON.match(piece) or (
            _ASKS.search(piece) and _count(piece) < 2 and not is_whole
        )
        if passages and not pending and follows_up:
            passages[-1].append(piece)
            continue
        pending.append(piece)
        closes = has_facts and _ASKS.search(piece) and piece[-1] in ".?!"
        has_facts = has_facts or _count(piece) > 0
        if is_whole or closes or (listed and _count(piece) > 1):
            passages.append(pending)
            pending, has_facts = [], False
    if passages:
        passages[-1] += pending
    return [joint.join(passage) for passage in passages]


def _is_whole(piece: str) -> bool:
    """Whether this both states facts and asks something."""
    if not _ASKS.search(piece) or piece.endswith((":", ",")) or _CARRIES_ON.match(piece):
        return False
    sentences = split_sentences(piece)
    if len(sentences) == 1:
        return _count(piece) > 1 and (piece[-1] in ".?!" or piece.islower())
    return any(_count(s.text) > bool(_ASKS.search(s.text)) for s in sentences)


def _is_preface(piece: str) -> bool:
    """Whether this is a title or an instruction, and no part of a story."""
    is_title = len(piece.split()) <= _TITLE_WORDS and not piece.endswith((".", "?", "!", ","))
    return is_title or bool(
        _HEADING.match(piece) or re.search(r"(?i)\b(?:problem|following)", piece)
    )


def _count(text: str) -> int:
    return sum(number.kind != Kind.ORDINAL for number in find_numbers(text[:2000]))
