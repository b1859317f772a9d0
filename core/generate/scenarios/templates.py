"""The small language of wordings: `[this|that]`, `{slot}` and `<repeated for each unknown>`."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from core.support.text import listed

Slots = Mapping[str, Any]

_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_REPEAT = re.compile(r"<([^<>]*)>")
_SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
# A vowel sound, by its usual spellings.
_TAKES_AN = re.compile(r"(?i)hour|8|1[18](?!\d)|(?!uni|us[ae]|uk|eu|one\b)[aeiou]")
_PAST_TENSES = {
    "is": "was",
    "are": "were",
    "has": "had",
    "exceeds": "exceeded",
    "makes": "made",
    "draws": "drew",
}


class UnknownSlotError(LookupError):
    """A wording names a slot that has nothing to fill it."""


def choose(wordings: Sequence[str], chance: Random) -> str:
    """One of the wordings, with each of its choices made."""
    text, made = chance.choice(wordings), 1
    while made:
        text, made = _CHOICE.subn(lambda found: chance.choice(found[1].split("|")), text)
    return text


def fill(wording: str, slots: Slots, each: Sequence[Slots] = ()) -> str:
    """The wording with its slots filled. A part in <> is filled from each of `each`, and listed."""

    def repeat(found: re.Match[str]) -> str:
        return listed([fill(found[1], {**slots, **own}) for own in each])

    def look_up(found: re.Match[str]) -> str:
        try:
            content = slots[found[1]]
            if isinstance(content, Mapping):
                return str(content[found[2] or "name"])
            return str(content[found[2]] if found[2] else content)
        except (KeyError, TypeError) as error:
            raise UnknownSlotError(found[0]) from error

    return _SLOT.sub(look_up, _REPEAT.sub(repeat, wording))


def verbs(*, past: bool) -> dict[str, str]:
    """Slots for the verbs of wordings that must suit a story in either tense."""
    return {verb: then if past else verb for verb, then in _PAST_TENSES.items()}


def with_article(noun: str) -> str:
    return f"{'an' if _TAKES_AN.match(noun) else 'a'} {noun}"


def plural(noun: str) -> str:
    """The regular plural, of the part before any "of". A scenario spells out the others."""
    head, of, rest = noun.partition(" of ")
    if re.search(r"[^aeiou]y$", head):
        return f"{head[:-1]}ies{of}{rest}"
    return f"{head}{'es' if head.endswith(('s', 'x', 'ch', 'sh')) else 's'}{of}{rest}"


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "?", "!")) else ".")
