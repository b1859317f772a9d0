"""What follows from an unknown's meaning: its unit, and which values it can take."""

import re

from core.formulate.checks.knowledge import MEASURES, Measure, whole_words
from core.formulate.checks.story import Story
from core.problems.problem import Quantity

# The head of a meaning is what comes before its first preposition or relative clause.
_HEAD_ENDS = re.compile(r"(?i)\s(?:of|in|on|at|for|to|from|by|with|that|who|which|under|after)\s|,")
_NUMBER_OF = re.compile(r"(?i)(?:the )?(?:total )?(?:(?:number|count) of|how many) ")
_PLURAL = whole_words(r"[a-z]{2,}[^\Wsui\d]s(?!['’])|children|people|(?:wo)?men|geese|sheep|fish")
_RATE = whole_words(r"per|an? (?:hour|day|minute|week)|hourly|averages?|mean|rates?")
_IN_BULK = whole_words(r"[mb]illions?|thousands")
_PER = whole_words(r"per|\w+s (?:an?|each) (?:hour|day|minute|second|week|month|year)")
_INTEGER = whole_words(r"integers?|digits?|whole numbers?|consecutive|natural numbers?")
_ABSTRACT = whole_words(r"(?:numbers?|integers?)(?! of)")
_SIGNED = whole_words(
    r"temperatures?|profit|gain|change|balance|elevation|altitude|coefficient|slope|constant|net"
    r"|coordinate|intercept|celsius|fahrenheit|numerator|denominator|term|difference"
)
_UNSIGNED = whole_words(
    r"(?:positive|natural|whole)(?: \w+){0,3} (?:numbers?|integers?)|digits?|(?:page|house|room|seat|locker|ticket)s? (?:are )?number\w*"
)
_HOW_MANY = re.compile(r"(?i)how many (?:more |fewer )?([\w/-]+(?: [\w-]+)?)")
_PERCENT = re.compile(r"(?i)\b(?:in|as an?) (?:percent|%)|^percent(?:age)?\b")


def completed(quantity: Quantity, story: Story) -> Quantity:
    """The quantity with the unit and wholeness that its meaning and the story show."""
    unit = quantity.unit or _unit(quantity, story)
    return quantity.model_copy(update={"unit": unit, "whole": _is_whole(quantity, story)})


def measure_of(quantity: Quantity) -> Measure | None:
    """None for a count, and for whatever is not known."""
    head = _head(quantity)
    measures = MEASURES.values()
    if _PER.search(head) and not MEASURES["speed"].units_in(head):
        return MEASURES["money" if MEASURES["money"].words.search(head) else "other"]
    for text in (quantity.unit, head):
        if spelt := next((m for m in measures if m.units_in(text)), None):
            return spelt
    if _NUMBER_OF.match(quantity.meaning):
        return None
    # The last word of a head is its noun: "current age" is an age.
    named = [(found.end(), m) for m in measures for found in m.words.finditer(head)]
    return max(named, key=lambda pair: pair[0])[1] if named else None


def may_be_negative(quantity: Quantity, story: Story) -> bool:
    if any(number.value < 0 for number in story.numbers) or "negative" in story.text:
        return True
    if _UNSIGNED.search(story.text) or quantity.unit in MEASURES["length"].units:
        return False
    if not quantity.meaning:
        return bool(_ABSTRACT.search(story.text) or _SIGNED.search(story.text)) or _is_bare(story)
    is_a_number = _ABSTRACT.search(quantity.meaning) or (
        _ABSTRACT.search(story.text) and not measure_of(quantity) and not quantity.whole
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
    if quantity.whole or _INTEGER.search(story.text):
        return True
    if not quantity.meaning:
        asked = [_HOW_MANY.match(story.text, start, end) for start, end in story.questions]
        return (
            bool(asked)
            and not _IN_BULK.search(story.text)
            and all(found and _counts(found[1]) for found in asked)
        )
    if measure_of(quantity) or _IN_BULK.search(story.text) or _RATE.search(quantity.meaning):
        return False
    return bool(_NUMBER_OF.match(quantity.meaning) or _PLURAL.search(_head(quantity)))


def _counts(words: str) -> bool:
    return bool(_PLURAL.search(words)) and not measure_of(Quantity(name="", meaning=words))


def _unit(quantity: Quantity, story: Story) -> str:
    """A wrong unit is a wrong answer, so one is given only where the story leaves no choice."""
    if _PERCENT.search(quantity.meaning) and "decimal" not in quantity.meaning:
        return "%" if re.search(r"\b(?:in|as) ", quantity.meaning) else ""
    said = re.search(r"\bin (\S+(?: (?:per|an) \w+)?)$", quantity.meaning)
    head = _head(quantity)
    is_a_rate = _PER.search(head) and MEASURES["money"].words.search(head)
    for text in (said[1] if said else "", "" if is_a_rate else head):
        for measure in MEASURES.values():
            if units := measure.units_in(text):
                return "" if _PER.search(text) and measure.name != "speed" else units[0]
    return _unit_of_the_story(quantity, story)


def _unit_of_the_story(quantity: Quantity, story: Story) -> str:
    measure = measure_of(quantity)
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
