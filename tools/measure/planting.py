"""The errors that small models make, planted in the text of a right system."""

import re
from collections.abc import Callable
from random import Random

Planter = Callable[[str, Random], str | None]

_NAME = r"[A-Za-z]\w*"
_NUMBER = r"(?<![\w.])\d[\d.]*"
_TIMES = r" ?\* ?"


def _rewriting(*rules: tuple[str, str]) -> Planter:
    """One of the places where a rule fits is rewritten."""

    def plant(text: str, chance: Random) -> str | None:
        places = [(m, new) for old, new in rules for m in re.finditer(old, text, re.MULTILINE)]
        if not places:
            return None
        found, new = chance.choice(places)
        return text[: found.start()] + found.expand(new) + text[found.end() :]

    return plant


def _invent_fact(text: str, chance: Random) -> str | None:
    """One equation gives way to a relation that is made of the story's own numbers."""
    lines, names = text.split("\n"), sorted(set(re.findall(_NAME, text)))
    if len(names) < 2:
        return None
    first, second = chance.sample(names, 2)
    number = chance.choice(re.findall(_NUMBER, text) or ["2"])
    rest = chance.choice([second, f"2*{second}", f"{second} + {number}", number])
    lines[chance.randrange(len(lines))] = f"{first} = {rest}"
    return "\n".join(lines)


PLANTERS: dict[str, Planter] = {
    "reversed comparison": _rewriting(
        (rf"^({_NAME}) = ((?:[\d./]+{_TIMES})?)({_NAME})((?: [-+] {_NUMBER})?)$", r"\3 = \2\1\4"),
        (rf"^(.* = .*[A-Za-z].*) \+ ({_NUMBER})$", r"\1 - \2"),
        (rf"^(.* = .*[A-Za-z].*) - ({_NUMBER})$", r"\1 + \2"),
    ),
    "dropped price or rate": _rewriting((rf"(?<!/){_NUMBER}{_TIMES}(?=[\w(])", "")),
    "misplaced bracket": _rewriting(
        (rf"({_NUMBER}{_TIMES})({_NAME} [-+] {_NUMBER})$", r"\1(\2)"),
        (rf"({_NUMBER}{_TIMES})\(([^()]+ [-+] [^()]+)\)", r"\1\2"),
    ),
    "swapped prices": _rewriting(
        (rf"({_NUMBER}{_TIMES})({_NAME}) \+ ({_NUMBER}{_TIMES})({_NAME})", r"\1\4 + \3\2")
    ),
    "dropped unknown": _rewriting((rf" \+ {_NAME}(?= [+=])", "")),
    "dropped fact": _rewriting((r"\n.*", "")),
    "invented fact": _invent_fact,
}
