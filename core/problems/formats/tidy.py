"""Clearing a story of what tokenisers, terminals, word processors and PDF viewers leave in it."""

import re
from unicodedata import normalize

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


def tidy(text: str) -> str:
    if "`` " in text:
        text = text.replace(" ''", '"')
    text = _LEFTOVER.sub(lambda found: _LEFTOVERS[found[0]], _COLOUR_CODE.sub("", text))
    if not text.isascii():
        text = _HALF_CHARACTER.sub("\ufffd", _FIXED_SPACE.sub(" ", normalize("NFC", text)))
    return "\n".join(line.rstrip() for line in text.strip().splitlines())
