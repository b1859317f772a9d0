"""The text that the built-in model is trained on and continues.

    Problem:                                               the program
    1. A stall sold 90 pies for $430.
    2. Apple pies cost $4 and plum pies $6.
    3. How many more apple pies than plum were sold?
    Let apple = apple pies sold; plum = plum pies sold     the model, after "Let"
    1) apple + plum =90                                    a sentence's number and an equation
    2)4 apple +6 plum =430
    Find apple - plum                                      or "End", if every unknown is asked

The odd spacing saves a third of the tokens. Changing any of this calls for training again.
"""

import re
from collections.abc import Iterable

NO_UNKNOWNS = "none"
MEANS = " = "
BETWEEN_UNKNOWNS = ";"
AFTER_NUMBER = ")"
FIND = "Find"
END = "End"
LINE_ENDS = ("\n", END)

# Published data sets put a space around every sign, as in "$ 5 , or 7 % ."
_STRAY_SPACE = re.compile(r" (?=[,;:?!%)]|\.(?!\d)|['’]s\b|n't\b)|(?<=[$(]) ")
_GROUPED = re.compile(r"(?<![\d.])(?<!\d,)[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)")
_SYMBOL = re.compile(r"[\w.]+|\S")


def plain(text: str) -> str:
    """A sentence on one line, spaced as the model is used to."""
    return _STRAY_SPACE.sub("", " ".join(text.split()))


def opening(sentences: Iterable[str]) -> str:
    # Without its commas, a number is the same tokens in the story as in an equation.
    bare = (_GROUPED.sub(lambda number: number[0].replace(",", ""), plain(s)) for s in sentences)
    return "".join(["Problem:\n", *(f"{n}. {text}\n" for n, text in enumerate(bare, 1)), "Let"])


def label(index: int) -> str:
    return f"{index + 1}{AFTER_NUMBER}"


def as_written(algebra: str) -> str:
    """A name is the same token wherever it stands, and no token is spent on a number's space."""
    written = "".join(
        each if each[0].isdigit() or each == "," else f" {each}"
        for each in _SYMBOL.findall(algebra)
    )
    return re.sub(r"(?<![\w./])([\d.]+) \*(?= [a-z(])", r"\1", written)


def as_shown(written: str) -> str:
    """The inverse of `as_written`, spaced as people write."""
    joined = re.sub(r"(?<![\w.])([\d.]+) (?=[a-z(])", r"\1*", written).replace(" ", "")
    return re.sub(r"(?<=[\w)])([-+=])", r" \1 ", joined).replace(",", ", ")
