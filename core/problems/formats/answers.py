"""Reference answers, as lists, numbers or text such as "12 (dimes); 5 (nickels)"."""

import math
import re
from collections.abc import Iterable, Mapping

from core.problems.formats.record import FormatError
from core.problems.numbers import BOXED, Kind, find_numbers
from core.support.errors import ManyxError

_PLAIN = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_UNIT = re.compile(r"(?<=\d)\s*\([^()]*\)|(?<![a-z])(?:[ckm]?m|ft|in|yd|units?)\^\{?[23]\b\}?")
_NAME_GIVEN = re.compile(r"(?:^|(?<=[;|\n,(])|(?<=\band ))\s?[^\W\d][\w{}]{0,40} ?=")
_WORKING = re.compile(r"\d\s*[a-z]?\s*[+*×÷=]\s*\$?\d|\b[a-z] ?[+*] ?\w")
_FORMULA = re.compile(r"sqrt|[√∛π^]|(?<![a-z])pi\b|\d\*\*\d")
_WORDS_AFTER = re.compile(r"(?: (?!pi\b)[a-z]{2,}| m)+\.?$")
# A spreadsheet takes a fraction such as 7/2 for a date.
_SPOILT_CELL = re.compile(
    r"#(?:DIV/0|REF|VALUE|NUM)!|\d\d?-[A-Z][a-z]{2}(?:-\d+)?|[A-Z][a-z]{2}-\d\d?"
    r"|(?:\d\d?([/.])\d\d?\1\d{4}|\d{4}-\d\d-\d\d)(?: [\d:]+)?"
)
_COMMA_JOINED = re.compile(r"(?<![\d.])-?\d[\d.]*+(?:,-?\d[\d.]*+)+")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?")
_MAX_WORDS_AN_ANSWER = 8
_LONGEST_FORMULA = 200


def read_answers(value: object, unknowns: int = 0, decimal_comma: bool = False) -> list[float]:
    """The numbers in `value`. The count of `unknowns`, if known, tells "30,300" from 30300."""
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list):
        items = [_read_one(item, 1, decimal_comma) for item in value]
        if any(items) and not all(items):
            odd = str(value[items.index([])])[:40]
            raise FormatError(f"the answer {odd!r} is not a number.", "Correct it or remove it.")
        return [answer for item in items for answer in item]
    return _read_one(value, unknowns, decimal_comma)


def written_answers(answers: Iterable[float]) -> str:
    return "; ".join(repr(answer).removesuffix(".0") for answer in answers)


def _read_one(value: object, unknowns: int, decimal_comma: bool) -> list[float]:
    if value is None or isinstance(value, bool):
        return []
    # A worked solution gives its answer after "####", or in a box.
    _, worked, text = str(value).rpartition("####")
    text = "; ".join(BOXED.findall(text)) or text.strip()
    if _PLAIN.fullmatch(text):
        return [_finite(text)]
    if _SPOILT_CELL.fullmatch(text):
        advice = "Type it again as a decimal, or in a cell that is formatted as text."
        raise FormatError(f"the answer {text!r} is a spreadsheet's date or error.", advice)
    text = _NAME_GIVEN.sub(" ", _UNIT.sub("", text))
    if _FORMULA.search(text):
        return _worked_out(text) if len(text) <= _LONGEST_FORMULA else []
    listed_otherwise = re.search(r"\d[^\d]*?(?:[;|\n]|, | and ).*\d", text[:200], re.DOTALL)
    count = 1 if worked or listed_otherwise or "$" in text else unknowns
    text = _COMMA_JOINED.sub(lambda found: _without_commas(found[0], count, decimal_comma), text)
    pieces = re.split(r"[;|\n]|(?<=\d) +(?=-\d)", text)
    answers = [answer for piece in pieces for answer in _numbers(piece)]
    is_working = len(text.split()) > _MAX_WORDS_AN_ANSWER * len(answers) or _WORKING.search(text)
    return [] if is_working and len(answers) > 1 else answers


def _worked_out(text: str) -> list[float]:
    """Answers such as "2√3" or "5π cm", whose digits alone would be other numbers."""
    # The app's first frame reads problems, and would wait for the grammar.
    from core.algebra.reading import read_expression
    from core.algebra.values import value_of

    pieces = re.split(r"[;\n]|, | and ", text.replace(" x 10^", "*10^"))
    formulas = (_WORDS_AFTER.sub("", piece.strip()) for piece in pieces)
    try:
        return [float(value_of(read_expression(formula), {}).nearest) for formula in formulas]
    except (ManyxError, KeyError, ArithmeticError):
        return []


def _numbers(text: str) -> list[float]:
    if _PLAIN.fullmatch(plain := text.strip(" []")):
        return [_finite(plain)]
    stated = [
        n for n in find_numbers(text.replace("=", "= ").replace("[", " ")) if n.kind != Kind.ORDINAL
    ]
    return [float(n.value) for n in [n for n in stated if not n.in_words] or stated]


def _without_commas(text: str, count: int, decimal_comma: bool) -> str:
    parts = text.split(",")
    readings = []
    if _THOUSANDS.fullmatch(text):
        readings.append("".join(parts))
    if len(parts) == 2 and "." not in text and (decimal_comma or (count == 1 and not readings)):
        readings.append(".".join(parts))
    could_be_list = not any(re.match(r"0\d", part) for part in parts)
    if not readings or (could_be_list and count == len(parts)):
        readings.append("; ".join(parts))
    if len(readings) > 1:
        choices = " or ".join(f'"{reading}"' for reading in readings)
        raise FormatError(f'the answer "{text}" can be read in two ways.', f"Write {choices}.")
    return readings[0]


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise FormatError(f"the answer {text[:20]} is too large.")
    return number
