"""Where a new fact goes in a story, and how its question comes to ask for the new unknown."""

import re

from core.formulate.checks.meanings import completed
from core.formulate.checks.story import read_story
from core.generate.scenarios.templates import sentence
from core.generate.typed.phrases import phrase_for
from core.generate.typed.source import Source
from core.generate.verifier import stated_values
from core.problems.sentences import split_sentences
from core.support.text import listed

_MOST_LISTED = 3
# Questions about every unknown that say nothing which could be untrue of one more.
_OPEN_QUESTION = (
    r"(?:How (?:much|old|many)|What|Find)"
    r"(?: (?:does|did|is|was|are|were|the|price|cost|age|weight|number|of))*"
    r" (?:each(?: (?:kind of|type of))?(?: (?:{called}))?|their (?:present |current )?ages|they)"
    r"(?: (?:weigh|cost|now|are there|were there|were sold))?[.?]"
)


def question_for(source: Source, new: str, called: str) -> tuple[str, str]:
    """The text to keep, and the question that ends it.

    `called` matches the nouns that cover both the old unknowns and the new one, if any do.
    """
    problem = source.problem
    *earlier, last = split_sentences(problem.problem)
    story = read_story(problem.problem)
    known = {each.name: completed(each, story) for each in problem.quantities if each.meaning}
    phrases = [phrase_for(known[name]) for name in problem.asked if name in known]
    before = problem.problem[: last.start].strip()
    named = [phrase for phrase in phrases if phrase in last.text]
    if earlier and last.text == f"Find {listed(named)}.":
        return before, f"Find {listed([*named, new])}."
    if earlier and last.text == f"Also find {listed(named)}.":
        return before, f"Also find {listed([*named, new])}."
    if earlier and _only_asks(source):
        if called and re.fullmatch(_OPEN_QUESTION.format(called=called), last.text):
            return before, last.text
        if len(phrases) == len(problem.asked) <= _MOST_LISTED:
            return before, f"Find {listed([*phrases, new])}."
    return sentence(problem.problem.strip()), f"Also find {new}."


def _only_asks(source: Source) -> bool:
    """Whether the last sentence is the only question and states nothing, so that it can move."""
    problem = source.problem
    *earlier, last = split_sentences(problem.problem)
    is_placed = len(problem.sources) == len(problem.equations) and None not in problem.sources
    return (
        is_placed
        and len(earlier) not in problem.sources
        and not any(each.text.endswith("?") for each in earlier)
        and stated_values(last.text) <= {len(source.values)}
        and bool(re.fullmatch(r"(?:How|What|Find)\b(?:(?!\b(?:if|when|given)\b).)*", last.text))
    )
