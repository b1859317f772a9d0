"""What a reply says its symbols stand for, and which of them it is asked to find."""

import re
from collections.abc import Iterable

from core.problems.problem import Quantity

_LONGEST_LINE = 1_000
_MARKUP = re.compile(r"\\[()]|\*\*|`|\\text|[{}]|\$(?!\d)")
_NAME = r"[^\W\d]\w{0,40}"
_VERB = r"\s+(?:be|represents?|denotes?|stands? for|is|equal)\s+"
_SIGN = r"\s*[:=→]\s*|\s+[-–—]\s+"
_DECLARATION = re.compile(rf"(?P<name>{_NAME})(?:{_VERB}|{_SIGN})(?P<meaning>[^=]+)")
_BACKWARDS = re.compile(
    rf"(?P<meaning>[^=:]+?)(?:\s+(?:be|as|by)\s+|{_SIGN})(?P<name>[^\W\d]\w?)\.?"
)
_OPENING = re.compile(
    r"(?i)\W*(?:\d[.)]\s+)?(?:(?:let(?:['’]s| us)?|where|define|denote|call|and)\s+)*"
)
_NEXT_DECLARATION = re.compile(
    rf"(?:[,;.]\s+(?:and\s+)?|\s+and\s+)(?=(?:[lL]et {_NAME}|\w)(?:{_VERB}|{_SIGN}))"
)
# "Let a be the adults and c the children" leaves the second verb out.
_VERB_LEFT_OUT = re.compile(r"((?:,|,? and) (?![AI] )[^\W\d]\d?) (?=the )")
_STEP_LABEL = re.compile(r"^\W*Step \w+:")
_UNIT = re.compile(r"\s*\((?:in )?([^()]{1,24})\)$")
# A meaning or a unit after what is to be found: "(Ann's age then)", "(km/h)", ", in years".
_ASIDE = re.compile(
    r"(?<=[\w)]) \((?![^()]* - )[^()+*]+\)(?= ?(?:[,;.]|and\b|$))|(?<=\S) in [^\W\d]+"
)
_FIND = re.compile(r"(?im)^[^\w\n]*+find\W{0,4}?:[\s*]*(.+)$")


def find_quantities(text: str) -> tuple[Quantity, ...]:
    """The declarations in `text`, such as "x: price (dollars)" or "Let x be the price"."""
    found: dict[str, Quantity] = {}
    for line in _MARKUP.sub("", _FIND.sub("", text)).splitlines():
        spelt_out = _VERB_LEFT_OUT.sub(r"\1 be ", _STEP_LABEL.sub("", line[:_LONGEST_LINE]))
        for clause in _NEXT_DECLARATION.split(spelt_out):
            if quantity := _declared(_OPENING.sub("", " ".join(clause.split()), count=1)):
                found.setdefault(quantity.name, quantity)
    return tuple(found.values())


def names_in(equations: Iterable[str]) -> set[str]:
    """What could be a name in them, whether or not they can be read."""
    return set(re.findall(r"[^\W\d]\w*", _MARKUP.sub("", " ".join(equations))))


def find_asked(text: str) -> tuple[str, ...]:
    lines = _FIND.findall(_MARKUP.sub("", text))
    listing = _ASIDE.sub("", lines[-1][:_LONGEST_LINE]).rstrip(". ") if lines else ""
    return tuple(filter(None, map(_sought, re.split(r"[,;]|\band\b", listing))))


def _sought(item: str) -> str:
    """`l*w` for "area = l*w", and `x` for "x = ?"."""
    name, _, formula = item.partition("=")
    return (formula if re.search(_NAME, formula) else name).strip()


def _declared(clause: str) -> Quantity | None:
    found = _BACKWARDS.fullmatch(clause) or _DECLARATION.fullmatch(clause)
    if not found or not re.search(r"[^\W\d]{3}", found["meaning"]):
        return None
    meaning = found["meaning"].strip(" .,;")
    unit = _UNIT.search(meaning)
    if unit:
        meaning = meaning[: unit.start()]
    meaning = re.sub(r"^[Tt]he ", "", meaning)
    return Quantity(name=found["name"], meaning=meaning, unit=unit[1] if unit else "")
