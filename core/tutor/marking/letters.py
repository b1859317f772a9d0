"""What a learner's letters say of their own meaning, before any equation is looked at."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from string import ascii_lowercase
from typing import NamedTuple

from core.algebra.renaming import Names
from core.problems.problem import Quantity
from core.tutor.key import Key
from core.tutor.marking.entries import Entry
from core.tutor.marking.meanings import Glossary, is_word, keywords
from core.tutor.marking.ties import Ties

# As in "x cats and y dogs". A letter after a number is more likely a unit.
_LONE_LETTER = re.compile(r"(?<![\w'’/.-])(?<!\d )[^\W\d](?![\w'’/-])")


class Suggestion(NamedTuple):
    names: Names
    # Whether the letters were plainly chosen for their meaning, and not one by chance.
    is_firm: bool


class Letters:
    def __init__(self, key: Key) -> None:
        self._key, self._story = key, key.problem.problem
        self._has_meanings = any(each.meaning for each in key.quantities.values())
        self.glossary = Glossary(self._spelled_initials() or list(key.quantities.values()))

    def words_of(self, entries: Sequence[Entry]) -> dict[str, str]:
        """What each letter was last said to mean, unless that made it another quantity."""
        words: dict[str, str] = {}
        for letter, said in (each for entry in entries for each in entry.namings.items()):
            old, new = map(self.glossary.described, (words.get(letter, ""), said))
            if not (old and new) or old == new:
                words[letter] = said
        return words

    def declared(self, words: Mapping[str, str]) -> Names:
        """The letters whose words single out a quantity. Of two for one quantity, the first."""
        holders: Names = {}
        for own, said in words.items():
            if name := self.glossary.described(said):
                holders.setdefault(name, own)
        return {own: name for name, own in holders.items()} or self._tied(words)

    def suggested(self, own: Sequence[str], fixed: Names) -> Suggestion:
        """What the undeclared names suggest by being words or initials."""
        free = [name for name in own if name not in fixed]
        kept = [name for name in free if name in self._key.quantities and self._tells(name)]
        hints = (
            {name: name for name in kept}
            or self.glossary.hinted(free)
            or self._tied({name: self._spelled_out(name) for name in free})
        )
        hints = {a: b for a, b in hints.items() if b not in fixed.values()}
        all_tell = len(hints) == len(free) and not _is_a_run(free)
        return Suggestion(hints, all_tell or all(map(is_word, hints)))

    def _tells(self, name: str) -> bool:
        """Whether one of the key's own names was chosen for its meaning."""
        is_in_story = name not in "aAI" and name in _LONE_LETTER.findall(self._story)
        return bool(re.match(r"[^\W\d_]{2}", name)) or is_in_story or self._has_telling_letters

    def _spelled_initials(self) -> list[Quantity]:
        """The key's n and d as nickels and dimes, if each begins just one word of the story."""
        words = {name: self._spelled_out(name) for name in self._key.quantities}
        if self._has_telling_letters and not any(" " in each for each in words.values()):
            return [Quantity(name=name, meaning=word) for name, word in words.items()]
        return []

    def _spelled_out(self, name: str) -> str:
        """A word as it is; for a letter, the story's words that begin with it."""
        if is_word(name) or name in "xyz":
            return name * is_word(name)
        return " ".join(word for word in self._keywords if word[0] == name.casefold())

    @cached_property
    def _keywords(self) -> set[str]:
        return keywords(self._story)

    def _tied(self, words: Mapping[str, str]) -> Names:
        return {} if self._has_meanings or len(words) < 2 else self._ties.of(words)

    @cached_property
    def _ties(self) -> Ties:
        return Ties(self._key)

    @cached_property
    def _has_telling_letters(self) -> bool:
        """Whether a key with no meanings has initials from the story, not x, y or a, b, c."""
        names = list(self._key.quantities)
        initials = {word[0] for word in self._keywords} - set("xyz")
        are_initials = {name.casefold() for name in names} <= initials
        return are_initials and not self._has_meanings and not _is_a_run(names)


def _is_a_run(letters: Sequence[str]) -> bool:
    """Whether these are just the first letters of the alphabet."""
    return ascii_lowercase.startswith("".join(sorted(letters)).casefold())
