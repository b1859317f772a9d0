"""An unknown's meaning, as a model or a library gives it, turned into words for a sentence."""

import re

from core.formulate.checks.meanings import measure_of, without_unit
from core.problems.problem import Quantity

_DEFINITE = re.compile(
    r"(?i:the|his|her|their|its|my|our|your|each)\s|[A-Z][\w-]*['’]s?\s"
    r"|(?:angle|side) (?:[A-Z]+|[a-z])$"
)
_OWNED_THINGS = re.compile(r"[A-Z][\w-]*['’]s? [a-z]+[^\Wsui]s\b")
_COUNTING = re.compile(r"(?i)(?:the )?(?:(?:total )?number of|how many) ")
# A plural noun that comes before any preposition.
_PLURAL_HEAD = re.compile(
    r"(?:(?!(?:of|in|on|at|for|to|by|from|the)\s)\S+\s){0,3}?"
    r"([a-z-]{2,}[^\Wsui\d]s|children|people|(?:wo)?men|geese|sheep|feet)(?:\s|$)"
)
_UNIT_AFTER = re.compile(r"\s*\([^)]*\)$|,\s*in [^,]*$")


def phrase_for(quantity: Quantity) -> str:
    """A noun phrase: "adult tickets sold" becomes "the number of adult tickets sold"."""
    # "The amount of oats" says what "pounds of oats" does, but "hours of work" needs its unit.
    sort = measure_of(quantity)
    keeps_unit = sort and sort.name in ("time", "length") and " in " not in quantity.meaning
    words = _UNIT_AFTER.sub("", quantity.meaning if keeps_unit else without_unit(quantity))
    words = words.strip(" .")
    if counting := _COUNTING.match(words):
        return f"the number of {words[counting.end() :]}"
    if _OWNED_THINGS.match(words):
        return f"the {'number' if quantity.whole or keeps_unit else 'amount'} of {words}"
    if _DEFINITE.match(words):
        return words
    words = re.sub(r"^(?:an?|one) (?=(?:\w+ )?(?:number|angle|integer))", "", words)
    is_plural = _PLURAL_HEAD.match(words)
    measure = measure_of(Quantity(name="", meaning=words))
    if measure and measure.words.search(words) and not (" per " in words and is_plural):
        return f"the {words[0].lower() if measure.words.match(words) else words[0]}{words[1:]}"
    if quantity.unit and not measure:
        return f"the amount of {words}"
    return f"the number of {words}" if is_plural else f"the {words}"
