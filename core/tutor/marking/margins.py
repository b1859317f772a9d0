"""What people write beside their algebra: line numbers, ticks and reasons."""

import re
from collections.abc import Mapping

from core.tutor.marking.commentary import outcome

_FLOURISH = re.compile(
    r"(?i)(?:[!✓✔✅]|\s[:;]-?\)|(?<=\d)(?: ?\?| correct| yes| ok))[\s!?✓✔✅\ufe0f]{0,9}$"
)
# "(3) ...", "(1) + 2(2): ..." and "...   (3)".
_LINE_LABEL = re.compile(
    r"^[^=:]*\(\d\d?\)\s*(?::|=>|->|[⇒→])\s*(?=[^:=]*=[^:]*$)"
    r"|^\(\d\d?\)\s+(?=[\w.$])"
    r"|(?<=\w)\s{2,}\(\d\d?\)$"
)
# After one space, a number in brackets could be a factor.
_CLOSING_NUMBER = re.compile(r"(?<=[\w)%])\s+\((\d\d?)\)$")
# "[x2]", "(÷ 3)" and "(n > 0)".
_WHY = re.compile(r"(?<=[\w)%])\s+[(\[](?:[x×*÷/] ?-?[\d.]+|[^()=]+[<>≤≥][^()]+)[)\]]$")


def without_flourish(text: str) -> str:
    return _FLOURISH.sub("", text).rstrip() or text


def without_margins(texts: Mapping[int, str]) -> dict[int, str]:
    """The algebra alone. A closing number is a label unless it skips ahead of those before it."""
    bare, labelled = {}, 0
    for number, text in texts.items():
        closing = _CLOSING_NUMBER.search(text)
        is_label = closing and 0 < int(closing[1]) <= labelled + 1
        if closing and is_label:
            labelled = max(labelled, int(closing[1]))
        rest = _WHY.sub("", _CLOSING_NUMBER.sub("", text) if is_label else text)
        bare[number] = outcome(rest) or _LINE_LABEL.sub("", rest)
    return bare
