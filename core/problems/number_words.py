"""The English words for numbers: patterns that find them, and their values."""

import re
from collections.abc import Iterable
from fractions import Fraction


def _numbered(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * place for place, word in enumerate(words.split())}


def any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=lambda word: (-len(word), word)))})"


_UNITS = _numbered("one two three four five six seven eight nine", 1)
_TEENS = _numbered(
    "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10
)
_TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_UNIT_RANKS = _numbered("first second third fourth fifth sixth seventh eighth ninth", 1)
_RANKS = (
    _UNIT_RANKS
    | {f"{word.replace('lve', 'lf')}th": value for word, value in _TEENS.items()}
    | {f"{word[:-1]}ieth": value for word, value in _TENS.items()}
)
_SHARES = {"half": 2, "halve": 2, "quarter": 4, "hundredth": 100, "thousandth": 1000} | {
    word: value for word, value in _RANKS.items() if value > 2
}
_LARGE = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_VALUES = {"zero": 0, "a": 1, "an": 1} | _UNITS | _TEENS | _TENS | _RANKS | _SHARES

SCALES = {"dozen": 12, "hundred": 100, "lakh": 10**5, "crore": 10**7} | _LARGE
MULTIPLIERS = {"twice": 2, "thrice": 3} | {
    stem + ending: value
    for stem, value in {"doubl": 2, "tripl": 3, "trebl": 3, "quadrupl": 4, "quintupl": 5}.items()
    for ending in ("e", "es", "ed", "ing")
}
MULTIPLIERS |= {f"{word}fold": value for word, value in (_UNITS | _TEENS).items()}

OPENING = any_of({word[:3] for word in _VALUES | SCALES | MULTIPLIERS if len(word) > 2})
_SMALL = rf"(?:{any_of(_TENS)}(?:[\s-]{any_of(_UNITS)}\b)?|{any_of(_TEENS | _UNITS)})\b"
# In "a hundred and two thirds" or "two hundred and five hundred", "and" joins two numbers.
_AND = rf"(?:\sand(?!\s{_SMALL}[\s-](?:hundred|{any_of(_SHARES)})))?"
_GROUP = rf"(?:(?:{_SMALL}|a)[\s-]hundred\b(?:{_AND}[\s-]{_SMALL})?|{_SMALL})"
CARDINAL = (
    rf"(?:zero\b|(?:{_GROUP}|a(?=\s{any_of(_LARGE)}))"
    rf"(?:\s{any_of(_LARGE)}\b(?:{_AND}\s{_GROUP})?){{0,4}}"
    rf"(?:\spoint(?:\s(?:zero|{any_of(_UNITS)})\b){{1,9}})?)"
)
ORDINAL = rf"(?:{any_of(_TENS)}-{any_of(_UNIT_RANKS)}|(?<!per\s)(?<!\d[\s-]){any_of(_RANKS)})"
DENOMINATOR = rf"(?:{any_of(_TENS)}-{any_of(_UNIT_RANKS)}|{any_of(_SHARES)})s?"


def word_value(text: str) -> Fraction:
    """The value of a cardinal, an ordinal or a denominator that the patterns here found."""
    words = [word.removesuffix("s") for word in re.split(r"[\s-]+", text.casefold())]
    total = group = 0
    for place, word in enumerate(words):
        if word == "point":
            decimals = "".join(str(_VALUES.get(digit, 0)) for digit in words[place + 1 :])
            return total + group + Fraction(f"0.{decimals}")
        if word in _LARGE:
            total, group = total + group * _LARGE[word], 0
        elif word == "hundred":
            group *= 100
        else:
            group += _VALUES.get(word, 0)
    return Fraction(total + group)
