"""An unknown's meaning, as a model or a library gives it, turned into words for a sentence."""

import re

from core.formulate.checks.meanings import measure_of
from core.problems.problem import Quantity

_DEFINITE = re.compile(r"(?i)(?:the|his|her|their|its|my|our|your)\s|[\w-]+['’]s?\s")
_COUNTING = re.compile(r"(?i)(?:the )?(?:(?:total )?number of|how many) ")
# A plural noun that comes before any preposition.
_PLURAL_HEAD = re.compile(
    r"(?:(?!(?:of|in|on|at|for|to|by|from|the)\s)\S+\s){0,3}?"
    r"([a-z-]{2,}[^\Wsui\d]s|children|people|(?:wo)?men|geese|sheep|feet)(?:\s|$)"
)
_UNIT_AFTER = re.compile(r"\s*\([^)]*\)$|,\s*in [^,]*$")


def phrase_for(quantity: Quantity) -> str:
    """A noun phrase: "adult tickets sold" becomes "the number of adult tickets sold"."""
    words = _UNIT_AFTER.sub("", quantity.meaning).strip(" .")
    if counting := _COUNTING.match(words):
        return f"the number of {words[counting.end() :]}"
    if _DEFINITE.match(words):
        return words
    words = re.sub(r"^(?:an?|one) (?=(?:\w+ )?(?:number|angle|integer))", "", words)
    measure = measure_of(Quantity(name="", meaning=words))
    if measure and measure.words.search(words):
        return f"the {words[0].lower() if measure.words.match(words) else words[0]}{words[1:]}"
    if quantity.unit and not measure:
        return f"the amount of {words}"
    return f"the number of {words}" if _PLURAL_HEAD.match(words) else f"the {words}"


def things_counted(phrase: str) -> str:
    """The "socks" of "the number of white socks"; empty if the phrase counts nothing."""
    counting = _COUNTING.match(phrase)
    head = counting and _PLURAL_HEAD.match(phrase, counting.end())
    return head[1] if head else ""
