"""Lines among the equations that state no fact: a title, the task, or what a letter stands for."""

import re
from collections.abc import Mapping

_NAME = r"[^\W\d]\w{0,99}+"
_NAMES = rf"{_NAME}(?:(?:, ?| and |, and | & ){_NAME})*+"
_TITLE_OR_TASK = re.compile(
    rf"""(?:problem|exercise|question|system)[ ]\d{{1,4}}
    | solve(?:[ ](?:the|this|these|following|system|of|linear|simultaneous|equations?)\b)*+
      (?:[ ]for[ ](?-x:{_NAMES}))?
    | find[ ](?:the[ ]values?[ ]of[ ])?(?-x:{_NAMES})""",
    re.IGNORECASE | re.VERBOSE,
)
# "x = half of y" and "x = twenty five" are facts, so a meaning has to open as meanings do.
_MEANING = re.compile(
    rf"(?i)(?:let )?{_NAME}(?: ?[=:] ?| be | represents? | denotes? )"
    r"(?:the )?(?:number|amount|price|cost|age|speed|length|width|weight) of((?: [^\W\d]++)++)"
)
_RELATING = {"plus", "minus", "times", "than", "twice", "half", "and", "over", "divided"}


def without_asides(lines: Mapping[int, str], notes: list[str]) -> dict[int, str]:
    """The other lines, by their number. If there are none, all stay, to be refused."""
    asides = [number for number, line in lines.items() if _is_aside(line)]
    if len(asides) == len(lines):
        return dict(lines)
    notes += [f"Line {number} is read as a remark." for number in asides]
    return {number: line for number, line in lines.items() if number not in asides}


def _is_aside(line: str) -> bool:
    line = " ".join(line.split()).removesuffix(".")
    if meaning := _MEANING.fullmatch(line):
        return _RELATING.isdisjoint(meaning[1].lower().split())
    return bool(_TITLE_OR_TASK.fullmatch(line))
