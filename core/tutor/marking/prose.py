"""Lines that are words and not algebra: `a = adult tickets`, `t = 2 hours`, `Ann is 12`."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import zip_longest

from core.problems.numbers import Kind, find_numbers
from core.tutor.units import unit_named

NAME = r"[^\W\d]\w*"
_VERB = r"is|be|are|equals?|for|means|stands for|represents?|denotes?"
_MEANS = rf"\s*(?:=|:=?|->|→|\s[-–—]\s|\s(?:{_VERB})\s)"
_NAMING = re.compile(rf"(?i)((?:let|say|suppose|where)\s+)?({NAME}){_MEANS}(.+)")
_NAMING_BACKWARDS = re.compile(r"(?:(?i:let)\s+)?([^=]+?)\s*(?:=|:|\sbe\s)\s*([^\W\d]\d*)")
_LETTERS = r"(?P<letters>[^\W\d](?:(?:,|,? and)\s*[^\W\d])+)"
_NAMING_A_LIST = re.compile(rf"(?:(?i:let)\s+)?{_LETTERS}\s*(?:=|:|\s(?:be|are)\s)(?P<things>.+)")
_NAMING_A_LIST_BACKWARDS = re.compile(rf"(?i:let|call)\s(?P<things>.+?)\s(?:be\s)?{_LETTERS}")
_LIST_BREAK = re.compile(r",? and |,")
_NUMBERS_IN_WORDS = re.compile(r"(\D*?)(\$?\d[\d.]*%?(?:(?:,|,? and)\s*\$?\d[\d.]*%?)+)(\D+)")
# The gap in "k = kebabs p = pretzels".
_UNMARKED_BREAK = re.compile(r"(=[^=,;]*[^\W\d]{3})(?<! and)(?<! let)\s+(?=[^\W\d]\s*=)")
_ASIDE = re.compile(r"(?:(?i:let|so|then)\s+)?([^=:]+?)(=|:|\s(?:is|be)\s)([^=:]+)")
_NEXT_CLAUSE = re.compile(
    rf"(?i)(?:[;,]|\.\s|\s(?:and|so)\s)\s*(?:(?:and|so)\s+)?(?=(?:let\s+)?{NAME}{_MEANS})"
)
_VALUE = re.compile(rf"(?:(?i:so|then)\s+)?({NAME})\s*[=≈]\s*([^=]+)")
_WORD = re.compile(r"[^\W\d_]{3,}")
# A phrase with no long word: "ml of 4%", "$ at 6%", "kg of A".
_SHORT_PHRASE = re.compile(r"(?:[$€£#]|[^\W\d]{2}\.?|[Llg]) (?:of|at|in) \$?[\w.]+%?")
# "55 cats" and "55 (from above)" are values.
_A_NUMBER = re.compile(r"[$.\d]+ ?(?:\w+|\(.*\))$")
_OPERATOR = re.compile(r"[-−+*×·÷/^=<>\\]|\d\(")
# The hyphen of "t-shirts" or "20-cent stamps", and the stroke of "km/h".
_JOINER = re.compile(
    r"(?<=[^\W\d])-([^\W\d]{3,})|(?<=\d)-([^\W\d]+)(?=[ -]\w)|(?<=[a-z]{2})/([a-z]+)"
)


def has_arithmetic(text: str, unknowns: Collection[str] = ()) -> bool:
    def unjoined(found: re.Match[str]) -> str:
        word = found[0][1:]
        return found[0] if word in unknowns and len(word) > 1 else f" {word}"

    return bool(_OPERATOR.search(_JOINER.sub(unjoined, text)))


def _items(text: str) -> list[str]:
    """In "the $5, $10 and $20 bills", the words belong to each number."""
    shared = _NUMBERS_IN_WORDS.fullmatch(text)
    before, items, after = shared.groups() if shared else ("", text, "")
    return [f"{before}{item.strip()}{after}".strip() for item in _LIST_BREAK.split(items)]


@dataclass
class Context:
    """`cats = 3 dogs` is an equation and `cats = 3 years` a value; only the other lines tell."""

    # The names in all the equations and namings, and in those above the line at hand.
    unknowns: set[str]
    met: set[str] = field(default_factory=set)

    def namings(self, text: str) -> dict[str, str]:
        """Each name with its words, if all of `text` says what names stand for."""
        bare = text.rstrip(".")
        if listing := _NAMING_A_LIST.fullmatch(bare) or _NAMING_A_LIST_BACKWARDS.fullmatch(bare):
            letters, things = _items(listing["letters"]), _items(listing["things"])
            if len(things) in (1, len(letters)) and all(map(self._describes, things)):
                # "Let the numbers be x and y" does not say which is which.
                return dict(zip_longest(letters, things if things[1:] else (), fillvalue=""))
        clauses = _NEXT_CLAUSE.split(_UNMARKED_BREAK.sub(r"\1, ", text))
        found = [self._naming(clause.strip(" .")) for clause in clauses]
        return dict(filter(None, found)) if all(found) else {}

    def is_aside(self, text: str) -> bool:
        """Whether `text` puts words to an expression in the learner's letters."""
        if not (found := _ASIDE.fullmatch(text)):
            return False
        one, link, other = map(str.strip, found.groups())
        if link == "=" and one in self.met and re.match(r"\$?[\d.,]+(?![\d.,%-])", other):
            return False
        for words, expression in ((one, other), (other, one)):
            letters = set(re.findall(NAME, expression))
            is_algebra = letters and letters <= self.met and not _WORD.search(expression)
            is_phrase = (link != "=" or " " in words) and not _A_NUMBER.match(words)
            if is_algebra and is_phrase and self._describes(words):
                return True
        return False

    def is_words(self, text: str) -> bool:
        """Whether `text` is no equation, nor a try at one, though it may give values."""
        if "=" in text or "≈" in text:
            tails = [self._tail(clause.strip(" .")) for clause in _NEXT_CLAUSE.split(text)]
            return None not in tails and " or " not in text and (any(tails) or "≈" in text)
        letters = set(re.findall(rf"{NAME}\b(?! is)", text))
        letters -= {each for each in letters if len(each) > 1 and unit_named(each)}
        is_algebra = not _WORD.search(text) and letters & self.unknowns
        is_layout = text.endswith(":") or text.startswith("#") or not re.search(r"\w", text)
        return not (is_algebra or is_layout or has_arithmetic(re.sub(r"[-−/](?=\d)", "", text)))

    def _naming(self, clause: str) -> tuple[str, str] | None:
        backwards = _NAMING_BACKWARDS.fullmatch(clause)
        if backwards and self._describes(backwards[1]) and backwards[1] not in self.unknowns:
            return self._unless_a_value(backwards[2], backwards[1])
        found = _NAMING.fullmatch(clause)
        if not found or not self._describes(words := found[3].strip(" ,;")):
            return None
        let, name = found[1], found[2]
        is_sentence = len(name) > 2 and "=" not in clause and find_numbers(words)
        is_equality = words in self.unknowns and (len(name) > 2 or words in self.met)
        if let:
            return name, words
        return None if is_sentence or is_equality else self._unless_a_value(name, words)

    def _describes(self, words: str) -> bool:
        if _SHORT_PHRASE.fullmatch(words):
            return words.split()[0] not in self.met
        letters = set(re.findall(r"(?<![\w'’/-])[^\W\d](?![\w-])", words)) - {"a", "A", "I"}
        in_letters = letters & self.met and not re.search(r"\bin [a-z]\b", words)
        return bool(_WORD.search(words)) and not (
            in_letters or has_arithmetic(words, self.unknowns)
        )

    def _unless_a_value(self, name: str, words: str) -> tuple[str, str] | None:
        """`x = 5% solution`, `x = $5 tickets` and `x = one side` name a thing; `x = 3 dogs` not."""
        first = next(iter(find_numbers(words)), None)
        if first and first.start == 0 and first.kind is not Kind.ORDINAL:
            is_label = first.percent or first.money or words[first.end :].startswith("-")
            is_label = is_label or words.casefold().startswith("one ")
            is_factor = words[first.end :].strip() in self.unknowns
            return (name, words) if is_label and not is_factor and name not in self.met else None
        return name, words

    def _tail(self, clause: str) -> str | None:
        """The unit or the words after the number, if `clause` gives a name a value."""
        found = _VALUE.fullmatch(clause)
        numbers = find_numbers(found[2]) if found else []
        if not (found and numbers) or numbers[0].start:
            return None
        if not (tail := found[2][numbers[0].end :]).strip():
            return ""
        first = tail.split()[0]
        if has_arithmetic(tail, self.unknowns) or first in self.unknowns - {found[1]}:
            return None
        if first in ("times", "plus", "minus", "divided") and first != tail.strip():
            return None
        is_unit = unit_named(first) or first.startswith("°") or "/" in first
        stands_apart = tail[0] == " " or len(first) > 1 or first == "°"
        return tail if stands_apart and (is_unit or (self.met and _WORD.search(tail))) else None
