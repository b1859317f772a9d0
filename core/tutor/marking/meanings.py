"""Telling which of a problem's quantities a learner's words describe."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from core.problems.problem import Quantity

_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?")
_FILLERS = re.compile(
    r"an?|the|of|in|at|on|for|to|by|from|with|and|that|is|are|was|were|be|has|have|had|s|"
    r"how|many|much|each|one|there|his|her|their|its|number|amount|"
    r"it|he|she|they|them|if|as|or|so|than|then|what|when|which"
)
_SAME_WORD = {
    "kid": "child", "children": "child", "men": "man", "women": "woman", "people": "person",
    "mice": "mouse", "geese": "goose", "loave": "loaf", "gray": "grey", "cost": "price",
    "mum": "mother", "mom": "mother", "dad": "father", "bigger": "larger", "greater": "larger",
}  # fmt: skip
# A word is known by its beginning, as "choc" or "invest" is, from this length on.
_STEM_LENGTH = 4


def keywords(text: str) -> set[str]:
    """The words of `text` that carry meaning, without their plural endings."""
    tokens = (token for token in _TOKEN.findall(text) if not _FILLERS.fullmatch(token.casefold()))
    singulars = (re.sub(r"(?<=\w{3})(?:(?<=[sxh])es|s)$", "", t.casefold()) for t in tokens)
    stems = (re.sub(r"(?<=\w{3})ie$", "y", singular) for singular in singulars)
    # A lone capital is a label, as in "plan A".
    labels = set(re.findall(r"(?<=\w )[A-Z]\b", text))
    return {_SAME_WORD.get(stem, stem) for stem in stems} | {label.lower() for label in labels}


class Glossary:
    """Knows each quantity by the words that set it apart from the others."""

    def __init__(self, quantities: Sequence[Quantity]) -> None:
        words = {
            each.name: keywords(f"{each.meaning} {each.name * is_word(each.name)}")
            for each in quantities
        }
        self._uses = Counter(word for own in words.values() for word in own)
        self._shared = {word for word, uses in self._uses.items() if uses == len(words) > 1}
        self._words = {name: own - self._shared for name, own in words.items()}

    def described(self, text: str) -> str | None:
        """The name of the one quantity that `text` fits best, if there is one."""
        said = {self._known(word) for word in keywords(text)}
        ranks = {
            name: sum(Fraction(1, self._uses[word]) for word in own & said)
            for name, own in self._words.items()
        }
        best = max(ranks.values(), default=0)
        # Beside "Ann's mother's age", "Ann's age" has no word of its own.
        bare = [name for name, own in self._words.items() if not own]
        if len(bare) == 1 and said and said <= self._shared:
            return bare[0]
        leaders = [name for name, rank in ranks.items() if rank == best > 0]
        # "Ann's age" fits "Ann's mother's age" too, but leaves a word of it unsaid.
        whole = [name for name in leaders if self._words[name] <= said]
        return next((names[0] for names in (leaders, whole) if len(names) == 1), None)

    def hinted(self, letters: Iterable[str]) -> dict[str, str]:
        """The quantities that names suggest by being a word or an initial, as c suggests cats."""
        hints = {
            name: self.described(name) if is_word(name) else self._initial(name) for name in letters
        }
        uses = Counter(hints.values())
        return {name: hint for name, hint in hints.items() if hint and uses[hint] == 1}

    def _initial(self, letter: str) -> str | None:
        names = [
            name
            for name, own in self._words.items()
            if any(word[0] == letter.casefold() and self._uses[word] == 1 for word in own)
        ]
        return names[0] if len(names) == 1 and letter not in "xyz" else None

    def _known(self, word: str) -> str:
        """The glossary's own form of `word`."""
        if word in self._uses or len(word) < _STEM_LENGTH:
            return word
        alike = [
            known
            for known in self._uses
            if len(known) >= _STEM_LENGTH and (known.startswith(word) or word.startswith(known))
        ]
        return alike[0] if len(alike) == 1 else word


def is_word(name: str) -> bool:
    """Whether a name is more than a letter with an index."""
    return bool(re.search(r"[^\W\d_]{3}", name))
