"""Lines that tell of the working and state nothing, though they may have numbers in them."""

import re
from collections.abc import Set

_LINE = r"(?:\(\d\d?\)|[①-⑨]|eq(?:n|uation)? ?\d)"
_LEAD_IN = r"(?:(?:now|then|next|first|so|i|we|will),?\s+)*"
# "Add 3 litres" may be the answer.
_AMOUNT = r"(?:\$|[\d./]+ ?(?!to\b)(?:[a-z]{2}|[lg]\b))"
_SURE_VERB = (
    rf"add(?:ing)?(?! {_AMOUNT})|subtract(?:ing)?|multipl(?:y|ying)|divid(?:e|ing)|take away|"
    r"expand(?:ing)?|simplify(?:ing)?|rearrang(?:e|ing)|solv(?:e|ing)|eliminat(?:e|ing)|"
    r"factori[sz](?:e|ing)|collect(?:ing)?|plug(?:ging)?|cross[ -]multiply|substitut(?:e|ing)"
)
# These may begin an answer too, as in "double rooms 12", so a word about working must follow.
_OTHER_VERB = r"sub|subs|times|minus|take|put|putting|double|halve|move|use|using|from|check"
_ABOUT_WORKING = rf"{_LINE}|\bby -?\d|\b(?:both sides|equations?|lines?)\b|=.*(?:\sin|:.*=)"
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


def is_commentary(text: str) -> bool:
    """Whether `text` only tells of a step, as "multiply (1) by 2" and "put t = 9 into (2)" do."""
    if _PLAN.match(text):
        return not outcome(text) and ("=" not in text or bool(_PUTS_IN.fullmatch(text)))
    return bool(_IN_SIGNS.fullmatch(text) or _REJECTED.fullmatch(text))


def lists_coefficients(text: str, unknowns: Set[str]) -> bool:
    """Whether `text` gives the a, b and c of the quadratic formula, and not of the story."""
    return bool(_COEFFICIENTS.fullmatch(text)) and not unknowns >= set("abc")


def outcome(text: str) -> str:
    """The equation that ends "add them: 2x = 8"; empty for any other line."""
    step, *rest = _RESULT.split(text, maxsplit=1)
    is_step = _PLAN.match(text) or _IN_SIGNS.fullmatch(step)
    return rest[0].strip() if is_step and rest and "=" in rest[0] else ""
