"""Units inside an equation, as in `c + d = 15 kg`, which would otherwise be read as unknowns."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from fractions import Fraction

from core.tutor.key import Key
from core.tutor.marking.meanings import is_word, keywords
from core.tutor.marking.shorthand import names_in
from core.tutor.units import Unit, mentioned, unit_named

_AMOUNT = re.compile(
    r"(?<![\w.])(?P<sign>[$€£])?(?P<number>(?:\d{1,3}(?:,\d{3}){1,4}|\d{0,15})\.?\d{0,15})(?<=\d)"
    r"(?: ?(?P<word>¢|[^\W\d_]+\b)(?P<per>(?:/| per )(?:h|hr|hour|s|sec|min|minute|day)\b)?)?"
)
_OTHER_UNITS = {"mph", "kph", "kmh", "knots", "deg", "degrees", "calories", "kcal"}
# In a story of coins, or of a first and a second number, these are the unknowns.
_ALSO_THINGS = re.compile(r"(?i)penn(?:y|ies)|second")
_ENDS_A_SIDE = re.compile(r"\s*(?:[=;,]|\.?$)")


def without_units(texts: Mapping[int, str], declared: Collection[str], key: Key) -> dict[int, str]:
    """A word is taken for a unit only if it could be one wherever it stands."""
    uses = Counter(name for text in (*texts.values(), *declared) for name in names_in(text))
    amounts = [found for text in texts.values() for found in _AMOUNT.finditer(text)]
    letters = {name for name in uses if len(name) == 1 or not _is_a_unit(name)}
    fitting = Counter(
        name
        for found in amounts
        if found["word"]
        and _could_be_a_unit(found, key, len(letters - {found["word"]}) >= len(key.solution))
        for name in names_in(found[0])
    )
    units = {name for name, count in fitting.items() if count == uses[name]} | {"¢"}
    return {number: _bare(text, units, key) for number, text in texts.items()}


def _is_a_unit(word: str) -> bool:
    return bool(unit_named(word)) or word.casefold() in _OTHER_UNITS


def _could_be_a_unit(found: re.Match[str], key: Key, has_enough: bool) -> bool:
    """`has_enough` says that the learner has a letter for each unknown without this word."""
    word, story, before = found["word"], key.problem.problem, found.string[: found.start()]
    unit = unit_named(word)
    if word.casefold() in _OTHER_UNITS or (unit and found["per"]):
        return True
    is_last = bool(_ENDS_A_SIDE.match(found.string, found.end()))
    if word == "c":
        # Cents, where the learner has no use for another letter.
        return is_last and has_enough and unit_named("cents") in mentioned(story)
    if unit and len(word) == 1:
        is_copied = re.search(rf"\b{re.escape(found['number'])} ?{word}\b", story)
        is_measured = unit.measure in {each.measure for each in mentioned(story)}
        return is_last and is_measured and bool(has_enough or is_copied)
    is_total = is_last and before.rstrip().endswith("=") and bool(names_in(before))
    if unit and not _ALSO_THINGS.fullmatch(word):
        return has_enough or _is_in_the_key(found, key) or (is_total and not is_word(word))
    # What a total counts, as in "= 336 legs".
    is_told = keywords(word) <= keywords(story) and _is_in_the_key(found, key)
    return is_total and "+" in before and is_word(word) and (has_enough or is_told)


def _is_in_the_key(found: re.Match[str], key: Key) -> bool:
    """Whether one of the facts has this number without a letter."""
    return any(abs(form.row.constant) == _value(found) for form in key.forms)


def _value(found: re.Match[str]) -> Fraction:
    return Fraction(found["number"].replace(",", ""))


def _bare(text: str, units: Collection[str], key: Key) -> str:
    """Two units of one measure in a line are converted: to the unknowns' own, or the larger."""

    def unit_of(found: re.Match[str]) -> Unit | None:
        word = found["word"] if found["word"] in units and not found["per"] else found["sign"]
        return unit_named(word or "")

    written = set(filter(None, map(unit_of, _AMOUNT.finditer(text))))
    usual = {unit_named(each.unit) for each in key.quantities.values()}

    def bare(found: re.Match[str]) -> str:
        unit, number = unit_of(found), found["number"]
        alike = [each for each in written if unit and each.measure == unit.measure]
        if (
            unit
            and (common := max([each for each in alike if each in usual] or alike))
            and common != unit
        ):
            number = f"({_value(found) * unit.size / common.size})"
        rest = "" if found["word"] in units else found.string[found.end("number") : found.end()]
        return f"{number}{rest}" if unit or found["word"] in units else found[0]

    return _AMOUNT.sub(bare, text)
