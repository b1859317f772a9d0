"""The text that the built-in model is trained on and continues.

    Problem: A stall sold 90 pies, 12 more apple than plum. How many of each?
    Unknowns: apple, plum                                  the model, after the colon
    * apple: apple pies sold                               the model, after the colon
    * plum: plum pies sold
    > A stall sold 90 pies, 12 more apple than plum.       the program
    - apple + plum = 90                                    the model, up to the next ">"
    - apple = plum + 12
    > How many of each?
    > Find: apple, plum                                    the model, after the colon

The functions here give the program's parts. Changing them calls for training again.
"""

import re
from collections.abc import Iterable

NO_UNKNOWNS = "none"
SENTENCE_MARK = ">"
EQUATION_MARK = "- "
QUESTION_CUE = " Find:"

# Published data sets put a space around every sign, as in "$ 5 , or 7 % ."
_STRAY_SPACE = re.compile(r" (?=[,;:?!%)]|\.(?!\d)|['’]s\b|n't\b)|(?<=[$(]) ")


def plain(text: str) -> str:
    """A sentence on one line, spaced as the model is used to."""
    return _STRAY_SPACE.sub("", " ".join(text.split()))


def opening(sentences: Iterable[str]) -> str:
    return f"Problem: {' '.join(map(plain, sentences))}\nUnknowns:"


def meaning_cue(name: str) -> str:
    return f"* {name}:"


def sentence_cue(sentence: str) -> str:
    return f" {plain(sentence)}\n"


def spaced(expression: str) -> str:
    """With a space around each product sign, a name is the same token wherever it stands."""
    return re.sub(r"\s*([*/])\s*", r" \1 ", expression)
