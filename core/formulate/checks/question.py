"""What a story asks for: where its draft does not say, and whether a draft that does is right."""

import re
from collections.abc import Iterator

from core.formulate.attempt import Doubt, DoubtKind
from core.formulate.checks.case import Case
from core.formulate.checks.knowledge import whole_words
from core.formulate.checks.mentions import Mentions
from core.formulate.checks.story import Span, Story
from core.problems.problem import Quantity

_EVERYTHING = whole_words(
    r"(?:of|and)(?: \w+)? each|each(?: \w+)? and|every\w*|both|all|others?|respectively|rest|those"
    r"|these|dimensions|and (?:the|its|their) \w+s"
)
_SUM = whole_words(r"(?:al)?together|combined|in (?:all|total)|the (?:sum|total)|their sum")
_EACH = whole_words(r"each|per|apiece")
_DIFFERENCE = whole_words(
    r"how (?:many|much) (?:more|fewer|less|\w+er) .*than|difference (?:between|of|in)|exceed"
)
_LESSER = whole_words(r"fewer|less|younger|cheaper|shorter|slower|smaller(?= \w+ .*than)|lighter")
_PRODUCT = whole_words(r"their product|the product of")
_RATIO = re.compile(r"(?i)\bratio of .+ to ")
_AVERAGE = whole_words(r"the (?:average|mean) of")
_AREA = re.compile(r"(?i)(?:what is|find|calculate) (?:its area|the area(?: of the rectangle)?)")
_SIDES = [whole_words("length"), whole_words("width|breadth")]
_HOW_FAR = re.compile(r"(?i)how (?:far|fast)\b")
_SEVERALLY = whole_words(r"and (?:in|on|at|for|how|what)|respectively")
_PLACES = {"thousands": 1000, "hundreds": 100, "tens": 10, "units": 1, "ones": 1}


def infer_asked(story: Story, mentions: Mentions, unknowns: list[Quantity]) -> tuple[str, ...]:
    """Names and expressions. Where the question is not plain, every unknown."""
    names = [quantity.name for quantity in unknowns]
    asked: list[str] = []
    for span in story.questions:
        question = story.text[slice(*span)]
        named = [name for name in mentions.names(*span) if name in names]
        if combined := _combination(question, named, unknowns):
            asked.append(combined)
        else:
            # An unknown with no meaning is never mentioned, though it may be asked for.
            is_sure = " and " not in question or all(quantity.meaning for quantity in unknowns)
            asked += named if is_sure and _is_plain(story, mentions, span) else names
    return tuple(dict.fromkeys(asked or names))


def question_doubts(case: Case) -> Iterator[Doubt]:
    if len(case.story.questions) != 1 or not case.asked:
        return
    span = case.story.questions[0]
    unmentioned = _finds_the_unmentioned(span, case)
    if unmentioned or _finds_another_measure(span, case) or _lumps_together(span, case):
        found = case.asked[0].text
        message = f"The story asks {case.story.quote(*span)}, but the draft finds {found}."
        unknown = case.mentions.names(*span)[0] if unmentioned else ""
        yield Doubt(kind=DoubtKind.QUESTION, message=message, span=span, unknown=unknown)


def _bare_unknowns(case: Case) -> list[Quantity]:
    """Those that are asked for; none if anything more is."""
    if all(len(line.terms) == 1 and not line.uses for line in case.asked):
        return [case.quantities[name] for line in case.asked for name in line.unknowns]
    return []


def _finds_the_unmentioned(span: Span, case: Case) -> bool:
    """A draft may not find only things that a plain question leaves unmentioned."""
    found, named = _bare_unknowns(case), case.mentions.names(*span)
    if not found or not _is_plain(case.story, case.mentions, span):
        return False
    return not any(q.name in named or _is_spoken_of(q, span, case) for q in found)


def _finds_another_measure(span: Span, case: Case) -> bool:
    """As hours are no answer to "How far?"."""
    times = set(case.of_measure("time"))
    found = {quantity.name for quantity in _bare_unknowns(case)}
    return bool(_HOW_FAR.match(case.story.text, *span)) and set() < found <= times


def _lumps_together(span: Span, case: Case) -> bool:
    """As one sum does for "in March and in April"."""
    question, (line, *others) = case.story.text[slice(*span)], case.asked
    is_a_sum = not others and len(line.terms) > 1 and set(line.coefficients.values()) == {1}
    is_summing = _SUM.search(question) or "total" in question
    return is_a_sum and bool(_SEVERALLY.search(question)) and not is_summing


def _is_spoken_of(quantity: Quantity, span: Span, case: Case) -> bool:
    """As "total" is in "the total with tax", or "eggs left" in "How many eggs remain?"."""
    text = case.story.text
    is_named = quantity.name[2:] and whole_words(re.escape(quantity.name)).search(text, *span)
    said = (text[mention.start : mention.end] for mention in case.mentions.within(*span))
    return bool(is_named) or any(quantity.meaning.startswith(f"{words} left") for words in said)


def _is_plain(story: Story, mentions: Mentions, span: Span) -> bool:
    """Whether the question names all that it asks for."""
    named = mentions.within(*span)
    is_clear = bool(named) and all(mention.name for mention in named)
    clauses = len(re.findall(r"\band\b", story.text[slice(*span)])) + 1
    return is_clear and len(named) >= clauses and not _EVERYTHING.search(story.text, *span)


def _combination(question: str, named: list[str], unknowns: list[Quantity]) -> str:
    """A sum, a mean, an area or the like; empty if it asks for none."""
    parts = named or [quantity.name for quantity in unknowns]
    if len(parts) < 2 or _EACH.search(question):
        return ""
    if len(named) == 2 and _DIFFERENCE.search(question):
        return " - ".join(named[::-1] if _LESSER.search(question) else named)
    if len(named) == 2 and _RATIO.search(question):
        return "/".join(named)
    if _PRODUCT.search(question):
        return "*".join(parts)
    if named and _AVERAGE.search(question):
        return f"({' + '.join(named)})/{len(named)}"
    if _AREA.fullmatch(question.rstrip("?. ")) and _are_sides(unknowns):
        return "*".join(quantity.name for quantity in unknowns)
    are_counts = all(quantity.whole for quantity in unknowns) and "many" in question
    if _SUM.search(question) and (named or are_counts or "sum" in question):
        return " + ".join(parts)
    places = {q.name: _place_of(q) for q in unknowns}
    if all(places.values()) and not named and "digits" not in question:
        ordered = sorted(places, key=places.__getitem__, reverse=True)
        return " + ".join(f"{places[name]}*{name}".removeprefix("1*") for name in ordered)
    return ""


def _are_sides(unknowns: list[Quantity]) -> bool:
    """Whether they are just a length and a width."""
    meanings = [f"{quantity.name} {quantity.meaning}" for quantity in unknowns]
    return len(meanings) == 2 and all(any(map(side.search, meanings)) for side in _SIDES)


def _place_of(digit: Quantity) -> int:
    words = re.findall(r"\w+", digit.meaning.casefold())
    return next((_PLACES[word] for word in words if word in _PLACES and "digit" in words), 0)
