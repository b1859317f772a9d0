"""Finding the numbers that a story states, in digits or in words."""

import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from unicodedata import numeric

from core.problems.number_words import (
    CARDINAL,
    DENOMINATOR,
    MULTIPLIERS,
    OPENING,
    ORDINAL,
    SCALES,
    any_of,
    word_value,
)


class Kind(StrEnum):
    CARDINAL = "cardinal"  # 12, 1.5, forty-two, two dozen
    FRACTION = "fraction"  # 3/4, 2 1/2, half, two thirds
    MULTIPLIER = "multiplier"  # twice, tripled
    ORDINAL = "ordinal"  # 3rd, the second: names a thing and measures nothing
    CLOCK = "clock"  # 3:30 pm, whose value is 3.5


@dataclass(frozen=True, slots=True)
class StatedNumber:
    """A number as the story has it: "5%" has the value 5, with `percent` set."""

    value: Fraction
    start: int
    end: int
    kind: Kind = Kind.CARDINAL
    percent: bool = False
    money: bool = False
    in_words: bool = False
    # The numbers it is made of, if several: 2 and 12 for "two dozen"; 2, 1 and 4 for "2 1/4".
    parts: tuple[Fraction, ...] = ()


# What a worked solution puts in a box is its answer.
BOXED = re.compile(r"\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}")

_DIGITS = (
    r"(?:\d{1,3}(?:(?:,\d\d){0,4}(?:,\d{3}){1,9}|(?:[\u00a0\u2009\u202f]\d{3}){1,9})|\d{1,40})"
    r"(?!\d)(?:\.\d{1,40}(?!\d))?|(?<![\w.])\.\d{1,40}(?!\d)"
)
# "A third of it" is a fraction; "a third number" and "three quarters in a jar" are not.
_SHARE_FOLLOWS = (
    r"(?=\s+(?:of|as|the|that|what|an?|h(?:is|er)|their|its|my|y?our|more|less|fewer|off|full|"
    r"times|mile|hour|pound|cup|inch|\w+['’]s|(?:larg|small|long|short|great|old|young|high|low)er)\b)"
)
_PART = rf"""(?:
    (?P<top>\d{{1,20}})\s?[/⁄]\s?(?P<bottom>0*[1-9]\d{{0,20}})(?!\d|[.,/]\d)(?:(?:st|nd|rd|th)s?\b)?
  | \\[dt]?frac\{{(?P<tex_top>\d{{1,20}})\}}\{{(?P<tex_bottom>[1-9]\d{{0,20}})\}}
  | (?P<glyph>[¼-¾⅐-⅞])
  | \b(?P<count>an?|{CARDINAL})
    (?: (?<![tT]y)-|(?<![tT]y)\s+(?=\w+(?:ths|rds|ves)\b)|(?<=one)\s+(?!quarter)|\s+(?=half)
      | (?<=and\sa)(?(whole)\s+|(?!))|[\s-]+(?=\w+ths\b)|\s+(?=[\w-]+{_SHARE_FOLLOWS}))
    (?P<share>{DENOMINATOR})\b(?![\s-]grade)
  | \b(?<!first\s)(?<!second\s)(?P<half>half|halved)\b
)"""
_NUMBER = rf"""(?:(?<![^\W\d_])(?<![\d_])|(?=[$€£¥₹¼-¾⅐-⅞]))
    (?=[\d$€£¥₹¼-¾⅐-⅞.\\−-]|an?[\s-]|rs|neg|{OPENING})  # Most words are passed over here.
    (?: (?P<hour>[012]?\d):(?P<minute>[0-5]\d)(?![\d:])
        (?:(?=\s?[ap]\.?m\b)|(?<=:0\d)|(?<=at\s\d:\d\d)|(?<=at\s\d\d:\d\d))
      | (?P<rank>\d{{1,9}})(?:st|nd|rd|th)\b
      | (?P<times>{any_of(MULTIPLIERS)})\b
      | (?P<ordinal>{ORDINAL})\b
      | (?P<sign>(?<![)%-])(?<![\d)]\s)[-−]|negative\s)?
        (?P<currency>[$€£¥₹]\s?|rs\s?\.?\s?)?
        (?: (?:(?P<whole>\d{{1,9}}(?![\d/])|{CARDINAL}(?=[\s-]and))(?:[\s-]and[\s-]|[ -])?)??{_PART}
          | (?P<digits>{_DIGITS})
          | (?P<words>{CARDINAL})\b
          | (?:an?\s)?(?=(?:{any_of(SCALES)})\b)(?P<bare>)
        )
        (?:(?:\sa)?[\s-]?(?P<scale>{any_of(SCALES)}|(?(currency)(?<=\d)k|(?!)))\b)?
        (?P<percent>\s?%|[\s-]per\s?cent\b)?
    )"""
_CURRENCY_FOLLOWS = re.compile(r"(?i)[\s-]?(?:[€¢]|(?:dollar|euro|rupee|cent|buck|yuan)s?\b)")
_BEFORE_A_PRONOUN = re.compile(
    r"(?i)\b(?:the|this|that|each|no|which|other|every|any|first|second|third|last|\w+e(?:r|st))"
    r"(?<!after)(?<!over)(?<!per)(?<!number)\s\Z"
)


def find_numbers(text: str) -> list[StatedNumber]:
    """Every number in `text`, in order; a span takes in its currency or percent sign."""
    return [_read(found) for found in _number_pattern().finditer(text) if not _is_pronoun(found)]


@cache
def _number_pattern() -> re.Pattern[str]:
    """Compiled at first use, since the app's first frame would otherwise wait for it."""
    return re.compile(_NUMBER, re.VERBOSE | re.IGNORECASE)


def _is_pronoun(found: re.Match[str]) -> bool:
    """Whether this is the "one" of "the larger one" or "one another"."""
    if found[0].lower() != "one":
        return False
    text, (start, end) = found.string, found.span()
    before = text[max(start - 16, 0) : start]
    return text.startswith(" another", end) or bool(_BEFORE_A_PRONOUN.search(before))


def _read(found: re.Match[str]) -> StatedNumber:
    kind, value, parts = _magnitude(found)
    if found["scale"]:
        scale = Fraction(SCALES.get(found["scale"].casefold(), 1000))
        parts = () if found["bare"] is not None else (*(parts or [value]), scale)
        value *= scale
    return StatedNumber(
        -value if found["sign"] else value,
        *found.span(),
        kind=kind,
        percent=bool(found["percent"]),
        money=bool(found["currency"] or _CURRENCY_FOLLOWS.match(found.string, found.end())),
        in_words=not any(character.isnumeric() for character in found[0]),
        parts=parts,
    )


def _magnitude(found: re.Match[str]) -> tuple[Kind, Fraction, tuple[Fraction, ...]]:
    if found["digits"]:
        return Kind.CARDINAL, Fraction(re.sub(r"[,\s]", "", found["digits"])), ()
    if found["words"] or found["bare"] is not None:
        return Kind.CARDINAL, _value(found["words"] or "one"), ()
    if found["times"]:
        return Kind.MULTIPLIER, Fraction(MULTIPLIERS[found["times"].casefold()]), ()
    if rank := found["rank"] or found["ordinal"]:
        return Kind.ORDINAL, _value(rank), ()
    if found["hour"]:
        hour, minute = _value(found["hour"]), _value(found["minute"])
        return Kind.CLOCK, hour + minute / 60, (hour, minute)
    top, bottom = _ratio(found)
    whole = [_value(found["whole"])] if found["whole"] else []
    return Kind.FRACTION, sum(whole, top / bottom), (*whole, top, bottom)


def _ratio(found: re.Match[str]) -> tuple[Fraction, Fraction]:
    if found["glyph"]:
        share = Fraction(numeric(found["glyph"])).limit_denominator(10)
        return Fraction(share.numerator), Fraction(share.denominator)
    top = found["top"] or found["tex_top"] or found["count"] or "one"
    bottom = found["bottom"] or found["tex_bottom"] or found["share"] or "two"
    return _value(top), _value(bottom)


def _value(text: str) -> Fraction:
    return Fraction(int(text)) if text.isdecimal() else word_value(text)
