"""Telling what each of a learner's lines is: a naming, an equation or an answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from core.algebra.expression import Expression, Name, Negation, Number, Quotient
from core.algebra.forms import Form, form_of
from core.algebra.reading import ReadError, read_system
from core.algebra.system import Equation
from core.problems.numbers import find_numbers
from core.support.errors import InputError
from core.tutor.marking.stated import Stated, read_values
from core.tutor.units import unit_named

MAX_LINES = 300
MAX_PROSE_LENGTH = 500
_NAME = r"[^\W\d]\w*"
_MEANS = r"\s*(?:=|:=?|->|→|\s[-–—]\s|\s(?:is|be|are|equals?|for|means|stands for|represents?|denotes?)\s)"
_NAMING = re.compile(
    rf"(?i)\s*(?P<let>(?:let|say|suppose|where)\s+)?(?P<name>{_NAME}){_MEANS}(?P<words>.+)"
)
_NEXT_NAMING = re.compile(rf"(?i)(?:[;,]|\.\s|\sand\s)\s*(?:and\s+)?(?=(?:let\s+)?{_NAME}{_MEANS})")
_OPERATOR = re.compile(r"[=+*^<>\\]|(?<![^\W\d]{2})[-−/]|[-−/](?![^\W\d])|\d\(")
_WORD = re.compile(r"[^\W\d_]{3,}")
_VALUE_WITH_WORDS = re.compile(rf"(?:(?i:so|then)\s+)?{_NAME}\s*[=≈]\s*([^=]+)")
_HOW_TO_WRITE = (
    "I cannot tell what this is. Name an unknown as in a = apples, or write an equation with an "
    "equals sign."
)


@dataclass(frozen=True)
class Entry:
    """One statement. `x = 3` is both an equation and a value."""

    number: int
    text: str
    # Each name, with the words that say what it stands for.
    namings: dict[str, str] = field(default_factory=dict)
    equation: Equation | None = None
    form: Form | None = None
    values: Sequence[Stated] = ()
    fault: str = ""


def read_entries(lines: Sequence[str]) -> list[Entry]:
    """The statements of `lines`, in order. A line that cannot be read gives one with a fault."""
    texts = {number: line.strip() for number, line in enumerate(lines, 1) if line.strip()}
    if len(texts) > MAX_LINES:
        raise InputError("Too much to mark", f"The limit is {MAX_LINES} lines.")
    in_sums = {n: set(re.findall(_NAME, text)) for n, text in texts.items() if _is_sum(text)}
    used = set().union(*in_sums.values())
    entries: list[Entry] = []
    declared: set[str] = set()
    seen: set[str] = set()
    for number, text in list(texts.items()):
        seen |= in_sums.get(number, set())
        if len(text) <= MAX_PROSE_LENGTH and (
            entry := _prose(number, text, used | declared, seen | declared)
        ):
            entries.append(entry)
            declared |= entry.namings.keys()
            del texts[number]
    return sorted([*entries, *_equations(texts, declared)], key=lambda entry: entry.number)


def _is_sum(text: str) -> bool:
    """Whether `text` is an equation with some arithmetic in it."""
    return "=" in text and bool(_OPERATOR.search(text.replace("=", " ")))


def _prose(number: int, text: str, unknowns: set[str], met: set[str]) -> Entry | None:
    """The entry for a line that is not for the equation reader."""
    clauses = _NEXT_NAMING.split(text)
    namings = [_naming(clause, unknowns, met) for clause in clauses]
    if all(namings):
        return Entry(number, text, namings=dict(filter(None, namings)))
    if "=" not in text and not _OPERATOR.search(re.sub(r"[-−/](?=\d)", "", text)):
        is_algebra = not _WORD.search(text) and unknowns & set(
            re.findall(rf"{_NAME}\b(?! is)", text)
        )
        if is_algebra or text.endswith(":") or not re.search(r"\w", text):
            return None
        values = read_values(text)
        return Entry(number, text, values=values, fault="" if values else _HOW_TO_WRITE)
    tails = [_tail(clause, unknowns, met) for clause in clauses]
    if None not in tails and any(tails):
        return Entry(number, text, values=read_values(text))
    return None


def _naming(clause: str, unknowns: set[str], met: set[str]) -> tuple[str, str] | None:
    if not (found := _NAMING.fullmatch(clause)):
        return None
    name, words = found["name"], found["words"].strip(" .,;")
    said = set(_WORD.findall(words))
    if not said or _OPERATOR.search(words):
        return None
    numbers = [each for each in find_numbers(words) if each.kind in ("cardinal", "fraction")]
    if numbers and numbers[0].start == 0 and not found["let"]:
        # "x = 5% solution" and "x = $5 tickets" name a thing; "cats = 3 dogs" does not.
        is_label = numbers[0].percent or numbers[0].money or words[numbers[0].end :][:1] == "-"
        return (name, words) if is_label and name not in met else None
    if numbers and "=" not in clause and len(name) > 2 and not found["let"]:
        return None
    is_equality = words in unknowns and (len(name) > 2 or words in met)
    return None if is_equality else (name, words)


def _tail(clause: str, unknowns: set[str], met: set[str]) -> str | None:
    """The unit or words after the number, if `clause` gives an unknown a value."""
    found = _VALUE_WITH_WORDS.fullmatch(clause.strip(" ."))
    numbers = find_numbers(found[1]) if found else []
    if not (found and numbers) or numbers[0].start:
        return None
    tail = found[1][numbers[0].end :]
    if not tail.strip():
        return "≈" if "≈" in clause else ""
    first, name = tail.split()[0], clause.split("=")[0].split()[-1]
    if _OPERATOR.search(re.sub(r"(?<=[a-z])/(?=[a-z])", "", tail)) or (
        first in unknowns and first != name
    ):
        return None
    is_unit = unit_named(first) or _WORD.search(tail) or first[0] == "°" or "/" in first
    stands_apart = tail[0] == " " or len(first) > 1 or first == "°"
    return tail if is_unit and stands_apart and (name in met or unit_named(first) or met) else None


def _equations(texts: dict[int, str], declared: set[str]) -> Iterator[Entry]:
    if not texts:
        return
    # One reading of all the lines, because a line may be read in the light of the others.
    numbers = list(texts)
    try:
        system = read_system("\n".join(texts.values()), declared)
    except ReadError as error:
        system = error.readable
        for fault in error.faults:
            number = numbers[min(fault.line, len(numbers)) - 1]
            yield Entry(number, texts[number], fault=fault.message)
    for line, group in groupby(system.equations, key=lambda equation: equation.line):
        number, equations = numbers[line - 1], _unchained(list(group))
        for equation in equations:
            yield _equation(
                number, texts[number] if len(equations) == 1 else str(equation), equation
            )


def _unchained(links: list[Equation]) -> list[Equation]:
    """`x = 12 - 3 = 9` says that x is 9."""
    if len(links) > 1 and isinstance(links[0].left, Name) and not links[-1].names:
        return [*links[:-1], Equation(links[0].left, links[-1].right)]
    return links


def _equation(number: int, text: str, equation: Equation) -> Entry:
    if (form := form_of(equation)) is None:
        return Entry(number, text, fault="I cannot mark this. Try it without roots or high powers.")
    values: list[Stated] = []
    for name, value in ((equation.left, equation.right), (equation.right, equation.left)):
        if isinstance(name, Name) and _is_number(value):
            values = read_values(f"{name} = {value}")
    return Entry(number, text, equation=equation, form=form, values=values)


def _is_number(node: Expression) -> bool:
    match node:
        case Number() | Quotient(Number() | Negation(Number()), Number()):
            return True
        case Negation(operand):
            return _is_number(operand)
    return False
