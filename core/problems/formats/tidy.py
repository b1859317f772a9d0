"""Clearing a story of what tokenisers, terminals, word processors and PDF viewers leave in it."""

import re
from unicodedata import normalize

from core.problems.numbers import find_numbers

_LEFTOVERS = {
    "-LRB- ": "(",
    " -RRB-": ")",
    "-LSB- ": "[",
    " -RSB-": "]",
    "-LCB- ": "{",
    " -RCB-": "}",
    "-LRB-": "(",
    "-RRB-": ")",
    "`` ": '"',
    " n't": "n't",
    " 's ": "'s ",
    "ﬀ": "ff",
    "ﬁ": "fi",
    "ﬂ": "fl",
    "ﬃ": "ffi",
    "ﬄ": "ffl",
    "\uf0b7": "•",
    **dict.fromkeys(["\u00ad\n", "\u00ad", "\u200b", "\u2060", "\ufeff"], ""),
    **dict.fromkeys("\v\f\x85\u2028\u2029", "\n"),
}
_LEFTOVER = re.compile("|".join(map(re.escape, _LEFTOVERS)))
# Between digits, a fixed space groups thousands.
_FIXED_SPACE = re.compile(r"[\u00a0\u2009\u202f](?:(?<!\d.)|(?!\d{3}))")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")

_BROKEN_WORD = re.compile(r"(?m)\b([^\W\d_]{2,}+)-\n(?=[^=\n]*+$)([a-z]{2,})")


def tidy(text: str) -> str:
    return "\n".join(line.rstrip() for line in cleared(text).strip().splitlines())


def cleared(text: str) -> str:
    """As `tidy`, but the spaces at each end stay, as they must in a piece that is pasted."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "`` " in text:
        text = text.replace(" ''", '"')
    text = _LEFTOVER.sub(lambda found: _LEFTOVERS[found[0]], _COLOUR_CODE.sub("", text))
    if not text.isascii():
        text = _HALF_CHARACTER.sub("\ufffd", _FIXED_SPACE.sub(" ", normalize("NFC", text)))
    return _BROKEN_WORD.sub(_mended, text) if "-\n" in text else text


def _mended(broken: re.Match[str]) -> str:
    """A word that a line's end divided. The hyphen of "two-thirds" or "two-digit" is its own."""
    start, end = broken.groups()
    is_own = find_numbers(start) and not find_numbers(start + end)
    return f"{start}{'-' if is_own else ''}{end}"
