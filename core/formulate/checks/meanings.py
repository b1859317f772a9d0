"""What follows from an unknown's meaning: its unit, and which values it can take."""

import re
from functools import lru_cache

from core.formulate.checks.knowledge import MEASURES, Measure, whole_words
from core.formulate.checks.story import Story
from core.problems.problem import Quantity

# The head of a meaning is what comes before its first preposition or relative clause.
_HEAD_ENDS = re.compile(r"(?i)\s(?:of|in|on|at|for|to|from|by|with|that|who|which|under|after)\s|,")
_NUMBER_OF = re.compile(r"(?i)(?:the )?(?:total )?(?:(?:number|count) of|how many) ")
PLURAL = whole_words(r"[a-z]{2,}[^\Wsui\d]s(?!['’])|children|people|(?:wo)?men|geese|sheep|fish")
_RATE = whole_words(r"per|an? (?:hour|day|minute|week)|hourly|averages?|mean|rates?")
IN_BULK = whole_words(r"[mb]illions?|thousands")
_PER = whole_words(r"per|\w+s (?:an?|each) (?:hour|day|minute|second|week|month|year)")
_BELOW_ZERO = re.compile(r"negative|below zero|(?<![\w)%])(?<![\d)] )[-−]\$?\d")
_INTEGER = whole_words(r"integers?|digits?|whole numbers?|consecutive|natural numbers?")
_ABSTRACT = whole_words(r"(?:numbers?|integers?)(?! of)")
_SIGNED = whole_words(
    r"temperatures?|profit|gain|change|balance|elevation|altitude|coefficient|slope|constant|net"
    r"|coordinate|intercept|celsius|fahrenheit|numerator|denominator|term|difference"
)
_UNSIGNED = whole_words(
    r"(?:positive|natural|whole)(?: \w+){0,3} (?:numbers?|integers?)|digits?"
    r"|(?:page|house|room|seat|locker|ticket)s? (?:are )?number\w*"
)
_HOW_MANY = re.compile(r"(?i)how many (?:more |fewer )?([\w/-]+(?: [\w-]+)?)")
_IN_UNIT = re.compile(r",? in (?P<unit>\S+(?: (?:per|an?) \w+)?)$")
_UNIT_OF = re.compile(r"(?:number of )?(?P<unit>\w+) of (?=\S)")
_SINGULAR = re.compile(r"(?!feet|kcal|kmph)[a-z]{3,}[^s]|day|ton|cup")


@lru_cache(maxsize=1024)
def completed(quantity: Quantity, story: Story) -> Quantity:
    """The quantity with the unit and wholeness that its meaning and the story show."""
    unit = quantity.unit or _unit(quantity, story)
    return quantity.model_copy(update={"unit": unit, "whole": _is_whole(quantity, story)})


@lru_cache(maxsize=1024)
def measure_of(quantity: Quantity) -> Measure | None:
    """None for a count, and for whatever is not known."""
    head = _head(quantity)
    measures = MEASURES.values()
    if _PER.search(head) and not MEASURES["speed"].units_in(head):
        return MEASURES["money" if MEASURES["money"].words.search(head) else "other"]
    if spelt := _unit_named(quantity.unit) or _unit_named(head):
        return spelt[0]
    if _NUMBER_OF.match(quantity.meaning):
        return None
    # The last word of a head is its noun: "current age" is an age.
    named = [(found.end(), m) for m in measures for found in m.words.finditer(head)]
    return max(named, key=lambda pair: pair[0])[1] if named else None


def may_be_negative(quantity: Quantity, story: Story) -> bool:
    if story.count(_BELOW_ZERO):
        return True
    if story.count(_UNSIGNED) or quantity.unit in MEASURES["length"].units:
        return False
    if not quantity.meaning:
        return bool(story.count(_ABSTRACT) or story.count(_SIGNED)) or _is_bare(story)
    is_a_number = _ABSTRACT.search(quantity.meaning) or (
        story.count(_ABSTRACT) and not measure_of(quantity) and not quantity.whole
    )
    is_signed = _SIGNED.search(_head(quantity)) or "temperature" in story.text
    return bool(is_a_number or is_signed) or _is_bare(story)


def _is_bare(story: Story) -> bool:
    """Whether the story is itself algebra, such as "Solve x + y = 3"."""
    return "=" in story.text


def _head(quantity: Quantity) -> str:
    meaning = quantity.meaning or quantity.name.replace("_", " ")
    if counting := _NUMBER_OF.match(meaning):
        meaning = meaning[counting.end() :]
    # Numbers tell things apart and measure nothing here: "20-dollar bills" are counted.
    return _HEAD_ENDS.split(re.sub(r"\S*\d\S*(?: (?:dollar|cent)s?\b)?|\w+-\w+", "", meaning))[0]


def _is_whole(quantity: Quantity, story: Story) -> bool:
    if quantity.whole or story.count(_INTEGER):
        return True
    if not quantity.meaning:
        asked = [_HOW_MANY.match(story.text, start, end) for start, end in story.questions]
        return (
            bool(asked)
            and not story.count(IN_BULK)
            and all(found and _counts(found[1]) for found in asked)
        )
    if measure_of(quantity) or story.count(IN_BULK) or _RATE.search(quantity.meaning):
        return False
    return bool(_NUMBER_OF.match(quantity.meaning) or PLURAL.search(_head(quantity)))


def _counts(words: str) -> bool:
    return bool(PLURAL.search(words)) and not measure_of(Quantity(name="", meaning=words))


def _unit_named(text: str) -> tuple[Measure, str] | None:
    """The unit in "city miles" or "speed in km/h"; a "meter charge" has none."""
    for measure in MEASURES.values():
        for unit, spellings in measure.units.items():
            for found in spellings.finditer(text):
                is_compound = "-" in text[max(found.start() - 1, 0) : found.end() + 1]
                if not (is_compound or _SINGULAR.fullmatch(found[0])):
                    return measure, unit
    return None


def _unit(quantity: Quantity, story: Story) -> str:
    """A wrong unit is a wrong answer, so one is given only where the story leaves no choice."""
    if said := _IN_UNIT.search(quantity.meaning):
        if said["unit"] in ("percent", "%"):
            return "%"
        if named := _unit_named(said["unit"]):
            return named[1] if named[0].name == "speed" else said["unit"]
    head = _head(quantity)
    named = _unit_named(head)
    if named and (named[0].name == "speed" or not _PER.search(head)):
        return named[1]
    return _unit_of_the_story(quantity, story)


def without_unit(quantity: Quantity) -> str:
    """The meaning as a label for a value that shows its unit: "oats" for "pounds of oats"."""
    meaning = quantity.meaning
    for spelt in (_IN_UNIT.search(meaning), _UNIT_OF.match(meaning)):
        if quantity.unit and spelt and (spelt["unit"] == "percent" or _unit_named(spelt["unit"])):
            return meaning[: spelt.start()] + meaning[spelt.end() :]
    return meaning


def _unit_of_the_story(quantity: Quantity, story: Story) -> str:
    measure = measure_of(quantity)
    if _head(quantity).endswith("amount") and story.units["money"] and "interest" in story.text:
        measure = MEASURES["money"]
    if measure is None or measure.name == "other":
        return ""
    units = story.units[measure.name]
    if measure.name == "angle":
        return "" if "radian" in story.text else "°"
    if measure.name == "speed" and not units:
        spoken = [
            f"{length} per {time.removesuffix('s')}"
            for length in story.units["length"]
            for time in story.units["time"]
        ]
        units = measure.units_in(spoken[0]) if len(spoken) == 1 else []
    scaled = measure.name == "money" and re.search(r"(?i)illion|thousand|lakh", story.text)
    return units[0] if len(units) == 1 and not scaled else ""
