"""What people write beside their algebra: line numbers, ticks, and what they will do next."""

import re
from collections.abc import Mapping, Set

_LINE = r"(?:\(\d\d?\)|[①-⑨]|eq(?:n|uation)? ?\d)"
_FLOURISH = re.compile(
    r"(?i)(?:[!✓✔✅]|\s[:;]-?\)|(?<=\d)(?: ?\?+| (?:correct|yes|ok)))[\s!✓✔✅️]*$"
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

_LEAD_IN = r"(?:(?:now|then|next|first|so|i|we|will),?\s+)*"
_SURE_VERB = (
    r"multipl(?:y|ying)|divid(?:e|ing)|add(?:ing)?|subtract(?:ing)?|substitut(?:e|ing)|"
    r"expand(?:ing)?|simplify(?:ing)?|rearrang(?:e|ing)|solv(?:e|ing)|eliminat(?:e|ing)|"
    r"factori[sz](?:e|ing)|collect(?:ing)?|plug(?:ging)?|cross[ -]multiply|take away"
)
# These may begin an answer too, as in "double rooms 12", so a word about working must follow.
_OTHER_VERB = r"sub|subs|times|minus|take|put|putting|double|halve|move|use|using|from|check"
_ABOUT_WORKING = rf"{_LINE}|\b(?:by|into|both sides|equations?|lines?)\b|=.*:.*="
_PLAN = re.compile(
    rf"(?i){_LEAD_IN}(?:(?:{_SURE_VERB})\b|(?:{_OTHER_VERB})\b(?=.*(?:{_ABOUT_WORKING})))"
)
_PUTS_IN = re.compile(r"[^=]+=[^=]+\sin(?:to)?\s[^=]+")
# "(2) - 3(1)", "+34 +34" and "÷ 2".
_IN_SIGNS = re.compile(
    rf"(?i){_LINE}(?:{_LINE}|[-−+x×*÷/\d. ])*|([-−+×*÷/] ?[\w.]+)\s+\1|[x×*÷/] ?-?[\d.]+"
)
_REJECTED = re.compile(r"(?i)\w+ ?= ?[-−][\d./]+,? \(?(?:reject|impossible|not? |can.?t)[^=\d]*")
_COEFFICIENTS = re.compile(r"a ?= ?[-−\d./]+[,; ]+b ?= ?[-−\d./]+[,; ]+c ?= ?[-−\d./]+")
_RESULT = re.compile(r":|=>|->|[⇒→]|\s(?:gives|to get)\s")


def without_flourish(text: str) -> str:
    return _FLOURISH.sub("", text).rstrip() or text


def is_commentary(text: str) -> bool:
    """Whether `text` only tells of a step, as "multiply (1) by 2" and "put t = 9 into (2)" do."""
    if _PLAN.match(text):
        return not _outcome(text) and ("=" not in text or bool(_PUTS_IN.fullmatch(text)))
    return bool(_IN_SIGNS.fullmatch(text) or _REJECTED.fullmatch(text))


def lists_coefficients(text: str, unknowns: Set[str]) -> bool:
    """Whether `text` gives the a, b and c of the quadratic formula, and not of the story."""
    return bool(_COEFFICIENTS.fullmatch(text)) and not unknowns >= set("abc")


def without_margins(texts: Mapping[int, str]) -> dict[int, str]:
    """The algebra alone. A closing number is a label unless it skips ahead of those before it."""
    bare, labelled = {}, 0
    for number, text in texts.items():
        closing = _CLOSING_NUMBER.search(text)
        is_label = closing and 0 < int(closing[1]) <= labelled + 1
        if closing and is_label:
            labelled = max(labelled, int(closing[1]))
        rest = _WHY.sub("", _CLOSING_NUMBER.sub("", text) if is_label else text)
        bare[number] = _outcome(rest) or _LINE_LABEL.sub("", rest)
    return bare


def _outcome(text: str) -> str:
    """The equation that ends "add them: 2x = 8"; empty for any other line."""
    step, *rest = _RESULT.split(text, maxsplit=1)
    is_step = _PLAN.match(text) or _IN_SIGNS.fullmatch(step)
    return rest[0].strip() if is_step and rest and "=" in rest[0] else ""
