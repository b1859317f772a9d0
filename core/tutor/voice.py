"""Speaking of a problem's unknowns in the story's words and the learner's letters."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from core.algebra.numerals import numeral, rounded
from core.support.text import listed
from core.tutor.key import Key

_NEEDS_NO_ARTICLE = re.compile(r"(?:the|an?|his|her|their|its|each|how|what)\b|[A-Z]\w*['’]")
_COUNT = re.compile(r"(?i)(?:the )?number of ")
_PLURAL = re.compile(r"(?!the )(?:[\w-]+ )?(?:\w+s|people|children)\b(?!['’]| digit)")
_OWNER = re.compile(r"(?: that)? (\w+) has$")
_LONGEST_FRACTION = len("100/3")


class Voice:
    """`names` leads from the learner's letters to the key's; `words` are what they said of each."""

    def __init__(self, key: Key, names: Mapping[str, str], words: Mapping[str, str]) -> None:
        self._key = key
        self._words = words
        self.chosen = {name: own for own, name in names.items()}
        self.letters = dict(self.chosen)
        taken = {*names, *words}
        for name in key.quantities:
            if name not in self.letters:
                spare = (name[0], name, *"xyzwvuts", *(f"x{n}" for n in range(1, len(taken) + 2)))
                self.letters[name] = next(each for each in spare if each not in taken)
                taken.add(self.letters[name])

    def described(self, name: str) -> str:
        """Such as "the number of cats" or "Ann's age"; empty if nobody has said."""
        quantity = self._key.quantities[name]
        meaning = quantity.meaning or self._words.get(self.letters[name], "")
        if quantity.meaning and self._is_count(name) and not _COUNT.match(meaning):
            return f"the number of {meaning}"
        return meaning if not meaning or _NEEDS_NO_ARTICLE.match(meaning) else f"the {meaning}"

    def __getitem__(self, name: str) -> str:
        return self.described(name) or self.letters[name]

    def say(self, template: str) -> str:
        """`template` as a sentence, with the words for each unknown in place of `{its name}`."""
        text = template.format_map(self)
        opens_with_letter = template.startswith("{") and text.split()[0] in self.letters.values()
        return text if opens_with_letter else text[:1].upper() + text[1:]

    def amount(self, name: str, value: Fraction) -> str:
        """Such as "2 cats", "12 for Ann's age" or "x = 2"."""
        meaning = self._key.quantities[name].meaning
        if meaning and self._is_count(name) and value != 1:
            return f"{spoken_number(value)} {_OWNER.sub(_for, _COUNT.sub('', meaning))}"
        described = self.described(name)
        return f"{spoken_number(value)} for {described}" if described else self.equated(name, value)

    def equated(self, name: str, value: Fraction) -> str:
        return f"{self.letters[name]} = {spoken_number(value)}"

    def glossed(self, names: Iterable[str]) -> str:
        """Such as "c is the number of cats and d is the number of dogs"."""
        return listed(
            [f"{self.letters[n]} is {self.described(n)}" for n in names if self.described(n)]
        )

    def _is_count(self, name: str) -> bool:
        quantity = self._key.quantities[name]
        plain = bool(_PLURAL.match(quantity.meaning)) and not quantity.unit
        return bool(_COUNT.match(quantity.meaning)) or (quantity.whole and plain)


def _for(owner: re.Match[str]) -> str:
    return f" for {owner[1]}"


def spoken_number(value: Fraction) -> str:
    """Exact, unless that takes a fraction too long to picture."""
    exact = numeral(value)
    return (
        exact if "/" not in exact or len(exact) <= _LONGEST_FRACTION else f"about {rounded(value)}"
    )
