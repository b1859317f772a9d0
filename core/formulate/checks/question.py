"""What a story asks for, when its draft does not say."""

import re

from core.formulate.checks.mentions import Mentions
from core.formulate.checks.story import Story

_EVERYTHING = re.compile(r"(?i)\b(?:each|every\w*|both|all|others?|respectively|rest|their|they)\b")
_SUM = re.compile(r"(?i)\b(?:altogether|together|combined|in (?:all|total)|the (?:sum|total))\b")
_DIFFERENCE = re.compile(
    r"(?i)\bhow (?:many|much) (?:more|fewer|less|\w+er)\b.*\bthan\b|\bdifference (?:between|of|in)\b"
)
_LESSER = re.compile(r"(?i)\b(?:fewer|less|younger|cheaper|shorter|slower|smaller|lighter)\b")
_PRODUCT = re.compile(r"(?i)\b(?:their product|the product of)\b")


def infer_asked(story: Story, mentions: Mentions, unknowns: list[str]) -> tuple[str, ...]:
    """Names and expressions. Where the question is not plain, every unknown."""
    asked: list[str] = []
    for start, end in story.questions:
        question = story.text[start:end]
        named = [name for name in mentions.names(start, end) if name in unknowns]
        if len(named) == 2 and _DIFFERENCE.search(question):
            asked.append(" - ".join(named[::-1] if _LESSER.search(question) else named))
        elif _PRODUCT.search(question):
            asked.append("*".join(named if named[1:] else unknowns))
        elif named[1:] and _SUM.search(question) and not re.search(r"\beach\b", question):
            asked.append(" + ".join(named))
        elif _EVERYTHING.search(question) and not _is_each_of(question, named):
            asked += unknowns
        else:
            unclear = not all(mention.name for mention in mentions.within(start, end))
            asked += unknowns if unclear or not named else named
    return tuple(dict.fromkeys(asked or unknowns))


def _is_each_of(question: str, named: list[str]) -> bool:
    """In "What does each pen cost?" and "How many pens did they buy?", only the pens are meant."""
    return bool(named) and not re.search(r"(?i)\b(?:and|others?|of each|rest)\b", question)
